"""Whether cost follows what changed: merging, one more win, a download and the recompute."""

import json
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.servers import MANAGE, ROOT, site_env
from tests.services import postgresql, scratch_database


def measure():
    with postgresql(durable=True) as server, scratch_database(server) as database:
        yield from _measure_on("PostgreSQL", database)
    yield from _measure_on("SQLite", "")


def _measure_on(name, database):
    with tempfile.TemporaryDirectory() as folder:

        def run(*command):
            env = site_env(Path(folder), DATABASE_URL=database)
            return subprocess.check_output(command, env=env, cwd=ROOT, text=True)

        def probe(what):
            return json.loads(run(sys.executable, "-m", "tests.benchmarks.changes_probe", what))

        run(*MANAGE, "migrate")
        run(*MANAGE, "make_synthetic_data", "--players=100000", "--wins=1000000")
        runs, merges, wins, download = map(probe, ["recompute", "merge", "win", "download"])

    yield Figure(f"{name}: a full recompute of a million wins", runs["full"], "s", at_most=30)
    yield Figure("  after 100 new wins, against it", runs["new"] / runs["full"], "x", at_most=0.05)
    yield Figure("  after 100 new wins", 1000 * runs["new"], "ms")
    yield Figure("  and those hands' own figures", 1000 * runs["hands"], "ms")
    yield Figure("  with nothing changed", 1000 * runs["idle"], "ms")
    yield Figure("Merging a guest's 50,000 results", merges["large"], "s", at_most=10)
    yield Figure("  against 5,000", merges["large"] / merges["small"], "x", at_most=12)
    yield Figure("  the longest wait of another player's win meanwhile", merges["other"], "s")
    yield Figure("One more win after 50,000", 1000 * wins["old"], "ms")
    yield Figure("  against a new player's", wins["old"] / wins["new"], "x", at_most=2)
    yield Figure("  its summary, against a new player's", wins["summary"], "x")
    yield Figure("Their download's peak memory, above the idle process", download, "MB", at_most=50)
