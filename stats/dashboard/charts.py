"""The front page's charts and tables, from the stored totals alone."""

from dataclasses import dataclass
from datetime import date, timedelta
from typing import Any

from django.db.models import Min, Sum
from django.utils import timezone

from accounts.models import MailCount
from games.kinds import VARIANT_NAMES
from stats.dashboard.counting import FIGURES
from stats.models import ALL_VARIANTS, DayTotal

PERIODS = (30, 90, 365)


@dataclass(frozen=True)
class Series:
    label: str
    values: list[int]

    @property
    def total(self) -> int:
        return sum(self.values)


@dataclass(frozen=True)
class Chart:
    """A bar for each day. The second series is drawn in front of the first."""

    days: list[date]
    series: list[Series]
    adds_up: bool = True
    """People do not: most of one day's are the next day's too."""

    @property
    def top(self) -> int:
        return max(1, *(max(one.values) for one in self.series))

    @property
    def bars(self) -> list[tuple[date, list[tuple[str, int]]]]:
        return [
            (day, [(one.label, one.values[n]) for one in self.series])
            for n, day in enumerate(self.days)
        ]


def figures(period: str, variant: str) -> dict[str, Any]:
    """Takes the query as it was typed, and falls back on thirty days of every variant."""
    length = next((one for one in PERIODS if str(one) == period), PERIODS[0])
    variant = variant if variant in VARIANT_NAMES else ALL_VARIANTS
    today = timezone.localdate()
    days = [today - timedelta(ago) for ago in reversed(range(length))]
    totals = DayTotal.objects.filter(day__range=(days[0], today))
    by_day = {name: _by_day(totals.filter(variant=name)) for name in {variant, ALL_VARIANTS}}
    mail = _by_day(MailCount.objects.filter(day__gte=days[0]))

    def chart(rows: dict[date, Any], adds_up: bool = True, **labels: str) -> Chart:
        series = [
            Series(label, [getattr(rows.get(day), name, 0) for day in days])
            for name, label in labels.items()
        ]
        return Chart(days, series, adds_up)

    play = [
        chart(by_day[variant], adds_up=False, players="Players", returning="Returning"),
        chart(by_day[variant], games="Games", wins="Wins"),
    ]
    accounts = [
        chart(by_day[ALL_VARIANTS], new_accounts="New accounts"),
        chart(mail, sent="Emails sent", failed="Failed at the first try"),
    ]
    columns = [one for drawn in play + accounts for one in drawn.series]
    sums = {f"all_{name}": Sum(name) for name in FIGURES}
    variants: Any = totals.exclude(variant=ALL_VARIANTS).values("variant").annotate(**sums)
    # The days before the site opened are no part of an average.
    opened = DayTotal.objects.aggregate(first=Min("day", default=today))["first"]
    days_open = sum(day >= opened for day in days)
    return {
        "periods": PERIODS,
        "period": length,
        "variant_names": VARIANT_NAMES,
        "variant_name": VARIANT_NAMES.get(variant),
        "variant": variant,
        "play": play,
        "accounts": accounts,
        "columns": columns,
        "rows": list(zip(days, *(one.values for one in columns), strict=True))[::-1],
        "games": sum(row.games for row in by_day[ALL_VARIANTS].values()),
        "variants": [
            {**row, "players_a_day": row["all_players"] / days_open}
            for row in variants.order_by("-all_games", "variant")
        ],
    }


def _by_day(rows: Any) -> dict[date, Any]:
    return {row.day: row for row in rows}
