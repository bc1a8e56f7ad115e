"""Reads pages the way outside tools do."""

import re
from functools import cached_property

from bs4 import BeautifulSoup
from django.utils.encoding import force_str

_SPRITE = re.compile(r'<svg class="sprite".*?</svg>', re.DOTALL)


class Page:
    def __init__(self, response):
        self.response = response
        self.status = response.status_code

    @cached_property
    def soup(self):
        """Without the deck's drawings, which are most of a table's tags."""
        return BeautifulSoup(_SPRITE.sub("", force_str(self.response.content)), "html.parser")

    def one(self, selector):
        return self.soup.select_one(selector)

    def all(self, selector):
        return self.soup.select(selector)

    def text(self, selector="body"):
        return " ".join(self.one(selector).get_text(" ").split())

    def stat(self, name):
        return int(self.one(f'[data-stat="{name}"]')["data-value"])

    def pile(self, name):
        return [card["data-card"] for card in self.all(f'[data-pile="{name}"] [data-card]')]

    @property
    def table(self):
        return self.one("[data-table]")

    @property
    def token(self):
        return self.one('[name="token"]')["value"]

    @property
    def notice(self):
        return self.text(".notice")
