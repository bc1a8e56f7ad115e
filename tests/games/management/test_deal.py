import pytest
from django.core.management import CommandError, call_command


def test_hands_are_printed_by_column_with_a_blank_line_between(capsys):
    call_command("deal", "freecell", "1", "617")
    first, second = capsys.readouterr().out.split("\n\n")
    assert first.splitlines()[0] == "JD KD 2S 4C 3S 6D 6S"
    assert second.splitlines()[7] == "AH KH TC JS 2S QH"


@pytest.mark.parametrize(
    ("hand", "column"),
    [("3000000000", "8D TS JS TD JH JD JC"), ("6000000000", "2D 2C QS 8D KD 8C 4C")],
)
def test_freecell_pros_hands(capsys, hand, column):
    call_command("deal", "freecell", hand)
    assert capsys.readouterr().out.splitlines()[0] == column


@pytest.mark.parametrize(
    ("arguments", "cause"),
    [
        (["poker", "1"], "'poker' is not a variant"),
        (["freecell", "1", "0"], "'0' is not a hand"),
        (["freecell"], "at least one hand"),
    ],
)
def test_bad_input_is_named_and_nothing_is_printed(capsys, arguments, cause):
    with pytest.raises(CommandError, match=cause):
        call_command("deal", *arguments)
    assert capsys.readouterr().out == ""
