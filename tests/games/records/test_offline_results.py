"""Games that were dealt and finished with no server."""

from datetime import timedelta

import pytest
from django.test import Client
from django.utils import timezone

from accounts.models import Player, User
from accounts.players import merge_guests
from games.models import Result
from games.state.changes import play_id_of
from games.state.tokens import now_ms
from stats.models import Tally
from tests.changes import HOUR_MS, change, stamp_at
from tests.hands import BEGUN, HAND_2_WIN, WON, played, token_for
from tests.servers import read_letter

pytestmark = pytest.mark.django_db
RESULTS = "/en/freecell/results/"


def deliver(browser, form):
    """As the outbox does."""
    first = browser.post(RESULTS, form)
    return browser.post(RESULTS, form) if first.status_code == 202 else first


def signed_in(email="a@example.com"):
    browser = Client()
    browser.force_login(User.objects.create_user(email))
    return browser


def test_a_win_is_replayed_ranked_and_dated_when_it_was_played(client):
    form = change(WON, splits="52-300")
    assert deliver(client, form)["Play-Id"] == play_id_of(form["secret"])
    win = Result.objects.get()
    assert (win.won, win.ranked, win.score, win.splits) == (True, True, 780, "52-300")
    assert timedelta(minutes=54) < timezone.now() - win.finished_at < timedelta(minutes=56)


@pytest.mark.parametrize("play", [WON, BEGUN], ids=["won", "given up"])
def test_one_more_game_of_a_backlog_costs_few_queries(client, play, django_assert_max_num_queries):
    deliver(client, change(WON))
    # One random id in 64 looks like that of a game carried on, and costs a query more.
    with django_assert_max_num_queries(14):
        assert client.post(RESULTS, change(play, secret="a" * 32)).status_code == 204


def test_nothing_is_stored_until_a_new_guest_has_the_cookie():
    form, tabs = change(WON), [Client(), Client()]
    assert [tab.post(RESULTS, form).status_code for tab in tabs] == [202, 202]
    assert not Result.objects.exists()
    assert [tab.post(RESULTS, form).status_code for tab in tabs] == [204, 204]
    assert (Result.objects.count(), Player.objects.count()) == (1, 1)


def test_a_lost_answer_and_then_a_sign_in_make_one_win(client):
    deliver(client, form := change(WON))
    user = User.objects.create_user("a@example.com")
    merge_guests(user, [Player.objects.get().guest_key])
    client.force_login(user)
    assert deliver(client, form).status_code == 204
    assert Result.objects.get().player.user == user


@pytest.mark.parametrize("keeps_the_old_key", [True, False])
def test_a_change_of_key_between_two_tries_makes_one_win(settings, keeps_the_old_key):
    browser, form = signed_in(), change(WON)
    token = Client().post("/en/freecell/", form).text.split('"')[1]
    deliver(browser, form | {"token": token})
    settings.SECRET_KEY_FALLBACKS = [settings.SECRET_KEY] * keeps_the_old_key
    settings.SECRET_KEY = "the next key"
    browser.force_login(User.objects.get())
    assert deliver(browser, form | {"token": token}).status_code == 204
    assert Result.objects.count() == 1


def test_streaks_and_first_wins_go_by_play_and_not_by_arrival(client):
    start = now_ms() - HOUR_MS
    forms = [
        change(play, dealt_at=start + number * 600_000, at=start + number * 600_000 + 300_000)
        for number, play in enumerate([WON, BEGUN, WON, WON])
    ]
    for form in reversed(forms):
        deliver(client, form)
    assert (Tally.objects.get().streak, Tally.objects.get().xp) == (2, 780 + 2 * 195)
    assert Result.objects.get(is_first=True).play_id.hex == play_id_of(forms[0]["secret"])


def test_a_game_counts_for_the_day_on_which_it_was_dealt(client):
    then = now_ms() - 72 * HOUR_MS
    deliver(client, change(WON, stamp=stamp_at(then), dealt_at=then, at=then + 300_000))
    assert Result.objects.get().begun_on == timezone.localdate(timezone.now() - timedelta(days=3))


def test_a_win_replaces_its_give_up(client):
    deliver(client, given_up := change(played(2, HAND_2_WIN[:5])))
    deliver(client, change(WON, secret=given_up["secret"]))
    deliver(client, given_up)
    assert Result.objects.get().won


@pytest.mark.parametrize(
    ("fields", "words"),
    [
        ({"hand": 3}, "could not be checked"),
        ({"hand": 100_000}, "could not be checked"),
        ({"moves": WON.log[3:], "cursor": 41}, "could not be checked"),
        ({"moves": BEGUN.log, "cursor": 1}, "could not be checked"),
        ({"secret": ""}, "could not be checked"),
        ({"secret": "mine"}, "could not be checked"),
        ({"splits": "<b>"}, "could not be checked"),
        ({"ms": -1}, "recorded wrongly"),
        ({"ms": "NaN"}, "recorded wrongly"),
        ({"at": 5}, "recorded wrongly"),
        ({"dealt_at": "9" * 30}, "recorded wrongly"),
    ],
    ids=str,
)
def test_a_wrong_line_or_clock_is_refused_with_its_cause(client, fields, words):
    refusal = deliver(client, change(WON, **fields))
    assert (refusal.status_code, Player.objects.count()) == (400, 0)
    assert words in refusal.text


@pytest.mark.parametrize("stranger", [Client, lambda: signed_in("b@example.com")])
def test_another_players_game_is_refused_and_stays_theirs(client, stranger):
    deliver(client, form := change(WON))
    before, refusal = list(Result.objects.values()), deliver(stranger(), form)
    assert (refusal.status_code, "guest" in refusal.cookies) == (409, False)
    assert "another player" in refusal.text
    assert list(Result.objects.values()) == before


def test_knowing_a_play_id_does_not_reach_its_game(client):
    play_id = deliver(client, change(BEGUN))["Play-Id"]
    deliver(signed_in(), change(WON, secret=play_id, play_id=play_id))
    assert Result.objects.get(play_id=play_id).won is False


def test_the_solved_hands_of_every_variant_come_in_one_answer(client):
    assert client.get("/en/solved/").json() == {
        "solved": {},
        "setbacks": {},
        "days": {},
        "initial": "",
    }
    for play in (WON, WON, BEGUN):
        deliver(client, change(play))
    answer = client.get("/en/solved/")
    assert answer.json()["solved"] == {"freecell": [2]}
    assert answer.json()["setbacks"] == {
        "freecell": {"streak": 0, "givenUp": [1], "lastLosses": [[1, 2]]}
    }
    assert client.get("/en/solved/", headers={"If-None-Match": answer["ETag"]}).status_code == 304


def test_a_game_whose_id_came_with_a_token_is_one_win_when_that_token_is_lost(client):
    for token in (token_for(WON, "a" * 32), "unreadable"):
        assert deliver(client, change(WON, token=token, secret="a" * 32))["Play-Id"] == "a" * 32
    assert Result.objects.count() == 1


def test_old_games_whose_stamps_key_was_dropped_keep_their_order(client):
    for ms in (900_000, 20_000, 300_000):
        deliver(client, change(WON, stamp="1:dropped", dealt_at=1, at=2, ms=ms))
    times = Result.objects.order_by("finished_at", "pk").values_list("elapsed_ms", flat=True)
    assert list(times) == [900_000, 20_000, 300_000]


def test_a_game_that_is_brought_back_is_no_loss_and_can_be_won(client):
    form = change(played(2, HAND_2_WIN[:5]))
    deliver(client, form)
    assert deliver(signed_in(), form | {"resumed": "1"}).status_code == 204
    assert Result.objects.count() == 1
    assert deliver(client, form | {"resumed": "1"}).status_code == 204
    assert (Result.objects.count(), Tally.objects.filter(played__gt=0).count()) == (0, 0)
    won = change(WON, secret=form["secret"])
    for one in (won, won | {"resumed": "1"}):
        deliver(client, one)
    assert Result.objects.get().won


def test_a_win_that_crosses_its_browsers_sign_in_reaches_the_account(
    client, mailoutbox, tasks_run_at_once
):
    client.post("/en/sign-in/", {"email": "a@example.com"})
    on_its_way = Client()
    on_its_way.cookies["guest"] = client.cookies["guest"].value
    client.post(read_letter(mailoutbox[0].body)[0])
    answer = on_its_way.post(RESULTS, change(WON))
    assert (answer.status_code, "guest" in answer.cookies) == (204, False)
    assert Result.objects.get().player.user.email == "a@example.com"


@pytest.mark.usefixtures("tasks_run_at_once")
def test_a_browser_that_only_asked_wins_for_itself(client, mailoutbox):
    client.post("/en/sign-in/", {"email": "a@example.com"})
    Client().post(read_letter(mailoutbox[0].body)[0])
    deliver(client, change(WON))
    assert (User.objects.count(), Result.objects.get().player.user) == (1, None)
