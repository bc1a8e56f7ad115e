import random
from datetime import timedelta
from functools import reduce
from uuid import uuid4, uuid5

import pytest
from django.db.models import F
from django.test import Client

from games.engine.packing import pack_moves, unpack_moves
from games.engine.play import Play
from games.engine.position import TURN
from games.models import Result, Review
from games.solver.review import Remark, review
from games.solver.search import Budget, Verdict
from games.solver.solve import shortened, solve, wins
from games.state.tokens import load_token
from games.tasks import review_result
from games.views import review as review_views
from tests.changes import change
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
from tests.markup import Page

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
    line = solve("freecell", start.position, Budget()).line
    line = shortened("freecell", start.position, line, Budget())
    assert review(reduce(Play.move, line, start), Budget(3)).remark is Remark.NO_SHORTER


def test_the_solver_shortens_a_long_way_that_has_no_circle_in_it():
    win = reduce(Play.move, unpack_moves(LONG_WAY), Play.deal("freecell", 2))
    assert review(win, Budget(0)).remark is Remark.NO_SHORTER
    remark, cursor, line = review(win, Budget(30))
    assert remark is Remark.SHORTER
    assert wins(win.rules, win.earlier_positions()[cursor], line)


def test_carrying_on_is_unranked_earns_once_and_leaves_the_loss(reviewed, visit, client):
    link = reviewed(DEAD_END).one("a[href*=carry-on]")["href"]
    for _ in range(2):
        play = load_token(token := visit(link).token).play
        assert (play.position, play.can_redo) == (DEAD_END.undo().position, False)
        steps = []
        for move in unpack_moves(play.plan):
            steps.append(intention_for(play, move))
            play = play.move(move)
        client.post("/en/freecell/results/", {"token": token, "do": steps, "ms": 99_000})
    results = Result.objects.order_by("pk").values_list("won", "ranked")
    assert list(results) == [(False, False), (True, False)]


def test_giving_up_what_was_carried_on_earns_no_second_win(reviewed, visit, client):
    page = reviewed(played(2, HAND_2_WIN[:-1]))
    tokens = []
    for _ in range(3):
        tokens.append(visit(page.one("a[href*=carry-on]")["href"]).token)
        client.post("/en/freecell/results/", {"token": tokens[-1]})
        address = f"/en/reviews/{Result.objects.latest('pk').play_id.hex}/"
        visit(address)
        page = visit(address)
    for token in tokens:
        client.post("/en/freecell/results/", {"token": token, "do": as_intentions(HAND_2_WIN[-1:])})
    assert list(Result.objects.order_by("pk").values_list("won", flat=True)) == [False, False, True]


class TestCarryingOnAgain:
    LOSS = played(2, HAND_2_WIN[:-4])

    @pytest.fixture
    def review_of(self, visit, tasks_run_at_once):
        def review_of(play_id):
            visit(f"/en/reviews/{play_id}/")
            return visit(f"/en/reviews/{play_id}/")

        return review_of

    @pytest.fixture
    def loss(self, finish):
        return finish(self.LOSS, seconds=0)

    @pytest.fixture
    def carry_on(self, review_of, visit):
        return lambda play_id: visit(review_of(play_id).one("a[href*=carry-on]")["href"]).token

    @pytest.fixture
    def end(self, client):
        """Sends the game as the script does, and returns the answer's headers."""

        def end(token, play, **fields):
            form = change(play, token=token, ms=0, secret=load_token(token).play_id, **fields)
            response = client.post("/en/freecell/results/", form)
            assert response.status_code == 204
            return response.headers

        return end

    def test_a_second_win_says_that_it_earned_nothing(self, loss, carry_on, end, visit):
        first, second = carry_on(loss), carry_on(loss)
        assert ["Won-Before" in end(first, WON) for _retry in range(2)] == [False, False]
        xp = visit("/en/profile/").stat("xp")
        longer = played(2, [*HAND_2_WIN[:-4], ("9H", "c3"), *HAND_2_WIN[-4:]])
        headers = end(second, longer)
        assert "Won-Before" in headers
        assert visit(f"/en/wins/{headers['Play-Id']}/?again=1").stat("xp-earned") == 0
        assert visit("/en/profile/").stat("xp") == xp

    def test_so_it_does_without_javascript(self, loss, carry_on, client):
        moves, earned = as_intentions(HAND_2_WIN[-4:]), []
        for steps in (moves, ["move 9H c3", *moves]):
            page = Page(client.post("/en/freecell/2/", {"token": carry_on(loss), "do": steps}))
            earned.append(page.stat("xp-earned"))
        assert earned == [Result.objects.get(won=True).score, 0]

    def test_each_give_up_has_its_own_review_and_all_share_one_win(self, loss, carry_on, end):
        latest, tokens = loss, []
        for left in (3, 2, 1):
            tokens.append(carry_on(latest))
            play = played(2, HAND_2_WIN[:-left])
            (latest,) = {end(tokens[-1], play)["Play-Id"] for _retry in range(2)}
            assert Result.objects.get(play_id=latest).log == play.line
        assert Result.objects.count() == 4
        for token in [*tokens, carry_on(latest)]:
            end(token, WON)
        assert Result.objects.filter(won=True).count() == 1

    def test_bringing_one_back_withdraws_that_one(self, loss, carry_on, end):
        first, second = (played(2, HAND_2_WIN[:-left]) for left in (3, 2))
        end(carry_on(loss), first)
        end(token := carry_on(loss), second)
        end(token, second, resumed=1)
        assert set(Result.objects.values_list("log", flat=True)) == {self.LOSS.line, first.line}

    def test_any_other_game_still_ends_once(self, finish):
        play_id = uuid5(uuid4(), "only looks as if it were carried on").hex
        for play in (BEGUN, self.LOSS):
            finish(play, play_id=play_id)
        assert Result.objects.count() == 1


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
