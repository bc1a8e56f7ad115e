import random
from dataclasses import replace
from functools import cache, partial
from uuid import uuid4

import pytest

from accounts.models import User
from accounts.players import merge_guests
from games.engine.play import Play
from games.records.results import record
from stats.xp import Level
from tests.hands import BEGUN, game_of, winning_line


@cache
def won(hand):
    play = Play.deal("freecell", hand)
    for move in winning_line(hand):
        play = play.move(move)
    return replace(play, trail=())


@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(12))
def test_xp_is_the_same_under_any_order_of_wins_and_merges(seed):
    chance = random.Random(seed)
    user, guests = User.objects.create_user("a@example.com"), [uuid4(), uuid4()]
    games = [
        game_of(chance.choice([won(1), won(2), won(5), BEGUN]), chance.randint(20, 900), at_ms=at)
        for at in range(1000, 11_000, 1000)
    ]
    events = [partial(record, game, chance.choice([user, *guests])) for game in games + games[:3]]
    events += [partial(merge_guests, user, [guest]) for guest in guests]
    chance.shuffle(events)
    for event in [*events, partial(merge_guests, user, guests)]:
        event()

    expected, solved = 0, set()
    for play in (game.play for game in games if game.play.is_won):
        expected += play.score.total // 4 if play.hand in solved else play.score.total
        solved.add(play.hand)
    tally = user.player.tallies.get()
    assert (tally.xp, tally.played, tally.solved) == (expected, len(games), len(solved))


@pytest.mark.parametrize(
    ("xp", "number", "to_go"),
    [(0, 1, 1000), (999, 1, 1), (1000, 2, 2000), (5999, 3, 1), (6000, 4, 4000)],
)
def test_levels(xp, number, to_go):
    assert (Level(xp).number, Level(xp).to_go) == (number, to_go)
