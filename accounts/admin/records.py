"""What the pages of a user and of a player both say about their games."""

from django.contrib import admin
from django.db.models import Sum
from django.urls import reverse
from django.utils.html import format_html
from django.utils.timezone import localtime

from accounts.models import Player, User

NO_GAMES = "No games"


def _player(row: Player | User) -> Player | None:
    return row if isinstance(row, Player) else getattr(row, "player", None)


class RecordFields:
    def results(self, row: Player | User) -> str:
        if not (player := _player(row)):
            return NO_GAMES
        url = reverse(
            "admin:games_result_changelist", query={"player": player.merged_into_id or player.pk}
        )
        return format_html('<a href="{}">Results</a>', url)

    def last_game(self, row: Player | User) -> str:
        player = _player(row)
        last = player.results.order_by("finished_at", "pk").last() if player else None
        return f"{localtime(last.finished_at):%Y-%m-%d %H:%M}: {last}" if last else NO_GAMES

    @admin.display(description="XP")
    def xp(self, row: Player | User) -> str:
        player = _player(row)
        return f"{player.tallies.aggregate(xp=Sum('xp', default=0))['xp'] if player else 0:,}"

    @admin.display(description="games")
    def counts(self, row: Player | User) -> str:
        """One line for each variant."""
        tallies = player.tallies.order_by("variant") if (player := _player(row)) else []
        lines = (
            f"{one.get_variant_display()}: {one.played:,} played, {one.wins:,} won, "
            f"{one.solved:,} solved"
            for one in tallies
        )
        return "\n".join(lines) or NO_GAMES
