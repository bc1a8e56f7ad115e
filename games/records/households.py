"""What one network address may add in a day: a household's weight, and far more than its games."""

import time
from dataclasses import dataclass

from accounts.models import Player
from freecell_site.lib.hashing import keyed_hashes
from freecell_site.lib.rate_limits import fill_bucket
from games.engine.play import Play
from games.models import Household
from games.records.daily import today

PEOPLE = 4
"""In each variant, the players whose games count in other people's figures."""
GAMES_A_SECOND, BURST = 2, 100
GAMES_A_DAY, MOVES_A_DAY = 5_000, 1_000_000
_KEY_DIGITS = 6
"""So few that hundreds of IPv4 addresses share each key, even for whoever has the secret."""
_THIS_MACHINE = ("127.0.0.1", "::/64")


@dataclass
class TooManyResultsError(Exception):
    is_for_today: bool


def admit(client: str, player: Player, play: Play) -> bool:
    """Counts a game that is being stored, and says whether it weighs in other people's figures."""
    if client in _THIS_MACHINE:
        return True
    day, now = today(), time.time()
    key = _hash(day, client)[:_KEY_DIGITS]
    household = Household.objects.select_for_update().get_or_create(day=day, key=key)[0]
    household.games += 1
    household.moves += play.cursor
    if household.games > GAMES_A_DAY or household.moves > MOVES_A_DAY:
        raise TooManyResultsError(is_for_today=True)
    if (busy_until := fill_bucket(household.busy_until, now, GAMES_A_SECOND, BURST)) is None:
        raise TooManyResultsError(is_for_today=False)
    household.busy_until = busy_until
    people = household.people.setdefault(play.variant, [])
    person = _hash(day, player.pk)[:16]
    if person not in people and len(people) < PEOPLE:
        people.append(person)
    household.save()
    return person in people


def _hash(*parts: object) -> str:
    return keyed_hashes("games.household", " ".join(map(str, parts)))[0]
