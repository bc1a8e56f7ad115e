import pytest
from django.contrib.auth.models import Permission
from django.test import Client

from accounts.models import User
from games.models import Day
from games.solver.catalogue import catalogue
from tests.days import DAY
from tests.markup import Page
from tests.stats.people import a_guest, stored_win

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("set_clock")]
PROVEN = [hand for hand in range(1, 200) if catalogue("klondike").is_proven(hand)]


@pytest.fixture
def staff():
    staff = Client(headers={"Accept-Language": "en"})
    staff.force_login(User.objects.create_superuser("admin@example.com"))
    return staff


@pytest.fixture
def pin(staff):
    return lambda day, hand, **fields: Page(
        staff.post("/admin/games/day/add/", {"date": day, "hand": hand, **fields})
    )


def test_a_pin_replaces_the_draw_and_keeps_the_future_hidden(pin, visit, set_clock):
    pin("2026-07-11", "5")
    assert [pin("2026-07-10", "#617").status, pin("2026-07-11", "31465").status] == [302, 302]
    page = visit("/en/daily/")
    assert (page.table["data-hand"], "31465" in page.response.text) == ("617", False)
    set_clock("2026-07-11 09:00")
    assert visit("/en/daily/").table["data-hand"] == "31465"


def test_todays_hand_stays_once_somebody_may_be_playing_it(pin, staff, visit):
    hand = visit("/en/daily/").table["data-hand"]
    assert "Somebody may be playing it" in pin("2026-07-10", "617").text(".errorlist")
    page = f"/admin/games/day/{Day.objects.get().pk}/"
    changed = Page(staff.post(f"{page}change/", {"hand": 617}, follow=True))
    assert "Somebody may be playing it" in changed.text(".messagelist")
    assert staff.post(f"{page}delete/", {"post": "yes"}).status_code == 403
    assert visit("/en/daily/").table["data-hand"] == hand


def test_a_hand_that_would_settle_the_day_at_once_is_refused(pin):
    stored_win(a_guest(), 100, hand=5, begun_on=DAY)
    assert "has won hand 5" in pin("2026-07-10", "5").text(".errorlist")
    assert pin("2026-07-11", "5").status == 302


@pytest.mark.parametrize(
    ("day", "hand", "why"),
    [
        ("2026-08-01", "11982", "cannot be won"),
        ("2026-08-01", "0", "from 1 to"),
        ("2026-08-01", "2", "belongs to 2026-07-10"),
        ("2026-07-09", "5", "is past"),
        ("2026-07-10", "5", "has won"),
    ],
)
def test_what_is_refused(pin, day, hand, why):
    Day.objects.create(date=DAY, hand=2)
    stored_win(a_guest(), 100, begun_on=DAY)
    assert why in pin(day, hand).text(".errorlist")
    assert list(Day.objects.values_list("hand", flat=True)) == [2]


def test_one_variants_days_and_wins_do_not_hold_up_anothers(pin, visit):
    hand = PROVEN[0]
    Day.objects.create(date=DAY, hand=hand)
    stored_win(a_guest(), 100, hand, begun_on=DAY)
    assert pin(DAY, hand, variant="klondike").status == 302
    assert visit("/en/klondike/daily/").table["data-hand"] == str(hand)
    assert "may be playing" in pin(DAY, PROVEN[1], variant="klondike").text(".errorlist")
    assert "belongs to" in pin("2026-08-01", hand, variant="klondike").text(".errorlist")
    assert "valid choice" in pin("2026-08-01", 617, variant="chess").text(".errorlist")


def test_an_unproven_hand_is_refused_with_some_that_would_do(pin, staff):
    unproven = catalogue("klondike").levels.index(0, 1)
    said = pin("2026-08-01", unproven, variant="klondike").text(".errorlist")
    offered = said.rpartition(": ")[2].rstrip(".").split(", ")
    assert [pin("2026-08-01", hand, variant="klondike").status for hand in offered] == [302] * 3
    page = f"/admin/games/day/{Day.objects.get().pk}/change/"
    assert "has not won Klondike" in Page(staff.post(page, {"hand": unproven})).text(".errorlist")
    assert staff.post(page, {"hand": offered[0]}).status_code == 302
    assert Day.objects.values_list("variant", "hand").get() == ("klondike", int(offered[0]))


def test_a_hand_that_is_lost_with_fewer_cells_is_called_lost(pin):
    assert "cannot be won" in pin("2026-08-01", 1, variant="freecell-1").text(".errorlist")


def test_replacing_a_pin_needs_the_permission_to_change(pin):
    User.objects.update(is_superuser=False)
    allow = User.objects.get().user_permissions.add
    allow(Permission.objects.get(codename="add_day"))
    assert pin("2026-08-01", 5).status == 302
    assert "no permission" in pin("2026-08-01", 6).text(".errorlist")
    assert Day.objects.get().hand == 5
    allow(Permission.objects.get(codename="change_day"))
    assert (pin("2026-08-01", 6).status, Day.objects.get().hand) == (302, 6)
