"""What every variant gets from the shared code."""

import re

import pytest
from django.core.management import call_command

from games.advice import searches
from games.engine.cards import CODE, DOWN
from games.engine.labels import labels
from games.engine.play import Play
from games.engine.variants import VARIANTS
from games.kinds import game_of, variant_info
from games.models import Result
from games.records.dealing import random_hand
from games.solver.catalogue import catalogue
from games.solver.solve import wins
from games.state.tokens import load_token
from stats.distributions import rebuild
from tests.hands import a_win, intention_for, part_of_a_win, token_for
from tests.markup import Page
from tests.stats.people import a_guest, stored_win

WITH_STOCK = [variant for variant in VARIANTS if game_of(variant).slug != "freecell"]
with_stock = pytest.mark.parametrize("variant", WITH_STOCK)


@pytest.fixture(params=[variant for variant in VARIANTS if variant != "freecell"])
def variant(request):
    return request.param


@pytest.fixture
def play_on(send, variant):
    return lambda token, *intentions: send(token, *intentions, address=f"/en/{variant}/")


def test_the_deal_command_marks_the_stock_and_face_down_cards(capsys):
    call_command("deal", "klondike", "1")
    stock, first, second, *_ = capsys.readouterr().out.splitlines()
    assert (stock[:15], first, second) == ("Stock: 4H AC 4D", "QH", "<7H> TS")


@with_stock
def test_face_down_cards_are_not_in_the_page(visit, variant):
    """Two hands' tables differ only in their face-up cards and the next ones of the stock."""

    def secrets(hand):
        page = visit(f"/en/{variant}/{hand}/")
        hidden = [
            re.sub(r' data-next=".*?"', "", str(card)) for card in page.all('[data-card="down"]')
        ]
        assert len(page.all("[data-next]")) <= 10
        return hidden, page.token.split(".")[9]

    assert secrets(1) == secrets(2)


@with_stock
def test_a_face_down_card_cannot_be_asked_for_by_its_face(play_on, variant):
    play = Play.deal(variant, 1)
    hidden = play.position["t2"][0]
    assert play_on(token_for(play), f"tap {CODE[hidden - DOWN]}").status == 400
    assert "face down" in play_on(token_for(play), f"tap {labels(variant, 1).names[hidden]}").notice


def test_spiders_stock_says_why_it_will_not_deal(send):
    hand, line = a_win("spider-1")
    play = Play.deal("spider-1", hand)
    for move in line:
        play = play.move(move)
        if play.position["stock"] and not all(play.position[f"t{n}"] for n in range(1, 11)):
            break
    assert "every empty column" in send(token_for(play), "turn", address="/en/spider-1/").notice


def test_a_token_opens_only_its_own_variant(send):
    assert send(token_for(Play.deal("klondike", 1)), address="/en/klondike-turn-3/").status == 400


@with_stock
def test_the_catalogues_lines_win(variant):
    known, rules = catalogue(variant), VARIANTS[variant]
    assert known.proven_count == len(known.lines) >= (5000 if variant == "spider-4" else 10_000)
    assert all(
        wins(rules, rules.deal(hand), known.line(hand)) for hand in sorted(known.lines)[::50]
    )


@with_stock
def test_random_hands_are_proven_and_marked_unless_any_is_asked_for(play_on, variant):
    known, token = catalogue(variant), token_for(Play.deal(variant, 1))
    for word in ("medium", "hard"):
        caption = play_on(token, f"random {word}").text('[data-live="difficulty"] span')
        assert caption == f"Difficulty: {word}"
    assert not all(known.is_proven(random_hand(variant, "any")) for _ in range(20))
    assert play_on(token, "number 99999").text('[data-live="difficulty"] span') == ""


@pytest.mark.slow
def test_from_a_proven_hand_hints_alone_win_with_no_search(play_on, variant, monkeypatch):
    monkeypatch.setattr(searches, "REQUEST_SECONDS", 0)
    page = play_on(token_for(Play.deal(variant, min(catalogue(variant).lines))), "hint")
    for _ in range(1000):
        if 'data-status="won"' in (html := page.response.text):
            break
        assert "leads to a win" in html
        card = re.search(r'value="(\w+)"[^>]* data-hint="from"', html)
        pile = re.search(r'data-pile="(\w+)"[^>]* data-hint="to"', html)
        token = re.search(r'name="token" value="(.*?)"', html)[1]
        page = play_on(token, f"move {card[1]} {pile[1]}" if card else "turn", "hint")
    assert page.table["data-status"] == "won"


@pytest.mark.django_db
@pytest.mark.slow
def test_a_win_is_scored_marked_compared_and_counted(client, visit, variant):
    won = part_of_a_win(variant)
    stored_win(a_guest(), 9000, variant=variant)
    rebuild()
    points, pace = 10 * won.rules.deck_size, won.rules.pace
    for share in (1, 4):
        page = Page(client.post(f"/en/{variant}/", {"token": token_for(won, seconds=pace)}))
        assert (page.stat("xp-earned"), page.stat("faster-than")) == (points * 3 // 2 // share, 100)
    assert not visit(f"/en/{variant}/{won.hand}/").one("[data-solved]").has_attr("hidden")
    assert visit(f"/en/freecell/{won.hand}/").one("[data-solved]").has_attr("hidden")
    assert visit("/en/profile/").text(f'[data-tally="{variant}"] dd') == "2 of 2"


def test_undo_and_redo_pass_through_the_token(play_on, variant):
    play = part_of_a_win(variant, 0.5)
    move = a_win(variant)[1][play.cursor]
    moved = play_on(token_for(play), intention_for(play, move))
    undone = play_on(moved.token, "undo")
    assert load_token(undone.token).play.position == play.position
    assert load_token(play_on(undone.token, "redo").token).play.position == play.move(move).position


def test_the_header_links_the_usual_games_and_this_one(visit, variant):
    links = {link["href"] for link in visit(f"/uk/{variant}/").all("header .games a:not([lang])")}
    tables = {one for one in VARIANTS if not variant_info(one).is_advanced} | {variant}
    pages = (f"{variant}/daily", "profile", "games", "guides", "about")
    assert links == {f"/uk/{name}/" for name in (*tables, *pages)}


@pytest.mark.django_db
def test_without_javascript_another_variant_ends_the_game_that_is_left(client):
    left = token_for(part_of_a_win("spider-1", 0.1))
    dealt = client.post("/en/spider-1/", {"token": left, "do": "random", "variant": "spider-4"})
    assert dealt["Location"].startswith("/en/spider-4/")
    assert list(Result.objects.values_list("variant", "won")) == [("spider-1", False)]
