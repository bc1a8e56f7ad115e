"""Deletes a person, with all that is theirs."""

from typing import Any
from uuid import UUID

from django.contrib.admin.models import LogEntry
from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models import QuerySet
from django.db.models.deletion import Collector

from accounts.models import Player, SignIn, User
from accounts.players import locked_player
from freecell_site.lib.row_locks import PRESS_SECONDS, locked_rows


class _SkipLockedCollector(Collector):
    """Never waits for a background count, which may hold its own rows for minutes.

    Those are the rows with no constraint. Its next run deletes any that are left here.
    """

    def related_objects(self, related_model: Any, related_fields: Any, objs: Any) -> QuerySet[Any]:
        rows = super().related_objects(related_model, related_fields, objs)
        if any(field.db_constraint for field in related_fields):
            return rows
        free = rows.select_for_update(skip_locked=True).values("pk")
        return QuerySet(related_model).filter(pk__in=free)


@transaction.atomic
def erase(owner: User | Player, guest_key: UUID | None) -> None:
    # In the order in which a win takes its locks, or the two could deadlock. A second press
    # waits here, and then finds nothing left.
    if isinstance(owner, User):
        players = [locked_player(owner, PRESS_SECONDS)]
    else:
        players = locked_rows(Player.objects.filter(pk=owner.pk), PRESS_SECONDS)
    collector = _SkipLockedCollector(DEFAULT_DB_ALIAS)
    collector.collect(players)
    collector.delete()
    if guest_key:
        SignIn.objects.filter(guest_key=guest_key).delete()
    if isinstance(owner, User):
        SignIn.objects.filter(email=owner.email).delete()
        LogEntry.objects.filter(object_repr__in=owner.names_in_history).delete()
        owner.delete()
