"""Small diagrams for the guides, made of the table's own cards."""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext

from games.engine.cards import BY_CODE, CODE, DOWN, RANK, SUIT, is_down
from games.engine.position import COLUMN, Cards, Move, Position, pile_names
from games.engine.rules import IllegalMoveError
from games.engine.variants import VARIANTS
from games.kinds.plan import Spot
from games.rendering.board import render_picture
from games.text.names import card_name

register = template.Library()


@register.simple_tag
def piles(*columns: str) -> SafeString:
    """Each argument is a pile such as "down 9H 8S", buried card first."""
    return format_html_join("", "{}", ((_pile(_cards(column)),) for column in columns))


@register.simple_tag(takes_context=True)
def example_move(
    context: template.Context, cards: str, onto: str, home: bool = False, variant: str = ""
) -> SafeString:
    """A move of the face-up cards, marked as allowed or not by the engine, not by the writer."""
    column, base = _cards(cards), BY_CODE[onto]
    follows_suit = (SUIT[column[0]], RANK[column[0]]) == (SUIT[base], RANK[base] + 1)
    fits = follows_suit if home else _is_legal(variant or context["variant"], column, (base,))
    return format_html(
        '<span class="attempt">{}<i class="{}" role="img" aria-label="{}"></i>{}</span>',
        piles(cards),
        "fits" if fits else "misfits",
        # Translators: Read aloud between the names of two cards in a diagram.
        gettext("goes on") if fits else gettext("does not go on"),
        piles(onto),
    )


def _cards(codes: str) -> Cards:
    return tuple(DOWN if code == CODE[DOWN] else BY_CODE[code] for code in codes.split())


def _is_legal(variant: str, column: Cards, onto: Cards) -> bool:
    rules, (source, target) = VARIANTS[variant], pile_names(COLUMN, 2)
    position = Position({**dict.fromkeys(rules.piles, ()), source: column, target: onto})
    try:
        rules.check(position, Move(source, target, sum(not is_down(card) for card in column)))
    except IllegalMoveError:
        return False
    return True


def _pile(cards: Cards) -> SafeString:
    return format_html(
        '<span class="sample-pile" role="img" aria-label="{}">{}</span>',
        ", ".join(map(card_name, cards)),
        render_picture([(Spot(0, 0, "column"), cards)]),
    )
