"""What a page tells its script, as JSON: enough to play the variant with no server."""

import json
import re
from datetime import date
from functools import lru_cache
from typing import Any

from django.conf import settings
from django.http import HttpRequest
from django.templatetags.static import static
from django.urls import reverse
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from accounts.players import GUEST_COOKIE
from games.engine.cards import DECK, DOWN
from games.engine.play import Play
from games.engine.variants import VARIANTS
from games.records import daily
from games.records.dealing import proven_hands
from games.rendering.endings import blank_panels
from games.solver.catalogue import catalogue
from games.state.stamps import new_stamp
from games.text.browser import browser_words
from games.text.names import card_name

FIRST_HANDS = 5
"""Of each difficulty, to deal from until the script has fetched more."""
HTMX = "django_htmx/htmx-2.min.js"
BLANK_PLAY = "0" * 32


def describe_variant(variant: str) -> dict[str, Any]:
    rules = VARIANTS[variant]
    return rules.parameters | {
        "name": variant,
        "deckSize": rules.deck_size,
        "pace": rules.pace,
        "lostHands": sorted(rules.lost_hands),
    }


def results_url() -> str:
    """With `VARIANT` in place of the variant, since the outbox holds games of them all."""
    variant = next(iter(VARIANTS))
    return reverse("finish", args=[variant]).replace(f"/{variant}/", "/VARIANT/")


def render_setup(
    request: HttpRequest, play: Play, hand: int | None, *, slot: str, stored: bool
) -> SafeString:
    """`hand` is the one that the URL names, and `slot` is where a race or a day saves apart."""
    variant, known = play.variant, catalogue(play.variant)
    own = {
        "choices": proven_hands(variant, FIRST_HANDS),
        "stamp": new_stamp(),
        "hand": hand or 0,
        "level": known.levels[play.hand],
        "par": known.pars[play.hand],
        "slot": slot or variant,
        "posted": request.method == "POST",
        "stored": stored,
        "hasRecord": bool({GUEST_COOKIE, settings.SESSION_COOKIE_NAME} & request.COOKIES.keys()),
    }
    shared = _shared_json(variant, get_language(), daily.today())
    return mark_safe(f"{shared[:-1]},{_json(own)[1:]}")


@lru_cache(maxsize=256)
def _shared_json(variant: str, language: str, today: date) -> str:
    urls = {
        "home": reverse("table", args=[variant]),
        **{name: reverse(name, args=[variant]) for name in ("proven", "verdict")},
        "results": results_url(),
        "solved": reverse("solved-hands"),
        "summary": reverse("win-summary", args=[BLANK_PLAY]),
        "search": reverse("search", args=["KEY"]),
        "today": reverse("day", args=[today]),
        "hintWords": reverse("hint-words", args=[variant]),
        "coach": static("games/coach.js"),
        "htmx": static(HTMX),
        "worker": reverse("site-worker"),
    }
    shared = {
        "variant": describe_variant(variant),
        "words": browser_words(variant),
        "cards": [card_name(card) for card in (*DECK, DOWN)],
        "panels": {
            name: re.sub(r"\s*\n\s*", "", html) for name, html in blank_panels(variant).items()
        },
        "urls": urls,
    }
    return _json(shared)


def _json(data: dict[str, Any]) -> str:
    # Unescaped letters and tags repeat the page's own, so they compress to little.
    text = json.dumps(data, ensure_ascii=False, separators=(",", ":"))
    return re.sub("(?i)<(?=!--|/?script)", r"\\u003c", text)
