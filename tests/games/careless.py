"""A player who makes any move that looks like progress, for positions that people get into."""

from games.engine.cards import RANK, SUIT
from games.engine.play import Play
from games.engine.position import COLUMN, FOUNDATION, TURN, changes_nothing


def is_forward(position, move):
    """Neither back from a foundation, nor off a card of the next rank to another column."""
    if move == TURN or move.source[0] == FOUNDATION or changes_nothing(position, move):
        return False
    beneath = position[move.source][: -move.size]
    is_built = beneath and RANK[beneath[-1]] == RANK[position.lead_card(move)] + 1
    return not (is_built and move.source[0] == move.target[0] == COLUMN)


def _pick(position, moves, chance):
    """A card of the same suit catches the eye."""

    def is_suited(move):
        return any(
            SUIT[base] == SUIT[position.lead_card(move)] for base in position[move.target][-1:]
        )

    return chance.choice([move for move in moves if is_suited(move)] or moves)


def careless_play(variant, hand, moves, chance):
    play = Play.deal(variant, hand)
    while play.cursor < moves and (legal := play.rules.legal_moves(play.position)):
        forward = [move for move in legal if is_forward(play.position, move)]
        turns = TURN in legal and not forward
        if (
            after := play.move(TURN if turns else _pick(play.position, forward or legal, chance))
        ).is_won:
            break
        play = after
    return play
