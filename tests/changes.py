"""What the page's script sends and is answered, as docs/interface.md describes it."""

import re
from html import unescape
from secrets import token_hex

from bs4 import BeautifulSoup
from django.core.signing import Signer

from games.engine.packing import MOVE_WIDTH, unpack_move
from games.engine.play import shared_moves
from games.engine.snapshots import snapshot_of
from games.state.tokens import load_token, now_ms

HOUR_MS = 3600 * 1000


def stamp_at(ms):
    return Signer(salt="games.stamp").sign(str(ms))


def change(play, kept=0, **fields):
    """A play that began an hour ago and took five minutes, with no server since two hours ago."""
    now = now_ms()
    return {
        "hand": play.hand,
        "stamp": stamp_at(now - 2 * HOUR_MS),
        "dealt_at": now - HOUR_MS,
        "at": now - HOUR_MS + 300_000,
        "ms": 300_000,
        "secret": token_hex(16),
        "kept": kept,
        "moves": play.log[MOVE_WIDTH * kept :],
        "cursor": play.cursor,
        "seen": snapshot_of(play.variant, play.hand, play.position),
        "autoplay": "on" if play.autoplay else "off",
        "helped": int(play.helped),
        "splits": "",
    } | fields


def change_since(token, play, **fields):
    """Once the server has given a token, the script sends only what that lacks."""
    form = change(play, shared_moves(load_token(token).play.log, play.log), token=token, **fields)
    return {name: form[name] for name in form if name not in ("hand", "stamp", "dealt_at")}


class Answer:
    """The `[data-answer]` element."""

    def __init__(self, response):
        self.status = response.status_code
        found = re.findall(r'data-(\w+)="(.*?)"', response.content.decode(), re.DOTALL)
        self.data = {name: unescape(value) for name, value in found}
        self.token, self.notice = self.data["token"], self.data["notice"]
        self.hint = unpack_move(self.data["hint"]) if self.data["hint"] else None

    @property
    def play(self):
        return load_token(self.token).play

    def in_panel(self, selector):
        return BeautifulSoup(self.data["panel"], "html.parser").select_one(selector)
