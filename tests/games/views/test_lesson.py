"""A lesson without JavaScript. A test with no database mark fails if it stores anything."""

from functools import reduce

import pytest

from games.engine.packing import unpack_moves
from games.engine.play import Play
from games.kinds import GAMES
from games.models import Result
from games.state.tokens import load_token
from tests.hands import BEGUN, intention_for, token_for
from tests.markup import Page

URL = "/en/freecell/lesson/"
LESSON = GAMES["freecell"].lesson


@pytest.fixture
def press(client):
    def press(page, **button):
        return Page(client.post(page.one("#game")["action"], {"token": page.token, **button}))

    return press


def lit(page):
    button = page.one('button[data-hint="from"], [data-hint="from"] > .place')
    return {button["name"]: button["value"]}


def stage(page):
    return page.one("[data-lesson]")["data-stage"]


@pytest.mark.parametrize("game", GAMES)
def test_one_click_on_each_lit_card_leads_through_the_captions(visit, press, game):
    page = visit(f"/uk/{game}/lesson/")
    assert page.one('meta[name="robots"]')["content"] == "noindex"
    assert page.one("#rules .choices a")["href"] == f"/uk/{game}/rules/"
    for caption in page.all("li[data-caption]"):
        assert page.text("#caption") == caption.text
        page = press(page, **lit(page))
    assert load_token(page.token).play.line == GAMES[game].lesson.line
    assert (stage(page), page.text("#caption")) == ("free", page.text("p[data-caption]"))


def test_another_move_is_allowed_and_has_a_way_back(visit, press):
    second = press(visit(URL), card="5D")
    strayed = press(second, do="move 9D c1")
    assert (stage(strayed), strayed.pile("c1")) == ("strayed", ["9D"])
    way_back = strayed.one('[data-banner="strayed"]:not([hidden]) button')
    back = press(strayed, do=way_back["value"])
    assert (back.text("#caption"), lit(back)) == (second.text("#caption"), lit(second))


@pytest.mark.parametrize("asked", ["menu", "random", "number"])
def test_a_new_game_leads_to_the_visitors_own_table_with_no_loss(client, visit, press, asked):
    client.cookies["played"] = "spider-4"
    first = visit("/en/spider/lesson/")
    assert press(press(first, **lit(first)), do=asked).response["Location"] == "/en/spider-4/"
    assert client.cookies["played"].value == "spider-4"


@pytest.mark.parametrize("token", ["damaged", token_for(BEGUN)], ids=["damaged", "another hand's"])
def test_a_wrong_token_starts_the_lesson_over(client, token):
    page = Page(client.post(URL, {"token": token, "do": "undo"}))
    assert (page.status, page.table["data-hand"], stage(page)) == (400, str(LESSON.hand), "card")


def test_a_restart_does_not_wash_away_the_help(visit, press):
    restarted = press(press(visit(URL), card="5D"), do="restart")
    assert (restarted.stat("moves"), load_token(restarted.token).play.helped) == (0, True)


@pytest.mark.django_db
def test_a_win_is_stored_as_helped(client, visit):
    *moves, last = unpack_moves(LESSON.line + LESSON.ending)
    play = reduce(Play.move, moves, load_token(visit(URL).token).play)
    client.post(URL, {"token": token_for(play, seconds=300), "do": intention_for(play, last)})
    assert list(Result.objects.values_list("won", "helped")) == [(True, True)]
