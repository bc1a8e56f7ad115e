"""Which hint is chosen, and whose doing a loss was."""

from functools import reduce
from random import Random

import pytest

from games.engine.packing import unpack_moves
from games.engine.play import Play
from games.engine.position import TURN
from games.solver import hint_log
from games.solver.advice import Adviser
from games.solver.blame import Blame, blame
from games.solver.hint_log import Source, was_hinted, with_leg
from games.solver.hints import guessed_hint, proven_hint
from games.solver.search import Budget, Verdict
from games.solver.solve import solve
from tests.games.careless import careless_play
from tests.hands import DEAD_END, RED_JACK


def hint_for(play, effort=3000):
    return proven_hint(play, Adviser(play, Budget()).verdict().line, Budget(effort=effort))


@pytest.mark.parametrize(
    ("variant", "hand", "autoplay"),
    [("klondike", 4902, True), ("klondike-turn-3", 2, False), ("spider-1", 1, True)],
)
def test_hints_win_and_repeat_no_position(variant, hand, autoplay):
    play, seen = Play.deal(variant, hand).with_autoplay(autoplay), set()
    while not play.is_won:
        assert play.position not in seen
        seen.add(play.position)
        hint = hint_for(play)
        plain = [m for m in play.rules.legal_moves(play.position) if m.target[0] == "f"]
        if hint.move == TURN and plain:
            assert hint.why.kind in (
                "goes-first",
                "holds-back",
                "keeps-threes",
                "keeps-base",
                "no-use-yet",
                "wins",
            )
        play = hint.play.move(hint.move)
    assert all(was_hinted(play, cursor) for cursor in range(play.cursor))


def test_a_hint_is_the_coachs_choice_unless_hidden_cards_refute_that():
    sources = set()
    for hand in range(1, 60):
        play = careless_play("klondike-turn-3", hand, 25, Random(hand))
        if (own := guessed_hint(play)) and solve(
            play.variant, play.position, Budget(effort=500)
        ).line:
            hint = hint_for(play)
            after = play.move(own.move).position
            if solve(play.variant, after, Budget(effort=3000)).verdict is Verdict.LOST:
                assert (hint.source, hint.move != own.move) == (Source.PEEKS, True)
                sources.add(hint.source)
            elif hint.move == own.move:
                sources.add(hint.source)
    assert sources == {Source.PROVEN, Source.PEEKS}


def test_with_no_time_for_a_proof_the_known_line_is_followed_and_owned_up_to():
    play, sources = Play.deal("spider-2", 1), set()
    for _ in range(30):
        hint = hint_for(play, effort=0)
        sources.add(hint.source)
        play = hint.play.move(hint.move)
    assert Source.PEEKS in sources
    assert Adviser(play, Budget(seconds=0)).verdict().verdict is Verdict.WINNABLE


def test_the_record_forgets_what_was_not_followed_and_stays_short(monkeypatch):
    line = tuple(unpack_moves(DEAD_END.line))
    play = with_leg(DEAD_END.restart(), Source.GUESS, (*line[:2], TURN))
    play = with_leg(reduce(Play.move, line, play), Source.PROVEN, (TURN,))
    assert [was_hinted(play, cursor) for cursor in range(4)] == [True, True, False, False]
    monkeypatch.setattr(hint_log, "MAX_LENGTH", 14)
    assert with_leg(play, Source.LOST, (TURN,)).hints == "4-lss1_"


class TestBlame:
    def test_a_move_that_only_hidden_cards_made_wrong_is_bad_luck(self):
        assert Adviser(RED_JACK, Budget()).advice().rewind_to == 26
        assert blame(RED_JACK, 26, Budget()) is Blame.LUCK

    def test_with_every_card_in_sight_it_is_a_mistake(self):
        assert blame(DEAD_END, 3, Budget()) is Blame.MISTAKE

    @pytest.mark.parametrize(("variant", "hand"), [("golf", 4), ("tripeaks", 1)])
    def test_drawing_past_a_card_that_fits_is_a_mistake(self, variant, hand):
        play = Play.deal(variant, hand)
        while TURN in play.rules.legal_moves(play.position):
            play = play.move(TURN)
        cursor = Adviser(play, Budget()).advice().rewind_to
        assert blame(play, cursor, Budget()) is Blame.MISTAKE

    def test_a_move_that_hint_gave_is_the_computers(self):
        hinted = with_leg(DEAD_END.undo(), Source.GUESS, tuple(unpack_moves(DEAD_END.line))[3:])
        assert blame(hinted.redo(), 3, Budget()) is Blame.COMPUTER

    def test_a_move_that_loses_however_the_cards_lie_is_a_mistake_given_time_to_see_that(self):
        play = careless_play("klondike-turn-3", 18, 52, Random(18))
        assert Adviser(play, Budget()).advice().rewind_to == 51
        assert [blame(play, 51, Budget(s)) for s in (60, 0)] == [Blame.MISTAKE, Blame.UNKNOWN]


def test_a_moment_from_a_review_replaces_the_one_that_its_game_began_with():
    deal = Play.deal("freecell", 617)
    old, new = deal.rules.legal_moves(deal.position)[:2]
    again = with_leg(with_leg(deal, Source.TASK, (old,)), Source.TASK, (new,))

    assert hint_log.task_stage(again.move(new)) == "found"
    assert hint_log.task_stage(again.move(old)) == "notFound"
