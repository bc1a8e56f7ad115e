"""Reads a search for a hand, as a list shows it or as a player would say it."""

import re

from django.db.models import Q

from freecell_site.lib.large_admin import as_number
from games.admin.player_words import with_slugs


def hands_matching(term: str, variants: list[str]) -> Q | None:
    """For "617", a game, "FreeCell 2", "Солітер 617" or "freecell-2, hand 617"."""
    term = with_slugs(term)
    words = [word for word in re.split(r"[\s,#№-]+", term) if word not in ("", "hand")]
    whole = [] if re.search(r"hand|[#№]", term) else _variants_named(words, variants)
    if whole:
        # "FreeCell 2" may be the variant or the hand.
        is_also_a_hand = "-" not in term and "-".join(words[:-1]) in variants
        hand = as_number(words[-1]) if is_also_a_hand else None
        return Q(variant__in=whole) | (Q(variant="-".join(words[:-1]), hand=hand) if hand else Q())
    if not words or (hand := as_number(words[-1])) is None or not words[-1].isdigit():
        return None
    if len(words) == 1:
        return Q(hand=hand)
    named = _variants_named(words[:-1], variants)
    return Q(variant__in=named, hand=hand) if named else None


def _variants_named(words: list[str], variants: list[str]) -> list[str]:
    name = "-".join(words)
    return [name] if name in variants else [one for one in variants if one.startswith(f"{name}-")]
