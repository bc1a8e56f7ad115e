"""Seeded games as the engine plays them, with all that the browser's rules must agree on."""

import random
from dataclasses import replace
from functools import lru_cache

from games.engine.cards import DOWN, run_length
from games.engine.input import perform, read_intention
from games.engine.labels import labels
from games.engine.packing import pack_move, pack_moves
from games.engine.play import Play
from games.engine.position import FOUNDATION, TURN, WASTE, changes_nothing
from games.engine.snapshots import snapshot_of
from games.rendering.setup import describe_variant
from games.solver.catalogue import catalogue
from games.solver.without_autoplay import spelled_out
from tests.hands import intention_for

INPUTS_A_GAME = 400


def seeded_game(variant, seed):
    """Part of a catalogue's line, or all of it, with legal and illegal input along the way."""
    chance, known = random.Random(f"{variant} {seed}"), catalogue(variant)
    hand = chance.choice(list(known.lines))
    play = Play.deal(variant, hand).with_autoplay(seed % 2 == 0)
    play = replace(play, elapsed_ms=chance.randrange(900_000))
    game = {"variant": describe_variant(variant), "hand": hand, "ms": play.elapsed_ms}
    line = spelled_out(play, play.position, known.line(hand))
    packed = pack_moves(line)
    leaves_at = chance.choice([0, chance.randrange(len(line)), len(line) - 3, len(line), len(line)])
    steps, after_the_end, table = [], 0, _table(play)
    while len(steps) < max(INPUTS_A_GAME, 2 * leaves_at) and after_the_end < 12:
        if not leaves_at and chance.random() < 0.9:
            text = _greedy_input(play, chance)
        elif play.cursor >= leaves_at or chance.random() < 0.2:
            text = _any_input(play, chance)
        elif packed.startswith(play.line):
            text = intention_for(play, line[play.cursor])
        else:
            text = "undo"
        if text.startswith(("restart", "rewind")) and play.cursor < leaves_at:
            text = "undo"
        effect = perform(play, read_intention(text, play))
        if effect.play.position is not play.position:
            table = _table(effect.play)
        play = effect.play
        steps.append([text, f"{_what_shows(effect)} {table}"])
        after_the_end += " playing " not in table
    return game | {"autoplay": play.autoplay, "steps": steps}


def _greedy_input(play, chance):
    """Whatever frees a card, which soon leads to a dead end."""
    position = play.position
    moves = [
        move
        for move in _legal_moves(play.rules, position)
        if move.source[0] != FOUNDATION
        and (move.target[0] == FOUNDATION or run_length(position[move.source]) == move.size)
        and move != TURN
        and not changes_nothing(position, move)
    ]
    from_waste = [move for move in _legal_moves(play.rules, position) if move.source == WASTE]
    return intention_for(play, chance.choice(from_waste or moves or [TURN]))


def _any_input(play, chance):
    position, piles = play.position, play.rules.piles
    names = labels(play.variant, play.hand).names
    cards = position[chance.choice([pile for pile in piles if position[pile]])]
    card = names[cards[-min(len(cards), chance.choice([1, 1, 1, 2, 2, 3, 4, 6, 9]))]]
    legal = _legal_moves(play.rules, position)
    return chance.choices(
        *zip(
            (intention_for(play, chance.choice(legal)) if legal else "undo", 30),
            (f"tap {card}", 25),
            (f"move {card} {chance.choice(piles)}", 15),
            (f"shift {chance.choice(piles)} {chance.choice(piles)}", 10),
            ("turn", 5),
            ("undo", 4),
            ("redo", 3),
            ("helped", 0.2),
            ("restart", 0.1),
            (f"rewind {max(play.cursor + chance.randint(-6, 2), 0)}", 0.5),
            strict=True,
        )
    )[0]


def _what_shows(effect):
    play, refusal = effect.play, effect.refusal
    why = f"{refusal.reason.name}:{refusal.limit}:{effect.refused}" if refusal else "-"
    counts = f"{play.cursor} {len(play.log)} {play.line[-3:]} {play.helped:d} {play.score.total}"
    return f"{why} {counts}".replace("None", "undefined")


@lru_cache(maxsize=2000)
def _legal_moves(rules, position):
    return rules.legal_moves(position)


def _table(play):
    """Of the log, only the turns of the stock at its end can change what shows."""
    turns = pack_moves([TURN] * play.idle_turns), play.idle_turns
    return _described(Play(play.variant, play.hand, play.position, *turns, autoplay=play.autoplay))


@lru_cache(maxsize=2000)
def _described(play):
    rules, position = play.rules, play.position
    legal, options = _legal_moves(rules, position), {}
    for move in legal:
        if move != TURN:
            options.setdefault(position.lead_card(move) % DOWN, []).append(move)
    taps = (rules.best_place(position, moves) for moves in options.values())
    return " ".join(
        [
            snapshot_of(play.variant, play.hand, position),
            play.status,
            str(rules.cards_per_move(position) or 0),
            str(rules.stock_count(position)),
            pack_moves(legal),
            "".join(pack_move(move) if move else "---" for move in taps),
        ]
    ).replace("None", "undefined")
