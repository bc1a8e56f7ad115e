"""The room that translators are promised under the cards is there."""

import pytest
from django.utils.translation import get_language_info

from tests.hands import BEGUN

ROOM = 10
"""Letters in a control or in a game's figure, as the comments for translators give it."""
LETTERS = "скасуваннярозкладу"
MANY = ("uk", "en", "pl", "de", "fr", "es", "it", "cs", "sk", "ro", "hu", "lt", "lv", "pt-br")
FILL = """(boxes, text) => boxes.forEach((box) => box.lastChild.replaceWith(text))"""
SPILLS = """(boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).length"""


def test_labels_as_long_as_their_notes_allow_still_fit(new_table):
    table = new_table(viewport={"width": 360, "height": 640}).resume(BEGUN, "/uk/freecell/")
    felt = table.page.locator(".felt")
    before = felt.bounding_box()
    table.page.locator(".controls > *").evaluate_all(FILL, LETTERS[:ROOM])
    table.page.locator(".own-figure").evaluate(
        "(figure, text) => figure.firstChild.replaceWith(text)", LETTERS[:ROOM]
    )
    assert table.page.locator(".controls > *, .status").evaluate_all(SPILLS) == 0
    assert felt.bounding_box() == before


@pytest.mark.parametrize("path", ["klondike/", "about/"])
def test_the_header_takes_any_number_of_languages(phone, visit, monkeypatch, path):
    languages = [(info["code"], info["name_local"]) for info in map(get_language_info, MANY)]
    monkeypatch.setattr("freecell_site.views.context.public_languages", lambda: languages)
    page = phone.page
    page.set_viewport_size({"width": 320, "height": 568})
    page.goto(f"/uk/{path}")
    header = page.locator(".masthead")
    height = header.bounding_box()["height"]
    header.evaluate("(old, html) => old.outerHTML = html", str(visit(f"/uk/{path}").one("header")))
    page.locator(".site-menu summary").tap()
    assert header.bounding_box()["height"] == height
    assert page.locator("html, .masthead :is(.brand, summary)").evaluate_all(SPILLS) == 0
    for link in page.locator(".languages a").all():
        link.tap(trial=True)
    assert page.locator(".languages a").count() == len(MANY) - 1
