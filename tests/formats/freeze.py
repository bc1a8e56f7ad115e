"""Writes what users keep from this release to a new folder: `python -m tests.formats.freeze NAME`.

Run it when a format changes. The folders that exist are never rewritten.
"""

import json
import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from dataclasses import replace
from pathlib import Path
from urllib.parse import urlsplit

import django
from playwright.sync_api import sync_playwright

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from games.engine.packing import pack_moves
from games.engine.variants import VARIANTS
from games.state.tokens import dump_token
from tests.browser.driver import QUIET, Table, find_chromium, layout_of
from tests.changes import change
from tests.hands import (
    HAND_2_WIN,
    WON,
    a_win,
    as_intentions,
    attempt_of,
    intention_for,
    part_of_a_win,
    played,
)
from tests.servers import running_site
from tests.stack.visitor import Visitor

ADDRESS = "player@example.com"


def frozen_token(variant):
    """Half a game, with a move undone and a hint taken. `rest` wins it."""
    play = part_of_a_win(variant, 0.5).undo()
    line = a_win(variant)[1][play.cursor :]
    token = dump_token(attempt_of(replace(play, helped=True, plan=pack_moves(line)), seconds=75))
    frozen = {"token": token, "hand": play.hand, "moves": play.cursor, "piles": layout_of(play)}
    rest = []
    for move in line:
        rest.append(intention_for(play, move))
        play = play.move(move)
    return frozen | {"rest": ",".join(rest)}


def frozen_guest(table):
    """One win stored, one waiting that no server saw, and a game with a move that is unsent."""
    page = table.page
    table.resume(played(2, HAND_2_WIN[:-1]), seconds=205).play(HAND_2_WIN[-1:])
    links = {
        purpose: "/en/"
        + page.locator(f".win a[href*='/{purpose}/']").get_attribute("href").split("/en/")[1]
        for purpose in ("race", "replay")
    }
    xp = table.stat("xp-earned")
    page.goto("/en/solver/?hand=617")
    page.goto("/en/circles/")
    page.fill("[name=name]", "Оля")
    page.press("[name=name]", "Enter")
    links["invitation"] = urlsplit(page.get_attribute("[data-invite]", "data-invite")).path
    saves = {
        "/en/pyramid/": table.resume(part_of_a_win("pyramid", 0.5)).rush(["turn"]).layout(),
        "/en/golf/daily/2026-01-01/": table.open("/en/golf/daily/2026-01-01/")
        .rush(["turn"])
        .layout(),
    }
    page.route("**/results/", lambda route: route.abort())
    table.open("/en/freecell/1/").page.route("**/freecell/", lambda route: route.abort())
    table.deal_number(2).rush(as_intentions(HAND_2_WIN))
    page.goto("/healthz")
    page.unroute("**/freecell/")
    table.open("/en/freecell/1/").tap("6S").choose("Table", "Dark")
    page.context.set_offline(True)
    table.drag("9C", "c2")
    return {
        "cookies": {cookie["name"]: cookie["value"] for cookie in page.context.cookies()},
        "storage": page.evaluate("({...localStorage})"),
        "links": links,
        "saves": saves,
        "xp": xp,
    }


def frozen_user(site, links):
    user = Visitor(site)
    for play in (WON, WON, part_of_a_win("klondike"), part_of_a_win("spider-1", 0.2)):
        user.post(f"/en/{play.variant}/results/", token=dump_token(attempt_of(play, 300)))
    user.post(links["invitation"], name="Андрій")
    user.post("/en/freecell/results/", **change(WON, slots=f"race-{links['race'].split('/')[3]}"))
    user.post("/en/profile/races/", name="Andrii")
    user.post("/en/sign-in/", email=ADDRESS)
    profile = user.post(site.printed_letter(ADDRESS)[0])
    user.get("/en/daily/2026-01-01/")
    return {
        "cookies": {cookie.name: cookie.value for cookie in user.cookies},
        "xp": profile.stat("xp"),
        "export": user.json("/en/profile/data/"),
    }


def dumped(path):
    with closing(sqlite3.connect(path)) as database, database:
        # The session must outlive its year, to be of use to a test.
        database.execute("UPDATE django_session SET expire_date = '2999-01-01 00:00:00'")
        database.execute("DELETE FROM cache")
        return "\n".join(database.iterdump()) + "\n"


def freeze(target, folder, playwright):
    browser = playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
    with running_site(folder) as site:
        page = browser.new_page(base_url=site.url, service_workers="block")
        guest = frozen_guest(Table(page))
        user = frozen_user(site, guest["links"])
        site.manage("recompute")
    target.mkdir()
    tokens = {variant: frozen_token(variant) for variant in VARIANTS}
    for name, content in [("tokens", tokens), ("guest", guest), ("user", user)]:
        (target / f"{name}.json").write_text(json.dumps(content, indent=1) + "\n")
    (target / "secret_key.txt").write_text(os.environ["SECRET_KEY"] + "\n")
    (target / "database.sql").write_text(dumped(folder / "site.sqlite3"))
    shutil.copyfile(site.manage("backup").splitlines()[-1], target / "backup.zip")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder, sync_playwright() as playwright:
        freeze(Path(__file__).parent / sys.argv[1], Path(folder), playwright)
