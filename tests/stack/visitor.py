"""A browser without a screen, for a real server."""

import json
from email.message import Message
from http.cookiejar import CookieJar
from types import SimpleNamespace
from urllib.error import HTTPError
from urllib.parse import urlencode, urljoin
from urllib.request import HTTPCookieProcessor, Request, build_opener
from uuid import uuid4

from games.engine.freecell import FreeCell
from games.engine.notation import write_columns
from games.state.tokens import dump_token
from tests.hands import WON, attempt_of
from tests.markup import Page
from tests.servers import read_letter, wait_for


def new_address():
    return f"player{uuid4().int % 10**9}@example.com"


def letter_to(inbox, address):
    """Its link and its code."""
    letters = wait_for(lambda: [one for one in inbox if one["To"] == address], "the letter", 120)
    return read_letter(letters[0].get_body(["plain"]).get_content())


class Visitor:
    def __init__(self, site, cookies=None):
        self.site, self.cookies = site, CookieJar()
        for name, value in (cookies or {}).items():
            header = Message()
            header["Set-Cookie"] = f"{name}={value}; Path=/"
            self.cookies.extract_cookies(
                SimpleNamespace(info=lambda h=header: h), Request(site.url)
            )
        self.opener = build_opener(HTTPCookieProcessor(self.cookies))
        self.get("/en/freecell/")

    def get(self, address, body=None):
        try:
            response = self.opener.open(urljoin(self.site.url, address), body, timeout=20)
        except HTTPError as error:
            response = error
        with response:
            return Page(SimpleNamespace(status_code=response.status, content=response.read()))

    def json(self, address):
        return json.loads(self.get(address).response.content)

    def post(self, address, **form):
        csrf = next(cookie.value for cookie in self.cookies if cookie.name == "csrftoken")
        return self.get(address, urlencode(form | {"csrfmiddlewaretoken": csrf}, True).encode())

    def win(self, seconds):
        """Returns the address of the win's summary."""
        game = attempt_of(WON, seconds)
        assert self.post("/en/freecell/results/", token=dump_token(game)).status == 204
        return f"/en/wins/{game.play_id}/"

    def sign_in(self, inbox):
        address = new_address()
        asked = self.post("/en/sign-in/", email=address)
        assert asked.status == 200, f"{asked.status}: {asked.text()}"
        link, code = letter_to(inbox, address)
        assert self.post(link).text(".who") == address
        return link, code


def long_search(stack):
    """What the solver's queue makes of a lost hand. On a busy machine it runs out of time."""
    stack.forget_searches_and_limits()
    # With two suits swapped it is no numbered hand, so the catalogue cannot answer for it.
    board = write_columns(FreeCell().deal(11982)).translate(str.maketrans("CS", "SC"))
    visitor = Visitor(stack)
    address = visitor.post("/en/solver/", board=board).one("[data-search]")["data-search"]
    answered = "SELECT verdict FROM games_search WHERE verdict != '' AND key = %s"
    [(verdict,)] = wait_for(
        lambda: stack.query(answered, address.split("/")[-2]), "the solver's queue"
    )
    return verdict
