import pytest

from games.engine.deals import BadHandError, read_hand_number
from games.engine.freecell import FreeCell


@pytest.mark.parametrize("hand", [0, -1, 100_000])
def test_there_are_no_other_hands(hand):
    with pytest.raises(BadHandError):
        FreeCell().deal(hand)


@pytest.mark.parametrize(
    "typed", [" 617 ", "#617", "№ 617", "№617", "00617", "No. 617", "617.", "６１７", "\u200e617"]
)
def test_ways_of_typing_617(typed):
    assert read_hand_number(typed) == 617


@pytest.mark.parametrize(
    "typed",
    [
        *("Game #617", "розклад № 617", "617,", "hand 617!", "«617»", "(617)", "Гра: 617-а"),
        *("FreeCell Game #617 is hard", "Павук, 2 масті, розклад №\u00a0617"),
    ],
)
def test_words_and_signs_may_stand_around_it(typed):
    assert read_hand_number(typed) == 617


@pytest.mark.parametrize("typed", ["11 982", "11,982", "11.982", "11\u00a0982", "11\u202f982"])
def test_ways_of_grouping_thousands(typed):
    assert read_hand_number(typed) == 11982


@pytest.mark.parametrize(
    "typed", ["", "0", "100000", "abc", "-5", "6.17", "1 2", "61O", "#1 or #2", "9" * 5000]
)
def test_what_is_not_a_hand_number(typed):
    with pytest.raises(BadHandError, match="1 to 99999"):
        read_hand_number(typed)
