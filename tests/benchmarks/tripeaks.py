"""The solver of TriPeaks."""

from tests.benchmarks.deciding import figures


def measure():
    return figures("tripeaks", least_decided=100)
