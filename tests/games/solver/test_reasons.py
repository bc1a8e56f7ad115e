"""Each kind of reason is true of the positions. The checks share no code with the reasons."""

from collections import Counter
from itertools import accumulate

import pytest

from games.engine.cards import DOWN, KING, RANK, SUIT, is_down
from games.engine.position import STOCK, TURN, WASTE
from games.engine.spider import suited_run
from games.engine.variants import VARIANTS
from games.kinds import game_of
from games.solver.coach import coach_of
from games.solver.reasons import VAGUE
from games.text import hints
from tests.games.solver import row_reasons as rows
from tests.games.solver.explained import explained


class Facts:
    """A move, the position before and after it, and the next moves as far as a new card."""

    def __init__(self, play, unseen, line, why):
        self.rules, self.unseen, self.card, self.move = play.rules, unseen, why.card, line[0]
        trail = []
        for position in accumulate(line, play.rules.apply, initial=play.position):
            trail.append(position)
            if unseen - {card for cards in position.piles.values() for card in cards}:
                break
        self.before, self.after, self.end = trail[0], trail[1], trail[-1]
        self.trail, self.later = trail, list(zip(trail[1:-1], line[1:], strict=False))
        self.source, self.target = self.before[self.move.source], self.before[self.move.target]
        self.left = self.source[: -self.move.size]

    def goes_home(self, within=None):
        homes = (one.find(one.as_it_lies(self.card))[0] for one in self.trail[:within])
        return any(pile[0] == "f" for pile in homes)

    def lands_on(self, base):
        moves = (one for one in self.later if one[1] != TURN)
        return any((at.lead_card(m), at[m.target][-1:]) == (self.card, (base,)) for at, m in moves)

    def moves_again(self):
        return any(self.card in at[move.source][-move.size :] for at, move in self.later)

    def passed_moves(self):
        moves = (move for move in self.rules.legal_moves(self.before) if move != TURN)
        return [move for move in moves if self.before.lead_card(move) == self.card] * (
            self.move == TURN
        )


def hidden(position):
    return sum(is_down(c) for pile, cards in position.piles.items() if pile != STOCK for c in cards)


def empty(position, kind):
    return sum(not cards for pile, cards in position.piles.items() if pile[0] == kind)


def runs(position):
    """How many cards lie on the next of their own suit."""
    columns = (cards for pile, cards in position.piles.items() if pile[0] == "t")
    return sum(suited_run(cards[n : n + 2]) == 2 for cards in columns for n in range(len(cards)))


def gains(facts, move):
    """Whether it turns a card over, or puts a card on its own suit that was not on it before."""
    before = facts.before
    left, after = before[move.source][: -move.size], before.moved(move)
    return bool(left and is_down(left[-1])) or runs(after) > runs(before)


def may_be_built_on(facts):
    homed = {card for pile, cards in facts.before.piles.items() if pile[0] == "f" for card in cards}
    lower = range(facts.card // 4 * 4 - 4, facts.card // 4 * 4)
    return any((SUIT[c] in (1, 2)) != (SUIT[facts.card] in (1, 2)) for c in set(lower) - homed)


CHECKS = {
    "wins": lambda f: f.rules.cleared(f.after) == f.rules.goal,
    "turns-over": lambda f: hidden(f.after) < hidden(f.before),
    "empties-column": lambda f: empty(f.after, "t") > empty(f.before, "t"),
    "frees-for-home": lambda f: f.left[-1] == f.card and f.goes_home(),
    "next-home": lambda f: f.card == f.source[-1] + 4 and f.move.target[0] == "f" and f.goes_home(),
    "frees-cell": lambda f: empty(f.after, "c") > empty(f.before, "c"),
    "extends-run": lambda f: f.move.size > 1 and f.lands_on(f.source[-1]),
    "makes-base": lambda f: f.lands_on(f.source[-1]),
    "frees": lambda f: f.left[-1] == f.card and (f.moves_again() or f.goes_home()),
    "makes-room": lambda f: f.lands_on(f.left[-1]),
    "digs": lambda f: f.card in f.left and f.goes_home(),
    "seats-king": lambda f: not f.target and RANK[f.after[f.move.target][0]] == KING,
    "towards-turning": lambda f: hidden(f.end) < hidden(f.after),
    "towards-emptying": lambda f: any(
        empty(f.rules.apply(at, move), "t") > empty(at, "t") for at, move in f.later
    ),
    "goes-home": lambda f: f.after.cards_home > f.before.cards_home,
    "goes-first": lambda f: (
        CHECKS["reaches"](f)
        and any(gains(f, move) for move in f.rules.legal_moves(f.before) if move != TURN)
    ),
    "holds-back": lambda f: any(gains(f, move) for move in f.passed_moves()),
    "keeps-threes": lambda f: (
        f.passed_moves()[0].source == WASTE and f.rules.turn == 3 and f.before[STOCK]
    ),
    "keeps-base": lambda f: (
        any(m.target[0] == "f" for m in f.passed_moves()) and may_be_built_on(f)
    ),
    "no-use-yet": lambda f: (
        {hidden(f.before.moved(m)) for m in f.passed_moves()} == {hidden(f.before)}
    ),
    "reaches": lambda f: f.move == TURN and (f.moves_again() or f.goes_home()),
    "looks": lambda f: f.move == TURN and f.before[STOCK][-1] in f.unseen,
    "new-threes": lambda f: f.move.source == WASTE and f.rules.turn == 3 and f.before[STOCK],
    "into-play": lambda f: f.move.source == WASTE,
    "completes-suit": lambda f: f.after.cards_home == f.before.cards_home + KING,
    "joins-suit": lambda f: runs(f.after) > runs(f.before),
    "lengthens-run": lambda f: suited_run(f.after[f.move.target]) > suited_run(f.source),
    "fills-column": lambda f: not f.target and len(f.end[STOCK]) < len(f.before[STOCK]),
    "orders": lambda f: (
        RANK[f.target[-1]] == RANK[f.source[-f.move.size]] + 1
        and [RANK[card] for card in f.left[-1:]] != [RANK[f.target[-1]]]
    ),
    "deals": lambda f: (
        f.move == TURN
        and not any(gains(f, move) for move in f.rules.legal_moves(f.before) if move != TURN)
    ),
    "stays-filled": lambda f: (
        f.move == TURN
        and {
            empty(f.before.moved(move), "t") > 0
            for move in f.rules.legal_moves(f.before)
            if move != TURN and gains(f, move)
        }
        == {True}
    ),
    VAGUE: lambda f: True,
    **rows.CHECKS,
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_reason_is_true_and_names_no_unseen_card(variant):
    for one in explained(variant):
        assert CHECKS[one.why.kind](Facts(*one)), (one.why, one.play.hand, one.play.cursor)
        assert one.why.card is None or (
            one.why.card < DOWN and one.why.card + DOWN not in one.unseen
        )


def test_every_kind_is_met_and_has_words():
    met = Counter(one.why.kind for variant in VARIANTS for one in explained(variant))
    for variant in VARIANTS:
        kinds = set(coach_of(variant).reasons)
        assert kinds - set(met) == kinds - set(hints.words(game_of(variant))) == set()
