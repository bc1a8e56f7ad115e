"""A first start on a new data folder, beside release 4733960's."""

import tempfile
import time
from pathlib import Path
from urllib.request import urlopen

from tests.benchmarks.figures import Figure
from tests.servers import MANAGE, first_release, running_site


def first_start(command):
    with tempfile.TemporaryDirectory() as folder:
        started = time.monotonic()
        with running_site(Path(folder), command) as site:
            urlopen(f"{site.url}/uk/freecell/").read()
            return time.monotonic() - started


def measure():
    with tempfile.TemporaryDirectory() as folder:
        released = first_release(Path(folder))
        rounds = [(first_start(MANAGE), first_start(released)) for _ in range(3)]
    ours, theirs = map(min, zip(*rounds, strict=True))
    yield Figure("A first start", ours, "s")
    yield Figure(f"  against the release's ({theirs:.1f} s)", ours / theirs, "x", at_most=0.5)
