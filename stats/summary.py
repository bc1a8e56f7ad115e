"""What a win came to: XP, level, and its time beside other people's."""

from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext

from games.models import Result
from games.records.races import is_race, race_name
from stats.badges import earned_by
from stats.charts import times_chart
from stats.circles.standings import circle_days
from stats.comparison import compare
from stats.daily import daily_progress, daily_wins
from stats.models import HandFigures, Tally
from stats.xp import Level, xp_for

LEAST_STREAK = 2
"""Fewer wins in a row are not spoken of."""


def win_summary(win: Result, rival: Result | None = None, origin: str = "") -> dict[str, Any]:
    earned = xp_for(win.score, win.is_first)
    tallies = list(Tally.objects.filter(player=win.player_id).defer("packed_times"))
    total = sum(tally.xp for tally in tallies)
    in_a_row = sum(tally.streak for tally in tallies if tally.variant == win.variant)
    comparison = compare(win)
    rival = rival if rival and is_race(win, rival) else None
    daily = next(iter(daily_wins(Result.objects.filter(pk=win.pk), win.variant).values()), None)
    own = Result.objects.filter(player=win.player_id)
    circles = circle_days(win.player, daily.day, win.variant) if daily and win.is_first else []
    return {
        "win": win,
        "circles": circles,
        "has_no_name": not race_name(win.player_id),
        "rival_name": race_name(rival.player_id) if rival else "",
        "origin": origin,
        "rival": rival,
        "daily": daily,
        "has_own_comparison": bool(rival or circles or (daily and daily.comparison)),
        "streak": daily and daily_progress(own, [win.variant]).streaks.get(win.variant, 0),
        "wins_in_a_row": in_a_row if in_a_row >= LEAST_STREAK else 0,
        "figures": _figures(win),
        "earned": earned,
        "level": Level(total),
        "is_new_level": Level(max(total - earned, 0)).number < Level(total).number,
        "new_badges": lambda: earned_by(win, tallies, daily is not None),
        "comparison": comparison,
        "is_first_winner": lambda: win.ranked and not _others_wins(win).exists(),
        "chart": comparison and times_chart(comparison),
        "why_unranked": _why_unranked(win),
    }


def _figures(win: Result) -> HandFigures | None:
    """They are counted every two minutes, and this win may just have broken their record."""
    figures = HandFigures.objects.filter(variant=win.variant, hand=win.hand).first()
    if figures and figures.fewest_moves and not win.helped:
        figures.fewest_moves = min(figures.fewest_moves, win.moves)
    return figures


def _others_wins(win: Result) -> QuerySet[Result]:
    wins = Result.objects.filter(variant=win.variant, hand=win.hand, won=True)
    return wins.exclude(player=win.player_id)


def _why_unranked(win: Result) -> str:
    if win.ranked or not win.is_first:
        return ""
    if win.saw_solution:
        return gettext(
            "You have seen a solution or a review, so your time will not count against others."
        )
    if win.is_retry:
        return gettext(
            "You have played this hand before, so your time will not count against others."
        )
    if win.helped:
        return gettext("The computer helped you, so your time will not count against others.")
    return gettext("Your time will not count against others.")
