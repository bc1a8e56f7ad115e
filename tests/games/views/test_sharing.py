"""Races and replays, and the links to them."""

import json
from dataclasses import replace
from uuid import uuid4

import pytest
from django.test import Client

from accounts.models import User
from games.engine.play import Play
from games.engine.variants import VARIANTS
from games.models import Result
from games.records.share_keys import link_key, linked_result
from games.state.splits import read_splits, with_split
from games.state.tokens import dump_token, load_token
from tests.hands import (
    BEGUN,
    HAND_2_WIN,
    WON,
    as_intentions,
    attempt_of,
    part_of_a_win,
    played,
    token_for,
)
from tests.markup import Page

pytestmark = pytest.mark.django_db


@pytest.fixture
def win(client, finish):
    client.force_login(User.objects.create_user("private@example.com"))
    finish(WON, seconds=205)
    return Result.objects.get()


def address(result, purpose):
    return f"/en/{purpose}/{link_key(result, purpose)}/"


def test_splits_follow_the_line_that_won():
    splits = ""
    for cards, seconds in [(2, 10), (5, 20), (9, 30), (3, 40), (4, 50)]:
        splits = with_split(splits, cards, seconds)
    assert read_splits(splits) == [(2, 10), (3, 20), (4, 50)]
    assert with_split(splits, 0, 60) == ""


def test_the_rivals_progress_is_what_they_played(client, submit, visit):
    token = token_for(Play.deal("freecell", 2))
    for part, ms in [(HAND_2_WIN[:10], 7_000), (HAND_2_WIN[10:], 90_000)]:
        token = submit(token, *as_intentions(part), ms=ms).token
    client.post("/en/freecell/results/", {"token": token})
    page = visit(address(Result.objects.get(), "race"))
    midway = played(2, HAND_2_WIN[:10]).position.cards_home
    assert json.loads(page.one("#splits").text) == [[midway, 7], [52, 90]]


class TestLinks:
    @pytest.mark.parametrize("purpose", ["race", "replay"])
    def test_they_show_no_address_and_no_play_id(self, win, purpose):
        page = Page(Client().get(address(win, purpose)))
        assert (page.status, page.table["data-hand"]) == (200, "2")
        assert "3:25" in page.text()
        assert "private" not in page.response.text
        assert win.play_id.hex not in page.response.text
        assert page.one("[name=robots]")["content"] == "noindex"

    def test_no_other_key_opens_the_game(self, client, win):
        key = link_key(win, "race")
        changed = [key[:n] + "01"[key[n] == "0"] + key[n + 1 :] for n in range(len(key))]
        for wrong in (*changed, key[:-1], key[:12], "x", win.play_id.hex, link_key(win, "replay")):
            assert client.get(f"/en/race/{wrong}/").status_code == 404
        assert client.get(f"/en/replay/{key}/").status_code == 404

    def test_they_outlive_the_secret_key_but_not_the_game(self, win, settings):
        link, settings.SECRET_KEY = address(win, "race"), "another key altogether"
        assert Client().get(link).status_code == 200
        win.player.delete()
        assert "was not found" in Page(Client().get(link)).text("h1")

    def test_a_given_up_game_is_no_race(self, client, finish):
        finish(BEGUN)
        assert client.get(address(Result.objects.get(), "race")).status_code == 404


class TestRace:
    def test_a_win_is_told_the_rivals_figures(self, win, finish):
        friend = Client()
        play_id = finish(WON, seconds=190, browser=friend)
        page = Page(friend.get(f"/en/wins/{play_id}/", {"race": link_key(win, "race")}))
        assert page.text("[data-race-result]") == (
            "You were faster than your rival! Rival : 3:25 · 42 moves"
        )

    def test_ones_own_link_names_no_friend(self, win, finish, visit):
        link, key = address(win, "race"), link_key(win, "race")
        assert "Rival" in Page(Client().get(link)).text("[data-race]")
        page = visit(link)
        assert "rival" not in page.text("[data-race]").lower()
        assert "Your own time" in page.text("[data-race]")
        assert visit(f"/en/wins/{finish(WON, 190)}/?race={key}").text("[data-race-result]") == (
            "You beat your own time! Before: 3:25 · 42 moves"
        )
        assert not visit(f"/en/wins/{win.play_id.hex}/?race={key}").one("[data-race-result]")

    def test_a_win_of_another_hand_is_not_compared(self, win, finish, visit):
        play_id = finish(part_of_a_win("klondike"))
        assert not visit(f"/en/wins/{play_id}/?race={link_key(win, 'race')}").one(
            "[data-race-result]"
        )

    def test_without_javascript(self, win):
        token = dump_token(attempt_of(played(2, HAND_2_WIN[:-1]), 400, uuid4().hex))
        form = {"token": token, "do": as_intentions(HAND_2_WIN[-1:])}
        page = Page(Client().post(address(win, "race"), form))
        assert page.text("[data-race-result]").startswith("Your rival was faster")
        assert load_token(page.token).play.is_won


class TestReplay:
    @pytest.mark.parametrize("variant", VARIANTS)
    def test_every_variant_can_be_stepped_through_without_javascript(self, visit, finish, variant):
        finish(play := part_of_a_win(variant))
        link = visit("/en/profile/").one("a[href*=replay]")["href"]
        assert visit(f"{link}?step=3").text("[data-caption]").startswith(f"Move 3 of {play.cursor}")
        page = visit(f"{link}?step=99999")
        assert page.text("[data-caption]").endswith(". The game is won.")
        assert bool(page.one("[data-solution]")) == (variant == "freecell")

    @pytest.mark.usefixtures("time_enough")
    def test_its_notation_is_read_back(self, client, visit, win):
        text = visit(address(win, "replay")).one("[data-solution]").text
        page = Page(client.post("/en/solver/", {"solution": text}))
        assert page.text("h1") == "Your solution wins in 42 moves"

    def test_only_its_player_is_offered_the_review(self, visit, win):
        link = address(win, "replay")
        assert visit(link).one("a[href*=reviews]")
        assert win.play_id.hex not in Client().get(link).text

    def test_watching_a_win_makes_ones_own_unranked(self, win, finish):
        friend = Client()
        friend.get(address(win, "replay"))
        assert not Result.objects.get(play_id=finish(WON, browser=friend)).ranked


@pytest.mark.parametrize("key", ["a", "0" * 12, "z" * 32])
def test_a_malformed_key_reads_no_results(key, django_assert_num_queries):
    with django_assert_num_queries(0):
        assert linked_result(key, "race") is None


def test_watching_hints_that_were_given_up_makes_ones_own_win_unranked(finish, client):
    helped = replace(played(2, HAND_2_WIN[:-1]), helped=True)
    client.get(address(Result.objects.get(play_id=finish(helped, browser=Client())), "replay"))
    assert not Result.objects.get(play_id=finish(WON)).ranked


def test_without_javascript_there_is_no_step_before_the_first(visit, win):
    assert visit(address(win, "replay")).one('[data-action="undo"]')["value"] == "0"
