"""What the solver page makes of a visitor's hand, position and solution."""

from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import accumulate

from django.http import HttpRequest
from django.utils.translation import gettext

from games.advice.searches import ask
from games.engine.deals import LAST_HAND, LAST_PRO_HAND, BadHandError, read_hand_number
from games.engine.notation import write_board, write_move
from games.engine.play import Play
from games.engine.position import Position
from games.reading.boards import WrittenBoard, written_board
from games.reading.dialects import RULES, Replay
from games.reading.readings import Reading
from games.reading.solutions import Solution, split_solutions
from games.reading.text import UnreadableError
from games.solver.catalogue import catalogue
from games.solver.search import Budget, Verdict
from games.solver.solve import shortened
from games.text import messages

VARIANT = "freecell"
ASK = "ask"
"""In place of a way: a person is there, to confirm any board that could mean another."""
SHORTENING_SECONDS = 0.025
"""Enough to find a hand's par again. A hand whose first search is slow has its line shipped."""


class FieldError(ValueError):
    def __init__(self, field: str, message: object) -> None:
        super().__init__(message)
        self.field = field


@dataclass(frozen=True)
class Question:
    """The form's fields, as they were typed."""

    hand: str = ""
    board: str = ""
    solution: str = ""
    way: str = ""
    """Which reading of the board the visitor chose, or ASK."""

    @property
    def start(self) -> str:
        return " ".join([*self.hand.split(), "|", *self.board.split()])


@dataclass(frozen=True)
class Start:
    position: Position
    hand: int
    """0 unless the position is that hand's deal."""
    origin: int
    """The hand whose play it comes from, or 0."""
    reading: Reading | None = None
    """How a text was read that could mean another board too."""
    other_lines: Reading | None = None
    """That text with rows and columns swapped, if a game could have it."""
    needs_confirming: bool = False


@dataclass(frozen=True)
class Study:
    start: Start
    replay: Replay
    verdict: Verdict | None = None
    """None when the visitor's own moves were checked, or the board is yet to be confirmed."""
    pending: str = ""

    @property
    def hand(self) -> int:
        return self.start.hand

    @property
    def table_hand(self) -> int:
        return _at_a_table(self.hand)


def _at_a_table(hand: int) -> int:
    """A number that no table deals is studied as a typed position is."""
    return hand if hand <= LAST_HAND else 0


def study(request: HttpRequest, question: Question) -> Study:
    start, replay = _read(question)
    position, hand = start.position, _at_a_table(start.hand)
    if start.needs_confirming:
        return Study(start, Replay([position]))
    if replay:
        return Study(start, replay)
    answer = ask(request, Play(VARIANT, hand, position))
    line = answer.advice.line
    if start.hand and len(line) > catalogue(VARIANT).pars[hand]:
        line = shortened(VARIANT, position, line, Budget(SHORTENING_SECONDS))
    replay = Replay(list(accumulate(line, RULES.apply, initial=position)), list(line))
    return Study(start, replay, answer.advice.verdict, answer.pending)


def without_leftovers(question: Question, last_start: str, last_solution: str) -> Question:
    """The form under an answer still holds the last question. What is new in it is asked."""
    is_same_start = question.start == last_start
    is_same_solution = question.solution.split() == last_solution.split()
    if not is_same_start:
        question = replace(question, way="")
    if is_same_start == is_same_solution:
        return question
    with suppress(FieldError):
        if (replay := _read(question)[1]) and replay.won:  # They belong together after all.
            return question
    if is_same_solution:
        return replace(question, solution="")
    names_its_hand = split_solutions(question.solution)[0].hand
    return Question(solution=question.solution) if names_its_hand else question


def shortest_form(question: Question) -> Question | None:
    """The same question in few enough characters for a URL, unless that would hide a doubt."""
    start, replay = _read(question)
    if start.needs_confirming or (replay and not replay.won):
        return None
    moves = " ".join(map(write_move, replay.positions, replay.moves)) if replay else ""
    if start.hand:
        return Question(hand=str(start.hand), solution=moves)
    return Question(board=write_board(start.position), solution=moves, way="columns")


def _read(question: Question) -> tuple[Start, Replay | None]:
    solution = _solution(question.solution)
    if not question.board.strip():
        hand = _hand(question.hand, solution.hand if solution else None)
        start = Start(RULES.deal(hand, LAST_PRO_HAND), hand, _at_a_table(hand))
    elif question.hand.strip():
        raise FieldError("hand", gettext("Give a hand number or a position, not both."))
    else:
        try:
            start = _typed_start(written_board(question.board), question.way)
        except UnreadableError as error:
            raise FieldError("board", error) from None
    if not solution:
        return start, None
    try:
        replay = solution.replay(start.position)
        if not replay.won and not solution.moves():
            raise UnreadableError(gettext("No moves were found."))
    except UnreadableError as error:
        raise FieldError("solution", error) from None
    return replace(start, needs_confirming=False) if replay.won else start, replay


def _solution(text: str) -> Solution | None:
    first, *others = split_solutions(text)
    if others:
        raise FieldError(
            "solution", gettext("There are several solutions here. Paste one at a time.")
        )
    return first if text.strip() else None


def _typed_start(board: WrittenBoard, way: str) -> Start:
    readings = board.readings
    chosen = readings.by_way.get(way) or (None if way == ASK else readings.undisputed)
    reading = chosen or readings.to_offer()
    position, origin = board.position(reading), reading.origin.hand
    start = Start(position, origin if origin and position == RULES.deal(origin) else 0, origin)
    if reading is readings.certain:
        return start
    others = (
        one
        for one in readings.by_way.values()
        if one.lines != reading.lines and not one.has_lost_gaps
    )
    return replace(
        start,
        reading=reading,
        other_lines=next((one for one in others if one.can_arise or one is readings.written), None),
        needs_confirming=not chosen,
    )


def _hand(number: str, header: str | None) -> int:
    try:
        hands = {read_hand_number(text, LAST_PRO_HAND) for text in (number.strip(), header) if text}
    except BadHandError:
        field = "hand" if number.strip() else "solution"
        raise FieldError(field, messages.hand_range(LAST_PRO_HAND)) from None
    if len(hands) > 1:
        raise FieldError("solution", gettext("The solution is headed with another hand’s number."))
    if not hands:
        raise FieldError("hand", gettext("Give a hand number, or paste a position."))
    return hands.pop()
