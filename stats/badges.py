"""A player's badges. They are derived from the stored results, so past play counts."""

from collections.abc import Sequence
from dataclasses import dataclass

from django.db.models import QuerySet
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import gettext

from games.art.emblems import emblem
from games.kinds import game_of
from games.models import Result
from games.solver.catalogue import catalogue
from stats.daily import DailyProgress, daily_progress
from stats.models import Tally

FIRST_BATCH = 100
THREE_GAMES = {"freecell", "klondike", "spider"}
SEVEN_GAMES = THREE_GAMES | {"pyramid", "tripeaks", "golf", "yukon"}
"""What two badges ask for. They stay as they are, so that a new game takes a badge from nobody."""


@dataclass(frozen=True)
class Badge:
    motif: str
    name: str
    meaning: str
    """Shown once it is earned."""
    how: str
    reached: int
    goal: int = 1

    @property
    def is_earned(self) -> bool:
        return self.reached >= self.goal

    @property
    def picture(self) -> SafeString:
        return mark_safe(emblem(self.motif))


def badges(tallies: Sequence[Tally], daily: DailyProgress, made_par: bool) -> list[Badge]:
    """The earned ones come first."""
    wins = sum(tally.wins for tally in tallies)
    streak = max((tally.best_streak for tally in tallies), default=0)
    won_games = {game_of(tally.variant).slug for tally in tallies if tally.wins}
    every = [
        Badge(
            "poppy",
            gettext("First win"),
            gettext("You won your first hand."),
            gettext("Win any hand."),
            wins,
        ),
        Badge(
            "wheat",
            gettext("Five in a row"),
            gettext("You won five hands of one game without giving any up."),
            gettext("Win five hands of one game without giving any up."),
            streak,
            5,
        ),
        Badge(
            "tree",
            gettext("Three classics"),
            gettext("You have won FreeCell, Klondike and Spider."),
            gettext("Win a hand each of FreeCell, Klondike and Spider."),
            len(THREE_GAMES & won_games),
            len(THREE_GAMES),
        ),
        Badge(
            "rainbow",
            gettext("All seven games"),
            gettext("You have won each of the seven games."),
            gettext("Win a hand each of the three classics, Pyramid, TriPeaks, Golf and Yukon."),
            len(SEVEN_GAMES & won_games),
            len(SEVEN_GAMES),
        ),
        Badge(
            "sun",
            gettext("A week of daily hands"),
            gettext("You won a hand of the day seven days in a row."),
            gettext("Win a hand of the day seven days in a row, in any of the games."),
            daily.best_streak,
            7,
        ),
        Badge(
            "guelder-rose",
            gettext("Twenty in a row"),
            gettext("You won twenty hands of one game without giving any up."),
            gettext("Win twenty hands of one game without giving any up."),
            streak,
            20,
        ),
        Badge(
            "moon",
            gettext("A month of daily hands"),
            gettext("You have won thirty hands of the day."),
            gettext("Win thirty hands of the day. Past days from the calendar count too."),
            daily.solved,
            30,
        ),
        Badge(
            "star",
            gettext("A hundred wins"),
            gettext("You have won a hundred times."),
            gettext("Win a hundred times, in any of the games."),
            wins,
            100,
        ),
        Badge(
            "owl",
            gettext("As good as the computer"),
            gettext("You won FreeCell in no more moves than the computer, with no hints."),
            gettext(
                "Win FreeCell in no more moves than the computer, with no hints. Let the cards go "
                "to the foundations by themselves."
            ),
            made_par,
        ),
    ]
    return sorted(every, key=lambda badge: not badge.is_earned)


def earned_by(win: Result, tallies: Sequence[Tally], is_daily: bool) -> list[Badge]:
    """Those that the player would lack without their latest win. Only what it changes is read."""
    results = Result.objects.filter(player=win.player_id)
    if results.filter(won=True, finished_at__gt=win.finished_at).exists():
        return []  # A table may still show an earlier win, which the tallies have left behind.
    others = results.exclude(pk=win.pk)
    with_days = [tally.variant for tally in tallies] if is_daily else []
    made_par = not win.helped and win.moves <= catalogue(win.variant).par(win.hand, win.autoplay)
    before = badges(
        [_less_a_win(one) if one.variant == win.variant else one for one in tallies],
        daily_progress(others, with_days),
        made_par and has_made_par(others, tallies),
    )
    lacked = {badge.motif for badge in before if not badge.is_earned}
    now = badges(tallies, daily_progress(results, with_days), made_par)
    return [badge for badge in now if badge.is_earned and badge.motif in lacked]


def _less_a_win(tally: Tally) -> Tally:
    """As far as badges look."""
    best_streak = tally.best_streak - tally.has_new_best_streak
    return Tally(variant=tally.variant, wins=tally.wins - 1, best_streak=best_streak)


def has_made_par(results: QuerySet[Result], tallies: Sequence[Tally]) -> bool:
    return any(_has_made_par_in(results, tally.variant) for tally in tallies if tally.wins)


def _has_made_par_in(results: QuerySet[Result], variant: str) -> bool:
    """Par is not in the database. Among very many wins, one of the shortest is likely to do."""
    known = catalogue(variant)
    if not known.longest_par:
        return False
    # Par counts on autoplay.
    wins = results.filter(won=True, helped=False, autoplay=True, variant=variant)
    shortest = wins.filter(moves__lte=known.longest_par).order_by("moves", "hand")
    start, end = 0, FIRST_BATCH
    while True:
        batch = list(shortest.values_list("moves", "hand")[start:end])
        if any(moves <= known.pars[hand] for moves, hand in batch):
            return True
        if len(batch) < end - start:
            return False
        start, end = end, end * 8
