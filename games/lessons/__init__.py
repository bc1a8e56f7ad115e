"""The first lesson of each game. See docs/lessons.md."""
