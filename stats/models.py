from django.db import models
from django.utils.text import format_lazy
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from games.models import variant_choices
from games.records import daily
from stats.circles.models import Circle as Circle
from stats.circles.models import Member as Member

MEDIANS = 0
"""In place of a hand's number: each person's median time in the variant."""
DAILY = "daily"
"""In place of a variant: times on FreeCell's hands of the day, from games begun on that day."""
DAY_OF = "day-"
"""Before any other variant's name, the same for it."""
ALL_VARIANTS = ""


def daily_name(variant: str) -> str:
    """What a variant's hands of the day are called in samples and distributions."""
    return DAILY if variant == daily.VARIANT else DAY_OF + variant


def is_daily(name: str) -> bool:
    return name == DAILY or name.startswith(DAY_OF)


class Tally(models.Model):
    """One person's record in one variant, kept in step with their results."""

    player = models.ForeignKey(Player, models.CASCADE, related_name="tallies", db_index=False)
    variant = models.CharField(max_length=20, choices=variant_choices)
    played = models.PositiveIntegerField(default=0)
    wins = models.PositiveIntegerField(default=0)
    solved = models.PositiveIntegerField(default=0)
    xp = models.PositiveBigIntegerField(default=0)
    streak = models.PositiveIntegerField(default=0)
    best_streak = models.PositiveIntegerField(default=0)
    has_new_best_streak = models.BooleanField(default=False)
    """Whether the latest game made the best streak longer, and did not just equal it."""
    unaided_wins = models.PositiveIntegerField(default=0)
    # A win with help ends this streak, as a game that is given up does.
    unaided_streak = models.PositiveIntegerField(default=0)
    best_unaided_streak = models.PositiveIntegerField(default=0)
    best_seconds = models.PositiveIntegerField(null=True)
    median_seconds = models.PositiveIntegerField(null=True)
    fewest_moves = models.PositiveIntegerField(null=True)
    packed_times = models.BinaryField(null=True)
    """Every win's time, from which the median follows. Null until the tally is next counted."""

    class Meta:
        constraints = [models.UniqueConstraint(name="one_tally", fields=["player", "variant"])]

    @property
    def win_rate(self) -> int:
        return 100 * self.wins // self.played

    @property
    def unaided_rate(self) -> int:
        return 100 * self.unaided_wins // self.played


class Sample(models.Model):
    """What one person put into a variant's distributions, so that it can be left out for them."""

    pk = models.CompositePrimaryKey("player_id", "variant")
    # A constraint would have the recompute lock every player that it mentions.
    player = models.ForeignKey(Player, models.CASCADE, db_constraint=False, db_index=False)
    variant = models.CharField(max_length=20)
    wins = models.TextField()
    """Each ranked win's hand and seconds, all separated by spaces."""


class StalePlayer(models.Model):
    """Somebody whose ranked wins have changed since the last recompute.

    Triggers on the results' table add these (migration 0004), so no way of writing is missed.
    """

    player_id = models.BigIntegerField(db_index=True)


class RemovedSample(models.Model):
    """Times, with no owner, that the next recompute takes out. A trigger adds these too."""

    variant = models.CharField(max_length=20)
    wins = models.TextField()


def distribution_choices() -> dict[str, StrOrPromise]:
    variants = variant_choices()
    days = {
        daily_name(one): format_lazy("{}: hands of the day", name) for one, name in variants.items()
    }
    return variants | days


class Distribution(models.Model):
    """Everybody's times on a hand, or their medians, as of the last recompute."""

    variant = models.CharField(max_length=20, choices=distribution_choices)
    hand = models.PositiveIntegerField(help_text="0 stands for each person’s median.")
    people = models.PositiveIntegerField()
    packed = models.BinaryField()

    class Meta:
        constraints = [models.UniqueConstraint(name="one_distribution", fields=["hand", "variant"])]

    def __str__(self) -> str:
        times = "medians" if self.hand == MEDIANS else f"hand {self.hand}"
        return f"{self.get_variant_display()}, {times}"


class Recompute(models.Model):
    """One row: when the distributions were last brought up to date. Its lock keeps runs apart."""

    finished_at = models.DateTimeField(null=True)
    seconds_taken = models.FloatField(null=True)
    rebuilt_at = models.DateTimeField(null=True)
    """The last run that began from nothing."""


class HandFigures(models.Model):
    """How people have fared on one hand without help. It names nobody."""

    variant = models.CharField(max_length=20)
    hand = models.PositiveIntegerField()
    players = models.PositiveIntegerField()
    winners = models.PositiveIntegerField()
    usual_seconds = models.PositiveIntegerField(null=True, help_text="Of the ranked wins.")
    fewest_moves = models.PositiveIntegerField(null=True)

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(name="one_hand_figures", fields=["hand", "variant"])]


class StaleHand(models.Model):
    """A hand whose results have changed since its figures were counted. Triggers add these."""

    variant = models.CharField(max_length=20)
    hand = models.PositiveIntegerField()

    class Meta:
        default_permissions = ()


class DayTotal(models.Model):
    """A day's figures for the admin's front page. They name nobody, and outlast their results."""

    day = models.DateField()
    variant = models.CharField(max_length=20, blank=True, help_text="Empty for all together.")
    players = models.IntegerField(default=0)
    returning = models.IntegerField(default=0)
    games = models.IntegerField(default=0)
    wins = models.IntegerField(default=0)
    new_accounts = models.IntegerField(default=0)

    class Meta:
        verbose_name = "figures on the front page"
        default_permissions = ["view"]
        constraints = [models.UniqueConstraint(name="one_day_total", fields=["day", "variant"])]


class PlayerDay(models.Model):
    """What one person has put into a `DayTotal`."""

    # A constraint would have the count lock every player that it mentions.
    player = models.ForeignKey(Player, models.CASCADE, db_constraint=False, db_index=False)
    day = models.DateField()
    variant = models.CharField(max_length=20)
    games = models.PositiveIntegerField()
    wins = models.PositiveIntegerField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(name="one_player_day", fields=["player", "day", "variant"])
        ]


class Recount(models.Model):
    """A player whose days must be counted again, because a merge has moved results."""

    player = models.ForeignKey(Player, models.CASCADE, db_constraint=False)

    class Meta:
        default_permissions = ()


class NewAccount(models.Model):
    """An account that the totals lack. It names nobody, so it outlasts the account."""

    day = models.DateField()

    class Meta:
        default_permissions = ()


class Counting(models.Model):
    """One row: how far the daily totals have got. Its lock keeps counts apart."""

    settled_id = models.BigIntegerField(default=0, help_text="The next run reads later results.")
    newest_id = models.BigIntegerField(default=0, help_text="As of the last finished run.")
    finished_at = models.DateTimeField(null=True)

    class Meta:
        default_permissions = ()
