import random
from statistics import median

import pytest

from accounts.models import Player, User
from accounts.players import merge_guests
from games.models import Result
from stats import hand_figures, tasks
from stats.hand_figures import count_hands
from stats.models import HandFigures, StaleHand
from tests.hands import WON
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db
COLUMNS = ("variant", "hand", "players", "winners", "usual_seconds", "fewest_moves")


def counted_plainly():
    fair = [one for one in Result.objects.all() if not (one.helped or one.struck)]
    for key in {(one.variant, one.hand) for one in fair}:
        games = [one for one in fair if (one.variant, one.hand) == key]
        wins = [one for one in games if one.won]
        times = [one.seconds for one in wins if one.ranked]
        people = [len({one.player_id for one in some}) for some in (games, wins)]
        fewest = min((one.moves for one in wins), default=None)
        yield (*key, *people, int(median(times)) if times else None, fewest)


def something_happens(chance):
    players = list(Player.objects.filter(merged_into=None).order_by("pk"))
    player = chance.choice(players) if players and chance.random() < 0.7 else a_guest()
    where = {"variant": chance.choice(["freecell", "spider-1"]), "hand": chance.randint(1, 3)}
    match chance.choices(["play", "unrank", "merge", "delete"], [10, 1, 1, 1]):
        case ["play"]:
            won, helped = chance.random() < 0.6, chance.random() < 0.2
            is_first = won and not player.results.filter(won=True, **where).exists()
            fields = {"won": won, "helped": helped, "is_first": is_first}
            stored_win(player, chance.randint(0, 60), moves=chance.randint(4, 40), **where | fields)
        case ["unrank"]:
            player.results.update(struck=True)
        case ["merge"]:
            merge_guests(User.objects.get_or_create(email="a@example.com")[0], [player.guest_key])
        case ["delete"]:
            player.delete()


@pytest.mark.parametrize("seed", range(2))
def test_the_figures_follow_every_change(seed, monkeypatch):
    monkeypatch.setattr(hand_figures, "AT_ONCE", 3)
    chance = random.Random(seed)
    for _ in range(15):
        for _ in range(chance.randint(0, 8)):
            something_happens(chance)
        assert (count_hands(), StaleHand.objects.count()) == (True, 0)
        assert set(HandFigures.objects.values_list(*COLUMNS)) == set(counted_plainly())
    assert HandFigures.objects.count() > 2


def test_a_win_shows_them_once_the_job_has_run(finish, visit):
    stored_win(a_guest(), 100, moves=41)
    stored_win(a_guest(), 10, moves=30, helped=True)
    stored_win(a_guest(), 10, moves=3, won=False, is_first=False)
    url = f"/en/wins/{finish(WON, seconds=300)}/"
    assert not visit(url).one(".hand-figures")
    tasks.count_hands()
    names = ("players", "winners", "usual-seconds", "fewest-moves")
    assert [visit(url).stat(f"hand-{name}") for name in names] == [3, 2, 200, min(41, WON.cursor)]


def test_a_win_that_has_just_broken_the_record_is_told_its_own_moves(finish, visit):
    stored_win(a_guest(), 100, moves=WON.cursor + 1)
    count_hands()
    assert visit(f"/en/wins/{finish(WON)}/").stat("hand-fewest-moves") == WON.cursor
