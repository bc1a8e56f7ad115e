"""Searching and filtering results."""

from datetime import datetime

import pytest

from accounts.models import Player, User
from games.models import Result
from tests.markup import Page
from tests.site.admin.lists import listed
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db


def test_a_users_results_are_hers_alone(staff):
    ann, joann = (User.objects.create_user(f"{name}@example.com") for name in ("ann", "joann"))
    for hand, user in enumerate([ann, joann], 1):
        stored_win(Player.objects.create(user=user), 100, hand)
    page = Page(staff.get(f"/admin/accounts/user/{ann.pk}/change/"))
    assert listed(staff, page.one(".field-results a")["href"]) == ["1"]
    assert listed(staff, q="Ann@example.com") == ["1"]
    assert listed(staff, q="ann@") == ["2", "1"]


def test_a_guests_number_leads_to_wherever_their_games_went(staff, winner):
    guest = Player.objects.create(merged_into=winner.player)
    assert listed(staff, q=f"Гість {guest.pk}") == listed(staff, q=f"Guest {guest.pk}") == ["2"]
    newest = Page(staff.get("/admin/accounts/player/")).one("#result_list tbody tr")
    assert newest.th.text == f"Guest {guest.pk}, now winner@example.com"
    assert listed(staff, newest.select_one(".field-results a")["href"]) == ["2"]


def test_a_search_tells_a_variants_number_from_a_hands(staff):
    for variant, hand in [("spider-2", 617), ("spider-4", 2), ("freecell", 617)]:
        stored_win(a_guest(), 100, hand, variant=variant)
    assert listed(staff, q="spider-2") == listed(staff, q="Spider 2 617") == ["617"]
    assert listed(staff, q="Spider 2") == ["2", "617"]
    assert listed(staff, q="Spider #2") == ["2"]
    assert listed(staff, q="Spider 617") == ["617"]
    assert listed(staff, q="spider") == ["2", "617"]


@pytest.mark.parametrize(
    ("term", "hands"),
    [
        ("Солітер 1", ["11", "1"]),  # As "FreeCell 1": the variant or the hand.
        ("Солітер, розклад №\xa01", ["1"]),
        ("солітер, одна комірка", ["11"]),
        ("Пасьянс Солітер (Вільна комірка)", ["11", "1"]),
        ("Вільна комірка", ["11", "1"]),
        ("free cell", ["11", "1"]),
        ("Free-Cell #11", ["11"]),
        ("Косинка", ["23", "20"]),
        ("Косинка 23", ["23"]),
        ("«КОСИНКА» №23.", ["23"]),
        ("23 косинка", ["23"]),
        ("Пасьянс № 44", ["44"]),
        ("Game #44,", ["44"]),
        ("пасьянс Павук 4", ["44"]),
        ("Пасьянс", []),
        ("Косинка, три карти", ["23"]),
        ("Klondike solitaire, turn 3", ["23"]),
        ("Павук", ["44", "42", "1"]),
        ("Павук, дві масті 42", ["42"]),
        ("Spider, two suits", ["42", "1"]),
        ("Spider, two suits, hand #1", ["1"]),
        ("Spider, four suits, hand #1", []),
        ("розклад № 44", ["44"]),
        ("Павуки", []),
    ],
)
def test_results_are_found_by_the_names_that_players_see(staff, term, hands):
    guest = a_guest()
    stored = {"freecell": [1], "freecell-1": [11], "klondike": [20], "klondike-turn-3": [23]}
    for variant, numbers in (stored | {"spider-2": [1, 42], "spider-4": [44]}).items():
        for hand in numbers:
            stored_win(guest, 100, hand, variant=variant)
    assert listed(staff, q=term) == hands


def test_quick_ranked_wins_can_be_listed(staff):
    for seconds in (29, 30, 59, 60):
        stored_win(a_guest(), seconds, hand=seconds)
    for unranked in ({"helped": True}, {"struck": True}, {"won": False, "is_first": False}):
        stored_win(a_guest(), 10, **unranked)
    link = Page(staff.get("/admin/games/result/")).link("Under 1 minute")
    assert listed(staff, f"/admin/games/result/{link}") == ["59", "30", "29"]
    assert listed(staff, under="30") == ["29"]
    assert listed(staff, under="soon") == []


def test_results_filter_by_the_sites_days(staff):
    for hand, at in enumerate(["09T20:59:59.5", "09T21:00", "10T20:59:59.5", "10T21:00"], 1):
        stored_win(a_guest(), 100, hand)
        finished_at = datetime.fromisoformat(f"2026-07-{at}Z")
        Result.objects.filter(hand=hand).update(finished_at=finished_at)
    stored_win(a_guest(), 100, 5)
    assert listed(staff, since="2026-07-10", until="2026-07-10") == ["3", "2"]
    assert listed(staff, since="", until="2026-07-09") == ["1"]
    assert len(listed(staff, since="0001-01-01", until="9999-12-31")) == 5
    page = Page(staff.get("/admin/games/result/", {"q": "5"}))
    assert page.one(".date-filter [name=q]")["value"] == "5"
    today = page.link("Today")
    assert listed(staff, f"/admin/games/result/{today}") == ["5"]
