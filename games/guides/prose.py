"""A game's guide. Its contents and its questions are read from the prose, so they cannot differ."""

import re
from dataclasses import dataclass
from functools import cache
from html import unescape

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe

from games.engine.variants import VARIANTS
from games.guides.facts import FACTS
from games.text.names import family

_CHAPTER = re.compile(r'<h2 id="([\w-]+)">(.*?)</h2>(.*?)(?=<h2|\Z)', re.DOTALL)
_SECTION = re.compile(r"<h3[^>]*>(.*?)</h3>(.*?)(?=<h3|\Z)", re.DOTALL)


@dataclass(frozen=True)
class Guide:
    lead: SafeString
    chapters: SafeString
    contents: list[tuple[str, str]]
    """Each chapter's anchor and title."""
    questions: list[tuple[str, str]]


@cache
def guide(variant: str, language: str) -> Guide:
    with translation.override(language):
        context = FACTS[family(variant)]() | {
            "solver": reverse("solver"),
            "game": reverse("table", args=[variant]),
            "variants": VARIANTS,
        }
        html = render_to_string(f"guides/{family(variant)}.html", context)
    chapters = _CHAPTER.findall(html)
    (questions,) = (body for anchor, _title, body in chapters if anchor == "questions")
    start = html.index("<h2")
    return Guide(
        lead=mark_safe(html[:start]),
        chapters=mark_safe(html[start:]),
        contents=[(anchor, _plain(title)) for anchor, title, _body in chapters],
        questions=[(_plain(ask), _plain(answer)) for ask, answer in _SECTION.findall(questions)],
    )


def _plain(html: str) -> str:
    return re.sub(r"\s*\n\s*", " ", unescape(strip_tags(html))).strip()
