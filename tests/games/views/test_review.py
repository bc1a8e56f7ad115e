import random
from datetime import timedelta
from functools import reduce

import pytest
from django.db.models import F
from django.test import Client

from games.engine.packing import pack_moves, unpack_moves
from games.engine.play import Play
from games.engine.position import TURN
from games.models import Result, Review
from games.solver.review import Remark, review
from games.solver.search import Budget, Verdict
from games.solver.solve import solve, wins
from games.solver.survey import shortened
from games.state.tokens import load_token
from games.tasks import review_result
from games.views import review as review_views
from tests.hands import (
    BEGUN,
    DEAD_END,
    HAND_2_WIN,
    WANDERING_HANDS,
    WON,
    a_win,
    as_intentions,
    intention_for,
    part_of_a_win,
    played,
    wandering,
)

pytestmark = pytest.mark.django_db
DAWDLING = played(2, [HAND_2_WIN[0], *[("5S", "c2"), ("5S", "c1")] * 10, *HAND_2_WIN[1:]])
# Hand 2: 25 random moves that repeat no position, and then a win.
LONG_WAY = (
    "4c16a17d1db1761bd1ab12a1b214b14215415D1451741bB15824b1841b817b1c718c1561c817516538531717C1"
    "6C16214624111821415B1244523371632d615648538a18712B1211321351"
)


@pytest.fixture
def reviewed(visit, finish, tasks_run_at_once):
    def reviewed(play):
        address = f"/en/reviews/{finish(play)}/"
        visit(address)
        return visit(address)

    return reviewed


def test_the_losing_move_is_the_first_after_which_nothing_wins():
    chance, losses = random.Random(8), 0
    for hand in WANDERING_HANDS:
        play = wandering(hand, chance)
        remark, cursor, line = review(play, Budget())
        here = play.back_to(cursor) if cursor < play.cursor else play
        assert wins(play.rules, here.position, line)
        if remark is Remark.LOST_HERE:
            losses += 1
            assert solve("freecell", here.redo().position, Budget()).verdict is Verdict.LOST
        else:
            assert (remark, cursor) == (Remark.STILL_WINNABLE, play.cursor)
        if losses == 4:
            break
    assert losses == 4


def test_a_loss_names_its_move_and_shows_a_better_one(reviewed):
    page = reviewed(DEAD_END)
    assert page.text("h1") == "Move 4 lost the game"
    assert (
        "On that move, the 6 of hearts went to a free cell. The way to win was this:" in page.text()
    )
    assert page.one('[data-hint="from"]')["data-card"] != "6H"


def test_a_move_of_the_stock_is_reported_as_past_and_advised_as_future(visit, finish):
    play_id = finish(reduce(Play.move, [TURN] * 2, Play.deal("klondike", 1)))
    result, line = Result.objects.get(), pack_moves([TURN])
    Review.objects.create(result=result, remark=Remark.LOST_HERE, cursor=1, line=line)
    page = visit(f"/en/reviews/{play_id}/?step=0")
    assert "On that move, cards were taken from the stock." in page.text()
    assert page.text("[data-caption]") == "Move 1 of 2: cards were taken from the stock"
    advice = visit(f"/en/reviews/{play_id}/").text("[data-caption]")
    assert advice == "Move 2 of 2: take cards from the stock"
    replay = visit(page.one("a[href*=replay]")["href"])
    assert replay.text("[data-caption]") == "Move 2 of 2: cards were taken from the stock"
    assert "take cards" not in replay.one("#film").text


def test_the_lost_hand_has_nowhere_to_carry_on_from(reviewed):
    start = Play.deal("freecell", 11982)
    page = reviewed(start.move(start.rules.legal_moves(start.position)[0]))
    assert "Hand #11982 cannot be won" in page.text()
    assert not page.one("a[href*=carry-on]")


def test_out_of_budget_is_never_called_a_loss():
    assert review(BEGUN, Budget(0)).remark is Remark.UNDECIDED


def test_a_win_shows_where_it_dawdled(reviewed):
    assert reviewed(DAWDLING).one("h1")["data-remark"] == "shorter"
    stored = Review.objects.get()
    line = tuple(unpack_moves(stored.line))
    assert wins(WON.rules, DAWDLING.earlier_positions()[stored.cursor], line)
    assert stored.cursor + len(line) <= WON.cursor
    assert line[0] != list(unpack_moves(DAWDLING.line))[stored.cursor]


def test_a_pass_through_the_stock_for_nothing_is_seen_even_with_no_time_to_search():
    start, line = part_of_a_win("klondike-turn-3", 0), a_win("klondike-turn-3")[1]
    turned = reduce(Play.move, line[:1], start)
    idle = reduce(Play.move, [TURN] * 45, turned)
    assert idle.position == turned.position
    comment = review(reduce(Play.move, line[1:], idle), Budget(0))
    assert comment.remark is Remark.SHORTER
    assert len(comment.line) <= len(line)


def test_a_tight_win_is_left_alone():
    start = Play.deal("freecell", 2)
    line = shortened(start.position, solve("freecell", start.position, Budget()).line, Budget())
    assert review(reduce(Play.move, line, start), Budget(3)).remark is Remark.NO_SHORTER


def test_the_solver_shortens_a_long_way_that_has_no_circle_in_it():
    win = reduce(Play.move, unpack_moves(LONG_WAY), Play.deal("freecell", 2))
    assert review(win, Budget(0)).remark is Remark.NO_SHORTER
    remark, cursor, line = review(win, Budget(30))
    assert remark is Remark.SHORTER
    assert wins(win.rules, win.earlier_positions()[cursor], line)


def test_carrying_on_is_unranked_earns_once_and_leaves_the_loss(reviewed, visit, send, client):
    link = reviewed(DEAD_END).one("a[href*=carry-on]")["href"]
    for _ in range(2):
        play = load_token(token := visit(link).token).play
        assert (play.position, play.can_redo) == (DEAD_END.undo().position, False)
        steps = []
        for move in unpack_moves(play.plan):
            steps.append(intention_for(play, move))
            play = play.move(move)
        client.post("/en/freecell/results/", {"token": send(token, *steps, ms=99_000).token})
    results = Result.objects.order_by("pk").values_list("won", "ranked")
    assert list(results) == [(False, False), (True, False)]


def test_giving_up_what_was_carried_on_earns_no_second_win(reviewed, visit, client):
    page = reviewed(played(2, HAND_2_WIN[:-1]))
    tokens = []
    for _ in range(3):
        tokens.append(visit(page.one("a[href*=carry-on]")["href"]).token)
        client.post("/en/freecell/results/", {"token": tokens[-1]})
        address = f"/en/reviews/{load_token(tokens[-1]).play_id}/"
        visit(address)
        page = visit(address)
    for token in tokens:
        client.post("/en/freecell/results/", {"token": token, "do": as_intentions(HAND_2_WIN[-1:])})
    assert list(Result.objects.order_by("pk").values_list("won", flat=True)) == [False, True]


@pytest.mark.parametrize("same_device", [True, False])
def test_a_fresh_try_after_a_review_is_unranked_too(reviewed, finish, client, same_device):
    reviewed(played(2, HAND_2_WIN[:3]))
    if not same_device:
        del client.cookies["studied"]
    assert not Result.objects.get(play_id=finish(WON)).ranked


@pytest.mark.parametrize("part", ["", "status/", "carry-on/"])
def test_only_its_player_can_open_it(finish, part):
    other = Client()
    finish(WON, browser=other)
    assert other.get(f"/en/reviews/{finish(DEAD_END)}/{part}").status_code == 404


class TestWaiting:
    @pytest.fixture
    def sent(self, monkeypatch):
        sent = []
        monkeypatch.setattr(review_views, "publish", lambda task, pk: not sent.append(pk))
        return sent

    def test_it_is_queued_once_and_again_only_if_the_worker_never_answers(
        self, visit, client, finish, sent
    ):
        address = f"/en/reviews/{finish(DEAD_END)}/"
        assert all(visit(address).one("progress") for _ in range(2))
        assert (len(sent), client.get(f"{address}status/").json()) == (1, {"done": False})
        Review.objects.update(created_at=F("created_at") - timedelta(minutes=1))
        visit(address)
        assert len(sent) == 2

    def test_past_the_limit_the_solver_is_busy(self, visit, finish, sent, settings):
        settings.ACCOUNT_RATE_LIMITS = {"search": "1/m/ip"}
        pages = [visit(f"/en/reviews/{finish(BEGUN)}/") for _ in range(2)]
        assert (len(sent), "busy" in pages[1].text()) == (1, True)

    def test_it_runs_on_the_solvers_queue(self):
        route = review_result.app.amqp.router.route({}, review_result.name)
        assert route["queue"].name == "solver"
