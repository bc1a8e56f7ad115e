from datetime import timedelta
from itertools import cycle
from xml.etree import ElementTree

import pytest
from django.utils import translation

from games.art import emblems
from games.art.stitches import THREADS, half, quarter, whole
from games.engine.deals import LAST_HAND
from games.engine.variants import VARIANTS
from games.models import Day
from games.records.daily import today
from games.solver.catalogue import catalogue
from stats import badges
from stats.daily import daily_progress
from stats.summary import win_summary
from stats.tallies import refresh_tally
from tests.hands import WON
from tests.stats.people import a_guest, stored_win

pytestmark = pytest.mark.django_db
PARS = catalogue("freecell").pars


@pytest.fixture
def player():
    return a_guest()


@translation.override("en")
def earned(player):
    results = player.results.all()
    for variant in set(results.values_list("variant", flat=True)):
        refresh_tally(player, variant)
    tallies, daily = list(player.tallies.all()), daily_progress(results, VARIANTS)
    every = badges.badges(tallies, daily, badges.has_made_par(results, tallies))
    return {badge.name for badge in every if badge.is_earned}


def test_each_says_what_it_means_or_how_to_earn_it(visit, finish):
    assert not visit("/en/profile/").one("[data-earned]")
    finish(WON)
    page = visit("/en/profile/")
    assert page.text("[data-earned]") == "First win You won your first hand."
    assert page.text('[data-badge="wheat"]') == (
        "Five in a row Win five hands of one game without giving any up. So far: 1 of 5"
    )
    assert {badge["data-badge"] for badge in page.all("[data-badge]")} == set(emblems.MOTIFS)


@pytest.mark.parametrize(
    ("name", "goal"), [("Five in a row", 5), ("Twenty in a row", 20), ("A hundred wins", 100)]
)
def test_wins_earn_a_badge_that_a_later_loss_leaves(player, name, goal):
    for hand in range(1, goal):
        stored_win(player, 60, hand)
    assert name not in earned(player)
    stored_win(player, 60, goal)
    stored_win(player, 60, won=False, is_first=False)
    assert name in earned(player)


def test_the_badges_for_three_games_and_for_seven_need_a_win_of_each(player):
    for variant in ("freecell", "klondike", "klondike-turn-3"):
        stored_win(player, 60, variant=variant)
    stored_win(player, 60, variant="spider-1", won=False, is_first=False)
    assert "Three classics" not in earned(player)
    stored_win(player, 60, variant="spider-2")
    assert "Three classics" in earned(player)
    for variant in ("pyramid", "tripeaks", "golf", "yukon"):
        assert "All seven games" not in earned(player)
        stored_win(player, 60, variant=variant)
    assert "All seven games" in earned(player)


@pytest.mark.parametrize(
    ("days", "days_late", "expected"),
    [(6, 0, []), (7, 0, ["week"]), (29, 1, []), (30, 1, ["month"]), (30, -1, [])],
)
def test_daily_hands(player, days, days_late, expected):
    for hand in range(1, days + 1):
        day = Day.objects.create(date=today() - timedelta(days=9 + hand), hand=hand)
        for is_first in (True, False):
            begun_on = day.date + timedelta(days=days_late)
            stored_win(player, 60, hand, begun_on=begun_on, is_first=is_first)
    assert [name.split()[1] for name in earned(player) if "daily" in name] == expected


@pytest.mark.parametrize(("days", "expected"), [(6, []), (7, ["week"]), (30, ["month", "week"])])
def test_daily_hands_count_in_whichever_game(player, days, expected):
    for hand, variant in zip(range(1, days + 1), cycle(VARIANTS)):
        day = Day.objects.create(variant=variant, date=today() - timedelta(days=hand), hand=hand)
        stored_win(player, 60, hand, variant=variant, begun_on=day.date)
    assert sorted(name.split()[1] for name in earned(player) if "daily" in name) == expected


@pytest.mark.parametrize(
    ("fields", "is_earned"),
    [
        ({}, True),
        ({"is_first": False}, True),
        ({"moves": PARS[2] + 1}, False),
        ({"helped": True}, False),
        ({"autoplay": False}, False),
        ({"variant": "klondike"}, False),
        ({"won": False, "is_first": False}, False),
    ],
)
def test_par(player, fields, is_earned):
    stored_win(player, 60, 3, moves=200)
    stored_win(player, 60, 2, **{"moves": PARS[2]} | fields)
    assert ("As good as the computer" in earned(player)) is is_earned


def test_par_is_found_behind_any_number_of_shorter_wins(player, monkeypatch):
    monkeypatch.setattr(badges, "FIRST_BATCH", 1)
    longest = max(range(LAST_HAND + 1), key=PARS.__getitem__)
    for hand in range(1, 9):
        stored_win(player, 60, hand, moves=PARS[hand] + 1)
    assert "As good as the computer" not in earned(player)
    stored_win(player, 60, longest, moves=PARS[longest])
    assert "As good as the computer" in earned(player)


@pytest.mark.parametrize("motif", emblems.MOTIFS)
def test_a_motif_fills_its_patch_with_known_threads(motif):
    sew, chart = emblems.MOTIFS[motif]
    width, height = {whole: (17, 17), half: (9, 17), quarter: (9, 9)}[sew]
    assert list(map(len, chart.split())) == [width] * height
    assert set(chart) <= {*THREADS, ".", "\n"}
    assert ElementTree.fromstring(emblems.emblem(motif)).find(".//path") is not None


@translation.override("en")
def announced(win):
    refresh_tally(win.player, win.variant)
    return [badge.name for badge in win_summary(win)["new_badges"]()]


def test_a_badge_is_announced_by_the_win_that_earns_it_and_by_no_later_one(player):
    def streak(first):
        return [announced(stored_win(player, 60, first + n, moves=500)) for n in range(6)]

    assert streak(1) == [["First win"], [], [], [], ["Five in a row"], []]
    stored_win(player, 60, won=False, is_first=False)
    assert streak(11) == [[]] * 6
    at_par = [announced(stored_win(player, 60, hand, moves=PARS[hand])) for hand in (21, 22)]
    assert at_par == [["As good as the computer"], []]
    games = [stored_win(player, 60, variant="klondike"), stored_win(player, 60, variant="spider-1")]
    assert [announced(win) for win in games] == [[], ["Three classics"]]
    assert announced(stored_win(player, 60, variant="spider-2")) == []


def test_an_earlier_win_that_is_shown_again_does_not_take_a_later_ones_badge(player):
    wins = [stored_win(player, 60, hand, moves=500) for hand in range(1, 6)]
    assert [announced(win) for win in wins] == [[], [], [], [], ["Five in a row"]]


@pytest.mark.parametrize(
    ("fields", "queries"),
    [({"moves": 500}, 1), ({"helped": True}, 1), ({"autoplay": False}, 1), ({}, 2)],
)
def test_announcing_reads_no_history(player, fields, queries, django_assert_num_queries):
    for hand in range(1, 12):
        win = stored_win(player, 60, hand, won=hand != 6, is_first=hand != 6, **fields)
    refresh_tally(player, win.variant)
    tallies = list(player.tallies.all())
    with django_assert_num_queries(queries):
        assert badges.earned_by(win, tallies, is_daily=False) == []


def test_the_seventh_day_in_a_row_announces_its_badge(player):
    said = []
    for hand in range(1, 9):
        day = Day.objects.create(date=today() - timedelta(days=8 - hand), hand=hand)
        said.append(announced(stored_win(player, 60, hand, moves=500, begun_on=day.date)))
    assert said[5:] == [[], ["A week of daily hands"], []]
