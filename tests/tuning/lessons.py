"""Finds hands for a lesson: `python -m tests.tuning.lessons VARIANT [SECONDS]`.

Prints each hand whose first moves, all made by a tap, show as many rules as any before it.
"""

import sys
import time

from games.engine.cards import RANK, is_down
from games.engine.packing import pack_moves
from games.engine.position import CELL, COLUMN, FOUNDATION, TURN, WASTE, changes_nothing
from games.engine.variants import VARIANTS
from games.solver.catalogue import UNGRADED, catalogue

BEAM, LONGEST = 25, 11


def shown_by(rules, position, move):
    """The rules that this move shows."""
    after, (source, target, size) = rules.apply(position, move), move
    is_home, under = target[0] == FOUNDATION, position[source][-size - 1 : -size]
    facts = {
        "stock": move == TURN,
        "waste turned over": move == TURN and not position[source],
        "build": target[0] == COLUMN and position[target],
        "empty column": target[0] == COLUMN and not position[target],
        "run": size > 1,
        "flip": source[0] == COLUMN and under and is_down(under[0]),
        "into a cell": target[0] == CELL,
        "out of a cell": source[0] == CELL,
        "waste": source == WASTE,
        "foundation": is_home,
        "autoplay": after.cards_home > position.cards_home + is_home,
    }
    return {name for name, is_shown in facts.items() if is_shown}


def taps(rules, position):
    """What a tap does to each card that does not lie in order already."""
    options = {}
    for move in rules.legal_moves(position):
        options.setdefault((move.source, move.size), []).append(move)
    for (source, size), moves in options.items():
        best = TURN if moves == [TURN] else rules.best_place(position, moves)
        if not best or source[0] == FOUNDATION or changes_nothing(position, best):
            continue
        pair = position[source][-size - 1 :][:2] if len(position[source]) > size else ()
        is_in_order = source[0] == COLUMN and pair and RANK[pair[0]] == RANK[pair[1]] + 1
        if not is_in_order or best.target[0] == FOUNDATION:
            yield best


def opening(rules, hand):
    """The line that shows the most rules soonest, and those rules."""
    beam, best = [(rules.deal(hand), (), frozenset())], ((), frozenset())

    def promise(entry):
        position, _, shown = entry
        columns = (cards for pile, cards in position.piles.items() if pile[0] == COLUMN)
        shortest = min(map(len, columns), default=0)
        in_cells = sum(len(cards) for pile, cards in position.piles.items() if pile[0] == CELL)
        way_to_gap = 0 if "empty column" in shown else shortest
        return 2 * len(shown) - 1.5 * way_to_gap + position.cards_home / 2 - in_cells

    for made in range(LONGEST):
        following = {}
        for position, line, shown in beam:
            for move in taps(rules, position):
                new = shown_by(rules, position, move)
                # It begins with the plainest move, and a caption has room for one new rule.
                is_plain = made > 0 or new - {"flip"} == {"build"}
                if is_plain and len(new - shown - {"flip"}) < 2 and not (move == TURN == line[-1]):
                    after = rules.apply(position, move)
                    following.setdefault(after, (after, (*line, move), shown | new))
        beam = sorted(following.values(), key=promise, reverse=True)[:BEAM]
        best = max([best, *(entry[1:] for entry in beam)], key=lambda found: len(found[1]))
    return best


def main(variant, seconds=60):
    rules, levels, end = VARIANTS[variant], catalogue(variant).levels, time.time() + int(seconds)
    most = 1
    for hand in (hand for hand, level in enumerate(levels) if level in (1, UNGRADED)):
        if time.time() > end:
            return
        line, shown = opening(rules, hand)
        if len(shown) >= most:
            most = len(shown)
            print(hand, pack_moves(line), ", ".join(sorted(shown)), flush=True)


if __name__ == "__main__":
    main(*sys.argv[1:])
