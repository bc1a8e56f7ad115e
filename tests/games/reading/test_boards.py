import json
import re
from contextlib import suppress
from itertools import islice, zip_longest
from textwrap import fill

import pytest
from django.utils import translation
from hypothesis import given
from hypothesis import strategies as st

from games.engine.cards import CODE, DECK
from games.engine.freecell import COLUMNS, FreeCell
from games.engine.notation import write_board, write_columns
from games.engine.position import Move
from games.management.arguments import decoded
from games.reading.boards import read_board
from games.reading.text import UnreadableError
from games.solver.search import Budget, Finding, Verdict
from games.solver.solve import solve
from tests import fc_solve
from tests.games.random_plays import plays
from tests.hands import HAND_2_WIN, played

DEAL = FreeCell().deal(1)
PLAIN = write_columns(DEAL)
LISTS = [line.split() for line in PLAIN.splitlines()]
MIDWAY = played(2, HAND_2_WIN[:21]).position  # Its second column is empty.
LABELS = "\n".join(write_board(MIDWAY).splitlines()[:2])


@pytest.fixture(autouse=True)
def _in_english():
    translation.activate("en")


def rows(position, between=" ", gap=""):
    columns = ([CODE[card] for card in position[pile]] for pile in COLUMNS)
    return "\n".join(between.join(row) for row in zip_longest(*columns, fillvalue=gap))


def each_line(form, text=PLAIN):
    return "\n".join(form.format(n=n, line=line) for n, line in enumerate(text.splitlines(), 1))


def respelled(ranks=(), suits="CDHS", form="{rank}{suit}"):
    def card(match):
        rank, suit = dict(ranks).get(match[1], match[1]), suits["CDHS".index(match[2])]
        return form.format(rank=rank, suit=suit)

    return re.sub(r"(\w)(\w)", card, PLAIN)


FRESH_FORMS = {
    "columns": PLAIN,
    "colons": each_line(": {line}"),
    "rows": rows(DEAL),
    "rows after colons": each_line(": {line}", rows(DEAL)),
    "one line": " ".join(rows(DEAL).split()),
    "a card a line": "\n".join(rows(DEAL).split()),
    "empty labels": f"Freecells:\nFounds: H-0 C-0 D-0 S-0\n{PLAIN}",
    "ten as 10": respelled({"T": "10"}),
    "ten as 0, ace as 1": respelled({"T": "0", "A": "1"}),
    "lower case": PLAIN.lower(),
    "symbols": respelled(suits="♣♦♥♠"),
    "hollow symbols, spaced": respelled(suits="♧♢♡♤", form="{rank} {suit}"),
    "emoji": respelled(suits="♣♦❤♠", form="{rank}{suit}\ufe0f"),
    "suit first": respelled({"T": "10"}, "♣♦♥♠", "{suit}{rank}"),
    "ukrainian": respelled({"A": "Т", "T": "10", "J": "В", "Q": "Д", "K": "К"}, "тбчп"),
    "cyrillic look-alikes": respelled({"A": "А", "T": "Т", "K": "К"}, "СDНS"),
    "words": respelled(
        {"A": "Ace", "T": "ten", "J": "Jack", "Q": "queen", "K": "king"},
        ["clubs", "diamonds", "hearts", "spades"],
        "{rank} of {suit},",
    ),
    "run together": PLAIN.replace(" ", ""),
    "commas": PLAIN.replace(" ", ", "),
    "tabs": PLAIN.replace(" ", "\t"),
    "non-breaking spaces": PLAIN.replace(" ", "\u00a0"),
    "brackets": respelled(form="['{rank}{suit}']"),
    "title, comments, BOM, CRLF": "\ufeffFreeCell game #1\r\n# mine\r\n\r\n"
    + each_line("{line} # note\r"),
    "quoted in an email": each_line("> > {line}"),
    "double spaced": PLAIN.replace("\n", "\n\n"),
    "numbered": each_line("{n}. {line}"),
    "labelled": each_line("Column {n}: {line}"),
    "quoted csv": each_line('"{line}",,').replace(" ", '","'),
    "sheet of rows": "sep=;\nColumn 1;Column 2;Column 3\n;;;\n" + rows(DEAL, ";"),
    "sheet with margins": ",1,2,3,4,5,6,7,8\n" + each_line("{n},{line},", rows(DEAL, ",")),
    "a column of remarks": each_line("{line},Remarks", PLAIN.replace(" ", ",")),
    "terminal colours": respelled(form="\x1b[31m{rank}{suit}\x1b[0m"),
    "markdown table": each_line("| {line} |", rows(DEAL, " | ")),
    "json": json.dumps({"tableau piles": LISTS}),
    "fenced json": f"```json\n{json.dumps({'tableau': LISTS})}\n```\n",
    "bare json": json.dumps(LISTS),
    "indented json": json.dumps(LISTS, indent=4),
    "json in source code": f"const board = {{'tableau': {LISTS},}};",
    "json with bare keys and a comment": f"{{id: 0x1F, /* dealt */ tableau: {LISTS}}}",
    "json in a letter": f"Here is my board:\n{json.dumps({'tableau': LISTS})}\nThanks!",
    "json of objects": json.dumps([[{"rank": r, "suit": s} for r, s in one] for one in LISTS]),
    "python tuples": repr(tuple(map(tuple, LISTS))),
    "columns on one line": PLAIN.replace("\n", " | "),
    "columns run into one list": PLAIN.replace("\n", " "),
    "rows on one line": rows(DEAL).replace("\n", "; "),
    "gaps that trail a card": rows(DEAL, "-", "--"),
    "numbered rows": each_line("{n}: {line}", rows(DEAL)),
    "columns from the last": "\n".join(each_line("Column {n}: {line}").splitlines()[::-1]),
    "numbers after a sign": each_line("Стовпець №{n}: {line}"),
    "counts before the columns": "\n".join(f"{len(one)} {' '.join(one)}" for one in LISTS),
    "sheet of columns": "Column,Card 1,Card 2,Card 3\n" + each_line("{n} {line}").replace(" ", ","),
    "a drawn table": each_line("│{line}│", rows(DEAL, "│", "  ")),
    "json with values": json.dumps([[{"value": r, "suit": s} for r, s in one] for one in LISTS]),
    "json of numbered piles, from the last": json.dumps(
        [{"id": number, "cards": cards} for number, cards in enumerate(LISTS, 1)][::-1]
    ),
    "rows from the last": "\n".join(each_line("Row {n}: {line}", rows(DEAL)).splitlines()[::-1]),
    "bullets": each_line("• {line}"),
    "cards under headings": each_line("Column {n}\n{line}"),
    "one label for all": each_line("cascade: {line}"),
    "ranks as numbers": respelled(
        {"A": "1", "T": "10", "J": "11", "Q": "12", "K": "13"}, form="{suit}{rank}"
    ),
}
MIDWAY_FORMS = {
    "colons": write_board(MIDWAY),
    "labels last": "\n".join(write_board(MIDWAY).splitlines()[::-1][:8][::-1])
    + "\nFC: KH 9H 7D\nFounds: 2C 2D 4H AS",
    "a blank line for the empty column": f"{LABELS}\n{write_columns(MIDWAY)}",
    "ukrainian labels": f"Основи: 2♣ 2♦ 4♥ A♠\nКомірки: K♥ 9♥ 7♦\n{write_columns(MIDWAY)}",
    "sheet of rows": f"{LABELS}\n" + rows(MIDWAY, "\t"),
    **{
        form: f"{LABELS}\n" + each_line(form, write_columns(MIDWAY))
        for form in ("{n} стовпець: {line}", "{n}. : {line}", "Col. {n}: {line}")
    },
    "quoted columns on one line": f"{LABELS}\n"
    + each_line('"{line}"', write_columns(MIDWAY)).replace("\n", " "),
    "json with a rank for each suit": json.dumps(
        {
            "foundations": {"C": 2, "D": 2, "H": 4, "S": 1},
            "freeCells": ["KH", "9H", "7D"],
            "columns": [
                {"column": at, "cards": line.split()}
                for at, line in enumerate(write_columns(MIDWAY).splitlines())
            ],
        }
    ),
    "rows with dashes": f"{LABELS}\n" + rows(MIDWAY, gap="--"),
    "rows lined up with spaces": f"{LABELS}\n" + rows(MIDWAY, gap="  "),
}


@pytest.mark.parametrize("form", FRESH_FORMS)
def test_forms_of_a_fresh_deal(form):
    assert read_board(FRESH_FORMS[form]) == DEAL


@pytest.mark.parametrize("form", MIDWAY_FORMS)
def test_forms_of_a_position_in_mid_game(form):
    assert read_board(MIDWAY_FORMS[form]) == MIDWAY


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1251"])
def test_files_as_windows_saves_them(encoding):
    assert read_board(decoded(FRESH_FORMS["ukrainian"].encode(encoding))) == DEAL


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (PLAIN.replace("6S", "6H"), "Doubled: 6H. Missing: 6S."),
        (" \n\ufeff", "empty"),
        ("hello there", "No cards were found"),
        (PLAIN.replace("6S", "6X"), "“6X” is not a card"),
        (write_columns(MIDWAY), "add a line such as Foundations"),
        (PLAIN.replace(" 4C", "\n4C"), "9 lines of cards"),
        ("FC: JD KD 2S 4C 3S\n" + PLAIN[15:], "more than 4 cards"),
        (PLAIN * 100, "too long"),
        (f'{{"columns": {LISTS[:1]}, "columns": {LISTS}}}', "which cards belong together"),
        (
            json.dumps([{"rank": r, "suit": s, "pile": 1} for r, s in rows(DEAL).split()]),
            "which cards belong together",
        ),
        (f"FC: KH\n{json.dumps({'tableau': LISTS}, indent=1)}", "Doubled: KH"),
        (json.dumps({"tableau": LISTS, "times": [1] * 1000}), "is not a card"),
        (f"[{'1' * 5000}]", "No cards were found"),
        ("\n".join(" ".join(cards[::-1]) for cards in LISTS), "uncovered cards"),
        ("\ufdfa" * 1000, "too long"),
        (rows(DEAL).replace("\n6S", "\n--6S"), "which cards belong together"),
        (f"{LABELS}\n" + each_line(": {line}", rows(MIDWAY, gap="-")), "columns or rows"),
        ("Home: JC JD JH JS\n: - - KC - KD\n: QC - QD - QH - QS - KH - KS", "columns or rows"),
        (each_line(": {line}", "\n".join(rows(DEAL).splitlines()[::-1])), "columns or rows"),
        ("Home: 9C 9D 9H 9S\n: KC KD KH KS TC TD\n: QC QD QH QS TH\n: JC JD JH JS TS", "or rows"),
        (json.dumps({"tableau": LISTS})[:-30], "cut off"),
        ("Home: QC KD JH QS\nFC: KH\n- - - - - QH - KC -\n- - - - - KS - -", "columns or rows"),
        (" ".join(CODE[card] for card in DECK), "put “Deck:” before them"),
        (fill(" ".join(PLAIN.split()), 39), "which cards belong together"),
        (f"{LABELS}\n" + " ".join(write_columns(MIDWAY).split()), "which cards belong together"),
        (f"{LABELS}\n\n" + write_columns(MIDWAY).replace("\n\n", "\n"), "only a colon"),
        (PLAIN + "\nI would move the 6S first", "“I” is not a card"),
        ("Stock: JD\n" + PLAIN[3:], "“Stock:” is not a card"),
        ("Freecells:\nJD\n" + PLAIN[3:], "which cards belong together"),
        (each_line("Column 1: {line}"), "which cards belong together"),
    ],
    ids=lambda value: value[:20],
)
def test_what_is_wrong_is_named(text, message):
    with pytest.raises(UnreadableError, match=message):
        read_board(text)


@pytest.mark.parametrize(
    "form",
    [
        "{home}\n{cells}\n\n{columns}",
        "{home}\n{columns}\n\n{cells}",
        "{cells}\n{home}\n{columns}",
        "{home}\n{cells}\n------\n{columns}",
        "{home}\n{cells}\nTableau\n{columns}",
        "{home}\n{cells} -\n{columns}",
        "{home}\n{cells} [ ]\n{columns}",
        "{home}\n{cells}\n{after_colons}",
    ],
)
def test_free_cells_with_no_label_are_not_taken_for_an_eighth_column(form):
    columns = write_columns(MIDWAY).replace("\n\n", "\n")
    parts = {"columns": columns, "after_colons": each_line(": {line}", columns)}
    with pytest.raises(UnreadableError, match="after “Freecells:”"):
        read_board(form.format(home=LABELS.splitlines()[0], cells="KH 9H 7D", **parts))


@pytest.mark.parametrize("quotes", ['"{line}"', "'{line}'", "«{line}»", "“{line}”"])
def test_quotation_marks_alone_can_group_a_deal_that_has_no_number(quotes):
    text = rows(DEAL).replace("JD", "?").replace("6S", "JD").replace("?", "6S")
    assert read_board(each_line(quotes, text).replace("\n", " ")) == read_board(text) != DEAL


@pytest.mark.parametrize("form", ["{line}", ": {line}", "Column {n}: {line}"])
def test_a_numbered_hand_upside_down_is_refused_after_some_moves_too(form):
    position = played(2, HAND_2_WIN[:3]).position
    head, columns = write_board(position).splitlines()[:2], write_columns(position).splitlines()
    turned = "\n".join(" ".join(line.split()[::-1]) for line in columns)
    with pytest.raises(UnreadableError, match="uncovered cards"):
        read_board("\n".join([*head, each_line(form, turned)]))


@pytest.mark.parametrize("form", [": {line}", "Column {n}: {line}"])
def test_runs_that_lie_the_wrong_way_are_refused_until_the_way_is_named(form):
    columns = "8S 9H TS JH QS KH\n8H 9S TH JS QH KS\n8C 9D TC JD QC KD\n8D 9C TD JC QD KC"
    text = "Home: 7C 7D 7H 7S\n" + each_line(form, columns + "\n-" * 4)
    with pytest.raises(UnreadableError, match="uncovered cards"):
        read_board(text)
    deepest = [CODE[read_board(text, way)["t1"][0]] for way in ("columns", "columns-turned")]
    assert deepest == ["8S", "KH"]


def test_headings_that_count_a_columns_cards_backwards_are_obeyed():
    turned = "\n".join(",".join(cards[::-1]) for cards in LISTS)
    assert read_board(",".join(f"Card {n}" for n in range(7, 0, -1)) + f"\n{turned}") == DEAL


def test_any_deck_is_dealt_if_it_says_that_it_is_one():
    position = read_board("Deck: " + " ".join(CODE[card] for card in DECK))
    assert position["t2"] == DECK[1::8]


def test_columns_that_taper_are_read_when_no_game_could_have_them_as_rows():
    cards = iter(code for code in PLAIN.split() if code != "AS")
    columns = [" ".join(islice(cards, count)) for count in (7, 7, 7, 7, 7, 6, 6, 4)]
    position = read_board("\n".join(["Foundations: S-A", *columns]))
    assert write_columns(position).splitlines() == columns


def test_one_move_that_leaves_the_shape_of_a_deal_is_not_taken_for_a_deal():
    position = FreeCell().deal(3).moved(Move("t2", "t8"))
    with pytest.raises(UnreadableError, match="columns or rows"):
        read_board(re.sub(" +", " ", rows(position)))


def test_rows_that_have_lost_their_indentation_are_refused_where_it_shows():
    text = """Foundations: 2C
        8D 2D 3C TH QC AH 2S 3S
        AD 9C 8S TD 2H KD KS 8H
        9H 5S 4C TS 3H 3D 5C QH
        AS JS JC 5D       6H TC
        4D 4S 6D 6S       KC JH
        7C QD 7S 7H       9D
        4H 5H 9S KH       8C
                 QS       7D
                 JD       6C""".replace("\n" + " " * 8, "\n")
    assert CODE[read_board(text)["t4"][-1]] == "JD"
    with pytest.raises(UnreadableError, match="columns or rows"):
        read_board(re.sub("\n +", "\n", text))


def test_fc_solves_display_of_each_position_of_a_win():
    def boards(*options):
        output = fc_solve.run(DEAL, *fc_solve.FAST, *options)[0].removeprefix("-=" * 11 + "-")
        return output.split("=" * 20)[:-1]

    read = 0  # The last card is left out: nothing shows which column it is in.
    for display, plain in list(zip(boards(), boards("-p", "-t"), strict=True))[:-2]:
        with suppress(UnreadableError):
            assert read_board(display) == read_board(plain)
            read += 1
    assert read > 0.9 * len(boards())


def test_a_finished_board_is_won_in_no_moves():
    finished = read_board("Foundations: C-K D-K H-K S-K")
    assert solve("freecell", finished, Budget()) == Finding(Verdict.WINNABLE, ())


@given(plays(["freecell"]))
def test_any_position_survives_being_written(play):
    assert read_board(write_board(play.position)) == play.position


NOISE = st.sampled_from(
    [" ", "\n", ":", ",", "\t", "-", "#", "\nFC: ", "\nFounds: H-", "1"]
) | st.text(max_size=2)


@given(
    st.sampled_from([*FRESH_FORMS.values(), *MIDWAY_FORMS.values(), ""]),
    st.lists(st.tuples(st.integers(0, 300), st.integers(0, 3), NOISE), max_size=4),
)
def test_any_text_gives_a_whole_deck_or_a_clear_error(text, edits):
    for at, cut, noise in edits:
        text = text[:at] + noise + text[at + cut :]
    try:
        outcome = sorted(card for cards in read_board(text).piles.values() for card in cards)
    except UnreadableError as error:
        outcome = str(error)
    assert outcome == list(DECK) or (outcome.isprintable() and outcome.endswith("."))
