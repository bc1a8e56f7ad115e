import pytest
from django.utils.translation import override

from games.engine.cards import BY_CODE, DECK
from games.engine.position import STOCK, TURN, WASTE, Move, Position
from games.engine.rules import IllegalMoveError
from games.kinds import GAMES
from games.solver.coach import coach_of
from games.solver.hint_log import Source
from games.solver.reasons import Why
from games.text import hints, messages
from games.text.names import card_name

STRIP = 95
"""The letters that fit the strip for messages on a phone."""


@pytest.mark.parametrize(
    ("language", "words"), [("en", "the waste was turned over"), ("uk", "було перевернуто відбій")]
)
def test_a_turn_of_the_waste_is_reported_as_past(language, words):
    with override(language):
        assert (
            messages.report_move(GAMES["klondike"], Position({STOCK: (), WASTE: (DECK[0],)}), TURN)
            == words
        )


@pytest.mark.parametrize(
    ("game", "advised", "reported"),
    [
        ("spider", "deal a new row", "a new row was dealt"),
        ("golf", "take a card from the stock", "a card was taken from the stock"),
        ("pyramid", "turn the stock", "the stock was turned"),
    ],
)
def test_each_game_has_its_own_words_for_the_stock(game, advised, reported):
    turn = GAMES[game], Position({STOCK: (DECK[0],)}), TURN
    with override("en"):
        assert (messages.describe_move(*turn), messages.report_move(*turn)) == (advised, reported)


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("AD", "бубновий туз пішов"),
        ("3H", "чирвова трійка пішла"),
        ("JS", "піковий валет пішов"),
        ("QS", "пікова дама пішла"),
        ("KC", "трефовий король пішов"),
    ],
)
def test_the_ukrainian_verb_agrees_with_its_card(code, words):
    position = Position({"t1": (BY_CODE[code],), "t2": ()})
    with override("uk"):
        assert (
            messages.report_move(GAMES["freecell"], position, Move("t1", "t2", 1))
            == f"{words} у стовпець 2"
        )


@pytest.mark.parametrize("language", ["en", "uk"])
@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_refusals_and_hints_fit_the_strip(game, language):
    errors = [IllegalMoveError(reason, 5000) for reason in messages.reasons(game)]
    with override(language):
        texts = [messages.refusal(game, error) for error in errors]
        card = max(DECK, key=lambda one: len(card_name(one)))
        position = Position({"t1": (card,), "t2": (card,), STOCK: (card,)})
        for kind in coach_of(game.first_variant).reasons:
            is_turn = kind in game.reasons and game.slug == "klondike"
            move = TURN if is_turn else Move("t1", "t2")
            texts.append(hints.hint(game, position, move, Why(kind, card), Source.PROVEN))
    assert [text for text in texts if len(text) > STRIP] == []
