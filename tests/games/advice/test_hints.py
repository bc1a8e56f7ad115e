from dataclasses import replace
from datetime import timedelta

import pytest
from django.db.models import F

from games import tasks
from games.advice import searches
from games.engine.play import Play
from games.models import Result, Search
from games.records import dealing
from games.solver.advice import Advice, Adviser
from games.solver.catalogue import catalogue
from games.solver.search import Verdict
from games.state.tokens import load_token
from tests.hands import BEGUN, DEAD_END, RED_JACK, WON, played, token_for

pytestmark = [pytest.mark.django_db, pytest.mark.usefixtures("time_enough")]


@pytest.fixture
def queue(monkeypatch):
    """Leaves a request no time to search, and holds the tasks that it sends until they are run."""
    sent = []
    monkeypatch.setattr(searches, "REQUEST_SECONDS", 0)
    monkeypatch.setattr(searches, "publish", lambda task, *arguments: not sent.append(arguments))
    return sent


@pytest.fixture
def hint(send):
    return lambda play: send(play, hint=1)


@pytest.fixture
def follow(send):
    """Makes the hinted move, and asks again."""
    return lambda answer: send(answer.play.move(answer.hint), answer, hint=1)


def is_proven(answer):
    return bool(answer.hint and answer.data["why"]) and "guess" not in answer.notice


def verdict_of(answer):
    return " ".join(answer.in_panel(".dead-end").text.split())


@pytest.mark.parametrize("hand", [1, 617, 1941, 57148])
def test_hints_alone_win_without_repeating_a_position(hint, follow, hand):
    answer, seen = hint(Play.deal("freecell", hand)), set()
    while not answer.play.is_won:
        assert answer.play.position not in seen
        assert len(seen) < 300
        assert is_proven(answer)
        seen.add(answer.play.position)
        answer = follow(answer)
    assert int(answer.data["par"]) == catalogue("freecell").pars[hand]


def test_a_slow_hand_needs_no_search_at_all(hint, follow, queue):
    answer = hint(Play.deal("freecell", min(catalogue("freecell").lines)))
    assert is_proven(follow(answer))
    assert queue == []


def test_a_lost_position_names_the_move_and_rewinds_with_redo_intact(hint, submit):
    answer = hint(DEAD_END)
    assert "Move 4 was a mistake" in verdict_of(answer)
    back = submit(answer.token, answer.in_panel('[data-action="rewind"]')["value"])
    assert back.text("[data-reason]").startswith("1 move taken back. The ")
    assert (back.stat("moves"), bool(back.one('[data-hint="from"]'))) == (3, True)
    assert load_token(submit(back.token, "redo").token).play.position == DEAD_END.position


def test_in_a_lost_game_every_hint_has_the_cause_a_useful_move_and_the_way_back(hint, follow):
    first = hint(RED_JACK.back_to(30))
    for answer in (first, follow(first)):
        assert "Move 27 was bad luck. To play on: take cards from the stock." in verdict_of(answer)
        assert answer.hint
        assert answer.in_panel("button")["value"] == "rewind 26"


@pytest.mark.parametrize(("record", "words"), [("3-g4d1_", "Hint guessed"), ("3-?", "a mistake")])
def test_a_guess_that_the_browser_gave_is_owned_by_the_computer(send, record, words):
    assert words in verdict_of(send(DEAD_END, hint=1, hints=record))


def test_a_hand_that_is_lost_for_want_of_cells_says_so(hint):
    assert "cannot be won with two cells" in verdict_of(hint(Play.deal("freecell-2", 617)))


def test_the_lost_hand_offers_no_rewind(hint):
    answer = hint(Play.deal("freecell", 11982))
    assert verdict_of(answer).startswith("Hand #11982 cannot be won")
    assert answer.in_panel('[data-action="rewind"]') is None


class TestLongSearch:
    def test_it_is_queued_once_and_its_answer_is_kept_by_position(self, hint, queue, client):
        first, second = hint(BEGUN), hint(BEGUN)
        url = first.in_panel("[data-search]")["data-search"]
        assert (len(queue), second.hint) == (1, None)
        assert client.get(url).json() == {"done": False}
        tasks.search_at_length(*queue[0])
        assert client.get(url).json() == {"done": True}
        assert is_proven(hint(BEGUN))

    def test_without_javascript_the_player_is_told_to_ask_again(self, submit, queue):
        assert "Ask again" in submit(token_for(BEGUN), "hint").text("[data-search]")

    def test_after_three_seconds_the_hint_is_a_guess_and_the_search_goes_on(
        self, hint, queue, client
    ):
        url = hint(BEGUN).in_panel("[data-search]")["data-search"]
        Search.objects.update(created_at=F("created_at") - timedelta(seconds=3))
        assert [client.get(one).json()["done"] for one in (url, url.split("?")[0])] == [True, False]
        answer = hint(BEGUN)
        assert ("A guess" in answer.notice, answer.data["panel"]) == (True, "")
        assert (bool(answer.hint), answer.data["ongoing"]) == (True, Search.objects.get().key)
        tasks.search_at_length(*queue[0])
        assert is_proven(hint(BEGUN))

    def test_with_no_move_to_guess_the_search_is_still_waited_for(self, hint, queue, monkeypatch):
        monkeypatch.setattr("games.advice.hints.guessed_hint", lambda play: None)
        hint(BEGUN)
        Search.objects.update(created_at=F("created_at") - timedelta(seconds=3))
        answer = hint(BEGUN)
        assert "no move to suggest" in answer.notice
        assert answer.data["ongoing"] == Search.objects.get().key

    @pytest.mark.parametrize(("waited", "verdict"), [(0, "winnable"), (60, "unknown")])
    def test_a_search_that_begins_after_its_guess_is_brief(
        self, hint, queue, monkeypatch, waited, verdict
    ):
        monkeypatch.setattr(tasks, "LATE_SECONDS", 0)
        hint(BEGUN)
        *arguments, due = queue[0]
        tasks.search_at_length(*arguments, due + 30 - waited)
        assert Search.objects.get().verdict == verdict

    def test_it_finds_the_losing_move_too(self, hint, queue):
        hint(DEAD_END)
        tasks.search_at_length(*queue[0])
        assert "Move 4 was a mistake" in verdict_of(hint(DEAD_END))

    def test_a_loss_told_before_its_cause_is_found_waits_for_that(self, hint, queue, monkeypatch):
        monkeypatch.setattr(Adviser, "advice", lambda self: Advice(Verdict.LOST, rewind_to=0))
        hint(BEGUN)
        Search.objects.update(created_at=F("created_at") - timedelta(seconds=3))
        answer = hint(BEGUN)
        assert "It still could at move 1." in verdict_of(answer)
        assert answer.data["ongoing"] == Search.objects.get().key

    @pytest.mark.parametrize("fate", ["out of budget", "worker died"])
    def test_with_no_answer_the_hint_is_an_honest_guess(self, hint, queue, monkeypatch, fate):
        hint(BEGUN)
        if fate == "out of budget":
            monkeypatch.setattr(tasks, "QUEUE_POSITIONS", 3)
            tasks.search_at_length(*queue[0])
        else:
            Search.objects.update(created_at=F("created_at") - timedelta(minutes=1))
        answer = hint(BEGUN)
        assert "A guess" in answer.notice
        assert answer.hint in BEGUN.rules.legal_moves(BEGUN.position)

    def test_with_the_broker_down_it_is_a_guess_at_once(self, hint, queue, monkeypatch):
        monkeypatch.setattr(searches, "publish", lambda *arguments: False)
        assert "A guess" in hint(BEGUN).notice
        assert not Search.objects.exists()

    def test_a_client_may_queue_twenty_a_minute(self, hint, queue):
        quick = [hand for hand in range(1, 40) if hand not in catalogue("freecell").lines]
        answers = [hint(played(hand, [])) for hand in quick[:21]]
        assert (len(queue), "A guess" in answers[-1].notice) == (20, True)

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
    assert ask(send(BEGUN, helped=1).token).json()["verdict"] == "winnable"
    assert ask(token_for(replace(DEAD_END, helped=True))).json()["verdict"] == "lost"


def test_a_win_after_seeing_the_solution_is_unranked(visit, finish):
    visit("/en/solver/?hand=2")
    finish(WON)
    assert not Result.objects.get().ranked


class TestRandomHand:
    @pytest.mark.parametrize(("word", "name"), [("easy", "easy"), ("very-hard", "very hard")])
    def test_it_has_the_difficulty_asked_for(self, submit, word, name):
        pages = [
            submit(token_for(Play.deal("freecell", 1)), "random", level=word) for _ in range(5)
        ]
        assert {page.text('[data-live="difficulty"]') for page in pages} == {name.capitalize()}

    @pytest.mark.parametrize("choice", ["", "any", "very-hard"])
    def test_it_is_never_the_lost_one(self, choice):
        assert 11982 not in dealing.hands_to_deal("freecell", choice)

    def test_it_prefers_one_not_yet_solved(self, finish, submit, monkeypatch):
        finish(WON)
        monkeypatch.setattr("random.choices", lambda hands, k: [2, 2, 9, *[2] * k][:k])
        assert submit(token_for(BEGUN), "random").table["data-hand"] == "9"
