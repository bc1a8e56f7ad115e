"""A position as markup. Built from cached pieces, since a template loop would be slow."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache
from itertools import groupby

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, gettext

from games.engine.cards import CODE, DOWN, Card
from games.engine.labels import labels
from games.engine.play import Play
from games.engine.position import FOUNDATION, STOCK, TURN, WASTE, Pile
from games.kinds import game_of
from games.kinds.game import Game
from games.state.outcome import Outcome
from games.text.names import card_name


def render_board(outcome: Outcome) -> SafeString:
    play, language = outcome.play, get_language()
    piles = play.position.piles
    names = card_names(play)
    openings, closings = _card_pieces(language)
    marks = _card_marks(outcome)
    choosing, game = outcome.picked is not None, game_of(play.variant)
    hinted = _hinted_piles(outcome, game)
    in_play = {FOUNDATION: 1, STOCK: int(game.has_draw_button)}
    in_play[WASTE] = int(play.rules.parameters.get("turn", 1))

    parts = []
    for kind, group in groupby(piles.items(), key=lambda pile: pile[0][0]):
        parts.append(f'<div class="piles-{kind}">')
        for pile, cards in group:
            parts.append(_pile_opening(pile, language, hinted.get(pile, ""), choosing, game))
            # A stack's covered cards take no input. They stay in the page so that they can fly.
            if (on_top := in_play.get(pile, in_play.get(kind))) is not None:
                for card in cards[: -on_top or None]:
                    marks[card] += " inert"
            parts += [f'{openings[c]}{names[c]}"{marks.get(c, "")}{closings[c]}' for c in cards]
            parts.append("</div>")
            if pile == STOCK and game.has_draw_button:
                parts.append(_draw_button(is_hinted=outcome.hint == TURN))
        parts.append("</div>")
    return mark_safe("".join(parts))


def card_names(play: Play) -> Mapping[Card, str] | Sequence[str]:
    """A typed position has no deal, and nothing face down."""
    return labels(play.variant, play.hand).names if play.hand else CODE


def _hinted_piles(outcome: Outcome, game: Game) -> dict[Pile, str]:
    if outcome.hint == TURN:
        return {} if game.has_draw_button else {STOCK: "from"}
    return {outcome.hint.target: "to"} if outcome.hint else {}


def _card_marks(outcome: Outcome) -> defaultdict[Card, str]:
    position = outcome.play.position
    marks: defaultdict[Card, str] = defaultdict(str)
    if outcome.hint and outcome.hint != TURN:
        marks[position.lead_card(outcome.hint)] += ' data-hint="from"'
    if outcome.refused is not None:
        marks[outcome.refused] += " data-refused"
    if outcome.picked is not None:
        marks[outcome.picked] += ' aria-pressed="true"'
    return marks


@cache
def _card_pieces(language: str) -> tuple[list[str], list[str]]:
    """What comes before and after a card's name and marks."""
    opening = '<button aria-label="{}" data-card="{}"{} name="card" value="'
    skipped = mark_safe(' tabindex="-1"')
    return (
        [
            format_html(opening, card_name(c), code, skipped if c >= DOWN else "")
            for c, code in enumerate(CODE)
        ],
        [
            f'><svg class="face"><use href="#{code.replace("down", "back")}"/></svg></button>'
            for code in CODE
        ],
    )


@cache
def _pile_opening(pile: Pile, language: str, hint: str, choosing: bool, game: Game) -> str:
    name = game.pile_name(pile)
    hint = hint and format_html(' data-hint="{}"', hint)
    html = format_html('<div data-pile="{}" role="group" aria-label="{}"{}>', pile, name, hint)
    if emblem := game.emblems.get(pile):
        html += format_html(
            '<svg class="emblem" aria-hidden="true"><use href="#{}"/></svg>', emblem
        )
    turns = pile == STOCK and not game.has_draw_button
    if turns or choosing:
        field, value = ("do", "turn") if turns else ("pile", pile)
        button = '<button class="place" name="{}" value="{}" aria-label="{}"></button>'
        html += format_html(button, field, value, name)
    return html


def _draw_button(is_hinted: bool) -> str:
    return format_html(
        '<button data-action="draw" name="do" value="turn" aria-label="{}"{}></button>',
        gettext("Take cards from the stock"),
        mark_safe(' data-hint="from"' * is_hinted),
    )
