"""What holds for every variant, along random games."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from games.engine.cards import DOWN
from games.engine.play import Play, replay
from games.engine.position import Move
from games.engine.rules import IllegalMoveError
from games.engine.snapshots import position_from, snapshot_of
from games.engine.variants import VARIANTS
from tests.hands import part_of_a_win


@st.composite
def plays(draw, variants=tuple(VARIANTS)):
    """Random moves from a deal, or from part of a win, which is where columns are empty."""
    deals = st.builds(Play.deal, st.sampled_from(variants), st.integers(1, 99_999))
    late = st.builds(part_of_a_win, st.sampled_from(variants), st.floats(0, 0.99))
    play = draw(deals | late)
    for choice in draw(st.lists(st.integers(0, 999), max_size=40)):
        moves = play.rules.legal_moves(play.position)
        if not moves or (after := play.move(moves[choice % len(moves)])).is_won:
            break
        play = after
    return play


def is_accepted(play, move):
    try:
        play.rules.check(play.position, move)
    except IllegalMoveError:
        return False
    return True


def all_cards(position):
    return sorted(card % DOWN for cards in position.piles.values() for card in cards)


@given(plays())
def test_cards_are_conserved(play):
    assert all_cards(play.position) == all_cards(play.rules.deal(play.hand))


@settings(max_examples=120)
@given(plays())
@pytest.mark.slow
def test_every_offered_move_is_legal_and_no_other_is(play):
    piles = play.rules.piles
    every_move = (Move(*parts) for parts in product(piles, piles, range(15)))
    accepted = [move for move in every_move if is_accepted(play, move)]
    assert sorted(play.rules.legal_moves(play.position)) == sorted(accepted)


@given(plays(), st.booleans())
def test_undo_restores_and_redo_returns(play, freshly_loaded):
    positions = list(replay(play.rules, play.hand, play.line))
    back = replace(play, trail=()) if freshly_loaded else play
    for expected in reversed(positions[:-1]):
        back = back.undo()
        assert back.position == expected
    for _ in positions[1:]:
        back = back.redo()
    assert not back.can_redo
    assert back == play


@given(plays())
def test_packing_a_position_loses_nothing(play):
    snapshot = snapshot_of(play.variant, play.hand, play.position)
    assert position_from(play.variant, play.hand, snapshot) == play.position
