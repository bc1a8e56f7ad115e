"""Which level of hand a visitor gets, and what New game offers."""

from functools import reduce

import pytest

from games.engine.play import Play
from games.records.dealing import NEWCOMER_WINS, choices, hands_to_deal
from games.solver.catalogue import EASY, HARD, MEDIUM, catalogue
from tests.hands import token_for
from tests.markup import Page


@pytest.fixture
def levels_dealt(visit, monkeypatch):
    """The levels among which a table's first hand is drawn."""

    def levels_dealt(variant):
        pools = []
        with monkeypatch.context() as patch:
            patch.setattr("random.choices", lambda hands, k: pools.append(hands) or hands[:k])
            hand = int(visit(f"/en/{variant}/").table["data-hand"])
        assert hand in pools[0]
        return {catalogue(variant).levels[one] for one in pools[0]}

    return levels_dealt


@pytest.fixture
def post(client):
    def post(page, **fields):
        return client.post(f"/en/{page}/", {"token": token_for(Play.deal(page, 1)), **fields})

    return post


@pytest.mark.parametrize("variant", ["freecell", "klondike-turn-3", "spider-2"])
def test_a_newcomer_gets_an_easy_hand(levels_dealt, variant):
    assert levels_dealt(variant) == {EASY}


@pytest.mark.django_db
def test_a_few_wins_end_that_in_their_variant_alone(levels_dealt, finish):
    for hand in list(catalogue("klondike").lines)[:NEWCOMER_WINS]:
        assert levels_dealt("klondike") == {EASY}
        finish(reduce(Play.move, catalogue("klondike").line(hand), Play.deal("klondike", hand)))
    assert levels_dealt("klondike") == {EASY, MEDIUM, HARD}
    assert levels_dealt("klondike-turn-3") == {EASY}


@pytest.mark.parametrize(
    ("cookie", "levels"),
    [
        ("spider-1_easy.klondike_hard", {HARD}),
        ("klondike_", {EASY, MEDIUM, HARD}),
        ("klondike_any", {0, EASY, MEDIUM, HARD}),
        ("klondike_very-hard", {EASY, MEDIUM, HARD}),
        ("klondike-turn-3_hard", {EASY}),
        ("klondike.._<b>_hard", {EASY}),
    ],
)
def test_a_choice_holds_for_the_next_visit(client, levels_dealt, cookie, levels):
    client.cookies["levels"] = cookie
    assert levels_dealt("klondike") == levels


@pytest.mark.django_db
def test_without_javascript_a_choice_is_dealt_kept_and_shown(post, levels_dealt):
    def checked(variant):
        return Page(post(variant, do="menu")).one("[name=level][checked]")["value"]

    assert checked("spider-1") == "easy"
    for do, level, word in [("random proven", "easy", ""), ("random hard", "easy", "hard")]:
        dealt = post("spider-1", do=do, level=level)
        assert checked("spider-1") == word
    assert catalogue("spider-1").levels[int(dealt.url.split("/")[3])] == HARD
    dealt = post("spider-2", do="random", level="medium")
    assert catalogue("spider-2").levels[int(dealt.url.split("/")[3])] == MEDIUM
    assert (checked("spider-1"), checked("spider-2")) == ("hard", "medium")
    assert levels_dealt("spider-1") == {HARD}


@pytest.mark.django_db
def test_a_made_up_choice_is_not_kept(post):
    assert "levels" not in post("klondike", do="random", level="hard.spider-1_hard").cookies


def test_only_freecell_has_very_hard_hands_and_only_the_others_luck():
    assert list(choices("freecell")) == ["easy", "medium", "hard", "very-hard"]
    assert list(choices("spider-4")) == ["easy", "medium", "hard", "any"]


def test_four_suits_says_that_easy_deals_medium_hands_and_labels_them_truly(visit):
    assert visit("/en/spider-4/").text("[data-few-easy]").startswith("Easy hands are rare")
    assert not visit("/en/klondike/").all("[data-few-easy]")
    assert choices("spider-4")["easy"] == [EASY, MEDIUM]
    hand = next(
        hand
        for hand in hands_to_deal("spider-4", "easy")
        if catalogue("spider-4").levels[hand] != EASY
    )
    assert visit(f"/en/spider-4/{hand}/").text('[data-live="difficulty"]') == "Medium"
