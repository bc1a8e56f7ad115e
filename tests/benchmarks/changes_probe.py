"""Takes one measurement for `changes`, and checks what it timed against a plain count."""

import json
import random
import resource
import sys
import threading
import time
from statistics import median
from uuid import uuid4

import django

import freecell_site  # noqa: F401  Names the settings.

django.setup()

from django.db import connection  # noqa: E402
from django.test import Client  # noqa: E402

from accounts.models import Player, User  # noqa: E402
from accounts.players import merge_guests  # noqa: E402
from games.models import Result  # noqa: E402
from games.records.results import record  # noqa: E402
from games.state.tokens import now_ms  # noqa: E402
from stats.distributions import rebuild  # noqa: E402
from stats.hand_figures import count_hands  # noqa: E402
from stats.models import Distribution  # noqa: E402
from stats.recomputing import catch_up  # noqa: E402
from stats.synthetic import populate  # noqa: E402
from tests.benchmarks.records_probe import timed, vacuum  # noqa: E402
from tests.changes import change  # noqa: E402
from tests.hands import WON, attempt_of  # noqa: E402


def settle():
    if connection.vendor == "postgresql":
        vacuum()


def a_player(results):
    """A user with that many results."""
    list(populate(1, results, seed=random.getrandbits(32)))
    return Player.objects.latest("pk")


def check_tally(player):
    rows = player.results.order_by("finished_at", "pk").values_list("hand", "score", "elapsed_ms")
    solved, xp = set(), 0
    for hand, score, _ in rows:
        xp += score // 4 if hand in solved else score
        solved.add(hand)
    tally, middle = player.tallies.get(), int(median(ms // 1000 for *_, ms in rows))
    assert (tally.wins, tally.solved, tally.xp) == (len(rows), len(solved), xp)
    assert tally.median_seconds == middle


def recompute():
    def figures():
        rows = Distribution.objects.values_list("variant", "hand", "packed")
        return {(variant, hand): bytes(packed) for variant, hand, packed in rows}

    rebuild()
    settle()
    while not count_hands():
        pass
    settle()
    full, times, hands, chance = timed(rebuild), [], [], random.Random(1)
    for _ in range(3):
        # Players old and new, on hands as popular as the synthetic ones.
        for win in Result.objects.filter(pk__in=chance.sample(range(1, 1_000_000), 100)):
            win.pk, win.play_id, win.player_id = None, uuid4(), chance.randint(1, 100_000)
            own = Result.objects.filter(player=win.player_id, hand=win.hand)
            win.is_first = not own.exists()
            win.save()
        times.append(timed(catch_up))
        hands.append(timed(count_hands))
    idle, caught_up = median(timed(catch_up) for _ in range(9)), figures()
    full = min(full, timed(rebuild))
    assert caught_up == figures()
    return {"full": full, "new": median(times), "hands": median(hands), "idle": idle}


def merge():
    waits = []

    def others_play(is_merging):
        while is_merging.is_set():
            waits.append(timed(lambda: record(attempt_of(WON, 100), uuid4())))
            time.sleep(0.1)
        connection.close()

    def merge_a_guest(results):
        account, guest, key = a_player(results // 10), a_player(results), uuid4()
        Player.objects.filter(pk=guest.pk).update(user=None, guest_key=key)
        settle()
        (is_merging := threading.Event()).set()
        (others := threading.Thread(target=others_play, args=[is_merging])).start()
        seconds = timed(lambda: merge_guests(account.user, [key]))
        is_merging.clear()
        others.join()
        check_tally(account)
        return seconds

    rounds = [(merge_a_guest(5000), merge_a_guest(50_000)) for _ in range(3)]
    small, large = map(median, zip(*rounds, strict=True))
    return {"small": small, "large": large, "other": max(waits)}


def signed_in(user):
    client = Client(headers={"Host": "localhost"})
    client.force_login(user)
    return client


def win():
    def costs(client):
        answers, form = [], change(WON, at=now_ms())
        storing = timed(lambda: answers.append(client.post("/en/freecell/results/", form)))
        return storing, timed(lambda: client.get(f"/en/wins/{answers[0]['Play-Id']}/"))

    veteran = a_player(50_000)
    catch_up()
    settle()
    old, rounds = signed_in(veteran.user), []
    for _ in range(40):
        new = signed_in(User.objects.create_user(f"{uuid4().hex}@example.invalid"))
        costs(new)  # The very first also makes the player, which would flatter the ratio.
        rounds.append((*costs(old), *costs(new)))
    check_tally(veteran)
    old, old_summary, new, new_summary = map(median, zip(*rounds, strict=True))
    return {"old": old, "new": new, "summary": old_summary / new_summary}


def download():
    def megabytes():
        return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024

    veteran = Player.objects.filter(tallies__played=50_040).get()
    client = signed_in(veteran.user)
    client.get("/en/privacy/")
    before = megabytes()
    rows = sum(part.count(b"play_id") for part in client.get("/en/profile/data/").streaming_content)
    assert rows == 50_040
    return megabytes() - before


if __name__ == "__main__":
    probes = {"recompute": recompute, "merge": merge, "win": win, "download": download}
    print(json.dumps(probes[sys.argv[1]]()))
