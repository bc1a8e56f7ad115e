"""An article's text as HTML that can run no script and load nothing from another site."""

import textwrap
from collections.abc import Iterator
from functools import lru_cache

import nh3
from django.utils.safestring import SafeString, mark_safe
from markdown_it import MarkdownIt
from markdown_it.token import Token

from freecell_site.publishing.links import with_scheme

OPENING_LENGTH = 160

# Indented code is off, since a pasted paragraph often starts with a tab.
_PARSER = MarkdownIt("js-default", {"html": False, "breaks": True, "linkify": True}).disable("code")
# Otherwise a missing space, as in "the end.It", would make a link.
_PARSER.linkify.set({"fuzzy_link": False})  # type: ignore[union-attr]

_SANITISER = nh3.Cleaner(
    tags={
        *("p", "br", "hr", "h2", "h3", "h4", "h5", "h6", "blockquote", "pre", "code"),
        *("ul", "ol", "li", "a", "em", "strong", "s"),
        *("div", "table", "thead", "tbody", "tr", "th", "td"),
    },
    attributes={"*": set(), "a": {"href", "title"}, "ol": {"start"}},
    # What scrolls sideways has to be within a keyboard's reach.
    set_tag_attribute_values={"div": {"tabindex": "0"}, "pre": {"tabindex": "0"}},
    url_schemes={"http", "https", "mailto", "tel"},
)


@lru_cache(maxsize=64)
def to_html(text: str) -> SafeString:
    blocks = _PARSER.parse(text)
    _rank_headings(blocks)
    for block in blocks:
        block.children = block.children and list(_with_working_links(block.children))
    html = _PARSER.renderer.render(blocks, _PARSER.options, {})
    html = html.replace("<table>", "<div><table>").replace("</table>", "</table></div>")
    return mark_safe(_SANITISER.clean(html))


def opening(text: str) -> str:
    """The first words of its paragraphs, as plain text."""
    blocks = _PARSER.parse(text)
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


def _with_working_links(inline: list[Token]) -> Iterator[Token]:
    """A picture becomes a link to it, since the CSP would not load it."""
    for token in inline:
        if token.type == "link_open":
            token.attrs["href"] = with_scheme(str(token.attrs["href"]))
        if token.type == "image":
            source = with_scheme(str(token.attrs["src"]))
            yield Token("link_open", "a", 1, attrs={"href": source})
            yield Token("text", "", 0, content=_words(token) or source)
            yield Token("link_close", "a", -1)
        else:
            yield token
