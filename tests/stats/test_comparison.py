import random
from statistics import median

import pytest

from accounts.models import User
from accounts.players import merge_guests
from games.models import Result
from stats import distributions
from stats.charts import times_chart
from stats.comparison import compare
from stats.distributions import rebuild
from stats.models import Distribution
from tests.hands import WON
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db


def brute_force(win, everything):
    others = [
        other
        for other in everything
        if other.player_id != win.player_id
        and other.is_first
        and not (other.helped or other.struck)
        and other.elapsed_ms >= 250 * other.moves
    ]
    times = [other.seconds for other in others if other.hand == win.hand]
    on_this_hand = len(times) >= 20
    if not on_this_hand:
        people = {other.player_id for other in others}
        times = [median(o.seconds for o in others if o.player_id == one) for one in people]
    slower = sum(time > win.seconds for time in times)
    return on_this_hand, slower, len(times), 100 * slower // len(times)


@pytest.mark.parametrize("seed", range(6))
def test_percentiles_match_a_brute_force_count(seed):
    chance = random.Random(seed)
    for _ in range(2):  # The second round has to mend the first one's samples.
        for player in [a_guest() for _ in range(10 + 2 * seed)]:
            for hand in chance.sample([1, 2, 3, 4], chance.randint(1, 4)):
                stored_win(player, chance.randint(0, 15), hand, helped=chance.random() < 0.1)
                if chance.random() < 0.2:
                    stored_win(player, chance.randint(0, 15), hand, is_first=False)
        everyone = list(Result.objects.order_by("pk").values_list("pk", flat=True))
        Result.objects.filter(pk__in=chance.sample(everyone, 3)).update(struck=True)
        rebuild()

    everything = list(Result.objects.all())
    for win in everything:
        found = compare(win)
        figures = found.on_this_hand, found.slower, found.others.people, found.percent
        assert figures == brute_force(win, everything)
        assert sum(bar.value for bar in times_chart(found).bars) == found.others.people


@pytest.mark.parametrize(("people", "on_this_hand"), [(20, False), (21, True)])
def test_a_hand_needs_twenty_other_people(people, on_this_hand):
    wins = [stored_win(a_guest(), 60) for _ in range(people)]
    rebuild()
    assert compare(wins[0]).on_this_hand is on_this_hand


def test_a_merged_guests_time_is_still_ones_own():
    user, guest = User.objects.create_user("a@example.com"), a_guest()
    win = stored_win(guest, 60)
    rebuild()
    merge_guests(user, [guest.guest_key])
    win.refresh_from_db()
    assert compare(win) is None


def test_a_request_reads_only_what_was_stored(finish, visit):
    for seconds in (100, 400, 500, 600):
        stored_win(a_guest(), seconds)
    address = f"/en/wins/{finish(WON, 300)}/"
    assert "nobody to compare" in visit(address).response.text
    assert visit(address).one('[data-stat="faster-than"]') is None
    rebuild()
    assert visit(address).stat("faster-than") == 75
    assert visit(address).text(".faster") == "You were faster than 75% of players (3 of 4)"


def test_the_first_winner_sets_the_time_and_the_slowest_is_given_the_usual_one(finish, visit):
    address = f"/en/wins/{finish(WON, 300)}/"
    assert visit(address).text(".faster") == "You are the first. Yours is the time to beat!"
    for seconds in (100, 130, 200):
        stored_win(a_guest(), seconds)
    rebuild()
    assert visit(address).stat("faster-than") == 0
    assert visit(address).text(".faster") == "The usual time for a win is 2:10."


def test_a_failed_recompute_leaves_the_last_one_whole(monkeypatch):
    win = stored_win(a_guest(), 60)
    stored_win(a_guest(), 90)
    rebuild()
    stored_win(a_guest(), 10)
    with monkeypatch.context() as patch:
        patch.setattr(distributions, "pack_times", lambda rows: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            rebuild()
    assert (Distribution.objects.get().people, compare(win).percent) == (2, 100)
    rebuild()
    assert compare(win).percent == 50
