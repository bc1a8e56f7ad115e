"""A position as markup. Built from cached pieces, since a template loop would be slow.

board.css lays this out by itself. Where scripts run, client/board/ then places every card.
"""

import json
from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cache

from django.utils.html import conditional_escape, format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language, pgettext

from games.art import face
from games.engine.cards import CODE, DOWN, Card
from games.engine.labels import labels
from games.engine.play import Play
from games.engine.position import STOCK, TURN, Cards, Pile
from games.engine.variants import VARIANTS
from games.kinds import game_of
from games.kinds.game import Game
from games.kinds.plan import Spot, covered_spots
from games.state.outcome import Outcome
from games.text.names import card_name


def render_board(outcome: Outcome) -> SafeString:
    play, language = outcome.play, get_language()
    game, names, marks = game_of(play.variant), card_names(play), _card_marks(outcome)
    hinted, choosing = _hinted_piles(outcome, game), outcome.picked is not None
    opening, spots = _board_opening(play.variant)
    buttons = _card_openings(language)
    covered = covered_spots([spots[pile] for pile, cards in play.position.piles.items() if cards])

    parts = [opening]
    for pile, cards in play.position.piles.items():
        spot, hint = spots[pile], hinted.get(pile, "")
        parts.append(_pile_opening(pile, spot, spot in covered, language, hint, choosing, game))
        if pile == STOCK:
            count = play.rules.stock_count(play.position)
            parts.append(f'<b data-stat="stock" data-value="{count}">{count}</b>')
            if game.has_draw_button:
                parts.append(_draw_button(is_hinted=outcome.hint == TURN))
        # A stack's covered cards take no input. They stay in the page so that they can fly.
        in_play = 0 if pile == STOCK and not game.has_draw_button else spot.shown
        for card in cards[: -in_play or None] if spot.spread != "column" else ():
            marks[card] += " inert"
        for card, drawn in zip(cards, _faces(cards, spot), strict=True):
            parts.append(f'{buttons[card]}{names[card]}"{marks.get(card, "")}>{drawn}</button>')
        parts.append("</div>")
    return mark_safe("".join(parts) + "</div></div>")


def render_picture(
    piles: Sequence[tuple[Spot, Cards]], emblems: Sequence[str] = (), labels: str = ""
) -> SafeString:
    """Cards that are only looked at. It needs the sprite, and words of its own for the blind."""
    parts: list[str] = [conditional_escape(labels)]
    covered = covered_spots([spot for spot, cards in piles if cards])
    for (spot, cards), emblem in zip(piles, emblems or [""] * len(piles), strict=True):
        shown = {"column": cards, "fan": cards[-spot.shown :]}.get(spot.spread, cards[-1:])
        parts.append(f"<span {_placing(spot)}>{_emblem(emblem)}")
        for card, drawn in zip(shown, _faces(shown, spot, spot in covered), strict=True):
            parts.append(f'<span class="card{" down" * (card >= DOWN)}">{drawn}</span>')
        parts.append("</span>")
    return mark_safe(f'<span class="board plain" aria-hidden="true">{"".join(parts)}</span>')


def card_names(play: Play) -> Mapping[Card, str] | Sequence[str]:
    """A typed position has no deal, and nothing face down."""
    return labels(play.variant, play.hand).names if play.hand else CODE


def _faces(cards: Cards, spot: Spot, is_covered: bool = False) -> list[str]:
    covered = "side" if spot.spread == "fan" else "index"
    return [face(CODE[card], covered) for card in cards[:-1]] + [
        face(CODE[card], "index" if is_covered else "whole") for card in cards[-1:]
    ]


def _hinted_piles(outcome: Outcome, game: Game) -> dict[Pile, str]:
    if outcome.hint == TURN:
        return {} if game.has_draw_button else {STOCK: "from"}
    return {outcome.hint.target: "to"} if outcome.hint else {}


def _card_marks(outcome: Outcome) -> defaultdict[Card, str]:
    position, hint = outcome.play.position, outcome.hint
    marks: defaultdict[Card, str] = defaultdict(str)
    lit: dict[Card, str] = {}
    if hint and hint != TURN:
        marks[position.lead_card(hint)] += ' data-hint="from"'
        lit |= dict.fromkeys(position[hint.source][-hint.size :], "from")
        lit |= dict.fromkeys(position[hint.target][-1:], "to")
    if outcome.refused is not None:
        marks[outcome.refused] += " data-refused"
    if outcome.picked is not None:
        marks[outcome.picked] += ' aria-pressed="true"'
        pile, size = position.find(outcome.picked)
        lit |= dict.fromkeys(position[pile][-size:], "held")
    for card, light in lit.items():
        marks[card] += f' data-lit="{light}"'
    return marks


@cache
def _board_opening(variant: str) -> tuple[str, Mapping[Pile, Spot]]:
    """With the spots of the first plan, which is the one for a page with no script."""
    plans = game_of(variant).plans(VARIANTS[variant])
    described = json.dumps([plan._asdict() for plan in plans], separators=(",", ":"))
    opening = f"""<div class="felt"><div class="board plain" data-plans='{described}'>"""
    return opening, plans[0].spots


@cache
def _card_openings(language: str) -> list[str]:
    """What comes before each card's name."""
    opening = '<button aria-label="{}" data-card="{}" class="card{}"{} name="card" value="'
    down = " down", mark_safe(' tabindex="-1"')
    return [
        format_html(opening, card_name(card), code, *(down if card >= DOWN else ("", "")))
        for card, code in enumerate(CODE)
    ]


def _placing(spot: Spot, is_covered: bool = False) -> str:
    return f'class="pile {spot.spread}{" covered" * is_covered} x{spot.x:g} y{spot.y:g}"'


def _emblem(name: str) -> str:
    return name and f'<svg class="emblem" aria-hidden="true"><use href="#{name}"/></svg>'


@cache
def _pile_opening(
    pile: Pile, spot: Spot, is_covered: bool, language: str, hint: str, choosing: bool, game: Game
) -> str:
    name, placing = game.pile_name(pile), _placing(spot, is_covered)
    hint = hint and format_html(' data-hint="{}"', hint)
    opening = f'<div {placing} data-pile="{{}}" role="group" aria-label="{{}}"{{}}>'
    html = format_html(opening, pile, name, hint) + _emblem(game.emblems.get(pile, ""))
    turns = pile == STOCK and not game.has_draw_button
    if turns or (choosing and not game.has_draw_button):
        field, value = ("do", "turn") if turns else ("pile", pile)
        button = '<button class="place" name="{}" value="{}" aria-label="{}"></button>'
        html += format_html(button, field, value, name)
    return html


def _draw_button(is_hinted: bool) -> str:
    return format_html(
        '<span class="turner"><button data-action="draw" name="do" value="turn"{}><svg class="icon"'
        ' viewBox="0 0 24 24"><path d="M4 12h16m-6-6 6 6-6 6"/></svg>{}</button></span>',
        mark_safe(' data-hint="from"' * is_hinted),
        # Translators: On the button that turns a card from the stock. Up to 6 letters.
        pgettext("the stock", "Turn"),
    )
