import hashlib
from collections import deque
from dataclasses import replace

from django.db import models
from django.utils import timezone
from django_stubs_ext import StrOrPromise

from accounts.models import Player
from freecell_site.lib.name_field import NAME_LENGTH
from games.engine.packing import unpack_moves
from games.engine.play import Play, replay
from games.engine.position import Position
from games.kinds import VARIANT_NAMES
from games.solver.search import Finding, Verdict

FASTEST_MS_A_MOVE = 250


def variant_choices() -> dict[str, StrOrPromise]:
    return dict(VARIANT_NAMES)


class Result(models.Model):
    """A finished play: won, or given up for another hand."""

    play_id = models.UUIDField(unique=True)
    player = models.ForeignKey(Player, models.CASCADE, related_name="results", db_index=False)
    variant = models.CharField(max_length=20, choices=variant_choices)
    hand = models.PositiveIntegerField()
    won = models.BooleanField()
    moves = models.PositiveIntegerField()
    elapsed_ms = models.PositiveBigIntegerField()
    score = models.PositiveIntegerField()
    helped = models.BooleanField()
    log = models.TextField()
    autoplay = models.BooleanField(db_default=True, default=True)
    splits = models.TextField(blank=True, db_default="", default="")
    hints = models.TextField(blank=True, db_default="", default="")
    begun_on = models.DateField(null=True, blank=True, help_text="The day of the deal, in Kyiv.")
    finished_at = models.DateTimeField()
    is_first = models.BooleanField("first win of this hand", default=False)
    is_retry = models.BooleanField("won after giving it up", default=False, db_default=False)
    saw_solution = models.BooleanField(
        default=False, db_default=False, help_text="Such a game is helped too."
    )
    is_surplus = models.BooleanField(
        "from more people than one household has", default=False, db_default=False
    )
    struck = models.BooleanField("unranked by an admin", default=False)
    ranked = models.GeneratedField(
        expression=models.ExpressionWrapper(
            models.Q(
                is_first=True,
                is_retry=False,
                is_surplus=False,
                helped=False,
                struck=False,
                elapsed_ms__gte=models.F("moves") * FASTEST_MS_A_MOVE,
            ),
            models.BooleanField(),
        ),
        output_field=models.BooleanField(),
        db_persist=True,
    )

    class Meta:
        indexes = [
            models.Index(name="result_history", fields=["player", "finished_at", "id"]),
            models.Index(name="result_hand", fields=["hand", "id"]),
            models.Index(name="result_finished", fields=["finished_at"]),
            models.Index(name="result_own_hand", fields=["player", "variant", "hand"]),
            models.Index(name="result_ending", fields=["player", "won", "finished_at"]),
            # The wins that can be set against par, shortest first.
            models.Index(
                name="result_shortest",
                fields=["player", "variant", "moves", "hand"],
                condition=models.Q(won=True, helped=False, autoplay=True),
            ),
            # All that a recompute reads, in its order, without the rows' move logs.
            models.Index(
                name="result_ranked",
                fields=["player", "variant", "hand", "elapsed_ms"],
                condition=models.Q(ranked=True),
            ),
        ]
        constraints = [
            models.UniqueConstraint(
                name="one_first_win",
                fields=["player", "variant", "hand"],
                condition=models.Q(is_first=True),
            ),
        ]

    def __str__(self) -> str:
        ending = "won" if self.won else "given up"
        return f"{self.get_variant_display()}, hand {self.hand}, {ending}"

    @property
    def seconds(self) -> int:
        return self.elapsed_ms // 1000

    @property
    def start(self) -> Play:
        return Play.deal(self.variant, self.hand).with_autoplay(self.autoplay)

    def rebuilt_play(self) -> Play:
        start = self.start
        position = deque(replay(start.rules, self.hand, self.log), maxlen=1)[0]
        return replace(
            start,
            position=position,
            log=self.log,
            cursor=self.moves,
            elapsed_ms=self.elapsed_ms,
            helped=self.helped,
            hints=self.hints,
        )


class SeenSolution(models.Model):
    """When a person was first shown how to win a hand."""

    player = models.ForeignKey(
        Player, models.CASCADE, related_name="seen_solutions", db_index=False
    )
    variant = models.CharField(max_length=20)
    hand = models.PositiveIntegerField()
    seen_at = models.DateTimeField()

    class Meta:
        default_permissions = ()
        constraints = [
            models.UniqueConstraint(name="one_sighting", fields=["player", "variant", "hand"])
        ]


class RaceEntry(models.Model):
    """A game that was played from somebody's race link."""

    challenge = models.ForeignKey(Result, models.CASCADE, related_name="+", db_index=False)
    result = models.ForeignKey(Result, models.CASCADE, related_name="+")
    # The results' players, kept here so that a profile finds its races without reading its games.
    sender = models.ForeignKey(Player, models.CASCADE, related_name="races_sent")
    taker = models.ForeignKey(Player, models.CASCADE, related_name="races_taken")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(name="one_entry", fields=["challenge", "result"])]


class RaceName(models.Model):
    """What a player has chosen to be called by whoever races with them."""

    player = models.OneToOneField(
        Player, models.CASCADE, primary_key=True, related_name="race_name"
    )
    name = models.CharField(max_length=NAME_LENGTH)

    class Meta:
        default_permissions = ["view", "delete"]

    def __str__(self) -> str:
        return f"Player {self.player_id}’s name"  # The admin's log outlasts a name.


class Household(models.Model):
    """What one network address has sent today. It holds short hashes, and no address."""

    day = models.DateField()
    key = models.CharField(max_length=16)
    games = models.PositiveIntegerField(default=0)
    moves = models.PositiveIntegerField(default=0)
    busy_until = models.FloatField(
        default=0, help_text="When its burst is whole again, in Unix time."
    )
    people = models.JSONField(default=dict, help_text="By variant, those whose games have weight.")

    class Meta:
        default_permissions = ()
        constraints = [models.UniqueConstraint(name="one_household", fields=["day", "key"])]


class Day(models.Model):
    """A hand of the day. It is drawn when somebody first asks for it, unless an admin pinned it."""

    variant = models.CharField(
        max_length=20, choices=variant_choices, default="freecell", db_default="freecell"
    )
    date = models.DateField()
    hand = models.PositiveIntegerField()

    class Meta:
        verbose_name = "hand of the day"
        verbose_name_plural = "hands of the day"
        constraints = [
            models.UniqueConstraint(name="one_hand_a_day", fields=["date", "variant"]),
            models.UniqueConstraint(name="one_day_a_hand", fields=["variant", "hand"]),
        ]

    def __str__(self) -> str:
        return f"{self.date}: {self.get_variant_display()}, hand {self.hand}"


class Review(models.Model):
    """What the solver made of a finished play. It is kept for a while, and can be made again."""

    result = models.OneToOneField(Result, models.CASCADE, primary_key=True)
    findings = models.JSONField(default=dict, help_text="What it has found so far.")
    is_done = models.BooleanField(default=False)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)


class Search(models.Model):
    """What a long search found for one position. It belongs to nobody."""

    key = models.CharField(primary_key=True, max_length=32)
    verdict = models.CharField(max_length=8, blank=True, help_text="Empty until it answers.")
    line = models.TextField(blank=True)
    created_at = models.DateTimeField(default=timezone.now, db_index=True)

    @property
    def finding(self) -> Finding:
        return Finding(Verdict(self.verdict or Verdict.UNKNOWN), tuple(unpack_moves(self.line)))


def search_key(play: Play, position: Position) -> str:
    piles = [position[pile] for pile in play.rules.piles]
    text = f"{play.variant}.{play.autoplay}.{piles}{position.passes or ''}"
    return hashlib.sha256(text.encode()).hexdigest()[:32]
