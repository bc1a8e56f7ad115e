"""The room that translators are promised under the cards is there."""

import pytest
from django.utils.translation import get_language_info

CONTROL, SWITCH, FIGURE = (10, 10), (20, 10), (15, 7)
"""Letters in all and in one word, as the templates' comments for translators give them."""
LETTERS = "скасуваннярозкладу"
MANY = ("uk", "en", "pl", "de", "fr", "es", "it", "cs", "sk", "ro", "hu", "lt", "lv", "pt-br")
FILL = """(boxes, text) => boxes.forEach((box) => box.lastChild.replaceWith(text))"""
SPILLS = """(boxes) => boxes.filter((box) => box.scrollWidth > box.clientWidth + 1).length"""


def filling(room):
    letters, longest_word = room
    word = LETTERS[:longest_word]
    return f"{word} {word}"[:letters]


def test_labels_as_long_as_their_notes_allow_still_fit(new_table):
    page = new_table(viewport={"width": 360, "height": 640}).open("/uk/freecell/1/").page
    boxes = page.locator(".controls > *")
    before = [box.bounding_box()["height"] for box in boxes.all()]
    for selector, room in {
        ".controls > :not(.watch), [data-verdict=off]": CONTROL,
        ".watch [data-verdict=winnable]": SWITCH,
        ".status .spare span": FIGURE,
    }.items():
        assert page.locator(selector).count()
        page.locator(selector).evaluate_all(FILL, filling(room))
    for verdict in ("off", "winnable"):
        if verdict == "winnable":
            page.locator(".watch").click()
        page.locator(f".watch [data-verdict={verdict}]").wait_for()
        assert [box.bounding_box()["height"] for box in boxes.all()] == pytest.approx(before, abs=1)
        assert page.locator(".controls > *, .status").evaluate_all(SPILLS) == 0
    tops = {box.bounding_box()["y"] for box in page.locator(".status p:visible").all()}
    assert len(tops) == 1, "The figures share one row"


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
    page.locator(".languages summary").tap()
    assert header.bounding_box()["height"] == height
    assert page.locator("html, .masthead :is(.brand, summary)").evaluate_all(SPILLS) == 0
    for link in page.locator(".languages a").all():
        link.tap(trial=True)
    assert page.locator(".languages a").count() == len(MANY) - 1
