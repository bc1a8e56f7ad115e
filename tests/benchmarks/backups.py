"""`backup` and `restore` at a million wins and at a tenth of that, on both databases."""

import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.benchmarks.figures import Figure
from tests.servers import MANAGE, Site, site_env
from tests.services import postgresql, scratch_database

WINS = 1_000_000
# The peak of the largest process among a command and its programs, such as pg_dump.
PEAK = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss / 1024)
"""
COUNT = "from games.models import Result; print(Result.objects.count())"


def cost(site, *arguments):
    """Seconds, megabytes, and the last line printed."""
    start = time.monotonic()
    command = [sys.executable, "-c", PEAK, *MANAGE, *arguments]
    *_, line, peak = subprocess.check_output(command, env=site.env, text=True).splitlines()
    return time.monotonic() - start, float(peak), line


def round_trip(server, wins):
    with (
        tempfile.TemporaryDirectory() as folder,
        scratch_database(server) as first,
        scratch_database(server) as second,
    ):
        full = Site("", None, site_env(Path(folder, "full"), DATABASE_URL=first))
        empty = Site("", None, site_env(Path(folder, "empty"), DATABASE_URL=second))
        full.manage("migrate")
        full.manage("make_synthetic_data", f"--players={wins // 10}", f"--wins={wins}")
        *backup, path = cost(full, "backup")
        *restore, _ = cost(empty, "restore", path, "--no-input")
        restored = int(empty.manage("shell", "--no-imports", f"--command={COUNT}"))
        return {"backup": backup, "restore": restore}, Path(path).stat().st_size, restored


def measure():
    with postgresql(durable=True) as postgres:
        for name, server in [("SQLite", ""), ("PostgreSQL", postgres)]:
            tenth, _, _ = round_trip(server, WINS // 10)
            costs, size, restored = round_trip(server, WINS)
            yield Figure(f"{name}: the file, 1,000,000 wins", size / 1e6, "MB")
            for step, (seconds, megabytes) in costs.items():
                yield Figure(f"{name}: {step}", seconds, "s")
                yield Figure("  peak memory", megabytes, "MB")
                growth = megabytes / tenth[step][1]
                yield Figure("  against a tenth of the wins", growth, "x", at_most=1.1)
            yield Figure(f"{name}: wins restored", restored, at_least=WINS)
