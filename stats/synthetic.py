"""Made-up players and wins, for measuring the site at a size that it has not reached."""

import random
from collections.abc import Iterator
from datetime import timedelta
from uuid import uuid4

from django.db import transaction
from django.utils import timezone

from accounts.models import Player, User
from games.engine.deals import FIRST_HAND, LAST_HAND
from games.engine.scoring import POINTS_PER_CARD, speed_bonus
from games.engine.variants import VARIANTS
from games.models import Result
from stats.models import NewAccount, Tally
from stats.tallies import COLUMNS, count_up

VARIANT = "freecell"
PLAYERS_AT_ONCE = 500


def populate(players: int, wins: int, seed: int) -> Iterator[int]:
    """Spreads the wins evenly, and makes every tenth player a user. Yields each batch's size."""
    chance = random.Random(seed)
    for start in range(0, players, PLAYERS_AT_ONCE):
        numbers = range(start, min(start + PLAYERS_AT_ONCE, players))
        with transaction.atomic():
            users = {
                n: User(email=f"{uuid4().hex}@example.invalid") for n in numbers if n % 10 == 0
            }
            User.objects.bulk_create(users.values())
            NewAccount.objects.bulk_create(NewAccount(day=timezone.localdate()) for _ in users)
            batch = Player.objects.bulk_create(
                Player(user=users.get(n), is_synthetic=True) for n in numbers
            )
            histories = [
                _wins(player, wins // players + (n < wins % players), chance)
                for n, player in zip(numbers, batch, strict=True)
            ]
            Result.objects.bulk_create((win for won in histories for win in won), batch_size=2000)
            Tally.objects.bulk_create(_tally(won) for won in histories if won)
        yield len(numbers)


def _wins(player: Player, count: int, chance: random.Random) -> list[Result]:
    rules, now = VARIANTS[VARIANT], timezone.now()
    points = rules.goal * POINTS_PER_CARD
    skill = chance.lognormvariate(5.8, 0.45)
    wins, solved = [], set()
    for number in range(count):
        # Half of the games are on random hands; the other half favour the low numbers.
        is_random = chance.random() < 0.5
        hand = chance.randint(FIRST_HAND, LAST_HAND) if is_random else int(5000 ** chance.random())
        moves, elapsed_ms = (
            chance.randint(40, 110),
            int(1000 * skill * chance.lognormvariate(0, 0.4)),
        )
        wins.append(
            Result(
                play_id=uuid4(),
                player=player,
                variant=VARIANT,
                hand=hand,
                won=True,
                moves=moves,
                elapsed_ms=elapsed_ms,
                score=points + speed_bonus(points, rules.pace, elapsed_ms // 1000),
                helped=chance.random() < 0.1,
                log="1a1" * moves,  # The right size, but not a game.
                finished_at=now - timedelta(hours=count - number),
                is_first=hand not in solved,
            )
        )
        solved.add(hand)
    return wins


def _tally(wins: list[Result]) -> Tally:
    rows = (tuple(getattr(win, column) for column in COLUMNS) for win in wins)
    return count_up(wins[0].player_id, VARIANT, rows)
