"""A quick proof of loss: a card that could not go home even if no move ever covered another."""

from collections.abc import Sequence

from games.engine.cards import DECK
from games.solver.yukon.tables import BUILDERS, HIDDEN, KINGS, LOWER

_ALL = (1 << len(DECK)) - 1
_GAP = len(DECK)
"""Stands for the floor of a column, as a card on which Kings build."""
_BUILDERS = [sum(1 << card for card in cards) for cards in (*BUILDERS, KINGS)]


def is_hopeless(columns: Sequence[bytes], home: int) -> bool:
    under, opening, face_up = [0] * len(DECK), [], 0
    for column in columns:
        last = _GAP
        for card in column:
            if card < HIDDEN:
                face_up |= 1 << card
            else:
                card -= HIDDEN
            under[card], last = last, card
        opening.append(last)
    opened = wanted = 0
    moved = home
    for card in opening:  # It grows, by each card that could come to the end of a column.
        opened |= (bit := 1 << card)
        face_up |= bit
        wanted |= _BUILDERS[card]
        leaving = wanted & face_up
        while card < _GAP and opened >> card & 1 and not LOWER[card] & ~home:
            home |= 1 << card
            card += 4
        leaving = (leaving | home) & ~moved
        moved |= leaving
        while leaving:
            opening.append(under[(leaving & -leaving).bit_length() - 1])
            leaving &= leaving - 1
    return home != _ALL
