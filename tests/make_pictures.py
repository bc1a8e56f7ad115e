"""Redraws the icons, the pictures for shared links and the README's picture.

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

from games.art import sprite  # noqa: E402
from games.kinds import GAMES  # noqa: E402
from tests.browser.driver import PHONE, QUIET, Table, find_chromium  # noqa: E402
from tests.hands import HAND_2_WIN, part_of_a_win  # noqa: E402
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


def draw_share_picture(browser):
    style = (
        "position: absolute; left: 490px; top: 125px; width: 220px; height: 319px;"
        "border-radius: 20px; --card: #fffdf8; box-shadow: 0 0 0 1px #0005;"
        "transform-origin: 50% 520%; transform: rotate({}deg)"
    )
    cards = "".join(
        f'<svg style="{style.format(7.5 * place - 15)}"><use href="#{code}"/></svg>'
        for place, code in enumerate(["AH", "KS", "QH", "JC", "TD"])
    )
    inks = (ROOT / "games/client/css/art.css").read_text()
    felt = '<div style="height: 630px; background: #11603f"></div>'
    draw(browser, STATIC / "share.png", 1200, 630, f"<style>{inks}</style>{sprite()}{felt}{cards}")


def draw_game_pictures(browser, games=GAMES):
    sheets = ["games/static/games/css/reading.css"]
    styles = "".join(
        path.read_text()
        for path in [ROOT / "games/static/site/site.css", *map(ROOT.joinpath, sheets)]
    )
    styles += ":root { --felt: #11603f; }"
    for game in games:
        html = f"<style>{styles}</style>{sprite()}{GAMES[game].picture()}"
        draw(browser, STATIC / f"share-{game}.png", 1200, 630, html)


def draw_readme_picture(browser):
    with tempfile.TemporaryDirectory() as folder, running_site(Path(folder)) as site:
        wide = browser.new_page(base_url=site.url, viewport={"width": 1280, "height": 740})
        Table(wide).open("/en/freecell/2/").play(HAND_2_WIN[:10])
        phone = browser.new_page(base_url=site.url, **PHONE)
        Table(phone).resume(part_of_a_win("klondike", 0.45), "/uk/klondike/", seconds=154)
        shots = [page.screenshot(animations="disabled") for page in (wide, phone)]
    html = "".join(image(shot, "png", "height: 555px; margin-right: 9px") for shot in shots)
    draw(browser, ROOT / "docs/table.png", 1248, 555, html)


if __name__ == "__main__":
    with sync_playwright() as playwright:
        chromium = playwright.chromium.launch(executable_path=find_chromium(playwright), args=QUIET)
        draw_game_pictures(chromium, sys.argv[1:] or GAMES)
        if not sys.argv[1:]:  # A game's name asks for its picture alone.
            draw_icons(chromium)
            draw_share_picture(chromium)
            draw_readme_picture(chromium)
