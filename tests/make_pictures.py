"""Redraws the icons, the thumbnails, the pictures for shared links and the README's picture.

Run `.venv/bin/python -m tests.make_pictures` after changing the art or the table.
"""

import base64
import os
import sys
import tempfile
from pathlib import Path

import django
from playwright.sync_api import sync_playwright

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from games.art import face, sprite  # noqa: E402
from games.engine.play import Play  # noqa: E402
from games.engine.position import TURN  # noqa: E402
from games.kinds import GAMES  # noqa: E402
from games.rendering import thumbnails  # noqa: E402
from games.rendering.pictures import game_picture  # noqa: E402
from tests.browser.driver import PHONE, QUIET, Table, find_chromium  # noqa: E402
from tests.hands import part_of_a_win  # noqa: E402
from tests.servers import ROOT, running_site  # noqa: E402

STATIC = ROOT / "freecell_site/static/site"


def draw(browser, path, width, height, html):
    page = browser.new_page(viewport={"width": width, "height": height})
    page.set_content(f'<body style="margin: 0; overflow: hidden">{html}</body>')
    page.screenshot(path=path, omit_background=True)


def image(data, kind, style):
    return f'<img src="data:image/{kind};base64,{base64.b64encode(data).decode()}" style="{style}">'


def draw_icons(browser):
    icon = (STATIC / "icon.svg").read_bytes()
    for size in (192, 512):
        draw(
            browser, STATIC / f"icon-{size}.png", size, size, image(icon, "svg+xml", "width: 100%")
        )
    # Launchers crop this one to a shape of their own, so the star keeps clear of the edge.
    inset = image(icon, "svg+xml", "width: 72%; margin: 14%")
    html = f'<div style="background: #a8162a">{inset}</div>'
    draw(browser, STATIC / "icon-maskable.png", 512, 512, html)


def draw_cards(browser, path, style, html):
    """From a file, so that the style sheets find the backs."""
    sheets = ("site/site.css", "games/css/reading.css")
    links = "".join(f'<link rel="stylesheet" href="{ROOT}/games/static/{one}">' for one in sheets)
    style += "body { --felt: #11603f; overflow: hidden; background: var(--felt) }"
    page = browser.new_page(viewport={"width": 1200, "height": 630})
    with tempfile.TemporaryDirectory() as folder:
        source = Path(folder, "picture.html")
        source.write_text(f"<!doctype html>{links}<style>{style}</style>{sprite()}{html}")
        page.goto(source.as_uri())
        page.screenshot(path=path)


def draw_share_picture(browser):
    style = "div { position: absolute; inset: 135px 495px auto; transform-origin: 50% 2600px }"
    cards = "".join(
        f'<div style="transform: rotate({5 * place - 10}deg)">{face(code, "whole")}</div>'
        for place, code in enumerate(["AH", "KS", "QH", "JC", "TD"])
    )
    draw_cards(browser, STATIC / "share.png", style, cards)


def draw_game_pictures(browser, games=GAMES):
    style = ".picture { width: 1000px; height: 630px; margin: auto; padding: 0 }"
    for game in games:
        draw_cards(browser, STATIC / f"share-{game}.png", style, game_picture(GAMES[game]))
        for variant in GAMES[game].variants:
            (thumbnails.FOLDER / f"{variant}.svg").write_text(thumbnails.thumbnail(variant))


def draw_readme_picture(browser):
    with tempfile.TemporaryDirectory() as folder, running_site(Path(folder)) as site:
        wide = browser.new_page(base_url=site.url, viewport={"width": 1280, "height": 740})
        dealt = Play.deal("klondike", GAMES["klondike"].pictured_hand)
        Table(wide).resume(dealt.move(TURN), "/en/klondike/", seconds=4)
        phone = browser.new_page(base_url=site.url, **PHONE)
        Table(phone).resume(part_of_a_win("freecell", 0.4), "/uk/freecell/", seconds=154)
        shots = [page.screenshot(animations="disabled") for page in (wide, phone)]
    html = "".join(image(shot, "png", "height: 555px; margin-right: 9px") for shot in shots)
    draw(browser, ROOT / "docs/table.png", 1248, 555, html)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
        draw_game_pictures(chromium, sys.argv[1:] or GAMES)
        if not sys.argv[1:]:  # A game's name asks for its pictures alone.
            draw_icons(chromium)
            draw_share_picture(chromium)
            draw_readme_picture(chromium)
