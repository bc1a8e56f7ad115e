"""An article's text as HTML that can run no script and load nothing from another site."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache, lru_cache

import nh3
from django.conf import settings
from django.contrib.staticfiles import finders
from django.utils.safestring import SafeString, mark_safe
from django.utils.text import Truncator
from markdown_it import MarkdownIt
from markdown_it.token import Token

from freecell_site.publishing.links import with_scheme
from freecell_site.publishing.pasted import as_markdown

OPENING_LENGTH = 160
NO_PICTURES = (
    "A picture cannot be shown, because this site loads nothing from other sites and takes no "
    "uploads. Readers get its description instead, as a link where it has a web address."
)
NO_HTML = "HTML tags are shown to readers just as you typed them. Use the marks under the text box."

_SANITISER = nh3.Cleaner(
    tags={
        *("p", "br", "hr", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "code"),
        *("ul", "ol", "li", "a", "em", "strong", "s", "img"),
        *("div", "table", "thead", "tbody", "tr", "th", "td"),
    },
    attributes={"*": set(), "a": {"href", "title"}, "img": {"src", "alt"}, "ol": {"start"}},
    allowed_classes={"th": {"center", "right"}, "td": {"center", "right"}},
    # What scrolls sideways has to be within a keyboard's reach.
    set_tag_attribute_values={"div": {"tabindex": "0"}, "pre": {"tabindex": "0"}},
    url_schemes={"http", "https", "mailto", "tel"},
)
_SENTENCE_END = re.compile(r"[.!?…:][»”\"')]*\s*$")
_TAG = re.compile(r"</?[a-z][a-z\d]*(\s[^<>]*)?/?>", re.IGNORECASE)


@dataclass(frozen=True)
class Rendered:
    html: SafeString
    opening: str
    """The first words as plain text, to describe an article that has no description."""
    warnings: tuple[str, ...]
    """For the author: what will not look as they may expect."""


@cache
def _parser() -> MarkdownIt:
    # Indented code is off, since a pasted paragraph often starts with a tab.
    options = {"html": False, "breaks": True, "linkify": True}
    parser = MarkdownIt("js-default", options).disable("code")
    parser.linkify.set({"fuzzy_link": False})  # type: ignore[union-attr]
    return parser


@lru_cache(maxsize=64)
def render(text: str, title: str = "") -> Rendered:
    parser = _parser()
    blocks = _without_title(parser.parse(as_markdown(text)), title)
    warnings = set()
    _rank_headings(blocks)
    for block in blocks:
        if style := block.attrs.pop("style", None):  # A column's alignment; the CSP forbids it.
            block.attrs["class"] = str(style).removeprefix("text-align:")
        if inline := block.children:
            if any(one.type == "image" and not _is_own_picture(one) for one in inline):
                warnings.add(NO_PICTURES)
            if any(one.type == "text" and _TAG.search(one.content) for one in inline):
                warnings.add(NO_HTML)
            block.children = list(_with_working_links(inline))
    blocks = list(_with_a_paragraph_to_a_line(blocks))
    html = parser.renderer.render(blocks, parser.options, {})
    html = html.replace("<table>", "<div><table>").replace("</table>", "</table></div>")
    return Rendered(mark_safe(_SANITISER.clean(html)), _opening(blocks), tuple(sorted(warnings)))


def _words(tokens: list[Token] | None) -> str:
    words = (" " if one.type.endswith("break") else one.content for one in tokens or [])
    return " ".join("".join(words).split())


def _without_title(blocks: list[Token], title: str) -> list[Token]:
    """A pasted document often starts with its title, which the page has already."""
    starts_with_words = blocks and blocks[0].type in ("heading_open", "paragraph_open")
    is_title = starts_with_words and _words(blocks[1].children).lower() == title.lower()
    return blocks[3:] if is_title else blocks


def _rank_headings(blocks: list[Token]) -> None:
    """The title is the only h1, and no level under it is skipped."""
    above: list[str] = []
    for block in blocks:
        if block.type == "heading_open":
            above = [*(tag for tag in above if tag < block.tag), block.tag]
        if block.type in ("heading_open", "heading_close"):
            block.tag = f"h{min(len(above) + 1, 6)}"


def _is_own_picture(image: Token) -> bool:
    pattern = rf"{settings.STATIC_URL}([\w-]+(?:/[\w-]+)*\.(?:png|svg|jpg|webp))"
    name = re.fullmatch(pattern, str(image.attrs["src"]))
    return bool(name and finders.find(name[1]))


def _with_working_links(inline: list[Token]) -> Iterator[Token]:
    is_in_link = False
    for token in inline:
        if token.tag == "a":
            is_in_link = token.type == "link_open"
            if is_in_link:
                token.attrs["href"] = with_scheme(str(token.attrs["href"]))
        if token.type != "image" or _is_own_picture(token):
            yield token
            continue
        source = str(token.attrs["src"])
        is_on_the_web = source.startswith(("https://", "http://"))
        words = Token(
            "text", "", 0, content=_words(token.children) or (source if is_on_the_web else "")
        )
        if is_on_the_web and not is_in_link:
            link = Token("link_open", "a", 1, attrs={"href": source})
            yield from (link, words, Token("link_close", "a", -1))
        else:
            yield words


def _with_a_paragraph_to_a_line(blocks: list[Token]) -> Iterator[Token]:
    """Word ends a paragraph with one line end, where Markdown wants two."""
    for at, block in enumerate(blocks):
        if block.type != "inline" or (blocks[at - 1].tag, block.level) != ("p", 1):
            yield block
            continue
        line: list[Token] = []
        depth = 0
        for token in block.children or []:
            depth += token.nesting
            if token.type == "softbreak" and not depth and _SENTENCE_END.search(_words(line)):
                yield from (block.copy(children=line), blocks[at + 1], blocks[at - 1])
                line = []
            else:
                line.append(token)
        yield block.copy(children=line)


def _opening(blocks: list[Token]) -> str:
    paragraphs = (blocks[at + 1] for at, one in enumerate(blocks) if one.type == "paragraph_open")
    words = " ".join(_words(one.children) for one in paragraphs).strip()
    short = Truncator(words).chars(OPENING_LENGTH)
    return words if len(words) <= OPENING_LENGTH else short.rsplit(" ", 1)[0].rstrip(".,;:…") + "…"
