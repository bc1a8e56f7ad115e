"""What a win came to: XP, level, and its time beside other people's."""

from typing import Any

from django.db.models import Sum
from django.utils.translation import gettext

from games.models import Result
from stats.charts import times_chart
from stats.comparison import compare
from stats.daily import daily_wins, streaks_of
from stats.models import Tally
from stats.xp import Level, xp_for


def win_summary(win: Result, rival: Result | None = None, origin: str = "") -> dict[str, Any]:
    earned = xp_for(win.score, win.is_first)
    total = Tally.objects.filter(player=win.player_id).aggregate(xp=Sum("xp"))["xp"] or 0
    comparison = compare(win)
    is_race = rival and rival != win and (rival.variant, rival.hand) == (win.variant, win.hand)
    daily = next(iter(daily_wins(Result.objects.filter(pk=win.pk), win.variant).values()), None)
    own = Result.objects.filter(player=win.player_id)
    return {
        "win": win,
        "origin": origin,
        "rival": rival if is_race else None,
        "daily": daily,
        "has_own_comparison": bool(is_race or (daily and daily.comparison)),
        "streak": daily and streaks_of(daily_wins(own, win.variant))[0],
        "earned": earned,
        "level": Level(total),
        "is_new_level": Level(max(total - earned, 0)).number < Level(total).number,
        "comparison": comparison,
        "chart": comparison and times_chart(comparison),
        "why_unranked": _why_unranked(win),
    }


def _why_unranked(win: Result) -> str:
    if win.ranked or not win.is_first:
        return ""
    if win.helped:
        return gettext("The computer helped you, so your time will not count against others.")
    return gettext("Your time will not count against others.")
