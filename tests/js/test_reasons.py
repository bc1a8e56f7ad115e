"""With no connection, the browser gives the reason that the server would, in the same words."""

import json

import pytest
from django.utils.translation import override

from games.engine.cards import DECK, DOWN
from games.engine.variants import VARIANTS
from games.kinds import game_of
from games.rendering.setup import describe_variant
from games.solver.hint_log import Source, with_leg
from games.text import hints
from games.text.browser import browser_words, hint_words
from games.text.names import card_name
from tests.games.solver.explained import explained
from tests.js.node import node

ONE_OF_EACH_GAME = {rules.game: name for name, rules in VARIANTS.items()}.values()


@pytest.mark.slow
@pytest.mark.parametrize("variant", ONE_OF_EACH_GAME)
@override("uk")
def test_both_give_the_same_sentence(variant):
    game, cases, expected = game_of(variant), [], []
    for play, _, line, why in explained(variant):
        record = with_leg(play, Source.GUESS, line).hints
        cases.append({"hand": play.hand, "log": play.log, "cursor": play.cursor, "hints": record})
        expected.append([why.kind, hints.hint(game, play.position, line[0], why, Source.GUESS)])
    given = {
        "variant": describe_variant(variant),
        "words": browser_words(variant),
        "cards": [card_name(card) for card in (*DECK, DOWN)],
        "texts": hint_words(variant),
        "cases": cases,
    }
    done = node("tests/js/explain.js", given=json.dumps(given))
    assert done.returncode == 0, done.stderr
    assert json.loads(done.stdout) == expected
