"""What the guides to Klondike and Spider claim, checked against the games."""

import pytest
from bs4 import BeautifulSoup

from games.engine import klondike, spider
from games.engine.cards import ACE, CODE, RANK, SUIT, SUITS
from games.engine.position import TURN, WASTE
from games.engine.variants import VARIANTS
from games.guides.prose import topic_guide
from games.guides.topics import TOPICS
from games.kinds import game_of
from games.kinds.klondike import FOUR_ACES


def read(variant):
    """The game's three pages as one."""
    pages = [topic_guide(game_of(variant).slug, topic, "en") for topic in TOPICS]
    return BeautifulSoup("".join(page.lead + page.chapters for page in pages), "html.parser")


def test_freecells_guide_links_to_klondike():
    assert read("freecell").select("#klondike ~ p a[href='/en/klondike/']")


@pytest.mark.parametrize(
    ("variant", "phrases"),
    [
        ("klondike", ["other 24 cards", "The 21 face-down", "260, which makes 780", "90.5% of"]),
        ("spider-1", ["other 50 cards", "5 more deals", "the 44 face-down", "a win has 1040"]),
        ("spider-4", ["× 600 ÷", "693, which makes 1733", "433 in place of 1733"]),
    ],
)
def test_the_worked_figures(variant, phrases):
    text = " ".join(read(variant).text.split())
    assert [words for words in phrases if words not in text] == []


@pytest.mark.parametrize(
    ("variant", "marks"),
    [
        ("klondike", "fits misfits fits fits misfits fits misfits fits fits fits"),
        ("spider-1", "fits misfits misfits fits fits fits misfits fits misfits"),
    ],
)
def test_the_diagrams_show_what_their_captions_say(variant, marks):
    page = read(variant)
    assert [mark["class"][1] for mark in page.select(".attempt")] == marks.split()
    assert page.select(".pile .down")


@pytest.mark.parametrize(
    ("variant", "columns", "sizes"),
    [
        ("klondike", klondike.COLUMNS, [1, 2, 3, 4, 5, 6, 7]),
        ("spider-4", spider.COLUMNS, [6] * 4 + [5] * 6),
    ],
)
def test_the_lengths_of_the_columns(variant, columns, sizes):
    assert [len(VARIANTS[variant].deal(1)[pile]) for pile in columns] == sizes


def test_both_klondikes_deal_the_hand_with_four_aces_showing():
    deal = VARIANTS["klondike"].deal(FOUR_ACES)
    assert deal == VARIANTS["klondike-turn-3"].deal(FOUR_ACES)
    assert [RANK[deal[pile][-1]] for pile in klondike.COLUMNS].count(ACE) == 4


def test_the_first_three_cards_of_hand_1():
    rules = VARIANTS["klondike-turn-3"]
    drawn = [one["marker-start"][5:7] for one in read("klondike").select("#first-three path")]
    assert drawn == [CODE[card] for card in rules.apply(rules.deal(1), TURN)[WASTE]]


@pytest.mark.parametrize(("variant", "suits"), [("spider-1", "S"), ("spider-2", "HS")])
def test_the_suits_that_spider_uses(variant, suits):
    piles = VARIANTS[variant].deal(1).piles.values()
    assert {SUITS[SUIT[card]] for cards in piles for card in cards} == set(suits)
