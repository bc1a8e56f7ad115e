from itertools import zip_longest

import pytest

from games.engine.freecell import FreeCell
from games.engine.notation import write_board, write_columns
from games.models import Result
from games.views import solver
from tests.games.reading.test_solutions import PLAIN
from tests.hands import DEAD_END, HAND_2_WIN, played
from tests.markup import Page

pytestmark = pytest.mark.django_db
BOARD = write_columns(FreeCell().deal(1))


@pytest.fixture
def submit(client, time_enough):
    return lambda language="en", **fields: Page(client.post(f"/{language}/solver/", fields))


@pytest.mark.parametrize("fields", [{"hand": "№ 1"}, {"board": BOARD}], ids=["number", "board"])
def test_it_is_laid_out_solved_and_its_text_checks(submit, fields):
    page = submit(**fields)
    assert (page.one("h1")["data-verdict"], page.pile("t1")[0]) == ("winnable", "JD")
    checked = submit(**fields, solution=page.one("[data-solution]").text)
    assert checked.text("h1").startswith("Your solution wins")
    assert not Result.objects.exists()


def test_a_number_that_no_table_deals_is_solved_with_no_link_to_play_it(submit, client):
    page = submit(hand="3,000,000,000")
    assert (page.one("h1")["data-verdict"], page.pile("t1")[:2]) == ("winnable", ["8D", "TS"])
    assert not page.all('a[href*="/freecell/3"]')
    assert client.get("/en/freecell/100000/").status_code == 404


@pytest.mark.parametrize("fields", [{"hand": "11982"}, {"board": write_board(DEAD_END.position)}])
def test_a_lost_position_is_said_to_be_lost(submit, fields):
    assert submit(**fields).one("h1")["data-verdict"] == "lost"


def test_a_solutions_header_gives_the_hand_and_steps_work_without_javascript(submit):
    pages = [submit(solution=f"#2\n{PLAIN}", step=step) for step in ("1", "999", "-1", "x")]
    assert [page.pile("c1") for page in pages] == [["5S"], [], [], []]
    assert len(pages[1].pile("f1")) == 13


def test_a_wrong_solution_can_be_watched_up_to_its_fault(submit):
    page = submit(hand="2", solution="2a 12")
    assert "Move 2 is not allowed: the 3 of hearts to column 2" in page.text(".problem")
    assert page.one('[data-action="redo"]')
    assert page.pile("c1") == ["5S"]  # It opens at the fault.


def test_the_computers_best_is_not_set_beside_a_longer_line_of_its_own(submit):
    pages = submit(hand="2"), submit(hand="2", solution=PLAIN)
    assert ["computer won it in" in page.text() for page in pages] == [False, True]


@pytest.mark.parametrize(
    ("fields", "field", "message"),
    [
        ({}, "hand", "Введіть номер"),
        ({"hand": "0"}, "hand", "від 1 до 8 589 934 591"),
        ({"hand": "1", "board": BOARD}, "hand", "щось одне"),
        ({"board": BOARD.replace("6S", "6H")}, "board", "Повторюються: 6H. Бракує: 6S."),
        ({"board": BOARD.replace("6S", "</textarea>")}, "board", "«<» — це не карта"),
        ({"board": "x" * 20_000}, "board", "задовгий"),
        ({"hand": "1", "solution": "#2\n2a"}, "solution", "іншого розкладу"),
        ({"hand": "1", "solution": "I cannot remember"}, "solution", "ход"),
        ({"solution": "#1\n3a\n#2\n2a"}, "solution", "кілька розв’язків"),
    ],
)
def test_bad_input_is_explained_beside_its_field_and_kept(submit, fields, field, message):
    page = submit("uk", **fields)
    assert (page.status, page.one("[aria-invalid]")["name"]) == (400, field)
    assert message in page.text(".problem")
    assert page.one("#board").text.strip() == fields.get("board", "")


def test_the_forms_answer_has_a_url_that_keeps_the_text(client, visit):
    typed = f"My game\r\n{BOARD}"
    url = client.post("/en/solver/", {"board": typed, "newer": ""}).url
    page = visit(visit(url).one("a[hreflang=uk]")["href"])
    assert page.one("#board").text.split() == typed.split()
    assert page.pile("t1")[0] == "JD"


def test_a_long_text_is_shortened_for_the_url(client, visit):
    solution = f"#2\n{PLAIN}\n" + "A remark that goes on\n" * 1000
    url = client.post("/en/solver/", {"solution": solution, "newer": ""}).url
    assert len(url) < 200
    assert visit(url).text("h1").startswith("Your solution wins")


@pytest.mark.parametrize(("newer", "first_card"), [("hand", "7D"), ("board", "JD")])
def test_of_a_number_and_a_position_the_newer_is_used(client, newer, first_card):
    fields = {"hand": "617", "board": BOARD, "newer": newer}
    page = Page(client.post("/en/solver/", fields, follow=True))
    assert page.pile("t1")[0] == first_card
    assert page.one("[name=newer]")["value"] != newer


def sent_again(client, page, form="#question", **changes):
    fields = {one["name"]: one["value"] for one in page.all(f"{form} input")}
    fields |= {one["name"]: one.text.strip() for one in page.all(f"{form} textarea")}
    return Page(client.post("/en/solver/", fields | changes, follow=True))


@pytest.mark.parametrize(
    ("first", "changes", "heading", "first_card"),
    [
        ({"hand": "2"}, {"hand": "1"}, "Can be won", "JD"),
        ({"hand": "2"}, {"hand": "1", "solve": ""}, "Can be won", "JD"),
        ({"hand": "2"}, {"board": BOARD}, "Can be won", "JD"),
        ({"solution": f"#2\n{PLAIN}"}, {"hand": "1"}, "Can be won", "JD"),
        ({"hand": "2"}, {"solve": ""}, "Can be won", "QD"),
        ({"hand": "2"}, {}, "Your solution wins", "QD"),
        ({"hand": "1"}, {"hand": "2"}, "Your solution wins", "QD"),
        ({"hand": "2"}, {"hand": "1", "solution": "1a 1b"}, "Your solution does not", "JD"),
        ({"hand": "1", "solution": ""}, {"solution": f"#2\n{PLAIN}"}, "Your solution wins", "QD"),
        (
            {"board": BOARD, "solution": "1a"},
            {"solution": f"#2\n{PLAIN}"},
            "Your solution wins",
            "QD",
        ),
    ],
)
def test_what_is_new_under_try_another_is_answered(
    client, submit, first, changes, heading, first_card
):
    page = sent_again(client, submit(**{"solution": PLAIN} | first), **changes)
    assert (page.text("h1")[: len(heading)], page.pile("t1")[0]) == (heading, first_card)


def turned(text):
    return "\n".join(" ".join(line.split()[::-1]) for line in text.splitlines())


UNNUMBERED = BOARD.translate(str.maketrans("CS", "SC"))
MOVED = write_board(played(2, HAND_2_WIN[:3]).position)


def press(client, page, label):
    (button,) = (one for one in page.all("#readings button") if one.text == label)
    return sent_again(client, page, "#readings", way=button["value"])


@pytest.mark.parametrize(
    ("text", "label"), [(UNNUMBERED, "Yes, it is"), (turned(UNNUMBERED), "Turn it over")]
)
def test_a_text_that_could_be_either_way_up_is_shown_before_any_verdict(
    client, submit, text, label
):
    page = Page(client.post("/en/solver/", {"board": text, "newer": ""}, follow=True))
    assert (page.text("h1"), page.all("[data-verdict]")) == ("Is this your position?", [])
    assert page.pile("t1") == text.splitlines()[0].split()
    page = press(client, page, label)
    assert (page.one("h1")["data-verdict"], page.pile("t1")[0]) == ("winnable", "JD")
    checked = sent_again(client, page, solution="1a")
    assert (checked.text("h1"), checked.pile("t1")[0]) == ("Your solution does not win", "JD")
    assert press(client, page, "Turn it over").pile("t1")[-1] == "JD"
    assert (
        sent_again(client, page, board=text[3:] + " " + text[:2]).text("h1").startswith("Is this")
    )


@pytest.mark.parametrize("method", ["get", "post"])
def test_a_program_or_an_old_link_gets_its_verdict_unless_the_cards_object(client, submit, method):
    def answer(board):
        return Page(getattr(client, method)("/en/solver/", {"board": board}))

    page = answer(UNNUMBERED)
    assert (page.one("h1")["data-verdict"], page.pile("t1")[0]) == ("winnable", "JD")
    assert press(client, page, "Turn it over").pile("t1")[-1] == "JD"
    runs = "Home: 7C 7D 7H 7S\n" + "\n".join(
        ": " + " ".join(map(str.__add__, "89TJQK", suits * 3)) for suits in ("CD", "DC", "HS", "SH")
    )
    assert answer(runs).text("h1") == "Is this your position?"


def test_the_likelier_board_is_shown_first(submit):
    page = submit(board=turned(BOARD))
    assert (page.text("h1"), page.pile("t1")[0]) == ("Is this your position?", "JD")


def test_rows_that_have_surely_lost_their_gaps_are_not_offered(submit):
    head, columns = MOVED.splitlines()[:2], [line.split()[1:] for line in MOVED.splitlines()[2:]]
    rows = (" ".join(filter(None, row)) for row in zip_longest(*columns))
    assert "columns or rows" in submit(board="\n".join([*head, *rows])).text(".problem")


def test_rows_after_colons_are_a_press_from_columns(client, submit):
    columns = map(str.split, UNNUMBERED.splitlines())
    rows = [[*filter(None, row)] for row in zip_longest(*columns)]
    page = submit(board="\n".join(f": {' '.join(row)}" for row in rows))
    assert (page.text("h1"), page.pile("t1")[:2]) == ("Is this your position?", ["JD", "KD"])
    page = submit(board="Home: JC JD JH JS\n: KC KD KH KS\n: QC QD QH\n: QS", way="ask")
    assert press(client, page, "Swap rows and columns").pile("t1") == ["KC", "QC", "QS"]


@pytest.mark.parametrize(
    ("fields", "hands"),
    [
        ({"hand": "1"}, [1]),
        ({"board": BOARD}, [1]),
        ({"board": "\n".join(BOARD.splitlines()[::-1])}, [1]),
        ({"board": MOVED}, [2]),
        ({"board": turned(BOARD)}, []),
        ({"board": turned(BOARD), "way": "columns-turned"}, [1]),
        ({"board": UNNUMBERED, "way": "columns"}, []),
        ({"hand": "3000000000"}, []),
    ],
)
def test_a_solution_that_is_shown_is_remembered_by_its_hand(submit, monkeypatch, fields, hands):
    seen = []
    monkeypatch.setattr(solver, "remember_studied", lambda *given: seen.append(given[2:]))
    submit(**fields)
    assert seen == [("freecell", hand) for hand in hands]


def test_a_pasted_deal_is_answered_as_its_number_is(submit):
    assert submit(board=BOARD).text("title") == "FreeCell solver, hand #1"


def test_an_answer_is_titled_by_its_hand_and_a_loss_leads_back_to_the_form(submit):
    page = submit(hand="11982")
    assert page.text("title") == "FreeCell solver, hand #11982"
    assert page.one(page.one(".verdict a")["href"])


def test_a_fault_is_told_above_a_tall_field_whose_foot_may_be_off_the_screen(submit):
    assert submit(board="AS AS").one(".problem + #board")


def test_a_finished_board_is_winnable(submit):
    assert submit(board="Foundations: C-K D-K H-K S-K").text("h1") == "This game is already won"
