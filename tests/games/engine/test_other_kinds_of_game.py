"""What the engine must take from a game that is unlike FreeCell, Klondike and Spider."""

import re
from dataclasses import replace
from itertools import product

import pytest

from games.engine.cards import DECK, DOWN
from games.engine.input import perform_all, read_intention
from games.engine.labels import labels
from games.engine.packing import MOVES_PATTERN, pack_move, unpack_move
from games.engine.play import Play
from games.engine.position import STOCK, TURN, WASTE, Move, Position, pile_names
from games.engine.rules import IllegalMoveError, Reason, Rules
from games.engine.snapshots import position_from, snapshot_of
from games.engine.variants import VARIANTS

PLACES = pile_names("p", 28)


class Pairs(Rules):
    """Any two face-up places go to the waste together. The last pair lies face down until then."""

    game, piles, deck_size, pace, goal = "pairs", (STOCK, WASTE, *PLACES), 52, 100, 28

    def deal(self, hand):
        places = {pile: (card + DOWN * (card > 25),) for card, pile in enumerate(PLACES)}
        return Position({STOCK: tuple(DECK[28:]), WASTE: (), **places})

    def cleared(self, position):
        return len(position[WASTE])

    def check(self, position, move):
        if move == TURN and position.passes == 2:
            raise IllegalMoveError(Reason.STOCK_EMPTY)

    def apply(self, position, move):
        if move == TURN:
            return replace(position, passes=position.passes + 1)
        for pile in move[:2]:
            position = position.moved(Move(pile, WASTE))
        if self.cleared(position) == 26:
            return replace(position, piles={**position.piles, "p27": (26,), "p28": (27,)})
        return position

    def is_stuck(self, position):
        return False

    legal_moves = best_place = check_tap = None


def test_pairs_passes_and_a_win_with_cards_left(monkeypatch):
    monkeypatch.setitem(VARIANTS, "pairs", Pairs())
    play, names = Play.deal("pairs", 1), labels("pairs", 1).names
    texts = ["turn"] * 3 + [f"move {names[card]} p{card + 2}" for card in range(0, 28, 2)]
    won = perform_all(play, [read_intention(text, play) for text in texts]).play
    assert (won.is_won, won.score.points, won.cursor) == (True, 280, 2 + 14)
    positions = [*won.earlier_positions(), won.position]
    assert positions[0] != positions[1]
    assert [
        position_from("pairs", 1, snapshot_of("pairs", 1, one)) for one in positions
    ] == positions
    assert play.following(won.log, won.cursor).position == won.position


def test_every_move_of_up_to_a_whole_deck_is_packed_as_itself():
    piles = {*PLACES, *(pile for rules in VARIANTS.values() for pile in rules.piles)}
    moves = [Move(*one) for one in product(piles, piles, (1, 16))]
    for move in moves + [Move("t1", "t2", size) for size in range(1, 53)]:
        assert re.fullmatch(MOVES_PATTERN, pack_move(move))
        assert unpack_move(pack_move(move)) == move


@pytest.mark.parametrize("move", [Move("t1", "t2", 62), Move("t1", "t2", 0), Move("p29", "t1")])
def test_a_move_that_cannot_be_packed_is_an_error(move):
    with pytest.raises(ValueError, match="cannot be packed"):
        pack_move(move)
