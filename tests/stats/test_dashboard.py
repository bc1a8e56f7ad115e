import random
from collections import Counter
from datetime import timedelta

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.utils import timezone

from accounts.models import MailCount, Player, User
from accounts.players import merge_guests
from freecell_site import celery_app
from games.models import Result
from stats.dashboard import counting
from stats.dashboard.counting import FIGURES, count_changes
from stats.distributions import rebuild
from stats.models import DayTotal, PlayerDay
from stats.synthetic import populate
from tests.markup import Page
from tests.staff import owners_browser, staff_browser
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db


def game(player, days_ago=0, **fields):
    result = stored_win(player, 100, is_first=False, **fields)
    result.finished_at -= timedelta(days_ago)
    result.save()
    return result


def stored():
    return +Counter(
        {
            (row.day, row.variant, name): getattr(row, name)
            for row in DayTotal.objects.all()
            for name in FIGURES
        }
    )


def brute_force():
    games = [(timezone.localdate(one.finished_at), one) for one in Result.objects.all()]
    totals = Counter()
    for day, variant in {(day, name) for day, one in games for name in (one.variant, "")}:
        these = [one for on, one in games if on == day and variant in (one.variant, "")]
        players = {one.player_id for one in these}
        returning = players & {one.player_id for on, one in games if on < day}
        values = len(players), len(returning), len(these), sum(one.won for one in these)
        totals.update({(day, variant, name): n for name, n in zip(FIGURES, values, strict=True)})
    return +totals


@pytest.mark.parametrize("seed", range(3))
def test_the_totals_follow_late_games_replaced_games_and_merges(seed, monkeypatch):
    for name in ("AT_ONCE", "OVERLAP", "MERGED_AT_ONCE"):
        monkeypatch.setattr(counting, name, 3)
    chance, players = random.Random(seed), [a_guest() for _ in range(6)]
    user = User.objects.create_user("ann@example.com")
    for _ in range(8):
        for _ in range(chance.randrange(8)):
            variant, won = chance.choice(["freecell", "spider-1"]), chance.random() < 0.5
            game(chance.choice(players), chance.uniform(0, 5), variant=variant, won=won)
        if chance.random() < 0.4 and (loss := Result.objects.filter(won=False).first()):
            loss.delete()
            game(loss.player, variant=loss.variant, begun_on=timezone.localdate(loss.finished_at))
        if chance.random() < 0.4:
            merge_guests(user, [players.pop(0).guest_key])
            players.append(Player.objects.get(user=user))
        while not count_changes():
            pass
        assert stored() == brute_force()


def test_a_result_that_commits_after_a_later_one_is_counted():
    slow, _quick = game(a_guest()), game(a_guest())
    Result.objects.filter(pk=slow.pk).delete()
    count_changes()
    slow.save(force_insert=True)
    count_changes()
    assert DayTotal.objects.get(variant="").games == 2


def test_a_run_that_is_out_of_time_leaves_the_rest_to_the_next(monkeypatch):
    for name, value in [("AT_ONCE", 2), ("OVERLAP", 1), ("RUN_SECONDS", 0)]:
        monkeypatch.setattr(counting, name, value)
    for _ in range(5):
        game(a_guest())
    assert not count_changes()
    assert "Still counting" in Page(owners_browser().get("/admin/")).text(".health")
    assert [count_changes(), count_changes()] == [False, True]
    assert stored() == brute_force()


def test_a_run_reads_only_the_players_who_have_played(monkeypatch):
    game(a_guest())
    count_changes()
    count_changes()
    read, days = [], counting._days
    monkeypatch.setattr(counting, "_days", lambda *given: read.append(given) or days(*given))
    late = game(a_guest(), 3)
    count_changes()
    day = timezone.localdate(late.finished_at)
    assert read == [([late.player_id], day, day)]


def test_deleting_a_player_leaves_only_totals():
    game(player := a_guest())
    count_changes()
    player.delete()
    count_changes()
    assert (PlayerDay.objects.count(), DayTotal.objects.get(variant="").games) == (0, 1)


def test_an_account_counts_on_its_day_however_soon_it_is_deleted():
    User.objects.bulk_create([User(email="before-the-totals@example.com")])
    count_changes()
    User.objects.create_user("brief@example.com").delete()
    User.objects.create_user("lasting@example.com").save()
    game(a_guest())
    count_changes()
    count_changes()
    assert DayTotal.objects.get(variant="").new_accounts == 3


def test_synthetic_accounts_count_as_their_games_do():
    count_changes()
    list(populate(players=11, wins=11, seed=1))
    count_changes()
    assert DayTotal.objects.get(variant="", day=timezone.localdate()).new_accounts == 2


def test_the_front_page_shows_the_totals_and_reads_no_result():
    staff, regular = staff_browser("view_daytotal"), a_guest()
    game(regular, 2), game(regular), game(regular, won=False), game(a_guest(), variant="spider-1")
    MailCount.objects.create(day=timezone.localdate(), sent=7, failed=6)
    count_changes()
    with CaptureQueriesContext(connection) as queries:
        page = Page(staff.get("/admin/?days=%00&variant=%00"))
    assert [one for one in queries if "games_result" in one["sql"]] == []
    assert page.text(".days tbody tr").split()[1:] == ["2", "1", "3", "2", "1", "7", "6"]
    assert page.text(".variants tbody tr") == "FreeCell 0.7 50% 3 2"
    bars = page.all(".charts figure")[1].select("rect")
    assert [bar["height"] for bar in bars] == ["1", "1", "3", "2"]
    spider = Page(staff.get("/admin/?days=90&variant=spider-1"))
    assert spider.text(".days tbody tr").split()[1:5] == ["1", "0", "1", "1"]
    assert len(spider.all(".days tbody tr")) == 90


def test_health_follows_the_scheduled_tasks(settings, monkeypatch):
    staff = owners_browser()

    def states():
        page = Page(staff.get("/admin/"))
        jobs = [row["data-state"] for row in page.all(".health li")[1:]]  # After the backup.
        assert bool(page.all(".health[open]")) == ("late" in jobs)
        return jobs

    for hours_up, state in [(0, "waiting"), (1, "late")]:
        started = timezone.now() - timedelta(hours=hours_up)
        monkeypatch.setattr("stats.dashboard.health.STARTED", started)
        assert states() == [state] * 4
    rebuild()
    celery_app.loader.import_default_modules()
    for name in ("count-days", "heartbeat-celery", "heartbeat-solver"):
        entry = settings.CELERY_BEAT_SCHEDULE[name]
        celery_app.tasks[entry["task"]](*entry.get("args", []))
    assert states() == ["ok"] * 4
    later = timezone.now() + timedelta(hours=1)
    monkeypatch.setattr(timezone, "now", lambda: later)
    assert states() == ["late"] * 4
    monkeypatch.setattr("stats.dashboard.health.queue_lengths", lambda *given: None)
    assert states()[2:] == ["down"] * 2
