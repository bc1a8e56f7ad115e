"""The pictures: a prince, a bride in her wreath, a Cossack, and a garland for the Ace.

The origin lies between the eyes. The frame runs from -90 to 90 across, and from -86 to 120 down.
"""

from typing import NamedTuple

from .pen import (
    BLACK,
    BLUE,
    BROWN,
    GOLD,
    GREEN,
    PAPER,
    RED,
    SUIT,
    line,
    mirrored,
    repeated,
    shape,
    use,
)

SKIN, BLUSH, SILVER = "#fbd9b5", "#f5b49a", "#e4e2df"

FLOWER = line(RED, 13, "M0-7A7 7 0 1 1-1-7", "0 8.8") + line(GOLD, 8, "M0 0h0")
SPRIG = shape(GOLD, "M0 0Q4-15 20-13 16 0 0 0 4 15 20 13 16 0 0 0")

SHIRT = (
    shape(PAPER, "M-86 120Q-80 56-18 50H18Q80 56 86 120")
    + shape(RED, "M0 68l7 8-14 16 14 16-7 8-7-8 14-16-14-16z")
    + shape(SKIN, "M-13 30V50Q0 70 13 50V30")
)
FACE = shape(SKIN, "M-31-36V0C-31 58 31 58 31 0V-36") + mirrored(
    "F1",
    line(BLUSH, 11, "M19 16h0"),
    line(BLUSH, 2, "M5-6Q3 4 6 15L0 18"),
    shape(PAPER, "M8 0q8-8 16-1-8 6-16 1"),
    line(BLACK, 7, "M16-1h0"),
    line(BLACK, 2, "M8-1q8-8 18 0M7-11q9-6 18-1"),
)


class Court(NamedTuple):
    """Only the robe differs by suit, so the sprite holds the rest once."""

    behind: str
    robe: str
    front: str


KING = Court(
    "",
    shape(SUIT, "M-86 120Q-86 52-30 44H30Q86 52 86 120M-36-30C-38-78 38-78 36-30"),
    mirrored(
        "K1",
        line(GOLD, 2, "M0 107l7 8 7-8 7 8 7-8 7 8 7-8 7 8 7-8 7 8 7-8 7 8"),
        shape(PAPER, "M0 40H30Q66 44 76 70 50 96 0 94V40"),
        line(BLACK, 4, "M46 56v4M61 65v4M44 74v4M25 80v4"),
        shape(SILVER, "M28-30Q46-16 43 10 56 32 34 44L20 30"),
    )
    + use("face")
    + mirrored(
        "K2",
        shape(SILVER, "M0 35Q12 36 14 26 28 22 31 6 42 54 0 82M8 46q3 12-2 22M20 42q0 10-4 18"),
        shape(PAPER, "M0 20Q12 15 20 25q6 7 15 4Q22 44 0 25"),
        shape(
            GOLD,
            "M0-74Q4-52 13-48 22-52 24-68q2 18 9 20 8-3 12-14L35-22Q18-28 0-28"
            "M0-42q20 0 38 5Q20-42 0-42",
        ),
        line(RED, 8, "M0-76h0M24-70h0M46-63h0M0-35h0M14-34h0M28-31h0"),
    )
    + shape(GOLD, "M-72 120V22h6V120M-69-12C-96 2-78 22-69 22S-42 2-69-12Q-82 6-69 22-56 6-69-12"),
)

QUEEN = Court(
    mirrored(
        "Q1",
        shape(BLUE, "M40-30Q66 0 76 62L52 70"),
        shape(GOLD, "M36-30Q56 10 60 70H34"),
        shape(BROWN, "M0-50Q44-50 42 10 42 40 46 60H10"),
    )
    + use("shirt"),
    mirrored("Q2", shape(SUIT, "M30 53 52 62Q46 94 60 120H16Q34 90 30 53")),
    use("face")
    + mirrored(
        "Q3",
        line(RED, 7, "M0 64Q14 62 17 50M0 73Q22 70 26 53", "0 7"),
        line(RED, 3, "M60 78l4 9 5-5 3 10 5-4M62 104l5 6 4-7 5 6 4-7M0 28l9-2Q5 32 0 30"),
        line(GOLD, 3, "M37 62Q40 94 25 118", "0 6"),
        shape(BROWN, "M0-44H30L34 6Q26-22 0-30"),
        shape(GOLD, "M0-82 9-66 22-76 24-50H0"),
        shape(GREEN, "M30-50q6-18 24-16-2 12-12 18 16-6 24 6-8 10-24 8"),
        repeated("flower", "M0 0 42-18 32-39 12-49 0 0"),
    ),
)

JACK = Court(
    shape(BROWN, "M-70 120V-44h4V120")
    + shape(SILVER, "M-68-80Q-52-50-68-40-84-50-68-80V-40")
    + use("shirt"),
    mirrored("J1", shape(SUIT, "M16 42 28 40 32 52Q82 60 86 120H14Q24 80 16 42"))
    + shape(SUIT, "M-24-56C-10-92 62-84 62-16Q44-26 30-50"),
    use("face")
    + mirrored(
        "J2",
        line(GOLD, 4, "M19 45Q26 80 17 118M24 76H44M24 90H42M21 104H39M62 70Q54 94 62 118"),
        line(BLUSH, 3, "M0 32l6-1"),
        shape(BROWN, "M30-30Q40-8 30 8M0 20Q10 17 16 23q5 4 12 0Q20 34 8 25H0"),
        shape(BROWN, "M0-62Q22-62 36-56 42-38 36-20 20-26 0-26"),
        line(BLACK, 2, "M6-53l2 3M18-52l2 3M29-48l2 3M12-43l2 3M24-40l2 3M5-35l2 3"),
    )
    + shape(PAPER, "M-20-38Q-50-52-42-82-18-70-20-38L-36-70")
    + line(GOLD, 11, "M-20-38h0M62-12h0"),
)

COURTS = {"J": JACK, "Q": QUEEN, "K": KING}

GARLAND = mirrored(
    "A1", repeated("sprig", "M0 102 16 100 37 93 55 79 67 60 73 38 73 16 67-6 56-25 41-40")
) + repeated("flower", "M0 0V100 0")
