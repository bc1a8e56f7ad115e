"""What the solver page makes of a visitor's hand, position and solution."""

from dataclasses import dataclass
from itertools import accumulate

from django.http import HttpRequest
from django.utils.translation import gettext

from games.advice.searches import ask
from games.engine.deals import LAST_HAND, LAST_PRO_HAND, BadHandError, read_hand_number
from games.engine.notation import write_board
from games.engine.play import Play
from games.engine.position import Position
from games.reading.boards import read_board
from games.reading.dialects import RULES, Replay, replay_written
from games.reading.solutions import split_solutions
from games.reading.text import UnreadableError
from games.solver.catalogue import catalogue
from games.solver.search import Budget, Verdict
from games.solver.survey import shortened
from games.text import messages

VARIANT = "freecell"
SHORTENING_SECONDS = 0.025
"""Enough to find a hand's par again. A hand whose first search is slow has its line shipped."""


class FieldError(ValueError):
    def __init__(self, field: str, message: object) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True)
class Study:
    hand: int
    """0 for a typed position."""
    replay: Replay
    verdict: Verdict | None = None
    """None when the visitor's own moves were checked."""
    pending: str = ""

    @property
    def table_hand(self) -> int:
        return _at_a_table(self.hand)


def _at_a_table(hand: int) -> int:
    """A number that no table deals is studied as a typed position is."""
    return hand if hand <= LAST_HAND else 0


def study(request: HttpRequest, number: str, board: str, solution: str) -> Study:
    header, moves = _written(solution)
    hand, start = _start(number, board, header)
    if moves:
        return Study(hand, replay_written(start, moves))
    answer = ask(request, Play(VARIANT, _at_a_table(hand), start))
    line = answer.advice.line
    if hand and len(line) > catalogue(VARIANT).pars[_at_a_table(hand)]:
        line = shortened(start, line, Budget(SHORTENING_SECONDS))
    replay = Replay(list(accumulate(line, RULES.apply, initial=start)), list(line))
    return Study(hand, replay, answer.advice.verdict, answer.pending)


def shortest_form(number: str, board: str, solution: str) -> dict[str, str]:
    """The same question, in few enough characters for a URL."""
    header, moves = _written(solution)
    hand, start = _start(number, board, header)
    start_field = {"hand": str(hand)} if hand else {"board": write_board(start)}
    return start_field | {"solution": " ".join(moves)}


def _written(solution: str) -> tuple[str | None, list[str]]:
    """The hand in its header, and its moves."""
    first, *others = split_solutions(solution)
    if others:
        raise FieldError(
            "solution", gettext("There are several solutions here. Paste one at a time.")
        )
    try:
        moves = first.moves()
    except UnreadableError as error:
        raise FieldError("solution", error) from None
    if solution.strip() and not moves:
        raise FieldError("solution", gettext("No moves were found."))
    return first.hand, moves


def _start(number: str, board: str, header: str | None) -> tuple[int, Position]:
    if board.strip():
        if number.strip():
            raise FieldError("hand", gettext("Give a hand number or a position, not both."))
        try:
            return 0, read_board(board)
        except UnreadableError as error:
            raise FieldError("board", error) from None
    try:
        hands = {read_hand_number(text, LAST_PRO_HAND) for text in (number.strip(), header) if text}
    except BadHandError:
        field = "hand" if number.strip() else "solution"
        raise FieldError(field, messages.hand_range(LAST_PRO_HAND)) from None
    if len(hands) > 1:
        raise FieldError("solution", gettext("The solution is headed with another hand’s number."))
    if not hands:
        raise FieldError("hand", gettext("Give a hand number, or paste a position."))
    hand = hands.pop()
    return hand, RULES.deal(hand, LAST_PRO_HAND)
