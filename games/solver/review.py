"""Goes over a finished play: how far the win was after each move, and the moments that mattered."""

from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Any

from games.engine.packing import pack_moves, unpack_moves
from games.engine.play import Play
from games.engine.position import TURN, Move, Position
from games.solver.advice import Adviser
from games.solver.blame import blame
from games.solver.hint_log import Source, was_hinted, with_leg
from games.solver.hints import Hint, proven_hint
from games.solver.lines import Line, repaired, wins
from games.solver.search import Budget, Verdict
from games.solver.sight import face_down, positions_of
from games.solver.solve import shortened, solve
from games.solver.without_autoplay import spelled_out

MOST_MOMENTS = 3
STRETCH, LEAST_SAVING = 8, 5
"""A detour is so many moves, in which at least so many were wasted."""
MOST_SEARCHES, MOST_FORKS = 256, 12
LONGEST_LINE = 1000
"""Each position has a line of its own, so this bounds the memory that a very long game takes."""


class Kind(StrEnum):
    """The moment at which a game was lost has its `Blame` for a kind."""

    LOST_LATER = "lost-later"
    """It could be won here, and was lost by some move after that."""
    GAVE_UP = "gave-up"
    DETOUR = "detour"


@dataclass(frozen=True)
class Moment:
    kind: str
    cursor: int
    line: str
    """Packed. It wins from here, and begins with the better move."""
    answers: str
    """Packed. The better move, and any others that are known to do as well."""
    reason: str
    card: int | None
    """The one that the reason names."""
    peeks: bool
    saving: int = 0

    @property
    def faults_a_move(self) -> bool:
        """Otherwise it is only a place to carry on from."""
        return self.kind not in (Kind.LOST_LATER, Kind.GAVE_UP)


@dataclass(frozen=True)
class Findings:
    verdict: str = Verdict.UNKNOWN
    """Of the last position."""
    lost_from: int | None = None
    """The first position that is known to be lost."""
    distances: list[int | None] = field(default_factory=list)
    """For each position, the length of the shortest win that was found."""
    moments: list[Moment] = field(default_factory=list)
    line: str = ""
    """Packed. The shortest win that was found from the deal."""

    @property
    def needless_moves(self) -> int:
        """In a win: the most that a way found from any position would have saved."""
        made, ways = len(self.distances) - 1, enumerate(self.distances)
        return max((made - cursor - far for cursor, far in ways if far is not None), default=0)

    @classmethod
    def read(cls, stored: dict[str, Any]) -> "Findings":
        """From what `dataclasses.asdict` made of them."""
        return replace(cls(**stored), moments=[Moment(**one) for one in stored.get("moments", ())])


def review(play: Play, budget: Budget) -> Iterator[Findings]:
    """What has been found so far, again and again. The last is all of it."""
    reviewer = _Reviewer(play, budget)
    found = reviewer.ending()
    yield (found := replace(found, distances=reviewer.distances()))
    for _ in reviewer.survey(
        len(reviewer.positions) if found.lost_from is None else found.lost_from
    ):
        yield (found := replace(found, distances=reviewer.distances()))
    moments = reviewer.with_detours(list(map(reviewer.improved, found.moments)))
    moments.sort(key=lambda moment: moment.cursor)
    found = replace(found, distances=reviewer.distances(), moments=moments)
    yield replace(found, line=pack_moves(reviewer.lines.get(reviewer.positions[0], ())))


class _Reviewer:
    def __init__(self, play: Play, budget: Budget) -> None:
        self.positions, self.moves = positions_of(play), tuple(unpack_moves(play.line))
        self.play, self.budget = replace(play, trail=self.positions[:-1]), budget
        self.lines: dict[Position, Line] = {}
        """The shortest win that is known from each position."""

    def ending(self) -> Findings:
        play = self.play
        if play.is_won:
            self.lines[play.position] = ()
            return Findings(Verdict.WINNABLE)
        advice = Adviser(play, self.budget.share(0.4)).advice()
        if advice.verdict is Verdict.UNKNOWN:
            return Findings()
        cursor = play.cursor if advice.verdict is Verdict.WINNABLE else advice.rewind_to
        if cursor is None:
            return Findings(Verdict.LOST, play.cursor if advice.deal_in_doubt else 0)

        kind: str = Kind.GAVE_UP
        lost_from = None
        if advice.losing_move_known:
            kind, lost_from = blame(play, cursor, self.budget.share(0.3)), cursor + 1
        elif advice.verdict is Verdict.LOST:
            kind, lost_from = Kind.LOST_LATER, play.cursor
        # The catalogue vouches for a deal without always holding its line.
        line = advice.line or Adviser(self._at(cursor), self.budget.share(0.3)).verdict().line
        if not 0 < len(line) < LONGEST_LINE:
            return Findings(advice.verdict, lost_from)
        self._learn(cursor, line)
        hint = self._hint(cursor)
        others = self._saving_moves(cursor) if advice.losing_move_known else []
        return Findings(advice.verdict, lost_from, [], [self._moment(kind, cursor, hint, others)])

    def survey(self, count: int) -> Iterator[None]:
        """Searches from that many positions, far apart at first. It pauses after each round."""
        budget = self.budget.share(0.7)
        done: set[int] = set()
        for parts in (4, 16, 64, MOST_SEARCHES):
            cursors = sorted({count * part // parts for part in range(parts * bool(count))} - done)
            for cursor in cursors:
                if not budget.is_spent and self.lines.get(self.positions[cursor]) != ():
                    self._learn(cursor, self._search(self.positions[cursor], budget.share(0.15)))
            done.update(cursors)
            yield

    def distances(self) -> list[int | None]:
        for cursor in reversed(range(len(self.moves))):
            if (onward := self.lines.get(self.positions[cursor + 1])) is not None:
                self._keep(self.positions[cursor], (self.moves[cursor], *onward))
        return [len(self.lines[one]) if one in self.lines else None for one in self.positions]

    def improved(self, moment: Moment) -> Moment:
        """The survey may have found a shorter win or a later one, and the graph shows those."""
        last = max(at for at, far in enumerate(self.distances()) if far is not None)
        if moment.kind == Kind.LOST_LATER and last > moment.cursor:
            return self._moment(moment.kind, last, self._hint(last), [])
        answers = list(unpack_moves(moment.answers))
        again = self._moment(moment.kind, moment.cursor, self._hint(moment.cursor), answers)
        return min(moment, again, key=lambda one: (one.peeks, len(one.line)))

    def with_detours(self, moments: list[Moment]) -> list[Moment]:
        """Adds those where the coach, with only what could be seen, had a much shorter way."""
        lengths = {at: at + far for at, far in enumerate(self.distances()) if far is not None}

        def length_after(cursor: int) -> int:
            """Of the whole game, if the rest were played well after that stretch."""
            return max(lengths.get(at, 0) for at in range(cursor, cursor + STRETCH + 1))

        forks = [at for at in lengths if lengths.get(at + 1, 0) > lengths[at]]
        forks = [at for at in forks if not was_hinted(self.play, at)]
        forks.sort(key=lambda at: lengths[at] - length_after(at))
        found = moments.copy()
        for cursor in forks[:MOST_FORKS]:
            if len(found) == MOST_MOMENTS or any(
                abs(cursor - one.cursor) < STRETCH for one in found
            ):
                continue
            hint = self._hint(cursor)
            moment = self._moment(Kind.DETOUR, cursor, hint, [])
            saving = length_after(cursor) - cursor - len(tuple(unpack_moves(moment.line)))
            is_other = hint.move != TURN and self.moves[cursor] not in unpack_moves(moment.answers)
            if saving >= LEAST_SAVING and is_other and not moment.peeks:
                found.append(replace(moment, saving=saving))
        return found

    def _at(self, cursor: int) -> Play:
        trail = self.positions[:cursor]
        return replace(self.play, position=self.positions[cursor], cursor=cursor, trail=trail)

    def _hint(self, cursor: int) -> Hint:
        play, line = replace(self._at(cursor), hints=""), self.lines[self.positions[cursor]]
        if not face_down(play.position):  # The shortest line is then as fair as the coach's.
            play = with_leg(replace(play, plan=pack_moves(line)), Source.PROVEN, line)
        return proven_hint(play, line, self.budget.share(0.2))

    def _moment(self, kind: str, cursor: int, hint: Hint, others: list[Move]) -> Moment:
        position, better = self.positions[cursor], hint.move
        alike = [
            move
            for move in self.play.rules.legal_moves(position)
            if _is_alike(position, move, better)
        ]
        answers = pack_moves(dict.fromkeys([*alike, *others]))
        return Moment(kind, cursor, hint.play.plan, answers, *hint.why, hint.source is Source.PEEKS)

    def _saving_moves(self, cursor: int) -> list[Move]:
        """Turning the stock is left out, since it mostly only puts the choice off."""
        rules, position, budget = self.play.rules, self.positions[cursor], self.budget.share(0.3)
        return [
            move
            for move in rules.legal_moves(position)
            if move not in (TURN, self.moves[cursor])
            and solve(self.play.variant, rules.apply(position, move), budget.share(0.2)).line
        ]

    def _search(self, position: Position, budget: Budget) -> Line:
        line = solve(self.play.variant, position, budget).line
        return spelled_out(
            self.play, position, shortened(self.play.variant, position, line, budget)
        )

    def _learn(self, cursor: int, line: Line) -> None:
        """A line often still wins after the player's next moves, or after one is taken back."""
        rules = self.play.rules
        while line and self._keep(self.positions[cursor], line) and cursor < len(self.moves):
            (source, target, size), cursor = self.moves[cursor], cursor + 1
            onward = repaired(rules, self.positions[cursor - 1], (self.moves[cursor - 1],), line)
            back = (Move(target, source, size), *line)
            line = onward[1:] or (back if wins(rules, self.positions[cursor], back) else ())

    def _keep(self, position: Position, line: Line) -> bool:
        to_beat = len(self.lines[position]) if position in self.lines else LONGEST_LINE
        if is_shorter := len(line) < to_beat:
            self.lines[position] = line
        return is_shorter


def _is_alike(position: Position, move: Move, other: Move) -> bool:
    """Such as a card to the second free cell, and to the first."""
    are_empty = not position[move.target] and not position[other.target]
    is_same_kind = move.target[0] == other.target[0] and are_empty
    return move == other or (
        is_same_kind and (move.source, move.size) == (other.source, other.size)
    )
