"""The profile's "Download my data"."""

from django.http import HttpRequest, HttpResponseBase, StreamingHttpResponse
from django.shortcuts import redirect
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache

from accounts.models import Player, User
from accounts.players import current_player
from freecell_site.lib.repeats import say_once
from stats.export import personal_data_text


@never_cache
def download(request: HttpRequest) -> HttpResponseBase:
    """The link names its player, because another tab may have signed in or out since."""
    user = request.user if isinstance(request.user, User) else None
    player, named = current_player(request), request.GET.get("player")
    if not (_holds(player, named) if named else user or player):
        say_once(request, gettext("To download your data, sign in first."))
        return redirect("sign-in")
    return StreamingHttpResponse(
        personal_data_text(user, player),
        content_type="application/json",
        headers={"Content-Disposition": 'attachment; filename="solitaire-data.json"'},
    )


def _holds(player: Player | None, number: str) -> bool:
    """Whether that player's games are this one's, as a guest's are once they sign in."""
    if player is None:
        return False
    return number in map(str, [player.pk, *player.former_guests.values_list("pk", flat=True)])
