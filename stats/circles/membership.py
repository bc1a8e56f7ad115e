"""Starting, joining and leaving circles. Doing any of it twice is as doing it once.

Locks are taken in one order, so that none of it deadlocks: players, circles, members.
"""

import re
import unicodedata
from collections.abc import Callable, Iterable
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.signals import post_delete, pre_delete
from django.dispatch import receiver
from django.utils.translation import gettext, ngettext

from accounts.models import Player, User
from accounts.players import guest_merging, locked_player
from freecell_site.lib.row_locks import PRESS_SECONDS, locked_rows
from stats.circles.models import Circle, Member, new_key

MOST_MEMBERS = 50
MOST_CIRCLES = 10


@transaction.atomic
def start(
    owner: User | UUID, title: str, variant: str, name: str, is_allowed: Callable[[], bool]
) -> Circle:
    """`is_allowed` is the rate limit, which only a new circle spends."""
    player = locked_player(owner, PRESS_SECONDS)
    for member in player.memberships.filter(circle__title=title, circle__variant=variant):
        if member.is_founder:
            return member.circle
    _require_room(player, is_allowed)
    circle = Circle.objects.create(title=title, variant=variant)
    circle.members.create(player=player, name=name)
    return circle


@transaction.atomic
def join(
    owner: User | UUID, invitation: str, name: str, is_allowed: Callable[[], bool]
) -> Circle | None:
    """None if the invitation has just stopped working."""
    player = locked_player(owner, PRESS_SECONDS)
    if not (circles := locked_rows(invited_to(invitation, player), PRESS_SECONDS)):
        transaction.set_rollback(True)
        return None
    members = list((circle := circles[0]).members.all())
    if any(member.player_id == player.pk for member in members):
        return circle
    if len(members) >= MOST_MEMBERS:
        text = ngettext(
            "This circle is full. A circle can have %(most)s member.",
            "This circle is full. A circle can have %(most)s members.",
            MOST_MEMBERS,
        )
        raise ValidationError(text % {"most": MOST_MEMBERS})
    require_free_name(name, members)
    _require_room(player, is_allowed)
    circle.members.create(player=player, name=name)
    return circle


def invited_to(invitation: str, player: Player | None) -> QuerySet[Circle]:
    circles = Circle.objects.filter(invitation=invitation)
    return circles.exclude(removed=player) if player else circles


def _require_room(player: Player, is_allowed: Callable[[], bool]) -> None:
    if player.memberships.count() >= MOST_CIRCLES:
        text = ngettext(
            "You can be in at most %(most)s circle. Leave one first.",
            "You can be in at most %(most)s circles. Leave one first.",
            MOST_CIRCLES,
        )
        raise ValidationError(text % {"most": MOST_CIRCLES})
    if not is_allowed():
        raise ValidationError(
            # Translators: "These" are new circles, or tries to join one.
            gettext("There have been too many of these from your network. Try again in an hour."),
            code="rate",
        )


def require_free_name(name: str, others: Iterable[Member]) -> None:
    if any(_as_read(name) == _as_read(other.name) for other in others):
        text = gettext("Somebody in this circle has that name. Add a surname or a letter.")
        raise ValidationError({"name": text})


def _as_read(name: str) -> str:
    """Keyboards differ in their apostrophes and dashes, and in how they end an emoji."""
    return re.sub("[-‐–—'`ʼ‘’\ufe0f ]", "", unicodedata.normalize("NFKC", name).casefold())


def _locked(circle_id: int) -> list[Circle]:
    """Empty if the circle has just been deleted."""
    return locked_rows(Circle.objects.filter(pk=circle_id), PRESS_SECONDS)


def _lock_all(ids: Iterable[int]) -> None:
    list(Circle.objects.filter(pk__in=ids).order_by("pk").select_for_update())


@transaction.atomic
def change_name(member: Member, name: str) -> None:
    for circle in _locked(member.circle_id):
        require_free_name(name, circle.members.exclude(pk=member.pk))
        circle.members.filter(pk=member.pk).update(name=name)


def change_title(circle: Circle, title: str) -> None:
    """Saving the whole row could bring back an invitation that has just been replaced."""
    Circle.objects.filter(pk=circle.pk).update(title=title)


@transaction.atomic
def remove(member: Member) -> None:
    locked_rows(Player.objects.filter(pk=member.player_id), PRESS_SECONDS)
    for circle in _locked(member.circle_id):
        if present := circle.members.filter(pk=member.pk).first():
            circle.removed.add(present.player_id)
            present.delete()


@transaction.atomic
def replace_invitation(circle: Circle) -> None:
    if Circle.objects.filter(invitation=circle.invitation).update(invitation=new_key()):
        circle.removed.clear()


@transaction.atomic
def delete_circle(circle_id: int) -> None:
    """Locked before Django lists the members, or it would miss one who is joining."""
    for circle in _locked(circle_id):
        circle.delete()


@receiver(pre_delete, sender=Member)
def lock_circles_first(instance: Member, origin: object, **kwargs: Any) -> None:
    """Or two who leave together would each see the other stay."""
    if isinstance(origin, Circle | Member):
        _lock_all([instance.circle_id])
    else:  # The player is being deleted, and leaves them all.
        _lock_all(Member.objects.filter(player=instance.player_id).values_list("circle", flat=True))


@receiver(post_delete, sender=Member)
def delete_if_empty(instance: Member, **kwargs: Any) -> None:
    Circle.objects.filter(pk=instance.circle_id, members=None).delete()


@receiver(guest_merging)
def take_over_memberships(guest: Player, player: Player, **kwargs: Any) -> None:
    """Of two memberships in one circle the earlier stays, so a founder is still the founder."""
    both = Member.objects.filter(player__in=[guest, player])
    barred = guest.removed_from.values_list("pk", flat=True)
    _lock_all([*both.values_list("circle", flat=True), *barred])
    earliest: dict[int, Member] = {}
    for member in both:
        if earliest.setdefault(member.circle_id, member) != member:
            member.delete()
    guest.memberships.update(player=player)
    player.removed_from.add(*guest.removed_from.all())
    player.removed_from.remove(*earliest)
