"""What the solver can tell a player: a winning line, or where the game was lost."""

from collections.abc import Hashable
from dataclasses import dataclass, field, replace

from games.engine.packing import unpack_moves
from games.engine.play import Play
from games.engine.position import Move, Position
from games.engine.variants import VARIANTS
from games.solver.catalogue import catalogue, is_known_lost
from games.solver.lines import wins
from games.solver.search import UNDECIDED, Budget, Finding, Verdict
from games.solver.solve import SOLVERS, solve
from games.solver.without_autoplay import spelled_out

SPARE_TIME = 1.2
"""The budget is stretched by this, once it has gone on a proof that did not come."""


@dataclass(frozen=True)
class Advice:
    verdict: Verdict
    line: tuple[Move, ...] = ()
    """Wins from the position, or in a lost one, from `rewind_to` if a line is known there."""
    rewind_to: int | None = None
    """In a lost position: the last one known to be winnable, as a count of moves."""
    losing_move_known: bool = False
    """Whether the very next position after that one is proved lost."""
    deal_in_doubt: bool = False
    """No earlier position is known to be winnable, nor is the deal known to be lost."""

    @property
    def is_final(self) -> bool:
        """Whether a longer search could add nothing."""
        is_vague = self.deal_in_doubt or (self.rewind_to is not None and not self.losing_move_known)
        return self.verdict is not Verdict.UNKNOWN and not is_vague


@dataclass
class Adviser:
    """Judges the positions of one play, sharing what each search learns with the next."""

    play: Play
    budget: Budget
    known: dict[Position, Finding] = field(default_factory=dict)
    dead: set[Hashable] = field(default_factory=set)

    def learn(self, position: Position, finding: Finding) -> None:
        if finding.verdict is not Verdict.UNKNOWN:
            self.known[position] = finding

    def verdict(self) -> Advice:
        """Without looking for the way back."""
        found = self._judge(self.play.position, self.budget)
        return Advice(found.verdict, found.line)

    def advice(self) -> Advice:
        now = self.verdict()
        if now.verdict is not Verdict.LOST or is_known_lost(self.play.variant, self.play.hand):
            return now
        positions = (*self.play.earlier_positions(), self.play.position)
        first_lost = next(n for n, one in enumerate(positions) if self._is_known(one, Verdict.LOST))
        # A lost position leads only to lost ones, so a search that goes backwards reuses its last
        # proof. A sweep cannot, and halves the moves that are in doubt instead.
        halves = SOLVERS[self.play.variant].course(self.play.position) is not None
        way_back, last_won = now, -1
        while first_lost - last_won > 1:
            is_far = halves and positions[first_lost - 1] not in self.known
            cursor = (last_won + first_lost) // 2 if is_far else first_lost - 1
            found = self._judge_earlier(positions, cursor, self.budget)
            if found.verdict is Verdict.WINNABLE:
                way_back, last_won = Advice(Verdict.LOST, found.line, cursor), cursor
            elif found.verdict is Verdict.LOST:
                first_lost = cursor
            else:
                return way_back if last_won >= 0 else self._some_way_back(positions, cursor)
        return replace(way_back, losing_move_known=last_won >= 0)

    def _some_way_back(self, positions: tuple[Position, ...], undecided: int) -> Advice:
        """The boundary is too hard to find, so halve the moves before it with brief searches.

        It begins at the latest win that is known, which a longer search may have stored.
        """
        spare = replace(self.budget, seconds=self.budget.seconds * SPARE_TIME)
        won = (n for n in range(undecided) if self._is_known(positions[n], Verdict.WINNABLE))
        last_won = max(won, default=0)
        best = self._judge_earlier(positions, last_won, spare) if undecided else UNDECIDED
        if best.verdict is not Verdict.WINNABLE:
            return Advice(Verdict.LOST, deal_in_doubt=True)
        while searches_left := (undecided - last_won - 1).bit_length():
            cursor = (last_won + undecided) // 2
            found = self._judge_earlier(positions, cursor, spare.share(1 / searches_left))
            if found.verdict is Verdict.WINNABLE:
                best, last_won = found, cursor
            else:
                undecided = cursor
        return Advice(Verdict.LOST, best.line, last_won)

    def _is_known(self, position: Position, verdict: Verdict) -> bool:
        return self.known.get(position, UNDECIDED).verdict is verdict

    def _judge_earlier(
        self, positions: tuple[Position, ...], cursor: int, budget: Budget
    ) -> Finding:
        if cursor == 0 and catalogue(self.play.variant).is_proven(self.play.hand):
            return Finding(Verdict.WINNABLE)
        return self._judge(positions[cursor], budget)

    def _judge(self, position: Position, budget: Budget) -> Finding:
        found = self._on_plan(position) or self.known.get(position)
        if not found:
            found = self._catalogued(position)
            found = found or self._searched(position, budget)
            found = Finding(found.verdict, spelled_out(self.play, position, found.line))
        self.learn(position, found)
        return found

    def _searched(self, position: Position, budget: Budget) -> Finding:
        found = solve(self.play.variant, position, budget, self.dead)
        if found.verdict is not Verdict.LOST or self.play.autoplay:
            return found
        is_sure = SOLVERS[self.play.variant].is_lost_without_autoplay(position, budget)
        return found if is_sure else UNDECIDED

    def _on_plan(self, position: Position) -> Finding | None:
        """The shortest end of the last hint's line that wins here. So hints never go in circles."""
        plan = tuple(unpack_moves(self.play.plan))
        for start in reversed(range(len(plan))):
            if wins(self.play.rules, position, plan[start:]):
                return Finding(Verdict.WINNABLE, plan[start:])
        return None

    def _catalogued(self, position: Position) -> Finding | None:
        play = self.play
        if is_known_lost(play.variant, play.hand):
            return Finding(Verdict.LOST)
        line = catalogue(play.variant).line(play.hand)
        is_proof = line and wins(VARIANTS[play.variant], position, line)
        return Finding(Verdict.WINNABLE, line) if is_proof else None
