import json

import pytest
from django.test import Client

from accounts.models import User
from games.models import RaceEntry, Result
from games.records.share_keys import link_key
from tests.changes import change
from tests.hands import HAND_2_WIN, WON, played, token_for
from tests.markup import Page

pytestmark = pytest.mark.django_db
RACES = "/en/profile/races/"


@pytest.fixture
def key(finish):
    return link_key(Result.objects.get(play_id=finish(WON, 300)), "race")


def take_up(browser, key, play=WON, **fields):
    form = change(play, slots=f"freecell race-{key}", **fields)
    while (answer := browser.post("/en/freecell/results/", form)).status_code == 202:
        pass
    return answer["Play-Id"]


def races(browser):
    entries = Page(browser.get("/en/profile/")).all("#races[open] [data-race-entry]")
    return [" ".join(one.text.split()) for one in entries]


def test_the_sender_sees_who_took_it_up_and_how_it_ended(client, key):
    client.post(RACES, {"name": "<Ann>"})
    bob = Client()
    assert Page(bob.get(f"/en/race/{key}/")).text(".lanes label") == "<Ann>"
    take_up(bob, key, played(2, HAND_2_WIN[:3]), secret="a" * 32)
    assert races(client)[0].startswith("A rival with no name Your rival gave it up. You sent it")
    for _ in range(2):
        play_id = take_up(bob, key, secret="b" * 32, ms=200_000)
    summary = Page(bob.get(f"/en/wins/{play_id}/?race={key}"))
    assert summary.text("[data-race-result] bdi") == "<Ann>"
    bob.post(summary.one(".after-win > a.quiet")["href"], {"name": "Bob"})
    take_up(bob, key, played(2, HAND_2_WIN[:3]), secret="c" * 32)
    [sent], [taken] = races(client), races(bob)
    assert sent.startswith("Bob Your rival was faster this time. You: 5:00")
    assert "3:20 (not at the first try)" in sent
    assert taken.startswith("<Ann> You were faster than your rival!")
    data = json.loads(client.get("/en/profile/data/").getvalue())
    assert (data["race_name"], data["races"][0]["side"]) == ("<Ann>", "sent")
    bob.post(RACES, {"name": " "})
    assert races(client)[0].startswith("A rival with no name")
    bob.post("/en/profile/delete/", {"owner": str(RaceEntry.objects.last().taker)})
    assert races(client) == []


def test_a_name_can_be_changed_before_anybody_takes_the_race_up(client, key):
    assert Page(client.get("/en/profile/")).one("#races:not([open]) a")["href"] == RACES


def test_without_javascript_too(client, key):
    card, pile = HAND_2_WIN[-1]
    form = {"token": token_for(played(2, HAND_2_WIN[:-1])), "picked": card, "pile": pile}
    Client().post(f"/en/race/{key}/", form)
    assert len(races(client)) == 1


def test_ones_own_try_and_another_hand_are_no_race(client, key):
    take_up(client, key, secret="a" * 32)
    take_up(Client(), key, played(1, [("6S", "c1")]), secret="b" * 32)
    take_up(Client(), "nonsense", secret="c" * 32)
    assert not RaceEntry.objects.exists()


def test_races_and_the_name_follow_a_guest_into_an_account(client, key):
    client.post(RACES, {"name": "Ann"})
    take_up(laptop := Client(), key, secret="a" * 32)
    take_up(Client(), key, secret="b" * 32)
    user = User.objects.create_user("ann@example.com")
    for device in (client, laptop):
        device.force_login(user)
        device.get("/en/profile/")
    assert len(races(laptop)) == 1
    assert Page(laptop.get(RACES)).one("[name=name]")["value"] == "Ann"
