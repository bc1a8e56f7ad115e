"""Runs the benchmarks behind docs/performance.md: `bin/benchmark [NAME...]`."""

import importlib
import os
import sys

import django

NAMES = [
    "moves",
    "page",
    "response",
    "load",
    "faults",
    "records",
    "backups",
    "dashboard",
    "changes",
    "hints",
    "coach",
    "advice",
    "solver",
    "difficulty",
    "fewer_cells",
    "levels",
    "pyramid",
    "tripeaks",
    "golf",
    "yukon",
    "other_solvers",
]
PARTS = ["first_visits"]  # Of `load`.

chosen = sys.argv[1:] or NAMES
if unknown := set(chosen) - {*NAMES, *PARTS}:
    sys.exit(f"No benchmark {unknown.pop()!r}: give any of {', '.join(NAMES + PARTS)}")
os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

all_met = True
for name in chosen:
    print(f"\n{name}")
    for figure in importlib.import_module(f"tests.benchmarks.{name}").measure():
        print(figure, flush=True)
        all_met &= figure.is_met
sys.exit(not all_met)
