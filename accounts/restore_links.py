"""Links that put a guest's record into another browser. Only their hashes are stored."""

import re
import unicodedata
from datetime import timedelta
from uuid import UUID, uuid4

from django.contrib.admin.models import CHANGE, LogEntry
from django.db import transaction
from django.db.models import Q
from django.urls import reverse
from django.utils import timezone, translation

from accounts.models import RESTORE_DAYS, Player, RestoreLink, SignIn, User
from accounts.players import guest_merging, locked_player, merge_guests
from freecell_site.lib.hashing import keyed_hashes
from freecell_site.lib.row_locks import PRESS_SECONDS, locked_rows

KEY_DIGITS = 16
"""Few enough to type where no link can be opened, and too many to guess in a link's life."""


def typed_key(text: str) -> str:
    """From a code with any spaces or dashes, or from a whole link."""
    return re.sub(r"[\W_]", "", unicodedata.normalize("NFKC", text).rpartition("key=")[2])


def _hashes(key: str) -> list[str]:
    return keyed_hashes("accounts.restore", key)


def _receipts(key: str, browser: str) -> list[str]:
    """Only the browser that used the link can make these again."""
    return keyed_hashes("accounts.restored", f"{browser}:{key}")


@transaction.atomic
def issue(guest: Player, staff: User, seed: str) -> tuple[RestoreLink, str, bool]:
    """The link, its key and whether it is new. A form that is sent twice has the same seed."""
    digest = keyed_hashes("accounts.restore-seed", f"{guest.pk}:{staff.pk}:{seed}")[0]
    key = f"{int(digest, 16) % 10**KEY_DIGITS:0{KEY_DIGITS}}"
    now = timezone.now()
    link, is_new = RestoreLink.objects.get_or_create(
        link_hash=_hashes(key)[0],
        defaults={"guest": guest, "issued_by": staff, "expires_at": now + timedelta(RESTORE_DAYS)},
    )
    if is_new:
        guest.restore_links.exclude(pk=link.pk).update(expires_at=now)
    return link, key, is_new


def url(origin: str, language: str, key: str) -> str:
    with translation.override(language):
        # In the query, the key stays out of Django's logs, which hold paths.
        return origin + reverse("restore", query={"key": key})


def find(key: str, browser: str) -> RestoreLink | None:
    """A used link is still found by the browser that used it, which may have lost the answer."""
    links = RestoreLink.objects.filter(link_hash__in=_hashes(key), expires_at__gt=timezone.now())
    is_open = Q(receipt="") | Q(receipt__in=_receipts(key, browser))
    return links.filter(is_open).select_related("guest__merged_into").first()


@transaction.atomic
def restore(key: str, browser: str, owner: User | UUID | None) -> Player | None:
    """Joins the link's record with the one that `owner` has. Returns the player who holds both."""
    if not (link := find(key, browser)):
        return None
    # The account and then its guests, as in signing in.
    account = locked_player(owner, PRESS_SECONDS) if isinstance(owner, User) else None
    wanted = Q(pk=link.guest_id) | (Q(guest_key=owner) if isinstance(owner, UUID) else Q())
    locked = {one.pk: one for one in locked_rows(Player.objects.filter(wanted), PRESS_SECONDS)}
    # While this waited for the lock, another browser may have used the link.
    if not (link := find(key, browser)):
        return None
    guest = locked.pop(link.guest_id)
    if not guest.is_guest:
        return account if account and guest.merged_into_id == account.pk else None
    if not link.receipt:
        link.receipt = _receipts(key, browser)[0]
        link.save(update_fields=["receipt"])
        LogEntry.objects.log_actions(link.issued_by_id, [guest], CHANGE, "The link was used.")
    if not guest.guest_key:
        guest.guest_key = uuid4()
        guest.save(update_fields=["guest_key"])
    if isinstance(owner, User):
        merge_guests(owner, [guest.guest_key])
        return account
    for newer in locked.values():
        _absorb(newer, guest)
    if owner:
        SignIn.objects.filter(guest_key=owner).update(guest_key=guest.guest_key)
    return guest


def _absorb(newer: Player, guest: Player) -> None:
    """The restored guest keeps their number and their key, so an earlier browser loses nothing."""
    guest_merging.send(Player, guest=newer, player=guest)
    newer.guest_key, newer.merged_into = None, guest
    newer.save(update_fields=["guest_key", "merged_into"])
