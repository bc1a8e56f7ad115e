"""The words for games, cards, moves and settings, in the visitor's language."""
