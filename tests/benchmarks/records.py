"""The recompute, the win summary, the profile, a circle and the admin at a million wins."""

import json
import os
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.servers import MANAGE, ROOT, site_env
from tests.services import postgresql, scratch_database

ROUNDS = 3


def measure():
    with (
        tempfile.TemporaryDirectory() as folder,
        postgresql(durable=True) as server,
        scratch_database(server) as small,
        scratch_database(server) as tenth,
        scratch_database(server) as full,
    ):

        def run(database, *command):
            env = site_env(Path(folder), DATABASE_URL=database)
            return subprocess.check_output(command, env=env, cwd=ROOT, text=True)

        def probe(database, *arguments):
            module = [sys.executable, "-m", "tests.benchmarks.records_probe"]
            return json.loads(run(database, *module, *arguments))

        runs = {}
        for database, players in [(small, 3), (tenth, 10_000), (full, 100_000)]:
            run(database, *MANAGE, "migrate")
            size = f"--players={players}", f"--wins={players * 10}"
            run(database, *MANAGE, "make_synthetic_data", *size)
            # The last player is the one whose pages are timed.
            own_wins = 5000 if database == full else 5
            run(database, *MANAGE, "make_synthetic_data", "--players=1", f"--wins={own_wins}")
            os.sync()
            runs[database] = probe(database, "recompute")
            probe(database, "circle")
        pages = [{db: probe(db, "pages") for db in (small, full)} for _ in range(ROUNDS)]
        admin = probe(full, "admin")

    big, little = runs[full], runs[tenth]
    yield Figure("Recompute from nothing, 1,000,000 wins", big["cold"], "s", at_most=30)
    yield Figure("  against a tenth of the size", big["cold"] / little["cold"], "x", at_most=12)
    yield Figure("Recompute again, with the samples in place", big["warm"], "s", at_most=30)
    yield Figure("  against a tenth of the size", big["warm"] / little["warm"], "x", at_most=12)
    yield Figure("Peak memory of the recomputing process", big["megabytes"], "MB", at_most=200)
    for name in ("Win summary", "Profile", "A full circle"):
        (few_ms, few_queries), (ms, queries) = (
            min(p[db][name] for p in pages) for db in (small, full)
        )
        yield Figure(f"{name}, 5,000 wins of a million", ms, "ms")
        yield Figure("  against a site with almost none", ms / few_ms, "x", at_most=2)
        yield Figure("  queries", queries, at_most=few_queries)
    for name, (ms, _queries) in admin.items():
        yield Figure(f"Admin: {name}", ms, "ms")
