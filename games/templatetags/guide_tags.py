"""The guides' pictures, made of the table's own cards.

Whatever a picture says of particular cards is written here, from the codes that it draws.
A caption in a guide names no rank, so the two cannot disagree.
"""

from django import template
from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.translation import gettext, pgettext

from games.engine.cards import BY_CODE, CODE, DOWN, is_down
from games.engine.position import COLUMN, Cards, Move, Pile, Position
from games.engine.rules import IllegalMoveError
from games.engine.variants import VARIANTS
from games.kinds import game_of
from games.kinds.plan import Spot
from games.rendering.board import render_picture
from games.rendering.pictures import game_picture
from games.text.names import card_name

register = template.Library()
register.simple_tag(game_picture)


@register.simple_tag
def piles(*columns: str) -> SafeString:
    """Each argument is a column such as "down 9H 8S", buried card first."""
    return format_html_join("", "{}", ((_pile(_cards(column)),) for column in columns))


@register.simple_tag
def becomes(before: str, after: str) -> SafeString:
    """Columns, parted by commas, before and after something happens to them."""
    return format_html(
        '<span class="change">{}<i role="img" aria-label="{}"></i>{}</span>',
        piles(*before.split(",")),
        # Translators: Read aloud between two pictures of the same cards.
        gettext("and then"),
        piles(*after.split(",")),
    )


@register.simple_tag(takes_context=True)
def example_move(
    context: template.Context,
    cards: str,
    onto: str = "",
    to: Pile = "t2",
    variant: str = "",
    source: Pile = "t1",
) -> SafeString:
    """A move of the face-up cards, marked as allowed or not by the engine, not by the writer."""
    variant = variant or context["variant"]
    column, base = _cards(cards), _cards(onto)
    fits, game = _is_legal(variant, column, base, source, to), game_of(variant)
    target = base if to[0] == COLUMN else base[-1:]
    return format_html(
        '<span class="attempt {}">{}<i></i>{}<b>{}</b></span>',
        "fits" if fits else "misfits",
        _pile(column),
        _pile(target, game.emblems.get(to, ""), "" if to[0] == COLUMN else game.pile_name(to)),
        # Translators: Under a picture of a move.
        pgettext("a move", "Allowed") if fits else pgettext("a move", "Not allowed"),
    )


@register.simple_tag
def overlapping(*rows: str) -> SafeString:
    """Rows from the top, such as "5H" "8S -", where a dash is a place that has been cleared."""
    across, places = len(rows[-1].split()), []
    for y, codes in enumerate(map(str.split, rows)):
        for at, code in enumerate(codes):
            spot = Spot(across - len(codes) + 2 * at, y, "overlapped")
            places.append((spot, _cards(code.strip("-"))))
    return format_html(
        '<span class="sample-rows across{}" role="img" aria-label="{}">{}</span>',
        across,
        ", ".join(card_name(card) for _spot, cards in places for card in cards),
        render_picture(places),
    )


def _cards(codes: str) -> Cards:
    return tuple(DOWN if code == CODE[DOWN] else BY_CODE[code] for code in codes.split())


def _is_legal(variant: str, column: Cards, base: Cards, source: Pile, target: Pile) -> bool:
    rules = VARIANTS[variant]
    position = Position({**dict.fromkeys(rules.piles, ()), source: column, target: base})
    try:
        rules.check(position, Move(source, target, sum(not is_down(card) for card in column)))
    except IllegalMoveError:
        return False
    return True


def _pile(cards: Cards, emblem: str = "", name: str = "") -> SafeString:
    names = [*filter(None, [name]), *map(card_name, cards)]
    return format_html(
        '<span class="sample-pile" role="img" aria-label="{}">{}</span>',
        ", ".join(names) or gettext("An empty place"),
        render_picture([(Spot(0, 0, "column" if cards else ""), cards)], [emblem]),
    )
