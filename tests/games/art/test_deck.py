"""The sprite keeps its promises to the page: ids, references, the CSP and the size budget."""

import gzip
import re
from xml.etree import ElementTree

import brotli
import pytest

from games.art import backs, face, sprite
from games.art.stitches import runs
from tests.servers import ROOT

CSS = (ROOT / "games/client/css/art.css").read_text()
SVG = ElementTree.fromstring(sprite())
IDS = [element.attrib["id"] for element in SVG.iter() if "id" in element.attrib]

CARDS = [rank + suit for rank in "A23456789TJQK" for suit in "CDHS"]
MARKERS = [*CARDS, *(f"{card}-body" for card in CARDS), *(f"{suit}-side" for suit in "CDHS")]
SQUARES = ["suit-C", "suit-D", "suit-H", "suit-S", "rosette", "again"]


def test_sprite_is_hidden_without_display_none() -> None:
    assert SVG.tag == "svg"
    assert SVG.attrib == {"class": "sprite", "aria-hidden": "true", "width": "0", "height": "0"}


def test_every_promised_symbol_exists() -> None:
    boxes = {symbol.get("id"): symbol.get("viewBox") for symbol in SVG.iter("symbol")}
    assert boxes == dict.fromkeys(SQUARES, "0 0 100 100")
    assert set(MARKERS) <= {marker.get("id") for marker in SVG.iter("marker")}


def test_other_ids_are_unique_and_prefixed() -> None:
    assert len(IDS) == len(set(IDS))
    assert all(name.startswith("a-") for name in set(IDS) - {*MARKERS, *SQUARES})


def test_every_reference_resolves() -> None:
    assert set(re.findall(r'(?:href="|url\()#?([^")]+)', sprite())) <= set(IDS)


def test_sprite_and_stylesheet_name_the_same_classes() -> None:
    used = set(" ".join(re.findall(r'class="([^"]+)"', sprite())).split())
    assert used == set(re.findall(r"^\.(a-\w+|sprite) ", CSS, re.MULTILINE))


def test_no_inline_style_text_filter_or_mask() -> None:
    for element in SVG.iter():
        assert not {element.tag, *element.attrib} & {"style", "text", "filter", "mask"}


@pytest.mark.parametrize("suit", "CDHS")
def test_number_cards_show_their_number_of_pips(suit: str) -> None:
    for number, rank in enumerate("23456789T", start=2):
        pips = SVG.find(f".//marker[@id='{rank}{suit}-body']/use").attrib
        assert pips["marker-mid"] == f"url(#a-m{suit})"
        line = SVG.find(f".//*[@id='{pips['href'][1:]}']").get("d")
        assert len(set(re.findall(r"-?\d+ -?\d+", line)[1:-1])) == number


def test_no_dark_colour_is_plain_since_forced_dark_mode_would_turn_it_pale() -> None:
    colours = re.findall(r'(?:fill|stroke)="#(\w+)"', sprite())
    assert colours
    for red, green, blue in map(bytes.fromhex, colours):
        assert 0.3 * red + 0.59 * green + 0.11 * blue > 160


@pytest.mark.parametrize("name", backs.BACKS)
def test_each_back_on_disk_matches_its_drawing_and_the_stylesheet(name: str) -> None:
    assert (backs.FOLDER / f"{name}.svg").read_text() == backs.picture(name)
    assert f'url("../backs/{name}.svg") 0 / 100% {backs.BACKS[name][0]}' in CSS


def test_a_run_passes_only_beneath_threads_that_cover_it() -> None:
    assert runs(["#y#.#s#"], "#", covered_by="y", centre=(0, 0)) == "m-0.5 0h3m1 0h1m1 0h1"


@pytest.mark.parametrize("shows", ["whole", "index", "side"])
def test_a_face_is_one_path_since_each_move_styles_it(shows: str) -> None:
    for code in CARDS:
        (paper,) = ElementTree.fromstring(face(code, shows))
        marks = re.findall(r"url\(#(.*?)\)", " ".join(paper.attrib.values()))
        assert (marks[0], len(marks)) == (code, 1 if shows == "index" else 2)
        assert set(marks) <= set(IDS)


def test_size_budgets() -> None:
    assert len(brotli.compress(sprite().encode(), quality=2)) <= 3550
    assert len(gzip.compress(CSS.encode(), 6)) <= 1250


def test_icon_is_a_small_svg() -> None:
    icon = (ROOT / "freecell_site/static/site/icon.svg").read_bytes()
    assert len(icon) < 700
    assert ElementTree.fromstring(icon).tag == "{http://www.w3.org/2000/svg}svg"
