"""What the FreeCell search thinks of a position. `tests/tuning/freecell.py` finds the figures."""

from typing import NamedTuple


class Weights(NamedTuple):
    move: float
    card: float
    """Each card that is not home."""
    break_: float
    """A card that does not build on the one under it; the next four add to this."""
    break_rank: float
    rise: float
    over_lower: float
    over_own_suit: float
    run_over_lower: float
    """A card that does build, but has a lower one somewhere beneath."""
    low_head: float
    """A column headed by a card far from a King."""
    empty_column: float
    cell: float
    cells_squared: float
    cell_rank: float
    covering: float
    """Each card on one that a foundation needs next."""
    covering_lowest: float
    going_home: float
    """This and the rest judge a move before its position is built."""
    starts_autoplay: float
    frees_mover: float
    frees_base: float


# fmt: off
QUICK = Weights(4.2, 2.14, 3.62, 2.76, -.39, 2.63, .02, .76, 4.4, 5.7, 1.62, .98, 2.62, .53, 1.52,
                1.95, .41, 2.2, 1.58)
SHORT = Weights(4.8, .97, 2.75, 1.91, .7, 2.49, .71, .34, 1.18, 4.41, .83, .82, 2.56, .61, 1.16,
                .6, .67, .29, 1.06)
# fmt: on
"""Tuned at 12 and at 130 positions to a move. QUICK pays a little less for a move, for speed."""

ENDING = SHORT._replace(move=6.3)
"""Affordable only late in a game, where there is less to search."""

# fmt: off
RESCUERS = [
    Weights(4.8, 2.29, 7.79, 1.8, -1.16, .46, 1.09, .73, 4.45, 9.83, 1.99, 1.4, 3.2, .12, 1.11,
            1.59, .24, 5.57, 1.73),
    Weights(4.8, 2.32, 2.12, 6.63, .06, 3.86, 1.45, 1.46, 2.1, 13.58, 2.98, 1.46, .67, .49, .83,
            3.04, 1.59, 4.64, 2.58),
    Weights(4.8, 1.72, 11.31, 1.16, -1.31, .65, .04, .57, 3.65, 10.56, 2.51, 1.06, 3.52, -.1, 1.56,
            1.29, -.55, -.34, 1.42),
]
# fmt: on
"""Other opinions, each tuned on the hands that those before it left: `tests/tuning/rescuers.py`."""

# fmt: off
TWO_CELLS = Weights(4.8, 2.34, 3.7, 4.37, -.23, .62, -.49, .45, 3.16, 9.37, 1.93, 1.09, 2.49, .74,
                    1.19, 2.58, .11, 3.99, 1.82)
ONE_CELL = Weights(4.8, 1.03, 3., 5.69, -.13, 1.46, -.43, .77, 9.69, 9.17, 1.93, 1.15, 3.57, .43,
                   .86, 1.8, .23, 4.66, 2.01)
# fmt: on
"""Tuned on hands that can be won with that many cells, at 25 positions to a move."""
