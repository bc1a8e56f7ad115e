"""Positions and winning lines for tests."""

import json
from collections import Counter
from dataclasses import replace
from functools import reduce
from pathlib import Path
from uuid import uuid4

import pytest

from games.engine.cards import BY_CODE, CODE, DECK, DOWN, RANK, SUIT
from games.engine.foundations import FOUNDATIONS
from games.engine.freecell import CELLS, COLUMNS
from games.engine.labels import labels
from games.engine.packing import unpack_moves
from games.engine.play import Play
from games.engine.position import TURN, Move, Position
from games.engine.rules import IllegalMoveError
from games.engine.variants import VARIANTS
from games.solver.catalogue import catalogue
from games.state.tokens import Attempt, dump_token, now_ms

# Found by this project's own hints. Each step is a card and the pile that it goes to.
HAND_2_WIN = [
    tuple(step.split(">"))
    for step in """
    5S>c1 3H>c2 7D>c3 9S>t3 8D>t3 3H>f3 TS>t4 4H>f3 7S>t3 9D>t4 TD>t2 4S>t5 6D>t3 5S>t3
    4D>t3 JC>t1 KH>c1 9H>c2 5D>t6 QC>t7 TS>t7 JH>t2 3D>f2 7C>t8 5H>t4 5D>t5 4D>f2 KH>t6
    5D>f2 5H>f3 8S>t7 QS>t6 7D>t7 6C>t7 6H>t8 JH>t6 8H>t2 QH>t4 9C>t1 TH>t5 TC>t6 KS>c1
    """.split()  # noqa: SIM905
]
# From here on it still has moves to and from cells, to foundations and to empty columns, and runs.
ENDGAME = 26

# Packed lines by variant and hand. They are frozen, so that tuning the solver changes no fixture.
LINES = json.loads(Path(__file__).with_name("winning_lines.json").read_text())
WANDERING_HANDS = range(1, 201)
"""The FreeCell hands that have such a line."""


def cards(text):
    return tuple(BY_CODE[code] for code in text.split())


def codes(pile):
    return " ".join(CODE[card] for card in pile)


def position(*columns, cells="", home=(0, 0, 0, 0), rest_in=None):
    """A FreeCell position. Unnamed cards are left out, or buried in the column `rest_in`."""
    piles = dict.fromkeys(CELLS, ()) | dict(zip(CELLS, zip(cards(cells)), strict=False))
    for suit, pile in enumerate(FOUNDATIONS):
        piles[pile] = tuple(c for c in DECK if SUIT[c] == suit and RANK[c] <= home[suit])
    piles |= dict.fromkeys(COLUMNS, ()) | dict(zip(COLUMNS, map(cards, columns), strict=False))
    if rest_in:
        named = {card for pile in piles.values() for card in pile}
        piles[rest_in] = tuple(card for card in DECK if card not in named) + piles[rest_in]
    return Position(piles)


def played(hand, steps, play=None):
    play = play or Play.deal("freecell", hand)
    for code, target in steps:
        source, size = play.position.find(BY_CODE[code])
        play = play.move(Move(source, target, size))
    return play


def attempt_of(play, seconds=0, play_id=None, at_ms=None):
    """A game that was dealt long ago."""
    play = replace(play, elapsed_ms=seconds * 1000)
    return Attempt(play, 0, at_ms or now_ms(), play_id or uuid4().hex)


def token_for(play, play_id=None, seconds=0):
    return dump_token(attempt_of(play, seconds, play_id))


def as_intentions(steps):
    return [f"move {code} {target}" for code, target in steps]


# These fill the cells and leave no move at all.
DEAD_END = played(1, [("6S", "c1"), ("9C", "c2"), ("2H", "c3"), ("6H", "c4")])
WON = played(2, HAND_2_WIN)
HAND_2_MOVES = tuple(unpack_moves(WON.line))
BEGUN = played(1, [("6S", "c1")])
# Lost at move 27, by a red Jack on a black Queen. One useless card is left to turn.
_RED_JACK = (
    "3D1ss1w41ss1w11ss1ss1ss1ss1w71ss1ss1w11712761175612766677738ss1ss1w21ss1ss1ss1w41541521571"
    "ss1ss1w51ss1ss1w61ss1ss1ss1ss13D12D12A1424421ss1ss1ss1w113171D1732ss1ss1w31ss1ss1w21522ss1"
    "w614614C11C1ss1ss1w21ss1ss1wA1ss1wB12C11B1ss1w71ss1w71"
)
RED_JACK = reduce(Play.move, unpack_moves(_RED_JACK), Play.deal("klondike", 9392))


def winning_line(hand, variant="freecell"):
    return tuple(unpack_moves(LINES[variant][str(hand)]))


def wandering(hand, chance, line=None):
    """A game as a person might leave it: part of a winning line, then some careless moves."""
    play = Play.deal("freecell", hand)
    line = line or winning_line(hand)
    for move in line[: chance.randrange(len(line) * 2 // 3)]:
        play = play.move(move)
    for _ in range(chance.randint(1, 8)):
        if (moves := play.rules.legal_moves(play.position)) and not play.move(
            move := chance.choice(moves)
        ).is_won:
            play = play.move(move)
    return play


def a_win(variant):
    """A hand of that variant, and a line that wins it: a frozen one, or else the catalogue's."""
    if variant not in LINES:
        hand = min(catalogue(variant).lines)
        return hand, tuple(catalogue(variant).line(hand))
    hand = int(next(iter(LINES[variant])))
    return hand, winning_line(hand, variant)


def part_of_a_win(variant, share=1):
    hand, line = a_win(variant)
    return reduce(Play.move, line[: int(len(line) * share)], Play.deal(variant, hand))


def laid_out(variant, **piles):
    """A play with only these cards, such as t1="<4C> 3D", where <4C> is face down."""
    rules, used = VARIANTS[variant], Counter()

    def card(text):
        face = BY_CODE[text.strip("<>")]
        used[face] += 1
        return face + len(DECK) * (used[face] - 1) + DOWN * text.startswith("<")

    return Play(
        variant,
        1,
        Position({pile: tuple(map(card, piles.get(pile, "").split())) for pile in rules.piles}),
    )


def intention_for(play, move):
    if move == TURN:
        return "turn"
    return (
        f"move {labels(play.variant, play.hand).names[play.position.lead_card(move)]} {move.target}"
    )


def reason(play, move):
    with pytest.raises(IllegalMoveError) as caught:
        play.move(move)
    return caught.value.reason
