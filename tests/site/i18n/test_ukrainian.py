"""The Ukrainian keeps to the glossary in docs/translating.md."""

import re

import pytest
from django.conf import settings

from freecell_site.i18n.checks import translations
from freecell_site.i18n.compile import po_paths
from freecell_site.i18n.po_files import read_po

DAILY = ("/circles/", "daily", "calendar", "no_such_day")
"""Parts of the paths of the screens whose only hand is the hand of the day."""
PATIENCE = r"[Пп]асьянс\w*+(?! дня| [«А-Я])"
"""The word, other than in «пасьянс дня» or before a game's name."""


@pytest.fixture(scope="module")
def texts():
    catalogue = read_po(po_paths(settings.CATALOGUE_DIR)["uk"])
    return [(entry, text) for entry in catalogue for text in translations(entry)]


def places_are_daily(entry):
    return [any(part in path for part in DAILY) for path, _ in entry.occurrences]


def test_a_hand_has_one_name_on_each_screen(texts):
    for entry, text in texts:
        if any(places_are_daily(entry)):
            assert "розклад" not in text.lower(), entry.msgid
        if not all(places_are_daily(entry)) and not re.search("(?i)solitaire|Солітер", entry.msgid):
            assert not re.search(PATIENCE, text), entry.msgid


def test_no_preposition_depends_on_how_an_unknown_number_sounds(texts):
    """It is «з 5» but «зі 100», so no one form can stand before a value."""
    before_a_value = r"(?i)\b(з|із|зі)\s(<[^>]*>)?%\("
    assert [text for _, text in texts if re.search(before_a_value, text)] == []


@pytest.mark.parametrize(
    "wrong",
    [
        r"\bсклад?(ст|в|л|ає|ат|ен|іт|ет)\w* (\S+ ){0,3}розклад",
        r"розклад\w*(, які)? (\w+ )?можна скласти",
        r"розклад\w* дня",
        r"частіше складати|\bгр[аиіу]\s№",
        r"трійками|нові трійки",
        r"торкн|дотик",
        r"(кожному|наступному) колі|(нове|наступне) коло",
        r"здогад\b|припущення",
        r"\bпарті[яїюй]",
        r"\bпрограш(у|ем)?\b",
        r"\bочк[иіо]|рейтинг|\bклуб",
        r"\w['ʼ`]\w",
    ],
)
def test_the_words_that_the_glossary_turns_down_are_not_used(texts, wrong):
    assert [text for _, text in texts if re.search(wrong, text, re.IGNORECASE)] == []
