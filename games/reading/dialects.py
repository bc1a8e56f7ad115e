"""Plays a written solution. Programs differ in what they leave unsaid, so each way is tried."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, field

from django.utils.translation import gettext

from games.engine.cards import builds_on, run_length
from games.engine.foundations import home_of
from games.engine.freecell import CELLS, COLUMNS, WON, FreeCell, finishes_itself, run_limit
from games.engine.position import COLUMN, Move, Position
from games.engine.rules import IllegalMoveError
from games.kinds import GAMES
from games.text import messages

RULES = FreeCell()
MOST_TRIED = 5000
"""Positions, in the search for counts that a solution leaves out."""
_PILES = dict(zip("12345678abcd", COLUMNS + CELLS, strict=True))


@dataclass(frozen=True)
class Dialect:
    has_autoplay: bool
    most_into_empty: Callable[[Position], int]
    """How much of a run goes into an empty column when no count is written."""


DIALECTS = (
    # Published catalogues; some newer programs; fc-solve.
    Dialect(True, lambda position: run_limit(sum(not position[cell] for cell in CELLS), 0)),
    Dialect(True, lambda position: RULES.cards_per_move(position) // 2),
    Dialect(False, lambda position: 1),
)


@dataclass
class Replay:
    positions: list[Position]
    """The start, then the position after each move that could be made."""
    moves: list[Move] = field(default_factory=list)
    error: str = ""

    @property
    def won(self) -> bool:
        return self.positions[-1] == WON


def replay_written(start: Position, written: Sequence[str]) -> Replay:
    """The first dialect that wins, or else the one that gets furthest."""
    replays = []
    for dialect in DIALECTS:
        replays.append(_replay(start, written, dialect))
        if replays[-1].won:
            return replays[-1]
    if counted := _with_counts_that_win(start, written):
        return _replay(start, counted, DIALECTS[-1])
    return max(replays, key=lambda replay: len(replay.moves))


def _with_counts_that_win(start: Position, written: Sequence[str]) -> list[str] | None:
    """`fc-solve -sn` moves any part of a run into an empty column, and does not say which."""
    waiting: list[tuple[Position, list[str]]] = [(start, [])]
    for _ in range(MOST_TRIED):
        if not waiting:
            break
        position, made = waiting.pop()
        if made and finishes_itself(position):
            return made
        if len(made) == len(written):
            continue
        text = written[len(made)]
        source, target, _ = _meaning(position, text, DIALECTS[-1])
        is_open = len(text) == 2 and target[0] == COLUMN and not position[target]
        sizes = range(1, run_length(position[source]) + 1)
        for counted in [f"{text}v{size:x}" for size in sizes] if is_open else [text]:
            with suppress(IllegalMoveError):
                RULES.check(position, move := _meaning(position, counted, DIALECTS[-1]))
                waiting.append((position.moved(move), [*made, counted]))
    return None


def _replay(position: Position, written: Sequence[str], dialect: Dialect) -> Replay:
    replay = Replay([position])
    for number, text in enumerate(written, 1):
        if replay.won:
            break
        move = _meaning(position, text, dialect)
        try:
            RULES.check(position, move)
        except IllegalMoveError as refusal:
            cause = gettext("There is no card there.")
            what = GAMES["freecell"].pile_name(move.source)
            if cards := position[move.source]:
                cause = messages.refusal(GAMES["freecell"], refusal)
                lifted = move._replace(size=min(max(move.size, 1), len(cards)))
                what = messages.describe_move(GAMES["freecell"], position, lifted)
            where = gettext("Move %(number)s is not allowed: %(move)s.") % {
                "number": number,
                "move": what,
            }
            replay.error = f"{where} {cause}"
            return replay
        position = RULES.apply(position, move) if dialect.has_autoplay else position.moved(move)
        replay.moves.append(move)
        replay.positions.append(WON if finishes_itself(position) else position)
    if not replay.won:
        replay.error = (
            gettext("The moves end before the game is won.")
            if written
            else gettext("No moves were found.")
        )
    return replay


def _meaning(position: Position, text: str, dialect: Dialect) -> Move:
    source = _PILES[text[0]]
    cards = position[source]
    target = _PILES.get(text[1]) or home_of(cards[-1] if cards else 0)
    if text[2:]:
        return Move(source, target, int(text[3:], 16))
    if target[0] != COLUMN:
        return Move(source, target)
    run, there = run_length(cards), position[target]
    if not there:
        return Move(source, target, min(run, dialect.most_into_empty(position)))
    fitting = (size for size in range(1, run + 1) if builds_on(cards[-size], there[-1]))
    return Move(source, target, next(fitting, 1))
