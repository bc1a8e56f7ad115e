from uuid import uuid4

from django.utils import timezone

from accounts.models import Player
from games.models import Result


def a_guest():
    return Player.objects.create(guest_key=uuid4())


def stored_win(player, seconds, hand=2, **fields):
    usual = {"variant": "freecell", "won": True, "moves": 4, "score": 780, "helped": False}
    return Result.objects.create(
        play_id=uuid4(),
        player=player,
        hand=hand,
        elapsed_ms=seconds * 1000 + 500,
        **usual | {"is_first": True, "finished_at": timezone.now()} | fields,
    )
