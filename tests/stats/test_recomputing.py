import random
from datetime import timedelta

import pytest
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import merge_guests
from games.models import Day, Result
from games.records.daily import today
from stats import distributions, recomputing
from stats.distributions import rebuild
from stats.models import Distribution, Recompute, Sample, StalePlayer
from stats.recomputing import catch_up
from stats.times import times_by_hand
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db


def figures():
    stored = Distribution.objects.values_list("variant", "hand", "people", "packed")
    samples = Sample.objects.values_list("player_id", "variant", "wins")
    return (
        {(variant, hand): (people, bytes(packed)) for variant, hand, people, packed in stored},
        {(player, variant): times_by_hand(wins) for player, variant, wins in samples},
    )


def something_happens(chance):
    players = list(Player.objects.filter(merged_into=None).order_by("pk"))
    player = chance.choice(players) if players and chance.random() < 0.7 else a_guest()
    some = Result.objects.filter(hand=chance.randint(1, 4), elapsed_ms__gt=chance.randint(0, 9000))
    match chance.choices(["win", "unrank", "rank", "merge", "delete", "pin"], [12, 1, 1, 1, 1, 1]):
        case ["win"]:
            where = {"variant": chance.choice(["freecell"] * 3 + ["spider-1"])}
            where["hand"] = chance.randint(1, 4)
            is_first = not player.results.filter(**where).exists()
            stored_win(player, chance.randint(0, 9), is_first=is_first, begun_on=today(), **where)
        case ["unrank" | "rank" as verb]:
            some.update(struck=verb == "unrank")
        case ["merge"]:
            user = User.objects.get_or_create(email=f"{chance.randint(1, 3)}@example.com")[0]
            merge_guests(user, [player.guest_key])
        case ["delete"]:
            player.delete()
        case ["pin"]:
            day = {"variant": chance.choice(["freecell", "spider-1"]), "date": today()}
            Day.objects.update_or_create(**day, defaults={"hand": chance.randint(1, 4)})


@pytest.mark.parametrize("seed", range(5))
def test_catching_up_gives_what_a_full_rebuild_gives(seed, monkeypatch):
    monkeypatch.setattr(distributions, "CROWD", 3)  # So that hands cross it, in both directions.
    chance, sizes = random.Random(seed), set()
    rebuild()
    for _ in range(20):
        for _ in range(chance.randint(0, 10)):
            something_happens(chance)
        rebuilt_at = Recompute.objects.get().rebuilt_at
        assert catch_up()
        assert (Recompute.objects.get().rebuilt_at, StalePlayer.objects.count()) == (rebuilt_at, 0)
        caught_up = figures()
        rebuild()
        assert caught_up == figures()
        sizes.add(len(caught_up[0]))
    assert max(sizes) > 4


def test_with_nothing_changed_no_result_is_read(django_assert_max_num_queries):
    stored_win(a_guest(), 60)
    catch_up()
    with django_assert_max_num_queries(10) as queries:
        catch_up()
    assert not [query for query in queries.captured_queries if "games_result" in query["sql"]]


def test_the_first_run_after_a_night_mends_whatever_went_wrong():
    stored_win(a_guest(), 60)
    catch_up()
    right, page = figures(), Distribution.objects.get().pk
    Distribution.objects.update(people=7)
    catch_up()
    assert figures() != right
    Recompute.objects.update(rebuilt_at=timezone.now() - timedelta(hours=25, seconds=1))
    catch_up()
    assert (figures(), Distribution.objects.get().pk) == (right, page)


def test_a_flood_of_changes_is_met_by_a_full_rebuild(monkeypatch):
    monkeypatch.setattr(recomputing, "MOST_STALE", 2)
    catch_up()
    before = Recompute.objects.get().rebuilt_at
    for _ in range(3):
        stored_win(a_guest(), 60)
    catch_up()
    assert Recompute.objects.get().rebuilt_at > before
    assert Distribution.objects.get().people == 3
