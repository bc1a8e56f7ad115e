"""Proves and grades hands of Klondike and Spider. Every try is seeded, so it is repeatable."""

from collections.abc import Iterable, Iterator
from random import Random
from typing import NamedTuple

from games.engine.klondike import Klondike
from games.engine.packing import pack_moves, unpack_moves
from games.engine.position import Move
from games.engine.spider import Spider
from games.engine.variants import VARIANTS
from games.solver.catalogue import EASY, HARD, MEDIUM, SIZE, Catalogue, catalogue
from games.solver.players import klondike, spider
from games.solver.search import Finding, Verdict
from games.solver.solve import proven
from games.solver.survey import proof

TRIES = 40
EASY_WINS, HARD_WINS = 28, 8
"""Of those tries, an easy hand is won in at least so many, and a hard one in at most so many."""
SEEDS_A_HAND = 1000


class Grade(NamedTuple):
    hand: int
    line: str
    """The shortest win that is known, packed, if there is one."""
    wins: int

    @property
    def level(self) -> int:
        if not self.line:
            return 0
        return EASY if self.wins >= EASY_WINS else HARD if self.wins <= HARD_WINS else MEDIUM


def players_wins(variant: str, hand: int, tries: Iterable[int]) -> Iterator[tuple[Move, ...]]:
    """The line of each of those tries that the simulated player wins."""
    rules = VARIANTS[variant]
    deal = rules.deal(hand)
    for number in tries:
        chance = Random(hand * SEEDS_A_HAND + number)
        if isinstance(rules, Klondike):
            line, is_won = klondike.play(rules, deal, chance)
        elif isinstance(rules, Spider):
            line, is_won = spider.play(deal, chance)
        else:
            raise LookupError(f"{variant} has no simulated player")
        if is_won:
            yield tuple(line)


def grade(variant: str, effort: int, hand: int, kept: str = "") -> Grade:
    rules, (_, solved) = VARIANTS[variant], proof(variant, effort, hand)
    wins = [pack_moves(line) for line in players_wins(variant, hand, range(TRIES))]
    if line := min(filter(None, (kept, solved, *wins)), key=len, default=""):
        proven(rules, rules.deal(hand), Finding(Verdict.WINNABLE, tuple(unpack_moves(line))))
    return Grade(hand, line, len(wins))


def regrade(variant: str, effort: int, hand: int) -> Grade:
    """The shipped line competes too, so a new solver loses no proof and lengthens no hint."""
    return grade(variant, effort, hand, catalogue(variant).lines.get(hand, ""))


def graded_catalogue(grades: Iterable[Grade]) -> Catalogue:
    levels, lines = bytearray(SIZE), {}
    for one in grades:
        if one.line:
            levels[one.hand], lines[one.hand] = one.level, one.line
    return Catalogue(bytes(SIZE), bytes(levels), lines)
