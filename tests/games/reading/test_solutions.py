import re

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from games.engine.notation import write_line, write_move
from games.engine.packing import unpack_moves
from games.engine.position import Move
from games.reading.dialects import DIALECTS, RULES, _meaning, replay_written
from games.reading.solutions import split_solutions
from games.reading.text import UnreadableError
from tests import fc_solve
from tests.hands import WON, position

DEAL = RULES.deal(2)
MOVES = write_line(RULES, DEAL, unpack_moves(WON.line))
PLAIN = " ".join(MOVES)


@pytest.fixture(autouse=True)
def _in_english():
    translation.activate("en")


def replayed(text):
    (solution,) = split_solutions(text)
    return replay_written(DEAL, solution.moves())


def each(form, between):
    return between.join(form.format(n=n, move=move) for n, move in enumerate(MOVES, 1))


FORMS = {
    "plain": PLAIN,
    "upper case": PLAIN.upper(),
    "a move a line, CRLF": each("{move}", "\r\n"),
    "header with digits": f"\ufeff#2 Name Attempt: 27 (12 cells)\n{PLAIN}",
    "header in words": f"FreeCell Game 2\nMoves: {PLAIN}\nSolved in 42 moves.",
    "header on the same line": f"№ 2: {PLAIN}",
    "header and moves on one line": f"#2 {PLAIN}",
    "header, name and moves on one line": f"#2 Name (12 cells) {PLAIN}",
    "two moves beside the header": f"#2 {' '.join(MOVES[:2])}\n{' '.join(MOVES[2:])}",
    "header and moves run together": f"#2 {''.join(MOVES)}",
    "their count above them": f"Moves: 42\n{PLAIN}",
    "numbers after a sign": each("Хід №{n}: {move}", "\n"),
    "each beside its card": each("{n}|{move}|TD", "\n").replace("TD", "8D", 9),
    "each after its card": each("K♠ ({move})", ", "),
    "labelled moves": each("Move {n}: {move}", "\n"),
    "commas": each("{move}", ", ") + ".",
    "numbered": each("{n}. {move}", " "),
    "spreadsheet": "No;Move\n" + each('{n};"{move}";', "\n"),
    "numbers made decimal": re.sub(r"\b(\d\d)\b", r"\1.0", each("{move}", "\n")),
    "arrows": re.sub(r"\b(\w)(\w)", r"\1 → \2", PLAIN),
    "dashes": re.sub(r"\b(\w)(\w)", r"\1-\2", PLAIN),
    "run together": "".join(MOVES),
    "cyrillic look-alikes": PLAIN.translate(str.maketrans("ac", "ас")),
    "comments": each("{move} # 11 22", "\n"),
    "moves after the win": f"{PLAIN} 1h 2h",
}


@pytest.mark.parametrize("form", FORMS)
def test_forms_of_a_solution(form):
    assert replayed(FORMS[form]).moves == list(unpack_moves(WON.line))


def test_a_move_into_an_empty_column_carries_its_count():
    start = position("JS TH 9S 8H 7S 6H 5S 4H 3S 2H", "KD QC", cells="KC")
    moves = [Move("t1", "t6", 10), Move("t2", "t6"), Move("c1", "t6")]
    assert [write_move(start, move) for move in moves] == ["16va", "26v1", "a6"]


@pytest.mark.parametrize("options", ["-m -snx", "-m -sn", "-m", "-p -t -sam", "-sam", "-sam -sn"])
def test_fc_solves_own_output_wins(options):
    for hand, search in [(2, ()), *((hand, fc_solve.FAST) for hand in range(1, 9))]:
        deal = RULES.deal(hand)
        (solution,) = split_solutions(fc_solve.run(deal, *search, *options.split())[0])
        assert replay_written(deal, solution.moves()).won


def test_fc_solve_with_no_moves_is_told_its_flag():
    with pytest.raises(UnreadableError, match="with -m"):
        replayed(fc_solve.run(DEAL)[0])


def test_dialects_differ_on_a_bare_move_into_an_empty_column():
    start = position("9H 8S 7H 6S 5H", "KC", "KD", "KH", "KS", "QS", cells="JC JD JH")
    assert [_meaning(start, "17", dialect).size for dialect in DIALECTS] == [2, 4, 1]


def test_each_header_starts_a_solution():
    found = split_solutions("My solutions\n#7 A\n3a 32\n\n#11,982\n7b")
    assert [(one.hand, one.moves()) for one in found] == [("7", ["3a", "32"]), ("11,982", ["7b"])]


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("2a 12", "Move 2, 12, is not allowed. Put it on a card"),
        ("a1", "Move 1, a1, is not allowed. There is no card there."),
        (" ".join(MOVES[:-1]), "end before the game is won"),
        ("#2", "No moves"),
    ],
)
def test_a_failure_names_the_move(text, error):
    assert error in replayed(text).error


@pytest.mark.parametrize(
    ("text", "error"),
    [
        ("2a 9z 3b", "Move 2, “9z”"),
        ("#2 2a 9z 3b 4c 5d", "Move 2, “9z”"),
        ("2a,#N/A,3b", "Move 2"),
        ("2a\nand after that 1b\n8c", "Move 2, “and”"),
        ("2a " * 20_000, "too long"),
    ],
    ids=["word", "beside the header", "sheet error", "a move in prose", "size"],
)
def test_what_is_not_a_move_is_named(text, error):
    with pytest.raises(UnreadableError, match=error):
        replayed(text)


WORDS = st.from_regex(
    r"[1-8a-d][1-8a-dh](v[0-9a-f])?|#\d|\n|Move \d+ cards from stack \d to freecell \d",
    fullmatch=True,
)


@given(st.lists(WORDS | st.text(max_size=3)).map(" ".join))
def test_any_text_gives_a_replay_or_a_clear_error(text):
    for solution in split_solutions(text):
        try:
            error = replay_written(DEAL, solution.moves()).error
        except UnreadableError as unreadable:
            error = str(unreadable)
        assert error.isprintable()
        assert error.endswith(".")
