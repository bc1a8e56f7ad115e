import random
from dataclasses import replace
from functools import cache, partial
from importlib import import_module
from statistics import median
from uuid import uuid4

import pytest
from django.apps import apps
from django.db import connection

from accounts.models import User
from accounts.players import merge_guests
from games.engine.play import Play
from games.records.results import record
from games.records.seen_solutions import note_seen
from games.state.tokens import time_of
from stats.models import Tally
from stats.xp import Level
from tests.hands import BEGUN, attempt_of, winning_line


@cache
def won(hand):
    play = Play.deal("freecell", hand)
    for move in winning_line(hand):
        play = play.move(move)
    return replace(play, trail=())


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(12))
def test_xp_is_the_same_under_any_order_of_wins_and_merges(seed, monkeypatch):
    monkeypatch.setattr("games.records.results._ROWS_AT_ONCE", 2)
    monkeypatch.setattr("games.records.results._IDS_AT_ONCE", 1)
    chance = random.Random(seed)
    user, guests = User.objects.create_user("a@example.com"), [uuid4(), uuid4()]
    attempts = [
        attempt_of(
            chance.choice([won(1), won(2), won(5), BEGUN]), chance.randint(20, 900), at_ms=at
        )
        for at in range(1000, 11_000, 1000)
    ]
    events = [
        partial(record, attempt, chance.choice([user, *guests]))
        for attempt in attempts + attempts[:3]
    ]
    events += [partial(merge_guests, user, [guest]) for guest in guests]
    chance.shuffle(events)
    for event in [*events, partial(merge_guests, user, guests)]:
        event()

    expected, solved = 0, set()
    for play in (attempt.play for attempt in attempts if attempt.play.is_won):
        expected += play.score.total // 4 if play.hand in solved else play.score.total
        solved.add(play.hand)
    tally = user.player.tallies.get()
    assert (tally.xp, tally.played, tally.solved) == (expected, len(attempts), len(solved))


@pytest.mark.parametrize(
    ("xp", "number", "to_go"),
    [(0, 1, 1000), (999, 1, 1), (1000, 2, 2000), (5999, 3, 1), (6000, 4, 4000)],
)
def test_levels(xp, number, to_go):
    assert (Level(xp).number, Level(xp).to_go) == (number, to_go)


def unaided(tally):
    return tally.unaided_wins, tally.unaided_streak, tally.best_unaided_streak


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(6))
def test_a_tally_kept_step_by_step_equals_a_plain_count(seed):
    chance, guest, plays = random.Random(seed), uuid4(), {}
    for step in range(1, 25):
        at = 1000 * (step - chance.choice([0, 0, 0, 1, 2, 7])) + 10_000  # Some arrive late.
        play = replace(chance.choice([won(1), won(2), won(5), BEGUN]), helped=chance.random() < 0.3)
        attempt = attempt_of(play, chance.randint(20, 26), at_ms=at)
        tally = record(attempt, guest).player.tallies.get()
        plays[at, step] = attempt.play
        history = [plays[key] for key in sorted(plays)]
        wins = [play for play in history if play.is_won]
        times = [play.elapsed_ms // 1000 for play in wins]
        streaks = "".join("w" if play.is_won else " " for play in history).split(" ")
        firsts = {play.hand: play.score.total for play in reversed(wins)}.values()
        xp = sum(play.score.total // 4 for play in wins) + sum(one - one // 4 for one in firsts)
        assert (tally.played, tally.wins, tally.solved) == (step, len(wins), len(firsts))
        assert (tally.streak, tally.best_streak) == (len(streaks[-1]), max(map(len, streaks)))
        assert tally.xp == xp
        alone = "".join("w" if one.is_won and not one.helped else " " for one in history)
        runs = [len(run) for run in alone.split(" ")]
        assert unaided(tally) == (sum(runs), runs[-1], max(runs))
        if wins:
            assert (tally.best_seconds, tally.median_seconds) == (min(times), int(median(times)))
            assert tally.fewest_moves == min(play.cursor for play in wins)


@pytest.mark.django_db
def test_a_tally_from_an_earlier_release_is_counted_afresh():
    guest = uuid4()
    record(attempt_of(won(1), 100), guest).player.tallies.update(packed_times=None)
    assert record(attempt_of(won(2), 300), guest).player.tallies.get().median_seconds == 200


@pytest.mark.django_db
def test_a_solution_that_turns_out_to_have_been_seen_takes_a_win_from_the_unaided():
    player = record(attempt_of(won(1), 100), uuid4()).player
    note_seen(player, {("freecell", 1): time_of(0)})
    assert (player.tallies.get().streak, unaided(player.tallies.get())) == (1, (0, 0, 0))


@pytest.mark.django_db
def test_the_migration_counts_unaided_wins_and_changes_nothing_else():
    helped = replace(won(1), helped=True)
    for plays in ([won(1), won(2), helped, won(5)], [won(1), BEGUN, won(2), won(5)], [helped]):
        guest = uuid4()
        for at, play in enumerate(plays, 1):
            record(attempt_of(play, 100, at_ms=at * 1000), guest)
    tallies = Tally.objects.order_by("player").defer("packed_times")
    before = list(tallies.values())
    tallies.update(unaided_wins=0, unaided_streak=0, best_unaided_streak=0)
    import_module("stats.migrations.0008_count_unaided_wins").count(
        apps, connection.schema_editor()
    )
    assert [unaided(tally) for tally in tallies] == [(3, 1, 2), (3, 2, 2), (0, 0, 0)]
    assert list(tallies.values()) == before
