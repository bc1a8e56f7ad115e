"""Reads the folders that freeze.py wrote."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

from tests.stack.visitor import Visitor


class Release:
    def __init__(self, folder):
        self.folder, self.name = folder, folder.name
        self.backup = folder / "backup.zip"
        self.key = (folder / "secret_key.txt").read_text().strip()
        self.tokens, self.guest, self.user = (
            json.loads((folder / f"{name}.json").read_text())
            for name in ("tokens", "guest", "user")
        )

    def restore(self, data_dir):
        with closing(sqlite3.connect(data_dir / "site.sqlite3")) as database:
            database.executescript((self.folder / "database.sql").read_text())

    def assert_whole(self, site):
        """The site has this release's database, and its people still find all that was theirs."""
        guest, user = (Visitor(site, one["cookies"]) for one in (self.guest, self.user))
        assert guest.get("/en/profile/").stat("xp") == self.guest["xp"]
        assert user.get("/en/profile/").stat("xp") == self.user["xp"]
        assert _holds(user.json("/en/profile/data/"), self.user["export"])
        friend = Visitor(site)
        assert "3:25 · 42 moves" in friend.get(self.guest["links"]["race"]).text("[data-race]")
        assert "Won · 3:25 · 42 moves" in friend.get(self.guest["links"]["replay"]).text()
        if invitation := self.guest["links"].get("invitation"):
            members = user.get(invitation).all("[data-member]")
            assert [one["data-member"] for one in members] == ["Оля", "Андрій"]
            assert "Andrii" in guest.get("/en/profile/").text("[data-race-entry]")
        return user


def _holds(now, then):
    """A later release may add keys."""
    if isinstance(then, dict):
        return all(_holds(now[key], value) for key, value in then.items())
    if isinstance(then, list):
        return all(_holds(*pair) for pair in zip(now, then, strict=True))
    return now == then


RELEASES = [Release(key.parent) for key in sorted(Path(__file__).parent.glob("*/secret_key.txt"))]
