from datetime import date
from typing import Any

from django import template
from django.db import DatabaseError
from django.utils.translation import gettext

from accounts.players import current_player
from games.models import Result
from games.records.carrying_on import is_another_attempt
from games.text.messages import ends_streak
from stats import daily, summary
from stats.circles.standings import Mark
from stats.xp import xp_for

register = template.Library()
for name, page in [
    ("after_win", "after_win"),
    ("win_in_brief", "win_in_brief"),
    ("win_in_detail", "win_in_detail"),
]:
    register.inclusion_tag(f"stats/{page}.html", name=name)(summary.win_summary)
register.filter(is_another_attempt)


@register.inclusion_tag("stats/calendar.html", takes_context=True)
def daily_record(context: template.RequestContext, day: date, variant: str) -> dict[str, Any]:
    return daily.daily_record(context.request, day, variant) | {
        name: context.get(name) for name in ("posted", "stored")
    }


@register.simple_tag(takes_context=True)
def solved_variants(context: template.RequestContext, day: date) -> set[str]:
    return daily.solved_variants(context.request, day)


@register.filter
def xp_earned(result: Result) -> int:
    return xp_for(result.score, result.is_first)


@register.filter
def help_taken(result: Result) -> str:
    # Translators: Stands beside a win's time in a race, as "with help" does.
    return gettext("after seeing a solution") if result.saw_solution else gettext("with help")


@register.filter
def mark_name(mark: Mark) -> str:
    return {
        # Translators, on these: Stands beside a win's time, and says how it was made.
        Mark.HELPED: gettext("with help"),
        Mark.REPEATED: gettext("not at the first try"),
        Mark.LATER: gettext("on a later day"),
    }[mark]


@register.simple_tag(takes_context=True)
def streak_warning(context: template.RequestContext, variant: str) -> str:
    """A table does without it when the database is down."""
    try:
        player = current_player(context.request)
        tally = player.tallies.filter(variant=variant).first() if player else None
    except DatabaseError:
        return ""
    if not tally or tally.streak < summary.LEAST_STREAK:
        return ""
    return ends_streak(tally.streak) % {"streak": tally.streak}
