"""One spelling for each email address, so that one person has one account."""

import re
import unicodedata
from contextlib import suppress
from typing import NamedTuple

import idna

_CYRILLIC = re.compile("[\u0400-\u052f]+")
_LATIN = re.compile("[a-z]+")
_LOOKS_LATIN = re.compile("[авсеніјкмортхуѕ]+")
# Selectors and fillers, which show as nothing although Unicode does not class them as format marks.
_BLANK = re.compile("[\u034f\u115f\u1160\u2800\u3164\ufe00-\ufe0f]")
# A phone's keyboard adds these. One between two letters might stand for a dot, or follow a name.
_SPARE_SPACE = re.compile(r" *([@.+_-]) *")


class WrongLayoutLetter(NamedTuple):
    """A letter typed in the wrong keyboard layout."""

    letter: str
    is_cyrillic: bool
    marked: str
    """The address, with all such letters in square brackets."""


def visible(typed: str) -> str:
    """Without the marks that copying brings along, and with one kind of space."""
    text = unicodedata.normalize("NFKC", _BLANK.sub("", typed)).replace("\t", " ")
    return "".join(one for one in text if unicodedata.category(one) != "Cf").strip()


def canonical_email(typed: str) -> str:
    """A domain that is not valid is left as it is, for `is_plain` to refuse."""
    name, at, domain = _SPARE_SPACE.sub(r"\1", visible(typed)).lower().rpartition("@")
    with suppress(UnicodeError):
        domain = idna.encode(domain, uts46=True).decode()
    return name + at + domain


def is_plain(address: str) -> bool:
    """Mailers unwrap quoted and encoded names, which would give one mailbox many spellings."""
    return address.isascii() and '"' not in address and "=?" not in address


def readable(address: str) -> str:
    """With the domain in its own letters. Browsers send it in punycode, whatever was typed."""
    name, at, domain = address.rpartition("@")
    with suppress(UnicodeError):
        domain = idna.decode(domain)
    return name + at + domain


def stray_letter(address: str) -> WrongLayoutLetter | None:
    """Cyrillic belongs only in a domain, and there only as whole words: `пошта.com.ua`."""
    name, at, domain = readable(address).rpartition("@")
    if not (name and domain) or "[" in address:
        return None
    labels = domain.split(".")
    # Only a letter with no Latin twin shows that a domain is meant to be Cyrillic.
    own = sum(map(len, _CYRILLIC.findall(_LOOKS_LATIN.sub("", domain))))
    foreign = _LATIN if own > sum(map(len, _LATIN.findall(domain))) else _CYRILLIC
    marked = [
        foreign.sub(r"[\g<0>]", label) if _is_slip(labels, place) else label
        for place, label in enumerate(labels)
    ]
    text = _CYRILLIC.sub(r"[\g<0>]", name) + at + ".".join(marked)
    if text == name + at + domain:
        return None
    letter = text.partition("[")[2][0]
    return WrongLayoutLetter(letter, bool(_CYRILLIC.match(letter)), text)


def _is_slip(labels: list[str], place: int) -> bool:
    """Two alphabets in one word, or a word that only looks Latin: `gmail.сом`, `і.ua`."""
    label = labels[place]
    if _LOOKS_LATIN.fullmatch(label):
        return labels[place - 1].isascii() and (place > 0 or len(label) <= 2)
    return bool(_CYRILLIC.search(label) and _LATIN.search(label))
