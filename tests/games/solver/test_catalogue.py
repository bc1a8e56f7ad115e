import json
from collections import Counter
from random import Random
from statistics import mean

import pytest
from django.core.management import CommandError, call_command

from games.engine.freecell import FreeCell
from games.engine.variants import VARIANTS
from games.solver.catalogue import LEVELS, Catalogue, catalogue, catalogue_path
from games.solver.freecell.grading import survey
from games.solver.solve import wins

SHIPPED = catalogue("freecell")


def test_every_hand_is_won_but_11982():
    assert [hand for hand in range(1, 100_000) if not SHIPPED.pars[hand]] == [11982]
    assert FreeCell.lost_hands == {11982}
    assert mean(par for par in SHIPPED.pars if par) <= 41
    assert catalogue_path("freecell").stat().st_size < 1_000_000


def test_every_level_has_thousands_of_hands():
    counts = Counter(SHIPPED.levels)
    assert all(counts[level] > 5000 for level in LEVELS)


@pytest.mark.parametrize("variant", VARIANTS)
def test_the_shipped_lines_win_and_are_par_where_there_is_one(variant):
    rules, known = VARIANTS[variant], catalogue(variant)
    for hand in Random(1).sample(sorted(known.lines), 20):
        assert wins(rules, rules.deal(hand), known.line(hand))
        assert known.pars[hand] == (len(known.line(hand)) if known.longest_par else 0)


@pytest.mark.parametrize("hand", range(7, 100_000, 9973))
def test_the_catalogue_is_what_todays_solver_gives(hand):
    """If this fails after a change to the search or its weights, run build_catalogue."""
    found = survey("freecell", hand)
    assert (found.par, found.slow_line) == (SHIPPED.pars[hand], SHIPPED.lines.get(hand, ""))


def test_the_command_resumes_after_half_a_line(tmp_path):
    progress, output = tmp_path / "progress", tmp_path / "catalogue"
    progress.write_text(json.dumps([1, 99, 10, 10, ""]) + "\n[2, 4")
    call_command("build_catalogue", progress=progress, output=output, last=4)
    assert Catalogue.unpacked(output.read_bytes()).pars[1:5] == bytes([99]) + SHIPPED.pars[2:5]
    assert sorted(json.loads(row)[0] for row in progress.read_text().splitlines()) == [1, 2, 3, 4]


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        ("--last 4", "--output"),
        ("--last 0", "--last must be"),
        ("--proven 4", "takes no --proven"),
        ("freecell-2 --regrade", "Only freecell"),
        ("klondike --regrade", "Only freecell"),
    ],
)
def test_a_trial_or_a_wrong_option_cannot_replace_the_shipped_catalogue(arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("build_catalogue", *arguments.split())
