"""Working through the hands in order: the next one, the picker, and the streak."""

import pytest

from accounts.players import GUEST_COOKIE
from games.models import Result
from tests.hands import BEGUN, WON, played, token_for
from tests.markup import Page

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize(("hand", "following"), [(1, 2), (11981, 11983), (99999, 1)])
def test_next_deals_the_hand_after_this_one(client, visit, hand, following):
    page = visit(f"/en/freecell/{hand}/")
    assert page.text("#menu [data-action=next]") == f"Next hand: # {following}"
    answer = client.post("/en/freecell/", {"token": page.token, "do": "next"})
    assert answer["Location"] == f"/en/freecell/{following}/"


def test_next_gives_up_a_game_in_progress(client):
    client.post("/en/freecell/", {"token": token_for(BEGUN), "do": "next"})
    assert list(Result.objects.values_list("hand", "won")) == [(BEGUN.hand, False)]
    assert client.cookies[GUEST_COOKIE]


def test_the_picker_marks_a_hundred_hands_and_leads_to_the_first_not_won(finish, visit):
    for play in (played(2, [("5S", "c1")]), WON, BEGUN):
        finish(play)
    page = visit("/en/freecell/hands/?hand=7")
    assert [int(link["data-deal"]) for link in page.all("[data-deal]")] == list(range(1, 101))
    assert [link.text for link in page.all("a:has(.check)")] == ["2"]
    assert [link.text for link in page.all("a:has(.cross)")] == ["1"]
    assert [link["data-turn"] for link in page.all("[data-turn]")] == ["1", "101"]
    Result.objects.filter(hand=1).update(won=True, is_first=True)
    assert visit("/en/freecell/hands/?hand=500").all("[data-turn]")[1]["href"].endswith("=3#hand-3")
    assert not visit("/en/klondike/hands/").all("[data-deal] i")


def test_the_picker_strikes_out_hands_that_cannot_be_won(visit):
    lost = visit("/en/freecell-2/hands/").all(".hands .lost")
    assert [link.text for link in lost[:3]] == ["1", "6", "21"]
    assert lost[0]["title"].startswith("Hand #1 cannot be won")


def test_the_picker_ends_at_the_last_hand(visit):
    page = visit("/en/freecell/hands/?hand=99999")
    assert page.all("[data-deal]")[-1]["data-deal"] == "99999"
    assert [link["data-turn"] for link in page.all("[data-turn]")] == ["99801", "1"]


def test_a_streak_is_told_with_a_win_and_before_it_is_ended(client, finish, visit):
    def warning():
        page = Page(client.post("/en/freecell/", {"token": token_for(BEGUN), "do": "menu"}))
        return page.text("[data-giving-up]:not([hidden])")

    assert not visit(f"/en/wins/{finish(WON)}/").one("[data-stat=streak]")
    assert warning() == "A new hand gives up your unfinished game."
    assert visit(f"/uk/wins/{finish(WON)}/").text("[data-stat=streak]") == "2 перемоги поспіль"
    assert warning() == "Leaving your unfinished game ends your streak of 2 wins."
