"""Cuts a long game down to the moves that differ on the screen."""

from games.engine.cards import DOWN
from tests.hands import intention_for


def by_places(play, move):
    """From and to which sort of pile, whether it is a run, and whether the target is empty."""
    return move.source[0], move.target[0], move.size > 1, not play.position[move.target]


def by_effects(play, move):
    """Those, and whether it empties a pile, turns a card up or sends one home."""
    before, after = play.position, play.move(move).position

    def hidden(position):
        return sum(card >= DOWN for pile in position.piles.values() for card in pile)

    return (
        *by_places(play, move),
        not after[move.source],
        hidden(after) != hidden(before),
        after.cards_home > before.cards_home,
    )


def first_of_each_kind(table, play, line, kind_of=by_places):
    """Yields those moves and the last, each with the play before it, and rushes the others.

    A move is of a new kind if any one of its traits is new between those two sorts of pile.
    """
    seen, passed = set(), []
    for number, move in enumerate(line, 1):
        source, target, *traits = kind_of(play, move)
        kinds = {(source, target, trait) for trait in enumerate(traits)}
        if kinds <= seen and number < len(line):
            passed.append(intention_for(play, move))
        else:
            if passed:
                table.rush(passed).settled()
            seen |= kinds
            passed = []
            yield play, move
        play = play.move(move)
