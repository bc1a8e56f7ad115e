"""The solver of Golf."""

from tests.benchmarks.deciding import figures


def measure():
    return figures("golf", least_decided=100)
