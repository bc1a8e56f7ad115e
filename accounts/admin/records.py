"""What the pages of a user and of a player both say about their games."""

from django.db.models import Sum
from django.urls import reverse
from django.utils.html import format_html
from django.utils.timezone import localtime

from accounts.models import Player

NO_GAMES = "No games"


def results_link(player: Player | None) -> str:
    if player is None:
        return NO_GAMES
    url = reverse("admin:games_result_changelist", query={"player": player.pk})
    return format_html('<a href="{}">Results</a>', url)


def last_game(player: Player | None) -> str:
    last = player.results.order_by("finished_at", "pk").last() if player else None
    return f"{localtime(last.finished_at):%Y-%m-%d %H:%M}: {last}" if last else NO_GAMES


def xp(player: Player | None) -> str:
    return f"{player.tallies.aggregate(xp=Sum('xp', default=0))['xp'] if player else 0:,}"


def counts(player: Player | None) -> str:
    """One line for each variant."""
    tallies = player.tallies.order_by("variant") if player else []
    lines = (
        f"{one.get_variant_display()}: {one.played:,} played, {one.wins:,} won, "
        f"{one.solved:,} solved"
        for one in tallies
    )
    return "\n".join(lines) or NO_GAMES
