"""Who has raced whom, and under what names."""

import re
from typing import Any

from django.db.models import Q, QuerySet
from django.dispatch import receiver

from accounts.models import Player
from accounts.players import guest_merging
from games.models import RaceEntry, RaceName, Result
from games.records.share_keys import rival_behind


def is_race(result: Result, rival: Result) -> bool:
    """A race's page can go on to other hands, which race nobody."""
    return rival != result and (rival.variant, rival.hand) == (result.variant, result.hand)


def enter_races(result: Result, slots: str) -> None:
    """`slots` names the game's save and its page, either of which may be a race's."""
    for key in set(re.findall(r"race-(\w+)", slots)[:2]):
        rival = rival_behind(key)
        if rival and is_race(result, rival) and rival.player_id != result.player_id:
            players = {"sender_id": rival.player_id, "taker_id": result.player_id}
            RaceEntry.objects.get_or_create(challenge=rival, result=result, defaults=players)


def entries_of(player: Player) -> QuerySet[RaceEntry]:
    return RaceEntry.objects.filter(Q(sender=player) | Q(taker=player))


def race_name(player_id: int) -> str:
    return RaceName.objects.filter(player=player_id).values_list("name", flat=True).first() or ""


def forget_races(player: Player) -> None:
    entries_of(player).delete()
    RaceName.objects.filter(player=player).delete()


@receiver(guest_merging)
def take_over_races(guest: Player, player: Player, **kwargs: Any) -> None:
    guest.races_sent.update(sender=player)
    guest.races_taken.update(taker=player)
    player.races_sent.filter(taker=player).delete()
    if name := race_name(guest.pk):
        RaceName.objects.get_or_create(player=player, defaults={"name": name})
        RaceName.objects.filter(player=guest).delete()
