"""The backs of the cards. Each is a file, so only the one in use is fetched.

Run `python -m games.art.backs` after changing a chart.
"""

from pathlib import Path

from . import charts
from .deck import CARD, back_cloth
from .stitches import half, quarter

FOLDER = Path(__file__).parents[1] / "static/games/backs"

# The cloth, the colour of the "+" thread, and the ornament.
BACKS = {
    "red": (charts.BACK_CLOTH, "#e8791c", quarter("back", charts.BACK)),
    "blue": ("#174a9c", "#e8791c", quarter("back", charts.SUNFLOWER)),
    "green": ("#14573a", "#d8322c", half("back", charts.TREE)),
    "night": ("#1b1b22", "#e23b34", quarter("back", charts.LATTICE)),
}


def picture(name: str) -> str:
    cloth, thread, ornament = BACKS[name]
    stitching = f'<g stroke="{thread}">{ornament}</g>'
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{CARD}">'
        f'<path fill="{charts.PAPER}" d="M0 0h100v145H0"/>'
        f"{back_cloth(cloth, stitching)}</svg>\n"
    )


if __name__ == "__main__":
    for back in BACKS:
        (FOLDER / f"{back}.svg").write_text(picture(back))
