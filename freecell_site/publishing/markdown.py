"""An article's text as HTML that can run no script and load nothing from another site."""

import re
import textwrap
from collections.abc import Iterator
from functools import lru_cache
from itertools import pairwise

import nh3
from bs4 import BeautifulSoup
from django.utils.safestring import SafeString, mark_safe
from linkify_it import LinkifyIt
from markdown_it import MarkdownIt
from markdown_it.token import Token

from freecell_site.publishing.links import with_scheme
from freecell_site.publishing.pasted import as_markdown

OPENING_LENGTH = 160

# Indented code is off, since a pasted paragraph often starts with a tab.
_PARSER = MarkdownIt("js-default", {"html": False, "breaks": True, "linkify": True}).disable("code")
# Otherwise a missing space, as in "the end.It", would make a link.
_PARSER.linkify = _LINKS = LinkifyIt(options={"fuzzy_link": False})
_LINKS.tlds("укр", keep_old=True)  # For email addresses. Its short list lacks this one.
_AFTER_WWW = re.compile(
    r"^(?=[\w-]+\.\w)" + _LINKS.re["src_host_port_strict"] + _LINKS.re["src_path"]
)
_LINKS.add(
    "www.",
    {
        "validate": _AFTER_WWW,
        "normalize": lambda _, link: setattr(link, "url", f"https://{link.url}"),
    },
)
_ANCHOR = re.compile(r"\s*\{#([^\s{}]+)[^{}]*\}$")
_OWN_ID = "part-"
"""Keeps a heading's id apart from those that the page's scripts look for."""

_SANITISER = nh3.Cleaner(
    tags={
        *("p", "br", "hr", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "code"),
        *("ul", "ol", "li", "a", "em", "strong", "s"),
        *("div", "table", "thead", "tbody", "tr", "th", "td"),
    },
    attributes={"*": set(), "a": {"href", "title"}, "ol": {"start"}}
    | {f"h{level}": {"id"} for level in range(2, 7)},
    # What scrolls sideways has to be within a keyboard's reach.
    set_tag_attribute_values={"div": {"tabindex": "0"}, "pre": {"tabindex": "0"}},
    url_schemes={"http", "https", "mailto", "tel"},
)


@lru_cache(maxsize=64)
def to_html(text: str) -> SafeString:
    blocks = _PARSER.parse(as_markdown(text))
    _rank_headings(blocks)
    _anchor_headings(blocks)
    for block in blocks:
        block.children = block.children and list(_with_working_links(block.children))
    html = _PARSER.renderer.render(blocks, _PARSER.options, {})
    html = html.replace("<table>", "<div><table>").replace("</table>", "</table></div>")
    return mark_safe(_SANITISER.clean(html))


def links_in(text: str) -> list[str]:
    return [
        str(link["href"]) for link in BeautifulSoup(to_html(text), "html.parser")("a", href=True)
    ]


def opening(text: str) -> str:
    """The first words of its paragraphs, as plain text."""
    blocks = _PARSER.parse(as_markdown(text))
    paragraphs = (blocks[at + 1] for at, one in enumerate(blocks) if one.type == "paragraph_open")
    words = textwrap.shorten(" ".join(map(_words, paragraphs)), OPENING_LENGTH, placeholder="…")
    return words.replace(".…", ".")


def _words(token: Token) -> str:
    return "".join(" " if "break" in one.type else one.content for one in token.children or [])


def _rank_headings(blocks: list[Token]) -> None:
    """The title is the only h1, and no level under it is skipped."""
    above: list[str] = []
    for block in blocks:
        if block.type == "heading_open":
            above = [*(tag for tag in above if tag < block.tag), block.tag]
        if block.type in ("heading_open", "heading_close"):
            block.tag = f"h{min(len(above) + 1, 6)}"


def _anchor_headings(blocks: list[Token]) -> None:
    """`## Title {#id}`, which an exported table of contents links to."""
    for heading, inline in pairwise(blocks):
        last = inline.children[-1] if heading.type == "heading_open" and inline.children else None
        if last and (anchor := _ANCHOR.search(last.content)):
            heading.attrs["id"] = _OWN_ID + anchor[1]
            last.content = last.content[: anchor.start()]


def _with_working_links(inline: list[Token]) -> Iterator[Token]:
    """A picture becomes a link to it, since the CSP would not load it."""
    for token in inline:
        if token.type == "link_open":
            token.attrs["href"] = re.sub(
                "^#(?=.)", f"#{_OWN_ID}", with_scheme(str(token.attrs["href"]))
            )
        if token.type == "image" and str(token.attrs["src"]).startswith("data:"):
            continue  # The form refuses one, but an earlier release took it.
        if token.type == "image":
            source = with_scheme(str(token.attrs["src"]))
            yield Token("link_open", "a", 1, attrs={"href": source})
            yield Token("text", "", 0, content=_words(token) or source)
            yield Token("link_close", "a", -1)
        else:
            yield token
