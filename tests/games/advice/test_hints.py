from dataclasses import replace
from datetime import timedelta

import pytest
from django.db.models import F

from games import tasks
from games.advice import searches
from games.engine.play import Play
from games.models import Result, Search
from games.records import dealing
from games.solver.catalogue import catalogue
from games.state.tokens import load_token
from tests.changes import change
from tests.hands import BEGUN, DEAD_END, WON, played, token_for
from tests.markup import Page

pytestmark = pytest.mark.django_db


@pytest.fixture(autouse=True)
def _time_enough(monkeypatch):
    """So that a busy machine changes no answer."""
    monkeypatch.setattr(searches, "REQUEST_SECONDS", 60)


@pytest.fixture
def queue(monkeypatch):
    """Leaves a request no time to search, and holds the tasks that it sends until they are run."""
    sent = []
    monkeypatch.setattr(searches, "REQUEST_SECONDS", 0)
    monkeypatch.setattr(searches, "publish", lambda task, *arguments: not sent.append(arguments))
    return sent


def hinted_move(page):
    card, pile = page.one('[data-hint="from"]'), page.one('[data-hint="to"]')
    return f"move {card['data-card']} {pile['data-pile']}"


@pytest.mark.parametrize("hand", [1, 617, 1941, 57148])
@pytest.mark.slow
def test_hints_alone_win_without_repeating_a_position(send, hand):
    page, seen = send(token_for(Play.deal("freecell", hand)), "hint"), set()
    while page.table["data-status"] != "won":
        position = load_token(page.token).play.position
        assert position not in seen
        assert len(seen) < 300
        assert "leads to a win" in page.notice
        seen.add(position)
        page = send(page.token, hinted_move(page), "hint")
    assert page.stat("par") == catalogue("freecell").pars[hand]


def test_a_slow_hand_needs_no_search_at_all(send, queue):
    page = send(token_for(Play.deal("freecell", min(catalogue("freecell").lines))), "hint")
    assert "leads to a win" in send(page.token, hinted_move(page), "hint").notice
    assert queue == []


def test_a_lost_position_names_the_move_and_rewinds_with_redo_intact(send):
    page = send(token_for(DEAD_END), "hint")
    assert "lost at move 4: the 6 of hearts went to a free cell" in page.text(".dead-end")
    back = send(page.token, page.one('[data-action="rewind"]')["value"], "hint")
    assert (back.stat("moves"), "leads to a win" in back.notice) == (3, True)
    assert load_token(send(back.token, "redo").token).play.position == DEAD_END.position


def test_the_lost_hand_offers_no_rewind(send):
    page = send(token_for(Play.deal("freecell", 11982)), "hint")
    assert page.text(".dead-end").startswith("Hand #11982 cannot be won")
    assert page.one('[data-action="rewind"]') is None


class TestLongSearch:
    def test_it_is_queued_once_and_its_answer_is_kept_by_position(self, send, queue, client):
        first, second = (send(token_for(BEGUN), "hint") for _ in range(2))
        address = first.one("[data-search]")["data-search"]
        assert (len(queue), second.one("[data-hint]")) == (1, None)
        assert client.get(address).json() == {"done": False}
        tasks.search_at_length(*queue[0])
        assert client.get(address).json() == {"done": True}
        assert "leads to a win" in send(token_for(BEGUN), "hint").notice

    def test_after_three_seconds_the_hint_is_a_guess_and_the_search_goes_on(
        self, send, queue, client
    ):
        address = send(token_for(BEGUN), "hint").one("[data-search]")["data-search"]
        Search.objects.update(created_at=F("created_at") - timedelta(seconds=3))
        assert [client.get(url).json()["done"] for url in (address, address.split("?")[0])] == [
            True,
            False,
        ]
        answer = Page(client.post("/en/freecell/", change(BEGUN, hint=1))).one("[data-answer]")
        assert ("still thinking" in answer["data-notice"], answer["data-panel"]) == (True, "")
        assert (bool(answer["data-hint"]), answer["data-ongoing"]) == (
            True,
            Search.objects.get().key,
        )
        tasks.search_at_length(*queue[0])
        assert "leads to a win" in send(token_for(BEGUN), "hint").notice

    @pytest.mark.parametrize(("waited", "verdict"), [(0, "winnable"), (60, "unknown")])
    def test_a_search_that_begins_after_its_guess_is_brief(
        self, send, queue, monkeypatch, waited, verdict
    ):
        monkeypatch.setattr(tasks, "LATE_SECONDS", 0)
        send(token_for(BEGUN), "hint")
        *arguments, due = queue[0]
        tasks.search_at_length(*arguments, due + 30 - waited)
        assert Search.objects.get().verdict == verdict

    def test_it_finds_the_losing_move_too(self, send, queue):
        send(token_for(DEAD_END), "hint")
        tasks.search_at_length(*queue[0])
        assert "lost at move 4" in send(token_for(DEAD_END), "hint").text(".dead-end")

    @pytest.mark.parametrize("fate", ["out of budget", "worker died"])
    def test_with_no_answer_the_hint_is_an_honest_guess(self, send, queue, monkeypatch, fate):
        send(token_for(BEGUN), "hint")
        if fate == "out of budget":
            monkeypatch.setattr(tasks, "QUEUE_POSITIONS", 3)
            tasks.search_at_length(*queue[0])
        else:
            Search.objects.update(created_at=F("created_at") - timedelta(minutes=1))
        page = send(token_for(BEGUN), "hint")
        assert "only a guess" in page.notice
        assert send(page.token, hinted_move(page)).stat("moves") == 2

    def test_with_the_broker_down_it_is_a_guess_at_once(self, send, queue, monkeypatch):
        monkeypatch.setattr(searches, "publish", lambda *arguments: False)
        assert "only a guess" in send(token_for(BEGUN), "hint").notice
        assert not Search.objects.exists()

    def test_a_client_may_queue_twenty_a_minute(self, send, queue):
        quick = [hand for hand in range(1, 40) if hand not in catalogue("freecell").lines]
        pages = [send(token_for(played(hand, [])), "hint") for hand in quick[:21]]
        assert (len(queue), "only a guess" in pages[-1].notice) == (20, True)

    def test_undecided_searches_are_forgotten_first(self):
        Search.objects.bulk_create(
            Search(key=v or "none", verdict=v) for v in ("lost", "unknown", "")
        )
        Search.objects.update(created_at=F("created_at") - timedelta(hours=1))
        tasks.forget_searches()
        assert Search.objects.get().verdict == "lost"


def test_a_verdict_is_only_for_a_play_marked_as_helped(client, send):
    def ask(token):
        return client.post("/en/freecell/verdict/", {"token": token})

    assert (ask(token_for(BEGUN)).status_code, ask("junk").status_code) == (409, 400)
    assert ask(send(token_for(BEGUN), "helped").token).json()["verdict"] == "winnable"
    assert ask(token_for(replace(DEAD_END, helped=True))).json()["verdict"] == "lost"


def test_a_win_after_seeing_the_solution_is_unranked(visit, finish):
    visit("/en/solver/?hand=2")
    finish(WON)
    assert not Result.objects.get().ranked


class TestRandomHand:
    @pytest.mark.parametrize(("word", "name"), [("easy", "easy"), ("very-hard", "very hard")])
    def test_it_has_the_difficulty_asked_for(self, send, word, name):
        pages = [send(token_for(BEGUN), f"random {word}") for _ in range(5)]
        assert {page.text('[data-live="difficulty"] span') for page in pages} == {
            f"Difficulty: {name}"
        }

    @pytest.mark.parametrize("choice", ["", "any", "very-hard"])
    def test_it_is_never_the_lost_one(self, monkeypatch, choice):
        monkeypatch.setattr("random.choices", lambda hands, k: [min(set(hands) - {*range(11982)})])
        assert dealing.random_hand("freecell", choice) > 11982

    def test_it_prefers_one_not_yet_solved(self, finish, send, monkeypatch):
        finish(WON)
        monkeypatch.setattr("random.choices", lambda hands, k: [2, 2, 9, *[2] * k][:k])
        assert send(token_for(BEGUN), "random").table["data-hand"] == "9"
