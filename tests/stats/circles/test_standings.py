from dataclasses import replace
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from games.models import Day, Result
from games.records.results import record
from stats.circles.models import Circle
from tests.days import DAY, utc
from tests.hands import BEGUN, WON, attempt_of
from tests.stats.circles.people import family, rows, url
from tests.stats.people import a_guest, stored_win

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("set_clock")]


def ago(days):
    return DAY - timedelta(days)


def test_a_first_unaided_win_ranks_above_the_marked_ones():
    page, ann, bob, cat, dan, eve, _ = family("Bob", "Cat", "Dan", "Eve", "Fay")
    ann.wins(300)
    ann.wins(5, is_first=False, finished_at=utc(f"{DAY} 10:00"))
    bob.wins(20, helped=True)
    cat.wins(10, is_retry=True)
    dan.wins(300)
    eve.wins(30, begun_on=ago(3))  # Before it was the day's hand.
    eve.wins(40, is_first=False)
    stored_win(a_guest(), 1, DAY.day, begun_on=DAY)
    seen = ann.open(url(page))
    assert rows(seen) == [
        *[("Ann", "300"), ("Dan", "300"), ("Cat", "10"), ("Bob", "20"), ("Eve", "40")],
        ("Fay", None),
    ]
    assert [one.text for one in seen.all(".standings .ring")] == ["1", "1", "3", "4", "5"]
    marks = [one["data-mark"] for one in seen.all("[data-mark]")]
    assert marks == ["repeated", "helped", "repeated"]


def test_other_games_do_not_show():
    page, ann, bob = family("Bob")
    ann.wins(60)
    Day.objects.create(variant="golf", date=DAY, hand=DAY.day)
    stored_win(bob.player, 50, DAY.day, variant="golf", begun_on=DAY)
    stored_win(bob.player, 50, 999, begun_on=DAY)
    assert rows(ann.open(url(page))) == [("Ann", "60"), ("Bob", None)]


def test_the_week_the_month_and_past_days():
    page, ann, bob = family("Bob")  # It is Friday the 10th.
    for days, anns, bobs in [(0, 60, 70), (4, 60, 70), (5, 90, 70), (9, 90, 70), (10, 60, 70)]:
        ann.wins(anns, ago(days))
        bob.wins(bobs, ago(days))
    bob.wins(200, ago(1))
    ann.wins(10, ago(1), begun_on=DAY)
    seen = ann.open(url(page))
    assert seen.text("#week tbody") == "Ann 2 2 Bob 1 3"
    assert seen.text("#month tbody") == "Bob 3 5 Ann 2 4"
    yesterday = ann.open(url(page) + seen.one("#past a")["href"])
    assert rows(yesterday) == [("Bob", "200"), ("Ann", "10")]
    assert yesterday.text("[data-mark]") == "on a later day"
    june = ann.open(f"{url(page)}?day={ago(10)}")
    assert (june.text("#month h2"), june.text("#month tbody")) == ("June", "Ann 1 1 Bob 0 1")
    assert rows(ann.open(f"{url(page)}?day=x")) == rows(seen)


def test_a_win_says_where_it_stands_and_a_late_one_takes_its_place(set_clock):
    page, ann, bob = family("Bob")
    Day.objects.create(date=DAY, hand=WON.hand)
    noon = int(utc(f"{DAY} 09:00").timestamp() * 1000)

    def win(person, seconds):
        attempt = replace(attempt_of(WON, seconds, at_ms=noon + 300_000), dealt_at=noon)
        return record(attempt, person.player.guest_key).play_id.hex

    summary = f"/en/wins/{win(ann, 300)}/"
    line = ann.open(summary).one("[data-place]")
    assert (line["data-place"], line["href"]) == ("1", url(page))
    set_clock(f"{ago(-2)} 09:00")
    win(bob, 100)
    line = ann.open(summary).one("[data-place]")
    assert line["data-place"] == "2"
    assert rows(ann.open(line["href"])) == [("Bob", "100"), ("Ann", "300")]


def test_a_replay_opens_once_you_have_finished_the_hand():
    page, ann, bob, cat = family("Bob", "Cat")
    Day.objects.create(date=DAY, hand=WON.hand)
    win = ann.wins(60, log=WON.log, moves=WON.cursor)
    link = ann.open(url(page)).one("[data-member] a")["href"]
    assert not bob.open(url(page)).one("[data-member] a")
    assert bob.get(link).url == url(page)
    stored_win(bob.player, 9, WON.hand, won=False, is_first=False, log=BEGUN.log)
    replay = bob.open(link)
    assert replay.text(".verdict p") == "Ann · 1:00 · 42 moves"
    assert win.play_id.hex[:12] not in replay.response.text
    assert bob.player.seen_solutions.get().hand == WON.hand
    assert "will not count" in replay.text("main")
    cat.wins(70)
    assert "will not count" not in cat.open(link).text("main")


@pytest.mark.parametrize(("count", "second"), [(2, "1 Your place: 1"), (10, "Your circles")])
def test_a_win_has_one_row_for_any_number_of_circles(count, second):
    _, ann = family()
    for number in range(1, count):
        ann.start(number)
    links = ann.open(f"/en/wins/{ann.wins(60).play_id.hex}/").all(".in-circle")
    assert [one.text for one in links] == ["Family Your place: 1", second]


def test_only_a_short_table_is_unfolded():
    page, ann = family()
    assert not page.all("details[open]")
    ann.wins(60)
    for number in range(12):
        member = Circle.objects.get().members.create(player=a_guest(), name=number)
        stored_win(member.player, 60, 1, begun_on=ago(9))
    Day.objects.create(date=ago(9), hand=1)
    assert [one["id"] for one in ann.open(url(page)).all("details[open]")] == ["week"]


def test_a_full_circle_takes_no_more_queries():
    page, ann = family()
    ann.wins(60)

    def queries():
        with CaptureQueriesContext(connection) as captured:
            assert [ann.get(one).status_code for one in (url(page), "/en/circles/")] == [200, 200]
        return len(captured)

    few, circle = queries(), Circle.objects.get()
    ann.start("Second")
    for days in range(1, 12):
        ann.wins(60, ago(days))
        circle.members.create(player=(player := a_guest()), name=days)
        for win in Result.objects.filter(player=ann.player):
            stored_win(player, days, win.hand, begun_on=win.begun_on)
    assert queries() == few
