"""Writes each text's note for translators: where it appears, and how much room it has."""

import ast
import re
from collections.abc import Iterator
from fnmatch import fnmatchcase
from typing import NamedTuple

from bs4 import BeautifulSoup, Tag

from freecell_site.i18n.places import (
    ATTRIBUTES,
    CONTEXT_KEYS,
    ELEMENTS,
    PAGES,
    PLACES,
    UNSEEN,
    WRAPS,
    Place,
)
from freecell_site.i18n.rooms import Room, tightest

_TEMPLATE_CODE = re.compile(
    r"{%\s*blocktrans.*?endblocktrans\w*\s*%}|{%.*?%}|{{.*?}}|{#.*?#}", re.DOTALL
)
_TITLE_BLOCK = re.compile(r"{% block (title|heading) %}(.*?){% endblock %}")
_MARK = re.compile(r"⟦(\d+)⟧")
_MOST_PLACES = 3


class Spot(NamedTuple):
    where: str
    room: Room | str


def spots_in_template(path: str, source: str) -> Iterator[tuple[str, Spot]]:
    """Each piece of template code that may hold a text, with its place in the markup."""
    pieces: list[str] = []

    def mark(code: re.Match[str]) -> str:
        if not re.search(r"^{%\s*(block)?trans|\b_\(", code[0]):
            return " "
        pieces.append(code[0])
        return f"⟦{len(pieces) - 1}⟧"

    def element_for(block: re.Match[str]) -> str:
        name = "title" if block[1] == "title" else "h1"
        return f"<{name}>{block[2]}</{name}>"

    markup = _TEMPLATE_CODE.sub(mark, _TITLE_BLOCK.sub(element_for, source))
    for element in BeautifulSoup(f"<div>{markup}</div>", "html.parser").find_all():
        for number in _MARK.findall("".join(element.find_all(string=True, recursive=False))):
            yield pieces[int(number)], _spot_of_element(path, element)
        for name, value in element.attrs.items():
            for number in _MARK.findall(str(value)):
                yield pieces[int(number)], _spot_of_attribute(path, name)


def spot_in_python(path: str, module: ast.Module, line: int) -> Spot:
    statement = next(one for one in reversed(module.body) if one.lineno <= line)
    assigned = (node.id for node in ast.walk(statement) if isinstance(node, ast.Name))
    name = getattr(statement, "name", "") or next(assigned, "")
    for place in _places(path):
        if fnmatchcase(name, place.within or "*"):
            return Spot(place.where, place.room)
    if "/views/" in path and (known := CONTEXT_KEYS.get(_dict_key_at(statement, line))):
        return Spot(*known)
    return spot_in_file(path)


def _dict_key_at(statement: ast.stmt, line: int) -> str:
    for node in ast.walk(statement):
        if isinstance(node, ast.Dict):
            for name, value in zip(node.keys, node.values, strict=True):
                if isinstance(name, ast.Constant) and value.lineno <= line <= (
                    value.end_lineno or 0
                ):
                    return str(name.value)
    return ""


def spot_in_file(path: str) -> Spot:
    return Spot(next(page for pattern, page in PAGES.items() if fnmatchcase(path, pattern)), WRAPS)


def note(spots: list[Spot]) -> str:
    """A text that appears in several places must fit the tightest, so that one is named first."""
    spots = sorted(spots, key=_roominess)
    places = list(dict.fromkeys(spot.where for spot in spots))
    where = "; ".join(places[:_MOST_PLACES]) + "; and elsewhere" * (len(places) > _MOST_PLACES)
    limits = [spot.room for spot in spots if isinstance(spot.room, Room)]
    return f"Where: {where}.\nRoom: {tightest(limits) if limits else spots[0].room}."


def _roominess(spot: Spot) -> tuple[int, int]:
    if isinstance(spot.room, Room):
        return 0, spot.room.letters
    return {WRAPS: 2, UNSEEN: 3}.get(spot.room, 1), 0


def _places(path: str) -> Iterator[Place]:
    return (place for place in PLACES if fnmatchcase(path, place.path))


def _spot_of_element(path: str, element: Tag) -> Spot:
    for place in _places(path):
        if element.css.closest(place.within or "*"):
            return Spot(place.where, place.room)
    page = spot_in_file(path)
    for selector, (kind, room) in ELEMENTS.items():
        if element.css.closest(selector):
            return Spot(f"{kind} {page.where}", room)
    return page


def _spot_of_attribute(path: str, name: str) -> Spot:
    page = spot_in_file(path)
    if name in ("aria-label", "alt", "data-spoken"):
        return Spot(f"read aloud by a screen reader in {page.where}", UNSEEN)
    return Spot(*ATTRIBUTES.get(name, page))
