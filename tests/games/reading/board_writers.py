"""Writes a position as people and programs do, in a random mix of ways."""

import json
from itertools import zip_longest

from games.engine.cards import CODE
from games.engine.foundations import FOUNDATIONS
from games.engine.freecell import CELLS, COLUMNS

RANKS = {
    "letters": "A 2 3 4 5 6 7 8 9 T J Q K",
    "ten": "A 2 3 4 5 6 7 8 9 10 J Q K",
    "numbers": "1 2 3 4 5 6 7 8 9 10 11 12 13",
    "ukrainian": "Т 2 3 4 5 6 7 8 9 10 В Д К",
    "words": "ace two three four five six seven eight nine ten jack queen king",
}
SPELLINGS = [
    ("letters", "CDHS", "{rank}{suit}"),
    ("letters", "cdhs", "{rank}{suit}"),
    ("ten", "CDHS", "{rank}{suit}"),
    ("ten", "♣♦♥♠", "{rank}{suit}"),
    ("ten", "♣♦♥♠", "{rank} {suit}"),
    ("ten", "♣♦♥♠", "{suit}{rank}"),
    ("numbers", "CDHS", "{suit}{rank}"),
    ("numbers", "cdhs", "{rank}{suit}"),
    ("ukrainian", "тбчп", "{rank}{suit}"),
    ("words", ["clubs", "diamonds", "hearts", "spades"], "{rank} of {suit}"),
]
SEPARATORS = [" ", " ", "  ", ",", ", ", ";", "\t", " | ", "|", "/", " / ", "-", " - ", ""]
NUMBERINGS = ["", "", "{n}. ", "{n}: ", "{n}) ", "{n} ", "{n}\t", "{zero}: ", "#{n} ", "line {n}: "]
COLUMN_LABELS = [": ", "Column {n}: ", "col{n}=", "cascade: ", "Стовпець {n}: ", "Pile {n}\n"]
BRACKETS = ["{}", "{}", "{}", "[{}]", "({})", '"{}"']


class Writer:
    def __init__(self, position, chance):
        self.position, self.chance, self.choice = position, chance, chance.choice
        ranks, self.suits, self.form = chance.choice(SPELLINGS)
        self.ranks = dict(zip("A23456789TJQK", RANKS[ranks].split(), strict=True))
        self.columns = [self.cards(pile) for pile in COLUMNS]
        self.rows = list(zip_longest(*self.columns))
        self.between = chance.choice([one for one in SEPARATORS if one or " " not in self.form])
        self.hides_empty_columns = False

    def cards(self, pile):
        return [
            self.form.format(rank=self.ranks[rank], suit=self.suits["CDHS".index(suit)])
            for rank, suit in (CODE[card] for card in self.position[pile])
        ]

    def text(self, layout):
        body = layout(self)
        if layout in (Writer.as_json, Writer.as_json_of_described_piles):
            return body
        home = " ".join(self.cards(pile)[-1] for pile in FOUNDATIONS if self.position[pile])
        cells = " ".join("".join(self.cards(pile)) or "-" for pile in CELLS)
        head = [f"{self.choice(['Foundations', 'Home', 'Основи'])}: {home}"] * bool(home)
        head += [f"{self.choice(['Freecells', 'FC', 'Free cells'])}: {cells}"] * (
            cells != "- - - -"
        )
        if layout is Writer.columns_under_unlabelled_cells and cells != "- - - -":
            return "\n".join([*head[:-1], cells, "", body])
        title = self.choice([[], [], ["My game, as saved"], ["# hand 5", ""]])
        return "\n".join(title + self.choice([[*head, body], [*head, "", body], [body, *head]]))

    def groups(self, groups, labels):
        label, brackets = self.choice(labels), self.choice(BRACKETS)
        texts = [brackets.format(self.between.join(cards)) for cards in groups]
        return [label.format(n=n, zero=n - 1) + text for n, text in enumerate(texts, 1)]

    def column_lines(self):
        lines = self.groups(self.columns, NUMBERINGS + COLUMN_LABELS)
        # A blank line at the end cannot be told from spacing, and nor can one left out.
        if self.chance.random() < 0.15:
            self.hides_empty_columns = True
            lines = [line for line, cards in zip(lines, self.columns, strict=True) if cards]
        return self.choice(["\n", "\n", "\r\n", "\n\n"]).join(lines)

    def columns_under_unlabelled_cells(self):
        self.hides_empty_columns = True
        return "\n".join(self.groups(filter(None, self.columns), NUMBERINGS + COLUMN_LABELS))

    def columns_on_one_line(self):
        # One separator for both would make an empty column look like a gap in a row.
        others = [one for one in SEPARATORS if one.strip() != self.between.strip()]
        outer = self.choice([one for one in (SEPARATORS if all(self.columns) else others) if one])
        lines = self.groups(self.columns, [*[""] * 8, "{n}: ", ": ", "Column {n}: "])
        self.hides_empty_columns = not outer.strip(" -")
        return outer.join(lines)

    def a_card_a_line(self):
        self.hides_empty_columns = True
        return self.choice(["\n", "\n\n", "\n---\n"]).join(
            map("\n".join, filter(None, self.columns))
        )

    def row_lines(self):
        gap = self.choice(["", "", "--", ".", None])
        if (gap, self.between) == ("", "  "):  # That would line cards up under the wrong ones.
            gap = "  "
        rows = [[card or gap for card in row if card or gap is not None] for row in self.rows]
        return "\n".join(self.groups(rows, [*NUMBERINGS, "Row {n}: "]))

    def rows_after_colons(self):
        """With gaps only at their ends they would be columns, padded."""
        rows = [[card or "-" for card in row] for row in self.rows]
        has_gaps = any("-" in row[:at] for row in rows for at, one in enumerate(row) if one != "-")
        return "\n".join(self.groups(rows, [": "] if has_gaps else [""]))

    def gapless_rows_after_colons(self):
        return "\n".join(self.groups([[*filter(None, row)] for row in self.rows], [": "]))

    def lined_up_after_colons(self):
        return "\n".join(f": {line}" for line in self.rows_lined_up().splitlines())

    def columns_upside_down(self):
        labels = ["{n}. ", ": ", "Column {n}: ", *[""] * 3 * all(self.columns)]
        return "\n".join(self.groups([cards[::-1] for cards in self.columns], labels))

    def rows_under_shuffled_headings(self):
        order = self.chance.sample(range(8), 8)
        heading = self.choice(["{n}", "Column {n}", "Стовпець {n}", "col{n}", "{letter}"])
        between, gap = self.choice([(",", ""), ("\t", ""), (";", ""), (" ", "--"), (" | ", "-")])
        headings = [heading.format(n=at + 1, letter="ABCDEFGH"[at]) for at in order]
        rows = ([row[at] or gap for at in order] for row in self.rows)
        return "\n".join(map(between.join, [headings, *rows]))

    def columns_under_shuffled_headings(self):
        heading = self.choice(
            [
                "Column {n}",
                "## Column {n}",
                "Tableau {n}:",
                "Pile {letter}",
                "{nth} column",
                "{n}-й стовпець",
            ]
        )
        nths = ["First", "Second", "Third", "Fourth", "Fifth", "Sixth", "Seventh", "Eighth"]
        return "\n".join(
            heading.format(n=at + 1, letter="ABCDEFGH"[at], nth=nths[at])
            + f"\n{self.between.join(self.columns[at])}"
            for at in self.chance.sample(range(8), 8)
        )

    def rows_upwards(self):
        rows = [[card or "-" for card in row] for row in reversed(self.rows)]
        return "\n".join(self.groups(rows, ["", ": "]))

    def rows_lined_up(self):
        width = max(len(card) for cards in self.columns for card in cards) + self.choice([1, 2])
        align = self.choice([str.ljust, str.rjust])
        return "\n".join("".join(align(card or "", width) for card in row) for row in self.rows)

    def rows_on_one_line(self):
        rows = [[card for card in row if card] for row in self.rows]
        return self.choice([" ", " | ", "; ", " / "]).join(self.groups(rows, [""]))

    def as_json(self):
        key, piles = self.choice(
            [
                *((key, self.columns) for key in ("columns", "tableau piles", "board")),
                ("cascades", [" ".join(cards) for cards in self.columns]),
                ("piles", {f"column{n}": cards for n, cards in enumerate(self.columns, 1)}),
                *((key, self.rows) for key in ("rows", "board", "tableau", "tableauRows")),
            ]
        )
        board = {
            "hand": 5,
            "freecells": [next(iter(self.cards(pile)), None) for pile in CELLS],
            "foundations": [self.cards(pile)[self.choice([0, -1]) :] for pile in FOUNDATIONS],
            key: piles,
        }
        is_bare = sum(map(len, self.columns)) == 52 and self.chance.random() < 0.5
        text = json.dumps(piles if is_bare else board, indent=self.choice([None, 2]))
        return text.replace('"', "'") if self.chance.random() < 0.2 else text

    def as_json_of_described_piles(self):
        """In any order, since each says what it is."""
        describe = self.choice(
            [
                lambda n: {"id": n},
                lambda n: {"column": n - 1},
                lambda n: {"name": f"Column {n}"},
                lambda n: {"type": "tableau", "index": n - 1},
                lambda n: {"number": n, "type": "cascade", "open": True},
            ]
        )
        key = self.choice(["cards", "items"])
        piles = [describe(n) | {key: cards} for n, cards in enumerate(self.columns, 1)]
        cells = [next(iter(self.cards(pile)), None) for pile in CELLS]
        piles.append({"type": self.choice(["cells", "reserve", "freecell"]), key: cells})
        home = [card for pile in FOUNDATIONS for card in self.cards(pile)[-1:]]
        piles.append({key: home, "type": "foundation"})
        self.chance.shuffle(piles)
        return json.dumps(self.choice([piles, {"hand": 5, "piles": piles}]))
