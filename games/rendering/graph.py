"""A review's graph of how far the win was after each move. Its places are percentages."""

from typing import Any

from games.solver.review import Findings

TOP, FOOT = 18, 94
"""They leave room for the marks."""


def graph(findings: Findings, moves: int) -> dict[str, Any]:
    known = {cursor: far for cursor, far in enumerate(findings.distances) if far is not None}
    farthest = max(known.values(), default=0) or 1

    def across(cursor: int) -> str:
        return f"{100 * cursor / (moves or 1):.1f}"

    def down(cursor: int) -> str:
        return f"{FOOT - (FOOT - TOP) * known.get(cursor, farthest) / farthest:.1f}"

    line = " ".join(f"{across(cursor)},{down(cursor)}" for cursor in known)
    lost_from = findings.lost_from
    return {
        "line": line,
        "area": line and f"{across(min(known))},100 {line} {across(max(known))},100",
        # From the last position that is not known to be lost, so that a last move shows too.
        "lost": "" if lost_from is None else across(max(lost_from - 1, 0)),
        "marks": [(across(one.cursor), down(one.cursor)) for one in findings.moments],
    }
