"""Every game's coach keeps the rules, comes to an end, and cannot see what a person cannot."""

from functools import reduce
from random import Random

import pytest

from games.engine.play import Play
from games.engine.position import STOCK, TURN, Position
from games.engine.variants import VARIANTS
from games.solver.coach import coach_of
from games.solver.hints import guessed_hint
from games.solver.lines import along
from games.solver.sight import Sight, face_down, positions_of
from tests.games.careless import careless_play
from tests.games.solver.variants import WITH_SECRETS
from tests.hands import DEAD_END, laid_out, part_of_a_win


@pytest.mark.parametrize("variant", VARIANTS)
def test_its_games_replay_in_the_engine_and_end_as_it_says(variant):
    rules, results = VARIANTS[variant], []
    starts = [(rules.deal(1), Random(1)), (part_of_a_win(variant, 0.9).position, None)]
    for start, whim in starts:
        line, is_won = coach_of(variant).play(start, whim)
        assert is_won == (rules.cleared(along(rules, start, line)[-1]) == rules.goal)
        results.append(is_won)
    assert True in results


def with_unseen_cards_shuffled(play, chance):
    """The same play of another deal. The unseen cards are found here without the coach's help."""
    trail = positions_of(play)
    unseen = sorted(frozenset.intersection(*map(face_down, trail)))
    swap = dict(zip(unseen, chance.sample(unseen, len(unseen)), strict=True))
    *earlier, last = (
        Position({pile: tuple(swap.get(c, c) for c in cards) for pile, cards in one.piles.items()})
        for one in trail
    )
    return Play(play.variant, play.hand, last, play.log, play.cursor, trail=tuple(earlier))


def changed_choices(variant):
    def choice(play):
        return (hint := guessed_hint(play)) and (hint.play.hints, hint.why)

    plays = [careless_play(variant, hand, 6 * hand, Random(hand)) for hand in range(1, 9)]
    shuffled = [with_unseen_cards_shuffled(play, Random(1)) for play in plays]
    assert [play.position for play in plays] != [play.position for play in shuffled]
    return sum(choice(one) != choice(other) for one, other in zip(plays, shuffled, strict=True))


@pytest.mark.parametrize("variant", WITH_SECRETS)
def test_shuffling_the_unseen_cards_changes_no_choice_and_no_reason(variant):
    assert changed_choices(variant) == 0


def test_a_coach_that_peeked_would_be_caught(monkeypatch):
    monkeypatch.setattr(Sight, "of", lambda position, unseen: Sight(position, frozenset()))
    assert changed_choices("klondike-turn-3") > 0


def test_the_stock_is_remembered_once_it_has_been_seen():
    deal = Play.deal("klondike-turn-3", 1)
    gone_round = reduce(Play.move, [TURN] * 9, deal)
    assert gone_round.position[STOCK] == deal.position[STOCK]
    unseen = [
        len(Sight.after(positions_of(p)).unseen & set(p.position[STOCK]))
        for p in (deal, gone_round)
    ]
    assert unseen == [24, 0]


@pytest.mark.parametrize(("variant", "hand"), [("freecell", 2), ("klondike", 2), ("spider-1", 1)])
def test_guesses_alone_are_the_coachs_own_game(variant, hand):
    play = Play.deal(variant, hand)
    line, is_won = coach_of(variant).play(play.position)
    for move in line[:40]:
        hint = guessed_hint(play)
        assert hint.move == move
        play = hint.play.move(move)
    assert is_won


def test_a_dead_end_has_no_guess():
    assert guessed_hint(DEAD_END) is None


def test_klondike_makes_a_harmless_move_before_it_draws():
    play = laid_out("klondike", f4="AS 2S", t1="<9D> 5H 3S", t2="<KD> 9C", stock="<4D> <JC>")
    assert guessed_hint(play).move == ("t1", "f4", 1)


def test_spider_splits_a_run_to_fill_the_gap_before_a_deal():
    columns = {f"t{n}": "KS QS" if n < 5 else "KH QH" for n in range(1, 9)}
    stock = "<2C> <2D> <3C> <3D> <4C> <4D> <5C> <5D> <6C> <6D>"
    hint = guessed_hint(laid_out("spider-4", **columns, t9="KC QC", stock=stock))
    assert (hint.move.target, hint.move.size, hint.why.kind) == ("t10", 1, "fills-column")
    assert hint.play.move(hint.move).move(TURN).position[STOCK] == ()
