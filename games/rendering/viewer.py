"""A line of moves as the viewer shows it. Every position goes with the page, as what changed."""

from collections.abc import Callable, Mapping, Sequence
from itertools import accumulate, pairwise
from textwrap import wrap
from typing import Any, NamedTuple

from django.utils.translation import gettext

from games.art import sprite
from games.engine.cards import CODE, DECK, DOWN
from games.engine.notation import write_move
from games.engine.play import Play
from games.engine.position import TURN, Move, Position
from games.kinds import game_of
from games.kinds.game import Game
from games.rendering.board import card_names, render_board
from games.state.outcome import Outcome
from games.text import messages
from games.text.names import card_name

MOVES_A_LINE = 10


class Note(NamedTuple):
    """What a review says at one step, in place of the caption."""

    caption: str
    played: Move | None = None
    """The move to mark as the one that went wrong."""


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
    notes: Mapping[int, Note] | None = None,
) -> dict[str, Any]:
    """The context of games/viewer/viewer.html. `positions` has one more than `moves`.

    Each of the first `played` moves is told once it is made. The rest are advice, given before.
    """
    game, notes = game_of(variant), notes or {}
    step, caption = min(step, len(moves)), gettext("Move %(number)s of %(count)s: %(move)s")

    def told(at: int, words: Callable[[Game, Position, Move], str]) -> str:
        move = words(game, positions[at], moves[at])
        return caption % {"number": at + 1, "count": len(moves), "move": move}

    captions = [
        gettext("The cards are dealt."),
        *(told(at, messages.report_move) for at in range(played)),
    ]
    hints: list[Move | None] = [*[None] * played, *moves[played:], None]
    if played == len(moves) > 0:
        captions[-1] += f". {last_caption}"
    else:
        captions[-1:] = [
            *(told(at, messages.describe_move) for at in range(played, len(moves))),
            last_caption,
        ]
    for at, note in notes.items():
        captions[at] = note.caption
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
        "table": render_board(Outcome(play, hint=hints[step])),
        "step": step,
        "last_step": len(moves),
        "caption": captions[step],
        "film": {
            "changes": changes,
            "hints": hints,
            "stocks": list(map(play.rules.stock_count, positions)),
            "mistakes": {
                at: names[positions[at].lead_card(note.played)]
                for at, note in notes.items()
                if note.played and note.played != TURN
            },
            "captions": captions,
            "names": {CODE[card]: card_name(card) for card in (*DECK, DOWN)},
        },
    }


def as_text(hand: int, positions: Sequence[Position], moves: Sequence[Move]) -> str:
    """FreeCell's notation, which the solver page and `verify` read back."""
    written = " ".join(map(write_move, positions, moves))
    return "\n".join([f"#{hand}"] * bool(hand) + wrap(written, 3 * MOVES_A_LINE))
