"""How a win's time compares with other people's, from the stored distributions alone."""

from dataclasses import dataclass

from django.db.models import Q

from accounts.models import Player
from games.models import Result
from stats.distributions import CROWD
from stats.models import MEDIANS, Distribution, Sample, daily_name
from stats.times import Times, times_by_hand


@dataclass(frozen=True)
class Comparison:
    seconds: int
    others: Times
    on_this_hand: bool

    @property
    def slower(self) -> int:
        return self.others.people - self.others.at_most(self.seconds)

    @property
    def percent(self) -> int:
        return 100 * self.slower // self.others.people

    @property
    def is_few(self) -> bool:
        return self.others.people < CROWD


def compare(win: Result) -> Comparison | None:
    """None when there is nobody to compare with."""
    return _compare(win, win.variant, {win.hand: CROWD, MEDIANS: 1})


def compare_with_the_day(win: Result) -> Comparison | None:
    return _compare(win, daily_name(win.variant), {win.hand: 1})


def _compare(win: Result, variant: str, people_needed: dict[int, int]) -> Comparison | None:
    selves = Player.objects.filter(Q(pk=win.player_id) | Q(merged_into=win.player_id))
    samples = Sample.objects.filter(variant=variant, player__in=selves)
    wanted = Distribution.objects.filter(variant=variant, hand__in=people_needed)
    # A recompute may commit between two queries, so read until the samples hold still.
    before, after = None, sorted(samples.values_list("wins", flat=True))
    while before != after:
        distributions = list(wanted.order_by("-hand"))
        before, after = after, sorted(samples.values_list("wins", flat=True))
    own = [times_by_hand(wins) for wins in after]
    for stored in distributions:
        left_out = [times[stored.hand] for times in own if stored.hand in times]
        others = Times(bytes(stored.packed), left_out)
        if others.people >= people_needed[stored.hand]:
            return Comparison(win.seconds, others, on_this_hand=stored.hand != MEDIANS)
    return None
