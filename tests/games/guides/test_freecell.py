"""What the guide claims, checked against the game."""

import pytest

from games.engine.cards import ACE, CODE, KING, RANK
from games.engine.freecell import COLUMNS, FreeCell, finishes_itself
from games.kinds.freecell import EXAMPLE_HANDS
from games.solver.catalogue import catalogue
from games.solver.search import Budget, Verdict
from games.solver.solve import solve
from games.state.intentions import carry_out, read_batch
from tests.hands import DEAD_END, played, position

RULES = FreeCell()


@pytest.fixture(params=["uk", "en"])
def page(request, visit):
    return visit(f"/{request.param}/freecell/rules/")


def test_the_table_of_run_lengths_is_the_games_own(page):
    rows = page.all(".guide table")[0].select("tr")[2:]
    for cells, row in enumerate(rows):
        for columns, figure in enumerate(row.select("td")):
            filled = ["KC", "KD", "KH", "KS", "QC", "QD", "QH", "QS"][columns:]
            start = position(*filled, cells=" ".join(["JC", "JD", "JH", "JS"][cells:]))
            assert RULES.cards_per_move(start) == int(figure.text)
    assert len(rows) == 5


def test_the_worked_figures(visit):
    text = " ".join(visit(f"/en/freecell/{topic}/").text(".guide") for topic in ("rules", "faq"))
    for words in [
        "× 2 = 6 cards",
        "2 + 1 = 3.",
        "is 260, which makes 780 points",
        "195 in place of 780",
        "least 0.25 seconds",
    ]:
        assert words in text


def test_the_diagrams_show_what_their_captions_say(page):
    marks = [mark["class"][1] for mark in page.all(".attempt")]
    assert marks == ["fits", "misfits", "fits", "fits", "fits", "misfits", "fits", "fits"]
    piles = page.one("#finish ~ figure").select(".pile")
    columns = [" ".join(one["marker-start"][5:7] for one in pile.select("path")) for pile in piles]
    assert finishes_itself(position(*columns))


@pytest.mark.parametrize(("example", "rank"), [("buried_aces", ACE), ("kings_first", KING)])
def test_hands_with_all_four_of_a_rank_at_the_heads_of_columns(example, rank):
    deal = RULES.deal(EXAMPLE_HANDS[example])
    assert [RANK[deal[pile][0]] for pile in COLUMNS].count(rank) == 4


def test_the_hand_where_four_parked_cards_are_a_dead_end():
    assert (DEAD_END.hand, DEAD_END.status) == (EXAMPLE_HANDS["quick_dead_end"], "stuck")
    assert DEAD_END.line == "1a12b13c14d1"


def test_the_hand_where_two_moves_empty_the_seventh_column():
    assert played(EXAMPLE_HANDS["quick_column"], [("JD", "t3"), ("QH", "t4")]).position["t7"] == ()


def test_the_hand_where_five_first_taps_of_eight_lose():
    start = played(EXAMPLE_HANDS["first_move_trap"], [])
    assert catalogue("freecell").pars[start.hand]
    taps = [[f"tap {CODE[start.position[pile][-1]]}"] for pile in COLUMNS]
    after = [carry_out(start, read_batch(tap, start)).play.position for tap in taps]
    verdicts = [solve("freecell", one, Budget()).verdict for one in after]
    assert (verdicts.count(Verdict.LOST), verdicts.count(Verdict.WINNABLE)) == (5, 3)
