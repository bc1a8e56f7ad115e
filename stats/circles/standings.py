"""Who stands where. It is read from the stored wins, so a late one takes its place by itself."""

from collections import Counter
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from datetime import date
from enum import IntEnum
from typing import NamedTuple

from accounts.models import Player
from games.models import Day, Result
from stats.circles.models import Circle, Member


class Mark(IntEnum):
    """Why a win ranks below the plain ones."""

    NONE = 0
    HELPED = 1
    REPEATED = 2
    LATER = 3


class Win(NamedTuple):
    result_id: int
    seconds: int
    moves: int
    mark: Mark

    @property
    def order(self) -> tuple[bool, bool, int, int]:
        return self.mark == Mark.LATER, self.mark != Mark.NONE, self.seconds, self.moves


class Standing(NamedTuple):
    member: Member
    win: Win
    place: int


class Total(NamedTuple):
    member: Member
    first_places: int
    wins: int


Wins = dict[tuple[int, str, date], Win]
"""By player, variant and day."""


def first_wins(
    members: Iterable[Member], variants: Collection[str], first: date, last: date
) -> Wins:
    """Only a person's first win of a day's hand counts, so playing it again gains nothing."""
    days = Day.objects.filter(variant__in=variants, date__range=(first, last))
    day_of = {
        (variant, hand): day for variant, hand, day in days.values_list("variant", "hand", "date")
    }
    results = Result.objects.filter(
        player__in={member.player_id for member in members},
        variant__in=variants,
        hand__in={hand for _, hand in day_of},
        won=True,
        begun_on__gte=first,
    )
    columns = "pk", "player_id", "variant", "hand", "begun_on", "elapsed_ms", "moves"
    rows = results.values_list(*columns, "helped", "is_first", "is_retry", named=True)
    wins: Wins = {}
    for row in rows.order_by("begun_on", "finished_at"):
        day = day_of.get((row.variant, row.hand))
        if day is None or row.begun_on is None or row.begun_on < day:
            continue
        marks = {
            Mark.LATER: row.begun_on > day,
            Mark.HELPED: row.helped,
            Mark.REPEATED: row.is_retry or not row.is_first,
        }
        mark = next((one for one, holds in marks.items() if holds), Mark.NONE)
        win = Win(row.pk, row.elapsed_ms // 1000, row.moves, mark)
        wins.setdefault((row.player_id, row.variant, day), win)
    return wins


def ranked(circle: Circle, day: date, wins: Wins) -> list[Standing]:
    """The members who have won that day's hand, best first. Equal wins share a place."""
    winners = [
        (win, member)
        for member in circle.members.all()
        if (win := wins.get((member.player_id, circle.variant, day)))
    ]
    winners.sort(key=lambda winner: winner[0].order)
    orders = [win.order for win, _ in winners]
    return [Standing(member, win, orders.index(win.order) + 1) for win, member in winners]


def totals(days: Iterable[list[Standing]]) -> list[Total]:
    """As for a streak, only a hand that was begun on its own day counts."""
    counted = [one for day in days for one in day if one.win.mark != Mark.LATER]
    wins = Counter(one.member for one in counted)
    first_places = Counter(one.member for one in counted if one.place == 1)
    rows = (Total(member, first_places[member], count) for member, count in wins.items())
    return sorted(rows, key=lambda row: (-row.first_places, -row.wins, row.member.pk))


@dataclass(frozen=True)
class CircleDay:
    """One of a person's circles, as a line in their profile or at a win."""

    circle: Circle
    winners: int
    place: int | None


def circle_days(player: Player | None, day: date, variant: str = "") -> list[CircleDay]:
    if player is None:
        return []
    own = Circle.objects.filter(members__player=player).order_by("members__pk")
    circles = list((own.filter(variant=variant) if variant else own).prefetch_related("members"))
    members = [member for circle in circles for member in circle.members.all()]
    wins = first_wins(members, {circle.variant for circle in circles}, day, day)
    lines = []
    for circle in circles:
        places = {one.member.player_id: one.place for one in ranked(circle, day, wins)}
        lines.append(CircleDay(circle, len(places), places.get(player.pk)))
    return lines
