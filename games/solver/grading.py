"""Proves hands, and grades them by how often the game's coach wins when it plays on a whim.

Every try is seeded, so it is repeatable. A game's package may have a `grading.py` in place of this.
"""

from collections.abc import Iterable, Iterator
from functools import partial
from random import Random
from typing import NamedTuple

from games.engine.deals import FIRST_HAND, LAST_HAND
from games.engine.packing import pack_moves, unpack_moves
from games.engine.position import Move
from games.engine.variants import VARIANTS
from games.solver.catalogue import EASY, HARD, MEDIUM, SIZE, Catalogue, catalogue
from games.solver.catalogue_job import BadOptionsError, Job
from games.solver.coach import Scale, coach_of
from games.solver.search import Budget, Finding, Verdict
from games.solver.solve import proven, solve

SEEDS_A_HAND = 1000


class Grade(NamedTuple):
    hand: int
    line: str
    """The shortest win that is known, packed, if there is one."""
    wins: int

    def level(self, scale: Scale) -> int:
        if not self.line:
            return 0
        if self.wins >= scale.easy_wins:
            return EASY
        return HARD if self.wins <= scale.hard_wins else MEDIUM


def players_wins(variant: str, hand: int, tries: Iterable[int]) -> Iterator[tuple[Move, ...]]:
    """The line of each of those tries that the coach wins."""
    deal = VARIANTS[variant].deal(hand)
    for number in tries:
        line, is_won = coach_of(variant).play(deal, Random(hand * SEEDS_A_HAND + number))
        if is_won:
            yield tuple(line)


def grade(variant: str, effort: int, hand: int, kept: str = "") -> Grade:
    rules = VARIANTS[variant]
    found = solve(variant, rules.deal(hand), Budget(effort=effort))
    tries = range(0 if found.verdict is Verdict.LOST else coach_of(variant).scale.tries)
    solved = pack_moves(found.line)
    wins = [pack_moves(line) for line in players_wins(variant, hand, tries)]
    if line := min(filter(None, (kept, solved, *wins)), key=len, default=""):
        proven(rules, rules.deal(hand), Finding(Verdict.WINNABLE, tuple(unpack_moves(line))))
    return Grade(hand, line, len(wins))


def regrade(variant: str, effort: int, hand: int) -> Grade:
    """The shipped line competes too, so a new solver loses no proof and lengthens no hint."""
    return grade(variant, effort, hand, catalogue(variant).lines.get(hand, ""))


def build(job: Job) -> Catalogue:
    hands = range(FIRST_HAND, (job.last or LAST_HAND) + 1)
    if job.regrade:
        raise BadOptionsError("Only freecell takes --regrade")
    if not job.proven and hands[-1] == LAST_HAND:
        raise BadOptionsError(f"{job.variant} needs --last or --proven")
    levels, lines = bytearray(SIZE), {}
    with job.rows(partial(regrade, job.variant, job.effort), hands, f"grades-{job.effort}") as rows:
        for row in rows:
            if (last := Grade(*row)).line:
                # A level that has been shipped is in people's results, so it stays.
                level = last.level(coach_of(job.variant).scale)
                levels[last.hand] = catalogue(job.variant).levels[last.hand] or level
                lines[last.hand] = last.line
            if len(lines) == job.proven:
                break
    made = Catalogue(bytes(SIZE), bytes(levels), lines)
    counts = [levels.count(level) for level in made.grades]
    job.report(f"{len(lines)} proven, of hands up to {last.hand}; by level: {counts}")
    return made
