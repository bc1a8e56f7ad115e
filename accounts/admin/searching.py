"""Finds players by what staff type."""

from django.http import HttpRequest

from accounts.emails import canonical_email
from accounts.models import Player, User
from freecell_site.lib.large_admin import as_number, may_see


def players_matching(request: HttpRequest, term: str) -> list[int]:
    """The ids for "Guest 12" and whoever has their games now, or for an address or part of one."""
    if (number := as_number(term)) is not None:
        ids = [number]
        while joined := Player.objects.filter(former_guests=ids[-1]).exclude(pk__in=ids).first():
            ids.append(joined.pk)
        return ids
    if not may_see(request, "accounts.view_player"):  # Or searches would spell an address out.
        return []
    email = canonical_email(term)
    is_whole = User.objects.filter(email=email).exists()
    found = Player.objects.filter(**{"user__email" if is_whole else "user__email__contains": email})
    return list(found.values_list("pk", flat=True)[:1000])
