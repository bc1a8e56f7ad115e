import csv
import io
import re
from itertools import permutations
from random import Random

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
    return solution.replay(DEAL)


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
    "a full stop after each": each("{move}.", " "),
    "a date above and below": f"12 March 2024\n{PLAIN}\n14.03.2024, checked",
    "moves after the win": f"{PLAIN} 1h 2h",
}


@pytest.mark.parametrize("form", FORMS)
def test_forms_of_a_solution(form):
    assert replayed(FORMS[form]).moves == list(unpack_moves(WON.line))


REMARKS = [
    "{move} (makes room)",
    "{move} [better than 12]",
    "{move} - so as to free the 4c",
    "{move} moves the Six",
    "{move} звільняє місце",
    "{move} (ok)",
    "now {move}",
    "Then move {move}.",
    "{move}\nThat was the hard part",
]


@pytest.mark.parametrize("numbering", ["", "{n}. ", "{n}) ", "{n}\t", "Move {n}: "])
@pytest.mark.parametrize("remark", REMARKS)
def test_a_remark_beside_any_move_changes_nothing(remark, numbering):
    if numbering == "{n}\t" and not remark.startswith("{move}"):
        numbering = "{n}: "
    for at in range(0, len(MOVES), 3):
        lines = [
            (numbering + (remark if n == at + 1 else "{move}")).format(n=n, move=move)
            for n, move in enumerate(MOVES, 1)
        ]
        assert replayed("\n".join(lines)).won, lines[at]


def test_no_mix_of_remarks_gets_a_good_move_blamed_alone():
    for chance in map(Random, range(100)):
        forms = [*chance.sample(REMARKS, 3), "the 6 goes home", *["{move}"] * 40]
        lines = [MOVES[0], *(chance.choice(forms).format(move=move) for move in MOVES[1:])]
        replay = replayed("\n".join(lines))
        assert replay.won or "may hold a move" in replay.error, lines


def test_the_line_that_was_left_out_is_named_before_the_move_that_then_fails():
    error = replayed("2a\nthe 6 goes home\n12\nsee page 27").error
    assert error.startswith(
        "“the 6 goes home” was taken for a remark, but may hold a move. Move 2 is"
    )


@pytest.mark.parametrize("delimiter", ",;\t|")
@pytest.mark.parametrize(
    "columns",
    [
        {"No": "{n}", "Move": "{move}", "Remarks": "{remark}"},
        {"№": "{n}", "Хід": "{move}", "Примітка": "{remark}"},
        {"Move": "{n}", "What I did": "{move}", "Why": "{remark}"},
        {"Ходи": "{move}", "Карта": "4C", "Секунди": "12"},
        {"Move": "{n}", "From": "{move[0]}", "To": "{move[1]}", "Cards": "{count}"},
        {"Звідки": "{move[0]}", "Куди": "{move[1]}", "Карт": "{count}"},
    ],
    ids=" ".join,
)
def test_a_sheets_columns_may_come_in_any_order(columns, delimiter):
    remarks = ["", 'not 12, "nor" 3a;\nsee above', "", "на основу"]
    for names in permutations(columns):
        sheet = csv.writer(text := io.StringIO(), delimiter=delimiter)
        sheet.writerow(names)
        for n, move in enumerate(MOVES, 1):
            cells = {"n": n, "move": move, "remark": remarks[n % 4], "count": move[3:]}
            sheet.writerow(columns[name].format(**cells) for name in names)
        (solution,) = split_solutions(f"#2\nMy best, so far\n{text.getvalue()}")
        assert solution.moves() == MOVES, names


def test_a_sorted_sheet_is_played_by_its_numbers():
    rows = sorted(each("{move},{n}", "\n").splitlines())
    assert replayed("\n".join(["Move,No", *rows])).won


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
        ("2a 12", "Move 2 is not allowed: the 3 of hearts to column 2. Put it on a card"),
        ("a1", "Move 1 is not allowed: Free cell 1. There is no card there."),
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
        ("2a\n#REF!\n8c", "Move 2, “#ref!”"),
        ("No,Move\n1,2a\n2,9z\n3,8c\n4,1b", "Move 2, “9z”"),
        ("2a " * 20_000, "too long"),
    ],
    ids=["word", "beside the header", "sheet error", "lost cell", "in a sheet", "size"],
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
            error = solution.replay(DEAL).error
        except UnreadableError as unreadable:
            error = str(unreadable)
        assert error.isprintable()
        assert error.endswith(".")
