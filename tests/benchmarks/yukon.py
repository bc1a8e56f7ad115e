"""The solver of Yukon."""

from tests.benchmarks.deciding import figures


def measure():
    return figures("yukon", least_decided=90)
