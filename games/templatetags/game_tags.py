from django import template

from games.records.share_keys import link_key
from games.tasks import QUEUE_SECONDS
from games.text.messages import clock_time, grouped
from games.text.names import FAMILY_NAMES, VARIANT_BLURBS, VARIANT_NAMES, family
from games.text.preferences import PREFERENCES

register = template.Library()
register.filter(clock_time)
register.filter(grouped)
register.filter(link_key)


@register.filter
def variant_blurb(variant: str) -> str:
    return str(VARIANT_BLURBS[variant])


@register.filter
def variant_name(variant: str) -> str:
    return str(VARIANT_NAMES[variant])


@register.inclusion_tag("games/nav.html")
def games_nav(current: str = "") -> dict[str, object]:
    firsts = {family(variant): variant for variant in reversed(VARIANT_NAMES)}
    return {
        "current": current and FAMILY_NAMES[family(current)],
        "variants": VARIANT_NAMES,
        "families": [(firsts[key], name) for key, name in FAMILY_NAMES.items()],
    }


@register.simple_tag
def search_seconds() -> int:
    return QUEUE_SECONDS


@register.simple_tag
def preference_names() -> str:
    return " ".join(preference.name for preference in PREFERENCES)
