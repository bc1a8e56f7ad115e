"""What the shared code does for a game unlike those that there are."""

import re
from dataclasses import replace

from bs4 import BeautifulSoup
from django.core.cache import caches
from django.utils.translation import override

from games.engine.play import Play
from games.engine.position import STOCK, TURN, Move
from games.engine.variants import VARIANTS
from games.kinds import GAMES
from games.rendering.board import render_board
from games.state.outcome import Outcome
from games.text.messages import describe_move


def test_it_adds_nothing_to_another_games_table(client, monkeypatch):
    def table():
        caches["template_fragments"].clear()
        response = client.get("/uk/freecell/1/")
        return len(re.sub(r'"choices":.*?"hand":', "", response.text)), response.cookies[
            "played"
        ].value

    before = table()
    variants = {"golf": GAMES["klondike"].variants["klondike"]}
    golf = replace(GAMES["klondike"], slug="golf", variants=variants, is_in_header=False)
    monkeypatch.setitem(GAMES, "golf", golf)
    monkeypatch.setitem(VARIANTS, "golf", type("Golf", (), {"game": "golf"}))
    assert table() == before


def test_a_stock_whose_top_card_is_in_play_is_turned_by_a_button_of_its_own(monkeypatch):
    monkeypatch.setitem(GAMES, "klondike", replace(GAMES["klondike"], has_draw_button=True))
    board = BeautifulSoup(render_board(Outcome(Play.deal("klondike", 1), hint=TURN)), "html.parser")
    (turning,) = board.select("[value=turn]")
    assert (turning["data-action"], board.select("[data-hint=from]")) == ("draw", [turning])
    stock = board.select(f"[data-pile={STOCK}] [data-card]")
    assert [card for card in stock if not card.has_attr("inert")] == stock[-1:]


@override("en")
def test_a_hint_can_name_both_cards_of_a_pair():
    pairs = replace(GAMES["freecell"], destinations={"t": "with the %(card)s"})
    hint = describe_move(pairs, Play.deal("freecell", 1).position, Move("t1", "t2"))
    assert hint == "the 6 of spades with the 9 of clubs"
