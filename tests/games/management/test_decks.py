"""`solve --decks`."""

import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

from games.engine.cards import CODE, DECK
from games.engine.deals import shuffled
from games.reading.decks import read_decks

CARDS = shuffled(DECK, 1)
PLAIN = " ".join(CODE[card] for card in CARDS)
SIGNS = str.maketrans({"T": "10", **dict(zip("CDHS", "♣♦♥♠", strict=True))})


def solved(*arguments):
    call_command("solve", *arguments, stdout=(printed := StringIO()))
    return [json.loads(line) for line in printed.getvalue().splitlines()]


@pytest.mark.parametrize(
    "text",
    [
        PLAIN.lower(),
        PLAIN.replace(" ", ""),
        PLAIN.replace(" ", ",\t"),
        PLAIN.translate(SIGNS),
        PLAIN.translate(SIGNS).translate(str.maketrans("AJQK", "ТВДК")),
        PLAIN.replace("JD", "jack of diamonds"),
        " ".join(code[::-1] for code in PLAIN.split()),
        json.dumps(PLAIN.split()),
        f"\ufeff# My decks\r\n\r\n1. {PLAIN}\r\n",
        f"45 {PLAIN}",
    ],
)
def test_a_deck_is_read_however_it_is_written(text):
    assert read_decks(text) == [CARDS]


def test_a_deck_is_solved_as_its_hand_is(tmp_path):
    (path := tmp_path / "decks").write_text(f"{PLAIN}\n{PLAIN}\n", "utf-16")
    (numbered,), decks = solved("pyramid", "1"), solved("pyramid", "--decks", path)
    assert [(one["hand"], one["moves"]) for one in decks] == [(None, numbered["moves"])] * 2


@pytest.mark.parametrize(
    ("arguments", "line", "cause"),
    [
        ("pyramid", PLAIN[3:], "Line 3 has 51 cards.*missing: JD$"),
        ("pyramid", PLAIN.replace("JD", "2D"), "Line 3 .*more than once: 2D; missing: JD"),
        ("pyramid", PLAIN.replace("9H", "9X"), "Line 3: 9X is not a card"),
        ("pyramid 5", PLAIN, "takes the place of hand numbers"),
        ("klondike", PLAIN, "--decks is for pyramid"),
    ],
)
def test_a_fault_is_named_with_its_line(tmp_path, arguments, line, cause):
    (path := tmp_path / "decks").write_text(f"{PLAIN}\n\n{line}\n")
    with pytest.raises(CommandError, match=cause):
        solved(*arguments.split(), "--decks", path)
