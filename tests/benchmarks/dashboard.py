"""The admin's front page and the job behind it at a million results, on PostgreSQL."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.servers import MANAGE, ROOT, site_env
from tests.services import postgresql, scratch_database


def measure():
    with tempfile.TemporaryDirectory() as folder, postgresql(durable=True) as server:

        def probe(players):
            with scratch_database(server) as database:
                env = site_env(Path(folder), DATABASE_URL=database)
                for command in [
                    [*MANAGE, "migrate"],
                    [*MANAGE, "make_synthetic_data", f"--players={players}", f"--wins={players}0"],
                    [sys.executable, "-m", "tests.benchmarks.dashboard_probe"],
                ]:
                    output = subprocess.check_output(command, env=env, cwd=ROOT, text=True)
                return json.loads(output)

        small, full = probe(100), probe(100_000)

    yield Figure("Front page, 1,000,000 results", full["page"], "ms")
    yield Figure("  against 1,000 results", full["page"] / small["page"], "x", at_most=2)
    yield Figure("  showing a year", full["year"], "ms")
    yield Figure("First count, over all its runs", full["first"], "s")
    yield Figure("Count after 100 new games, ten of them late", full["new"] * 1000, "ms")
    yield Figure("  against the first", full["new"] / full["first"] * 100, "%", at_most=5)
    yield Figure("Count when nothing has changed", full["idle"] * 1000, "ms")
    yield Figure("Totals that differ from a count of every row", full["wrong"], at_most=0)
    yield Figure("Results filtered to one past day", full["filter"], "ms")
