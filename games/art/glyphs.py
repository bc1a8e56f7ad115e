"""Path data for the ranks and suits."""

# Centre lines for a round pen about 6 wide; each is 30 tall and about 22 across.
# The ten is condensed so that it clears the suit in the jumbo index.
RANKS = {
    "A": "M0 30 11 0h2L24 30M4 22H20",
    "2": "M1 6C4-3 21-2 21 8c0 8-13 12-20 22H22",
    "3": "M2 3C8-3 20-1 20 7q0 7-10 7 11 0 11 8c0 9-14 11-20 4",
    "4": "M18 30V0H16L0 22H24",
    "5": "M19 0H4L2 14c7-4 19-3 19 6 0 11-13 13-20 7",
    "6": "M18 1C7-3 1 4 1 17c0 18 21 16 21 4C22 9 5 9 1 19",
    "7": "M1 0H22Q11 13 8 30",
    "8": "M11 14c-12-2-12-14 0-14s12 12 0 14c-14 2-14 16 0 16s14-14 0-16",
    "9": "M4 29c11 4 18-3 18-16C22-5 1-3 1 9c0 12 17 12 21 2",
    "T": "M0 4 4 0V30M22 0c-11 0-11 30 0 30s11-30 0-30",
    "J": "M9 0H19V21c0 12-18 12-18 1",
    "Q": "M13 0c-17 0-17 30 0 30s17-30 0-30M15 21 27 31",
    "K": "M1 0V30M21 0 1 19M9 12 22 30",
}

# Туз, валет and дама, in the same pen. The король shares the King's letter.
CYRILLIC_RANKS = {
    "A": "M0 0H24M12 0V30",
    "J": "M2 14h9c12 0 12-14 0-14H2V30H12c14 0 14-16-1-16",
    "Q": "M0 32V26H27v6M3 26Q8 19 8 0H22V26",
}

# Outlines in a 100 by 100 box. The club is deeply notched and the spade is one sharp mass,
# so that their silhouettes differ even when they are a few pixels wide.
SUITS = {
    "C": "M45 53C38 43 28 37 28 23a22 22 0 0 1 44 0c0 14-10 20-17 30 8-3 12-10 23-10"
    "a21 21 0 0 1 0 42c-12 0-18-8-25-17q1 22 14 32H33q13-10 14-32c-7 9-13 17-25 17"
    "a21 21 0 0 1 0-42c11 0 15 7 23 10",
    "D": "M50 0Q68 28 92 50 68 72 50 100 32 72 8 50 32 28 50 0",
    "H": "M50 98C36 76 2 57 2 30 2-2 41-6 50 23 59-6 98-2 98 30 98 57 64 76 50 98",
    "S": "M50 0C62 22 93 39 93 62c0 24-30 28-39 11q1 18 13 27H33q12-9 13-27C37 90 7 86 7 62"
    " 7 39 38 22 50 0",
}

# The eight-pointed star of the embroideries, in the same box.
STAR = (
    "M48 46l-22-22v-22l22 22zm4 0l22-22v-22l-22 22zm0 8l22 22v22l-22-22zm-4 0l-22 22v22l22-22z"
    "m-2-2l-22 22h-22l22-22zm0-4l-22-22h-22l22 22zm8 0l22-22h22l-22 22zm0 4l22 22h22l-22-22z"
)
