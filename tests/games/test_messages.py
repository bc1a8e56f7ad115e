import pytest
from django.utils.translation import override

from games.engine.cards import BY_CODE, DECK
from games.engine.play import Play
from games.engine.position import STOCK, TURN, WASTE, Move, Position
from games.engine.rules import IllegalMoveError
from games.kinds import GAMES, game_of
from games.text import messages

STRIP = 95
"""The letters that fit the strip for messages on a phone."""


@pytest.mark.parametrize("variant", ["klondike", "klondike-turn-3", "spider-1"])
@pytest.mark.parametrize(
    ("language", "words"),
    [
        ("en", "The game was lost at move 12: cards were taken from the stock."),
        ("uk", "Помилкою був хід 12: було взято карти з колоди."),
    ],
)
def test_a_loss_by_the_stock_is_a_report_and_not_an_order(variant, language, words):
    with override(language):
        assert (
            messages.losing_move(game_of(variant), Play.deal(variant, 1).position, TURN, 12)
            == words
        )


@pytest.mark.parametrize(
    ("language", "words"), [("en", "the waste was turned over"), ("uk", "було перевернуто відбій")]
)
def test_so_is_a_turn_of_the_waste(language, words):
    with override(language):
        assert (
            messages.report_move(GAMES["klondike"], Position({STOCK: (), WASTE: (DECK[0],)}), TURN)
            == words
        )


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
def test_refusals_hints_and_losses_fit_the_strip(game, language):
    errors = [IllegalMoveError(reason, 5000) for reason in messages.reasons(game)]
    with override(language):
        texts = [messages.refusal(game, error) for error in errors]
        for card in DECK:
            for target in (f"{kind}10" for kind in game.destinations):
                made = game, Position({"t1": (card,), target: (card,)}), Move("t1", target, 1)
                texts += [messages.winning_hint(*made), messages.guessed_hint(*made)]
                texts.append(messages.losing_move(*made, 100))
    assert [text for text in texts if len(text) > STRIP] == []
