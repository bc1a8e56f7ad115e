"""A line of moves as the viewer shows it. Every position goes with the page, as what changed."""

from collections.abc import Sequence
from itertools import accumulate, pairwise
from textwrap import wrap
from typing import Any

from django.utils.translation import gettext

from games.art import sprite
from games.engine.cards import CODE, DECK, DOWN
from games.engine.notation import write_move
from games.engine.play import Play
from games.engine.position import Move, Position
from games.kinds import game_of
from games.rendering.board import card_names, render_board
from games.state.outcome import Outcome
from games.text import messages
from games.text.names import card_name

MOVES_A_LINE = 10


def asked_step(text: str, default: int = 0) -> int:
    return int(text) if text.isdecimal() and len(text) < 6 else default


def positions_along(start: Play, moves: Sequence[Move]) -> list[Position]:
    return list(accumulate(moves, start.rules.apply, initial=start.position))


def ending(is_won: bool) -> str:
    return gettext("The game is won.") if is_won else gettext("The game was given up here.")


def viewer(
    variant: str,
    hand: int,
    positions: Sequence[Position],
    moves: Sequence[Move],
    step: int,
    last_caption: str,
    played: int = 0,
) -> dict[str, Any]:
    """The context of games/viewer/viewer.html. `positions` has one more than `moves`.

    The first `played` moves are told as a player's, and the rest are worded as advice.
    """
    game = game_of(variant)
    step, caption = min(step, len(moves)), gettext("Move %(number)s of %(count)s: %(move)s")
    captions = []
    for number, made in enumerate(zip(positions, moves, strict=False), 1):
        words = messages.report_move if number <= played else messages.describe_move
        captions.append(
            caption % {"number": number, "count": len(moves), "move": words(game, *made)}
        )
    captions.append(last_caption)
    play = Play(variant, hand, positions[step])
    names = card_names(play)
    changes = [
        {
            pile: " ".join(f"{names[card]}:{CODE[card]}" for card in cards)
            for pile, cards in after.piles.items()
            if before.piles.get(pile) != cards
        }
        for before, after in pairwise([Position({}), *positions])
    ]
    return {
        "variant": variant,
        "hand": hand,
        "game": game,
        "sprite": sprite(),
        "table": render_board(Outcome(play, hint=moves[step] if step < len(moves) else None)),
        "step": step,
        "last_step": len(moves),
        "caption": captions[step],
        "film": {
            "changes": changes,
            "moves": moves,
            "captions": captions,
            "names": {CODE[card]: card_name(card) for card in (*DECK, DOWN)},
        },
    }


def as_text(hand: int, positions: Sequence[Position], moves: Sequence[Move]) -> str:
    """FreeCell's notation, which the solver page and `verify` read back."""
    written = " ".join(map(write_move, positions, moves))
    return "\n".join([f"#{hand}"] * bool(hand) + wrap(written, 3 * MOVES_A_LINE))
