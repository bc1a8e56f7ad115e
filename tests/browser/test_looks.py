"""The looks that Settings chooses between. Each is an attribute on <html>, set here directly."""

from base64 import b64encode

import pytest

from tests.browser.driver import DESKTOP, PHONE

# The contrast of each pair of colour variables. A felt is judged by the worst of its shades.
CONTRASTS = r"""pairs => {
    const probe = document.body.appendChild(document.createElement("i"));
    const luminances = name => {
        probe.style.background = `var(--${name})`;
        const { backgroundImage, backgroundColor } = getComputedStyle(probe);
        const shades = backgroundImage === "none" ? backgroundColor : backgroundImage;
        return shades.match(/rgb\(.*?\)/g).map(shade => {
            const [r, g, b] = shade.match(/\d+/g).map(part => part / 255)
                .map(part => part <= .04045 ? part / 12.92 : ((part + .055) / 1.055) ** 2.4);
            return .2126 * r + .7152 * g + .0722 * b + .05;
        });
    };
    return pairs.map(([front, behind]) => Math.min(...luminances(behind).map(shade => {
        const ratio = shade / luminances(front)[0];
        return Math.max(ratio, 1 / ratio);
    })));
}"""
TEXT = [
    *((ink, page) for ink in ("ink", "quiet", "green", "red") for page in ("paper", "linen")),
    *((suit, "card") for suit in ("clubs", "diamonds", "hearts", "spades")),
    ("on-felt", "felt"),
    ("gold", "deep"),
]
RINGS = [("slot", "felt"), ("from", "felt"), ("to", "felt")]


def choose(table, **looks):
    table.page.evaluate("looks => Object.assign(document.documentElement.dataset, looks)", looks)


def greens(table, code):
    """The green of each of a card's pixels, in which all the inks and the paper differ."""
    return greens_in(table, table.card(code).screenshot())


def greens_in(table, png):
    # Both ways as text: Playwright would wrap each number of a list in an object.
    text = table.page.evaluate(
        """async (png) => {
            const bytes = Uint8Array.from(atob(png), (letter) => letter.charCodeAt(0));
            const picture = await createImageBitmap(new Blob([bytes]));
            const pen = new OffscreenCanvas(picture.width, picture.height).getContext("2d");
            pen.drawImage(picture, 0, 0);
            const { data } = pen.getImageData(0, 0, picture.width, picture.height);
            return [...data].filter((_, index) => index % 4 === 1).join();
        }""",
        b64encode(png).decode(),
    )
    return [int(shade) for shade in text.split(",")]


def faint(table, pairs, least):
    ratios = zip(pairs, table.page.evaluate(CONTRASTS, pairs), strict=True)
    return {pair: ratio for pair, ratio in ratios if ratio < least}


def test_text_and_rings_stand_out_in_every_theme(table):
    table.open()
    for theme, least in [("", 4.5), ("light", 4.5), ("dark", 4.5), ("contrast", 7)]:
        for suits in ("", "four"):
            choose(table, theme=theme, suits=suits)
            assert faint(table, TEXT, least) | faint(table, RINGS, 3) == {}, theme


def test_each_deck_option_redraws_only_its_own_cards(table):
    table.open()
    seen = [{code: greens(table, code) for code in ("JD", "QC", "AS", "KH", "9S")}]

    def redrawn(**looks):
        choose(table, **looks)
        before = seen[-1]
        seen.append(after := {code: greens(table, code) for code in before})
        # A repaint may smooth an edge a shade differently.
        return {
            code
            for code, shades in before.items()
            if any(abs(old - new) > 24 for old, new in zip(shades, after[code], strict=True))
        }

    assert redrawn(indices="cyrillic") == {"JD", "QC", "AS"}
    assert redrawn(suits="four") == {"JD", "QC"}


def test_a_back_is_fetched_only_when_chosen(table):
    asked = []
    table.page.on("request", lambda request: asked.append(request.url))
    table.open("/en/klondike/1/")
    assert {address.split("/backs/")[1][:4] for address in asked if "/backs/" in address} == {
        "red."
    }
    for back in ("blue", "green", "night"):
        with table.page.expect_response(f"**/backs/{back}.*") as answer:
            choose(table, back=back)
        assert answer.value.ok


def test_the_left_hand_mirrors_piles_and_the_bar_but_not_columns(table):
    parts = [table.open().pile(name) for name in ("t1", "t2", "c1", "f4")]
    parts.append(table.page.locator(".controls"))
    for width, height in [(360, 740), (640, 360)]:
        table.page.set_viewport_size({"width": width, "height": height})
        choose(table, side="")
        usual = [table.centre(part)[0] for part in parts]
        choose(table, side="left")
        first, second, *rest = (table.centre(part)[0] for part in parts)
        assert first < second
        assert rest == pytest.approx([width - x for x in usual[2:]], abs=1)


def test_the_left_handed_fan_shows_three_indices_beside_the_stock(phone):
    choose(phone.open("/en/klondike-turn-3/1/"), side="left")
    phone.pile("stock").locator(".place").click()
    fan = [card.bounding_box() for card in phone.settled().pile("waste").locator("button").all()]
    low, middle, top = (box["x"] for box in fan)
    assert min(middle - low, top - middle) > 20
    assert top + fan[-1]["width"] < phone.pile("stock").bounding_box()["x"]


def test_the_timer_hides_and_pause_stays(phone):
    choose(phone.open(), timer="hidden")  # As version 2 could store it.
    assert phone.page.locator('[data-stat="seconds"]').bounding_box() is None
    assert phone.tap("6S").press("pause").control("resume").is_visible()


@pytest.mark.parametrize("language", ["en", "uk"])
def test_the_masthead_fits(new_table, language):
    table = new_table(**PHONE).open(f"/{language}/klondike/1/")
    for width in (320, 360, 530, 820, 1000, 1440):
        table.page.set_viewport_size({"width": width, "height": 900})
        edge = 0
        for control in table.page.locator(".masthead :is(a, button, summary):visible").all():
            box = control.bounding_box()
            assert box["x"] >= edge - 0.5
            assert min(box["width"], box["height"]) >= (38 if width == 320 else 42)
            edge = box["x"] + box["width"]
        assert edge <= width


def test_every_sound_is_made_and_a_missing_speaker_is_no_error(table):
    table.open().tap("6S")
    started = table.page.evaluate(
        """async () => {
            const { play } = await import("/static/games/sounds.js");
            const Context = AudioContext, { start } = AudioScheduledSourceNode.prototype;
            window.AudioContext = undefined;
            play("move");
            window.AudioContext = class extends Context { state = "running"; };
            let count = 0;
            for (const source of [OscillatorNode, AudioBufferSourceNode])
                source.prototype.start = function () { start.call(this); count++; };
            return ["move", "home", "turn", "refuse", "win", "unknown"].map(kind => {
                count = 0;
                play(kind);
                return count > 0;
            });
        }"""
    )
    assert started == [True] * 5 + [False]


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["small cards", "large cards"])
def test_forced_dark_mode_leaves_black_suits_on_light_paper(new_table, device):
    table = new_table(**device, color_scheme="dark")
    table.cdp.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    page = table.open().page
    assert page.evaluate("getComputedStyle(document.body).colorScheme") == "light only"
    page.evaluate("document.documentElement.style.colorScheme = 'normal'")  # As Samsung's does.
    for code in ("6S", "9C"):
        shades = sorted(greens(table, code))
        ink, paper = shades[len(shades) // 20], shades[len(shades) // 2]
        assert ink < 60
        assert paper > 200


@pytest.mark.parametrize("device", [PHONE, DESKTOP], ids=["small cards", "large cards"])
def test_forced_dark_mode_leaves_the_courts_as_they_are(new_table, device):
    table = new_table(**device, color_scheme="dark").open("/en/freecell/617/")
    courts = ["KS", "JD", "QH"]
    usual = [greens(table, code) for code in courts]
    table.cdp.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    table.page.evaluate("document.documentElement.style.colorScheme = 'normal'")
    for code, before in zip(courts, usual, strict=True):
        changed = [abs(a - b) > 40 for a, b in zip(before, greens(table, code), strict=True)]
        assert sum(changed) < len(changed) / 50


def test_forced_dark_mode_dims_no_mark(new_table):
    table = new_table(**PHONE, color_scheme="dark").open("/en/pyramid/lesson/")
    table.cdp.send("Emulation.setAutoDarkModeOverride", {"enabled": True})
    table.page.evaluate("document.documentElement.style.colorScheme = 'normal'")
    title, lit, ace = (
        one.bounding_box()
        for one in (table.page.locator(".games summary"), table.card("TC"), table.card("AD"))
    )
    marks = {
        "arrow": (title["x"] + title["width"] - 22, title["y"] + 10, 20, 24),
        "ring": (lit["x"] + 15, lit["y"] + lit["height"] + 2, 20, 8),
        "worth": (ace["x"] + 15, ace["y"] + 25, 18, 12),
    }
    for name, box in marks.items():
        clip = dict(zip(("x", "y", "width", "height"), box, strict=True))
        shades = greens_in(table, table.page.screenshot(clip=clip))
        assert max(shades) - min(shades) > 80, name
