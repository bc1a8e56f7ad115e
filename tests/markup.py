"""Reads pages the way outside tools do."""

from functools import cached_property

from bs4 import BeautifulSoup
from django.utils.encoding import force_str
from selectolax.lexbor import LexborHTMLParser


def _tag(node):
    """Beautiful Soup is the handier to read, but on a whole page thirty times slower."""
    return BeautifulSoup(node.html, "html.parser").find()


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code

    @cached_property
    def tree(self):
        return LexborHTMLParser(force_str(self.response.content))

    def one(self, selector):
        node = self.tree.css_first(selector)
        return node and _tag(node)

    def all(self, selector):
        # Lexbor gives an element once for each selector of a list that it matches.
        return [
            _tag(node) for node in {one.mem_id: one for one in self.tree.css(selector)}.values()
        ]

    def text(self, selector="body"):
        tree = self.tree.clone()
        tree.strip_tags(["script", "style"])
        return " ".join(tree.css_first(selector).text(separator=" ").split())

    def link(self, words):
        return next(one["href"] for one in self.all("a") if one.string == words)

    def stat(self, name):
        return int(self.one(f'[data-stat="{name}"]')["data-value"])

    def pile(self, name):
        return [card["data-card"] for card in self.all(f'[data-pile="{name}"] [data-card]')]

    @property
    def table(self):
        return self.tree.css_first("[data-table]").attributes

    @property
    def token(self):
        return self.one('[name="token"]')["value"]

    @property
    def notice(self):
        return self.text(".notice")
