import re

from django import template
from django.http import HttpRequest
from django.templatetags.static import static
from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django_stubs_ext import StrOrPromise

from games.kinds import GAMES, VARIANT_NAMES, game_of
from games.kinds.game import VariantInfo
from games.records import daily
from games.records.last_played import last_variants
from games.records.share_keys import link_key
from games.rendering.setup import results_url
from games.tasks import QUEUE_SECONDS
from games.text.messages import clock_time, grouped
from games.text.names import game_list
from games.text.preferences import PREFERENCES

register = template.Library()
register.simple_tag(daily.url_of, name="daily_url")
register.filter(clock_time)
register.filter(grouped)
register.filter(link_key)
register.simple_tag(game_list)
register.simple_tag(results_url)


@register.filter
def thumbnail(variant: str) -> SafeString:
    url = static(f"games/thumbnails/{variant}.svg")
    return format_html('<img loading="lazy" alt="" src="{}">', url)


@register.filter
def variant_name(variant: str) -> str:
    return str(VARIANT_NAMES[variant])


@register.simple_tag
def games_nav(
    current: str = "", request: HttpRequest | None = None, game: str = ""
) -> dict[str, object]:
    """Away from a table, the hand of the day is `game`'s, or that of the game played last."""
    last = last_variants(request)
    here = game_of(current) if current else None
    shown = [one for one in GAMES.values() if one.is_in_header or one is here]
    return {
        "current": here,
        "daily": daily.url_of(current or last.get(game) or next(iter(last.values()))),
        "variants": lambda: _menu_rows(current),  # Only a fragment that is not cached needs them.
        "links": [last[one.slug] for one in shown],
        "games": [(last[one.slug], one) for one in shown],
    }


def _menu_rows(current: str) -> list[tuple[str, StrOrPromise, list[tuple[str, VariantInfo]]]]:
    """Each variant and its name. The present game's advanced ones follow its first, in short."""
    rows = []
    for game in GAMES.values():
        others = [one for one in game.variants.items() if one[1].is_advanced and one[0] != current]
        for variant, info in game.variants.items():
            leads = variant == game.first_variant and current in game.variants
            if (variant, info) not in others:
                rows.append((variant, info.name, others if leads else []))
    return rows


@register.simple_tag
def search_seconds() -> int:
    return QUEUE_SECONDS


@register.simple_tag
def preference_names() -> str:
    return " ".join(preference.name for preference in PREFERENCES)


@register.filter
def as_keys(text: str) -> SafeString:
    """Each letter or digit of "1…8" or "A B" as a key."""
    return mark_safe(re.sub(r"\w+", r"<kbd>\g<0></kbd>", text))


@register.filter(is_safe=True)
def beside_game(html: SafeString, is_posted: bool) -> str:
    """Without JavaScript a game lives in its page, so links must open beside it."""
    return html.replace(' href="/', ' target="_blank" href="/') if is_posted else html


@register.filter
def live(text: object, name: str) -> SafeString:
    """For a script to keep up to date, within a translated sentence."""
    return format_html('<span data-live="{}">{}</span>', name, text)
