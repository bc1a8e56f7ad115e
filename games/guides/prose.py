"""A guide's text. Its contents and its questions are read from the prose, so they cannot differ."""

import re
from dataclasses import dataclass
from functools import cache
from html import unescape
from typing import Any

from django.template.loader import render_to_string
from django.urls import reverse
from django.utils import translation
from django.utils.html import strip_tags
from django.utils.safestring import SafeString, mark_safe

from games.guides.topics import topic_template, topic_title, topic_urls
from games.kinds import GAMES, game_of
from games.models import FASTEST_MS_A_MOVE

_CHAPTER = re.compile(r'<h2 id="([\w-]+)">(.*?)</h2>(.*?)(?=<h2|\Z)', re.DOTALL)
_SECTION = re.compile(r"<h3[^>]*>(.*?)</h3>(.*?)(?=<h3|\Z)", re.DOTALL)
_ANCHOR = re.compile(r'<h[23] id="([\w-]+)"')


@dataclass(frozen=True)
class Guide:
    lead: SafeString
    chapters: SafeString
    contents: list[tuple[str, str]]
    """Each chapter's anchor and title."""
    questions: list[tuple[str, str]]

    @property
    def rules(self) -> SafeString:
        """That chapter alone, for a page that has something else under its table."""
        found = (one[0] for one in _CHAPTER.finditer(self.chapters) if one[1] == "rules")
        return mark_safe(next(found))


def short_template(variant: str) -> str:
    return f"guides/{game_of(variant).slug}/short/{variant}.html"


@cache
def guide(variant: str, language: str) -> Guide:
    """The short one, under the variant's table."""
    with translation.override(language):
        own = _render(short_template(variant), variant)
        onward = _onward(game_of(variant).slug, language, set(re.findall(r'id="([\w-]+)"', own)))
        html = _render(short_template(variant), variant, onward=onward)
    (asked,) = (body for anchor, _title, body in _CHAPTER.findall(html) if anchor == "questions")
    return _read(html, _SECTION.findall(asked))


@cache
def topic_guide(game: str, topic: str, language: str) -> Guide:
    with translation.override(language):
        html = _render(topic_template(game, topic), GAMES[game].first_variant)
    chapters = [(title, body) for _anchor, title, body in _CHAPTER.findall(html)]
    return _read(html, chapters if topic == "faq" else [])


def _onward(game: str, language: str, taken: set[str]) -> list[dict[str, Any]]:
    """The game's pages, each with its anchors, which links shared earlier seek under the table."""
    pages = []
    for topic, url in topic_urls(game).items():
        anchors = _ANCHOR.findall(topic_guide(game, topic, language).chapters)
        moved = [one for one in [topic] * (topic == "strategy") + anchors if one not in taken]
        pages.append({"url": url, "title": topic_title(game, topic), "anchors": moved})
    return pages


def _render(template: str, variant: str, **more: Any) -> str:
    game = game_of(variant)
    context = game.facts() | {
        "variant": variant,
        "least_seconds": FASTEST_MS_A_MOVE / 1000,
        "lesson": reverse("lesson", args=[game.slug]),
        "solver": reverse("solver"),
        "game": reverse("table", args=[variant]),
        "pages": topic_urls(game.slug),
    }
    return re.sub(r"\s*\n\s*", "\n", render_to_string(template, context | more))


def _read(html: str, questions: list[tuple[str, str]]) -> Guide:
    start = html.index("<h2")
    return Guide(
        lead=mark_safe(html[:start].strip()),
        chapters=mark_safe(html[start:]),
        contents=[(anchor, _plain(title)) for anchor, title, _body in _CHAPTER.findall(html)],
        questions=[(_plain(ask), _plain(answer)) for ask, answer in questions],
    )


def _plain(html: str) -> str:
    return re.sub(r"\s*\n\s*", " ", unescape(strip_tags(html))).strip()
