"""The short guides, each game's three pages, and the lists that lead to them."""

import gzip
import json
import re
from difflib import SequenceMatcher
from itertools import combinations, product

import pytest
from django.utils.translation import override

from games.engine.variants import VARIANTS
from games.guides.prose import guide, topic_guide
from games.guides.topics import TOPICS
from games.kinds import GAMES, game_of
from games.records import daily
from games.rendering import thumbnails
from tests.markup import Page

GUIDES = [f"{game}/{topic}" for game, topic in product(GAMES, TOPICS)]
_ANCHORS_OF_ALL = (
    "guide contents about aim rules finish controls strategy kings help numbers questions "
    "winnable hints score xp faster free closing more"
)
RELEASED_ANCHORS = {
    "freecell": "klondike name windows how-many par harder runs autoplay study aces cells columns "
    "short low-cards",
    "klondike": "windows drawing autoplay uncover even purpose threes variants proven fair",
    "spider": "no-deal runs dealing suit high columns tidy variants proven fair",
}


@pytest.fixture
def _blanks_show(settings):
    (engine,) = settings.TEMPLATES
    settings.TEMPLATES = [engine | {"OPTIONS": engine["OPTIONS"] | {"string_if_invalid": "BLANK"}}]
    for cached in (guide, topic_guide):
        cached.cache_clear()
    yield
    for cached in (guide, topic_guide):
        cached.cache_clear()


@pytest.mark.usefixtures("_blanks_show")
@pytest.mark.parametrize("language", ["uk", "en"])
def test_no_figure_is_left_blank(language):
    texts = [guide(variant, language) for variant in VARIANTS]
    texts += [topic_guide(*page.split("/"), language) for page in GUIDES]
    for text in texts:
        assert [mark for mark in ("BLANK", "{{", "%(") if mark in text.lead + text.chapters] == []
        assert all(ask and answer for ask, answer in text.questions)


@pytest.mark.django_db
@pytest.mark.parametrize("language", ["uk", "en"])
def test_every_link_leads_somewhere(client, visit, language):
    pages = {f"/{language}/{path}/" for path in (*VARIANTS, *GUIDES, "games", "guides", "about")}
    pages = {path: visit(path) for path in pages}
    for path, page in list(pages.items()):
        ids = re.findall(r' id="(.*?)"', page.response.text)  # The sprite's too.
        assert len(ids) == len(set(ids)), path
        for link in page.all(".guide a, .page a, footer a"):
            target, _, anchor = link["href"].partition("#")
            if target.startswith("/") and target not in pages:
                pages[target] = Page(client.get(target, follow=True))
            if not target.startswith("http"):
                reached = pages[target or path]
                assert reached.status == 200, (path, target)
                assert anchor in ("", "top") or reached.one(f"#{anchor}"), (path, anchor)


@pytest.mark.parametrize("variant", ["freecell", "klondike-turn-3", "spider-2"])
def test_a_released_anchor_is_under_the_table_or_beside_a_link_to_its_page(visit, variant):
    page = visit(f"/en/{variant}/")
    for anchor in f"{_ANCHORS_OF_ALL} {RELEASED_ANCHORS[game_of(variant).slug]}".split():
        assert page.one(f"#{anchor}"), anchor
    for moved in page.all("[data-moved]"):
        onward = visit(moved.a["href"])
        anchors = {tag["id"] for tag in moved.select("[id]")} - {"strategy"}
        assert anchors <= {tag["id"] for tag in onward.all("[id]")}


@pytest.mark.parametrize("language", ["uk", "en"])
def test_siblings_differ_in_a_third_of_their_words(visit, language):
    words = {
        variant: visit(f"/{language}/{variant}/").text(".guide").split() for variant in VARIANTS
    }
    for one, other in combinations(VARIANTS, 2):
        assert SequenceMatcher(None, words[one], words[other], False).ratio() < 2 / 3, (one, other)


@pytest.mark.parametrize("path", GUIDES)
def test_a_guide_has_crumbs_its_siblings_and_a_way_to_play(client, visit, path):
    client.cookies["played"] = "spider-4.klondike-turn-3"
    game, topic = path.split("/")
    page = visit(f"/en/{path}/")
    table = {"klondike": "klondike-turn-3", "spider": "spider-4"}.get(
        game, GAMES[game].first_variant
    )
    assert [link["href"] for link in page.all(".crumbs a")] == ["/en/games/", "/en/guides/"]
    assert [link["href"] for link in page.all(".tabs a")] == [
        f"/en/{game}/{one}/" for one in TOPICS
    ]
    assert page.one(".way-back a")["href"] == f"/en/{table}/"
    assert bool(page.one(f'.guide [href="/en/{game}/lesson/"]')) == (topic == "rules")
    kinds = [json.loads(tag.string)["@type"] for tag in page.all('[type="application/ld+json"]')]
    assert ("BreadcrumbList" in kinds, "FAQPage" in kinds) == (True, topic == "faq")


@pytest.mark.parametrize(
    ("typed", "meant"),
    [("/en/spider/", "/en/spider-1/"), ("/uk/spider-2/rules/", "/uk/spider/rules/")],
)
def test_a_guessed_url_leads_to_the_page_meant(client, typed, meant):
    assert client.get(typed)["Location"] == meant


@pytest.mark.django_db
def test_the_list_of_games_has_each_with_a_picture_and_todays_hand(visit):
    page = visit("/en/games/")
    for tile, game in zip(page.all(".tile"), GAMES.values(), strict=True):
        assert tile.select(".cover [marker-start]")
        assert [link["href"] for link in tile.select(".button")] == [f"/en/{game.first_variant}/"]
    links = {link["href"] for link in page.all("#today a")}
    with override("en"):
        assert links >= {*(f"/en/{one}/" for one in VARIANTS), *map(daily.url_of, VARIANTS)}


@pytest.mark.parametrize("game", GAMES)
def test_the_rules_open_with_a_labelled_table_and_each_has_a_picture(visit, game):
    page = visit(f"/en/{game}/rules/")
    kinds = {pile.rstrip("0123456789") for pile in VARIANTS[GAMES[game].first_variant].piles}
    with override("en"):
        names = {str(GAMES[game].area_names[kind]) for kind in kinds}
    assert {label.text for label in page.all(".guide > .labelled:first-child b")} == names
    assert page.text(".labelled + .choices .primary") == "Play"
    assert len(page.all("#rules + ol > li figure")) == len(page.all("#rules + ol > li")) > 0


@pytest.mark.parametrize("variant", VARIANTS)
def test_each_thumbnail_on_disk_is_current_and_small(variant):
    drawn = thumbnails.thumbnail(variant)
    assert (thumbnails.FOLDER / f"{variant}.svg").read_text() == drawn
    assert len(gzip.compress(drawn.encode())) < 800


def test_header_and_footer_lead_to_the_games_the_rules_and_about(visit):
    page = visit("/uk/privacy/")
    for part, path in product(("header", "footer"), ("games", "guides", "about")):
        assert page.one(f'{part} [href="/uk/{path}/"]')


def test_about_has_the_contact_address(visit, settings):
    settings.CONTACT_EMAIL = "help@example.com"
    assert visit("/uk/about/").one("#contact ~ p a")["href"] == "mailto:help@example.com"


def test_without_javascript_reading_opens_beside_a_game_in_progress(client, visit):
    token = visit("/en/freecell/1/").token
    page = Page(client.post("/en/freecell/1/", {"token": token, "card": "6S"}))
    assert {link.get("target") for link in page.all('.guide [href^="/"], footer a')} == {"_blank"}


@pytest.mark.parametrize("path", GUIDES)
def test_a_caption_names_no_rank_so_it_cannot_contradict_its_picture(visit, path):
    ranks = "Ace|Two|Three|Four|Five|Six|Seven|Eight|Nine|Ten|Jack|Queen|King"
    for caption in visit(f"/en/{path}/").all(".guide figcaption"):
        # A sentence's first word may be a count.
        assert not re.search(rf"\w ({ranks})(e?s)?\b", caption.text), caption.text
