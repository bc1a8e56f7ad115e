from dataclasses import replace
from functools import partial
from uuid import uuid4

import pytest
from django.db import OperationalError
from django.test import Client

from accounts.models import Player, User
from accounts.players import merge_guests
from games.engine.freecell import WON as ALL_HOME
from games.models import Result
from games.records.results import record
from stats.models import Tally
from tests.hands import BEGUN, HAND_2_WIN, WON, as_intentions, attempt_of, played, token_for
from tests.markup import Page
from tests.together import at_once

pytestmark = pytest.mark.django_db
RESULTS = "/en/freecell/results/"


def test_a_guest_becomes_a_player_at_the_first_finished_game(client, finish):
    client.get("/en/freecell/")
    assert not Player.objects.exists()
    finish(WON)
    result = Result.objects.get()
    assert (result.won, result.hand, result.moves, result.score) == (True, 2, 42, 780)
    assert (result.log, result.player.user) == (WON.line, None)
    assert client.cookies["guest"]["httponly"]


def test_a_win_sent_again_without_the_cookie_is_the_same_guests(finish):
    play_id, retry = finish(WON), Client()
    finish(WON, browser=retry, play_id=play_id)
    assert (Result.objects.count(), Player.objects.count()) == (1, 1)
    assert Page(retry.get("/en/profile/")).stat("wins") == 1


def test_it_is_so_across_a_change_of_key(finish, settings):
    play_id = finish(WON, browser=Client())
    settings.SECRET_KEY_FALLBACKS, settings.SECRET_KEY = [settings.SECRET_KEY], "the next key"
    finish(WON, browser=(browser := Client()), play_id=play_id)
    assert browser.get(f"/en/wins/{play_id}/").status_code == 200


def test_somebody_elses_win_is_not_counted_again(finish):
    play_id, other = finish(WON), Client()
    other.force_login(User.objects.create_user("other@example.com"))
    finish(WON, browser=other, play_id=play_id)
    assert (Result.objects.count(), Player.objects.count()) == (1, 1)
    assert other.get(f"/en/wins/{play_id}/").status_code == 404


@pytest.mark.django_db(transaction=True)
@pytest.mark.parametrize("owners", [[uuid4()] * 6, [uuid4() for _ in range(6)]], ids=["one", "six"])
def test_one_win_sent_six_times_at_once_is_stored_once(owners):
    attempt = attempt_of(WON, 300)
    results = at_once(*(partial(record, attempt, owner) for owner in owners))
    assert set(results) == {Result.objects.get()}
    assert Player.objects.get().tallies.get().xp == 780


@pytest.mark.django_db(transaction=True)
def test_simultaneous_wins_of_one_hand_and_a_merge_leave_one_first_win():
    user, guest = User.objects.create_user("a@example.com"), uuid4()
    record(attempt_of(WON, 300), guest)
    wins = [partial(record, attempt_of(WON, 300), user) for _ in range(4)]
    at_once(*wins, partial(merge_guests, user, [guest]))
    assert Tally.objects.get(player__user=user).xp == 780 + 4 * 195


def test_input_that_never_reached_the_table_still_wins(client):
    token = token_for(played(2, HAND_2_WIN[:-2]))
    client.post(RESULTS, {"token": token, "do": as_intentions(HAND_2_WIN[-2:]), "ms": 9000})
    assert Result.objects.values_list("won", "elapsed_ms").get() == (True, 9000)


def test_a_play_given_up_and_then_won_is_one_win(finish):
    play_id = finish(played(2, HAND_2_WIN[:5]))
    assert not Result.objects.get().won
    finish(WON, play_id=play_id)
    finish(played(2, HAND_2_WIN[:6]), play_id=play_id)
    assert Result.objects.get().won


@pytest.mark.parametrize(
    "token",
    ["damaged", token_for(replace(BEGUN, position=ALL_HOME)), token_for(replace(WON, hand=3))],
    ids=["damaged", "moves lead elsewhere", "moves are illegal"],
)
def test_an_unproven_game_is_refused(client, token):
    response = client.post("/uk/freecell/results/", {"token": token})
    assert (response.status_code, Player.objects.count()) == (400, 0)
    assert "не зараховано" in response.text


@pytest.mark.parametrize(
    ("play", "seconds", "ranked"),
    [(WON, 11, True), (WON, 10, False), (replace(WON, helped=True), 300, False)],
)
def test_a_ranked_win_is_unaided_and_humanly_slow(finish, play, seconds, ranked):
    finish(play, seconds)
    assert Result.objects.get().ranked is ranked


def test_a_result_needs_the_csrf_token_and_the_refusal_brings_one():
    strict, form = Client(enforce_csrf_checks=True), {"token": token_for(WON)}
    assert strict.post(RESULTS, form).status_code == 403
    headers = {"X-CSRFToken": strict.cookies["csrftoken"].value}
    assert strict.post(RESULTS, form, headers=headers).status_code == 204


def test_the_tables_own_form_stores_nothing_without_the_csrf_token():
    strict = Client(enforce_csrf_checks=True)
    page = Page(strict.post("/en/freecell/", {"token": token_for(WON, seconds=300)}))
    assert "not been counted" in page.text(".win")
    assert not Result.objects.exists()
    again = {field["name"]: field["value"] for field in page.all("#game [type=hidden]")}
    assert Page(strict.post("/en/freecell/", again)).stat("xp-earned") == 780


@pytest.mark.parametrize(("choice", "given_up"), [("number", 1), ("again", 0), ("restart", 0)])
def test_only_leaving_for_another_hand_gives_up(client, choice, given_up):
    client.post("/en/freecell/", {"token": token_for(BEGUN), "do": choice, "hand": 2})
    assert Result.objects.filter(won=False).count() == given_up


def test_asking_for_the_same_hand_again_keeps_the_clock_the_hint_and_the_coming_loss(
    client, submit
):
    again = submit(token_for(replace(BEGUN, helped=True), seconds=60), "again")
    assert (again.stat("moves"), again.stat("seconds")) == (1, 60)
    client.post("/en/freecell/", {"token": again.token, "do": "number", "hand": 2})
    assert Result.objects.values_list("won", "helped").get() == (False, True)


def test_a_win_replaces_a_give_up_that_somebody_else_holds(finish, visit):
    finish(WON, play_id=finish(played(2, HAND_2_WIN[:5]), browser=Client()))
    assert visit("/en/profile/").stat("wins") == Tally.objects.get().played == 1


def test_a_first_games_token_is_no_key_to_a_longer_record(finish):
    play_id, stranger = finish(WON), Client()
    finish(BEGUN)
    finish(WON, browser=stranger, play_id=play_id)
    assert "guest" not in stranger.cookies


def test_solved_hands_are_marked_on_the_table(finish, visit, client):
    finish(WON)
    finish(BEGUN)
    assert not visit("/en/freecell/2/").one("[data-solved]").has_attr("hidden")
    assert visit("/en/freecell/1/").one("[data-solved]").has_attr("hidden")


def test_a_signed_in_move_makes_no_query(client, send, django_assert_num_queries):
    client.force_login(User.objects.create_user("a@example.com"))
    with django_assert_num_queries(0):
        assert send(BEGUN).play.cursor == 1


def test_with_the_database_down_the_table_shows_and_a_result_waits(client, visit, monkeypatch):
    client.force_login(User.objects.create_user("a@example.com"))

    def fail(*args, **kwargs):
        raise OperationalError

    with monkeypatch.context() as patch:
        patch.setattr("django.db.backends.utils.CursorWrapper.execute", fail)
        assert len(visit("/en/freecell/").all("[data-card]")) == 52
        assert client.post(RESULTS, {"token": token_for(WON)}).status_code == 503
