"""What each reason must mean in the games whose cards leave one or two at a time."""

from games.engine.cards import DOWN, KING, RANK
from games.engine.position import STOCK, TURN, WASTE
from games.engine.pyramid import COVERS, free_cards


def _lay_under(f):
    return any(pile in COVERS[f.before.find(f.card)[0]] for pile in f.move[:2])


def _waiting_for(place):
    return {one for cover in COVERS[place] for one in (cover, *_waiting_for(cover))}


def _has_partner(position, card):
    own = position.find(card)[0]
    return any(
        RANK[other % DOWN] + RANK[card] == 13
        for pile, cards in position.piles.items()
        if pile != "f1" and pile not in _waiting_for(own)
        if pile not in COVERS or own not in _waiting_for(pile)
        for other in cards
    )


def _removals(f):
    return [move for move in f.rules.legal_moves(f.before) if move != TURN]


CHECKS = {
    "lone-king": lambda f: RANK[f.source[-1]] == KING,
    "uncovers": lambda f: _lay_under(f) and f.card in free_cards(f.after).values(),
    "half-uncovers": lambda f: _lay_under(f) and f.card not in free_cards(f.after).values(),
    "opens-waste": lambda f: f.before[WASTE][-2] == f.card == f.after[WASTE][-1],
    "thins-stock": lambda f: (
        len(f.after[STOCK] + f.after[WASTE]) < len(f.before[STOCK] + f.before[WASTE])
    ),
    "would-strand": lambda f: (
        f.move == TURN
        and _has_partner(f.before, f.card)
        and not all(_has_partner(f.rules.apply(f.before, m), f.card) for m in _removals(f))
    ),
    "idle-pair": lambda f: (
        f.move == TURN
        and {f.rules.cleared(f.rules.apply(f.before, m)) for m in _removals(f)}
        == {f.rules.cleared(f.before)}
    ),
    "needs-partner": lambda f: (
        f.move == TURN
        and f.card not in free_cards(f.before).values()
        and any(RANK[f.before.lead_card(m)] + RANK[f.card] == 13 for m in _removals(f))
    ),
    "can-wait": lambda f: bool(f.passed_moves()),
    "comes-up": lambda f: f.move == TURN and f.moves_again(),
    "no-pair": lambda f: not _removals(f),
    "no-fit": lambda f: not _removals(f),
    "goes-on": lambda f: f.move != TURN and f.after.lead_card(f.later[0][1]) == f.card,
    "opens": lambda f: f.after[f.move.source][-1] == f.card,
    "spares-stock": lambda f: f.after[STOCK] == f.before[STOCK],
}
