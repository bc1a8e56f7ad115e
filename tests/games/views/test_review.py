import random
import re
from dataclasses import asdict, replace
from datetime import timedelta
from functools import reduce
from itertools import accumulate
from uuid import uuid4, uuid5

import pytest
from django.db.models import F
from django.test import Client
from django.utils.translation import override

from accounts.models import User
from games.engine.packing import unpack_move, unpack_moves
from games.engine.play import Play
from games.engine.position import TURN
from games.models import Result, Review
from games.solver.advice import Advice, Adviser
from games.solver.review import Findings, review
from games.solver.search import Budget, Verdict
from games.solver.solve import shortened, solve, wins
from games.state.tokens import load_token
from games.tasks import review_result
from games.text import review as words
from games.views import review as review_views
from tests.accounts.test_sign_in import ask
from tests.changes import change
from tests.hands import (
    BEGUN,
    DEAD_END,
    HAND_2_WIN,
    RED_JACK,
    WANDERING_HANDS,
    WON,
    as_intentions,
    intention_for,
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


def findings(play, budget):
    return list(review(play, budget))[-1]


def test_the_losing_move_is_the_first_after_which_nothing_wins():
    chance, losses = random.Random(8), 0
    for hand in WANDERING_HANDS:
        play = wandering(hand, chance)
        found = next(review(play, Budget()))
        (moment,) = found.moments
        here = play.back_to(moment.cursor)
        assert wins(play.rules, here.position, unpack_moves(moment.line))
        if moment.kind == "mistake":
            losses += 1
            assert solve("freecell", here.redo().position, Budget()).verdict is Verdict.LOST
            assert found.distances.index(None) == found.lost_from == moment.cursor + 1
            for answer in unpack_moves(moment.answers):
                assert solve("freecell", here.move(answer).position, Budget()).line
        else:
            assert (moment.kind, moment.cursor) == ("gave-up", play.cursor)
        if losses == 3:
            break
    assert losses == 3


def test_a_loss_names_its_move_and_keeps_the_better_one_a_step_away(reviewed, visit):
    page = reviewed(DEAD_END)
    assert page.text("h1") == "Move 4 was a mistake"
    assert "On that move, the 6 of hearts went to a free cell." in page.text("#moments")
    assert page.text("[data-caption]") == "Before move 4. What would you play here?"
    assert not page.one("[data-hint]")
    assert page.one("#graph .lost")["points"].startswith("75.0,0")
    answer = visit(page.response.wsgi_request.path + page.one("a[href*=way]")["href"])
    assert re.fullmatch(r"The .+: th.+\.", answer.text("[data-caption]"))
    assert answer.one('[data-hint="from"]')["data-card"] != "6H"


def test_the_computers_way_is_as_long_as_the_graph_says():
    found = findings(DEAD_END, Budget(30))
    (moment,) = found.moments
    assert len(list(unpack_moves(moment.line))) == found.distances[moment.cursor]


def test_a_loss_with_no_known_cause_goes_back_only_as_far_as_the_graph_says(monkeypatch):
    line = solve("freecell", DEAD_END.back_to(0).position, Budget()).line
    monkeypatch.setattr(Adviser, "advice", lambda self: Advice(Verdict.LOST, line, 0))
    (moment,) = findings(DEAD_END, Budget(30)).moments
    assert (moment.kind, moment.cursor) == ("lost-later", 3)


def test_a_game_that_was_only_given_up_has_no_move_to_better(reviewed, visit):
    link = reviewed(played(2, HAND_2_WIN[:-1])).one("#verdict a")
    assert link.text.startswith("Carry on")
    assert visit(link["href"]).notice.startswith("Carry on from here")


def test_a_review_names_its_game_and_explains_only_the_colours_that_it_shows(reviewed):
    lost, won = (reviewed(play).text("#moments") for play in (DEAD_END, WON))
    assert f"FreeCell, hand #{DEAD_END.hand} Given up" in lost
    assert f"FreeCell, hand #{WON.hand} Won" in won
    assert ("Where it is red" in lost, "Where it is red" in won) == (True, False)


@pytest.mark.parametrize(
    ("distances", "said"),
    [
        ([9, 9, 8, 7, 6, 5, 4, 3, 2, 1, 0], ["You won, with hardly a needless move", ""]),
        (
            [4, 4, 3, None, 3, 2, 2, 2, 1, 1, 0],
            ["You won, and there was a shorter way", "The computer’s way is 6 moves shorter."],
        ),
    ],
)
@override("en")
def test_a_win_that_wasted_moves_all_along_is_not_called_direct(distances, said):
    found = Findings(Verdict.WINNABLE, distances=distances)
    assert [words.headline(WON, found), words.remark(WON, found)] == said


def test_a_review_is_not_taken_for_a_page_of_the_offline_pack(reviewed):
    page = reviewed(DEAD_END)
    assert (len(page.all(".sign-in:not([hidden])")), len(page.all("#announcement"))) == (1, 0)


def test_bad_luck_and_a_wrong_guess_are_called_that(reviewed):
    assert reviewed(RED_JACK).text("h1") == "Move 27 was bad luck"
    assert reviewed(replace(DEAD_END, hints="3-g4d1_")).text("h1") == "Hint guessed wrong at move 4"


def test_a_move_is_reported_once_it_is_made_and_advised_before(reviewed, visit):
    page = reviewed(reduce(Play.move, [TURN] * 2, Play.deal("klondike", 1)))
    replay = page.one("a[href*=replay]")["href"]
    assert [visit(f"{replay}?step={step}").text("[data-caption]") for step in (0, 1)] == [
        "The cards are dealt.",
        "Move 1 of 2: cards were taken from the stock",
    ]
    assert not visit(replay).one("[data-hint]")
    way = visit(f"/en/reviews/{Result.objects.get().play_id.hex}/?way=2&step=3")
    assert way.text("[data-caption]").startswith("Move 4 of")
    assert way.one("[data-hint]")


def test_the_lost_hand_has_nowhere_to_carry_on_from(reviewed):
    start = Play.deal("freecell", 11982)
    page = reviewed(start.move(start.rules.legal_moves(start.position)[0]))
    assert "Hand #11982 cannot be won" in page.text()
    assert not page.one("a[href*=carry-on]")


def test_out_of_budget_is_never_called_a_loss():
    assert findings(BEGUN, Budget(0)).verdict is Verdict.UNKNOWN


def test_a_win_shows_where_it_dawdled_and_that_moment_earns_nothing(reviewed, visit, submit):
    page = reviewed(DAWDLING)
    found = Findings.read(Review.objects.get().findings)
    moment = found.moments[0]
    line = tuple(unpack_moves(moment.line))
    assert (moment.kind, found.distances[-1], len(found.moments) <= 3) == ("detour", 0, True)
    assert wins(WON.rules, DAWDLING.earlier_positions()[moment.cursor], line)
    assert moment.cursor + len(line) + moment.saving <= DAWDLING.cursor

    token = visit(page.one("a[href*=carry-on]")["href"]).token
    plays = accumulate(line, Play.move, initial=load_token(token).play)
    assert submit(token, *map(intention_for, plays, line)).stat("xp-earned") == 0
    assert Result.objects.get().log == DAWDLING.line


def test_a_detour_that_hints_led_into_is_not_the_players():
    assert findings(DAWDLING, Budget(0)).moments
    assert not findings(replace(DAWDLING, hints=f"0-w{DAWDLING.line}_"), Budget(0)).moments


def test_a_shorter_way_that_no_moment_explains_can_be_watched(reviewed, visit):
    page = reviewed(replace(DAWDLING, hints=f"0-w{DAWDLING.line}_"))
    way = visit(page.response.wsgi_request.path + page.one("#verdict a")["href"])
    moves = int(way.one(".scrub input")["max"])
    assert f"is {DAWDLING.cursor - moves} moves shorter" in page.text("#verdict")


def test_a_very_long_way_is_left_off_the_graph(monkeypatch):
    monkeypatch.setattr("games.solver.review.LONGEST_LINE", 10)
    assert findings(WON, Budget(0)).distances[-11:] == [None, *range(9, -1, -1)]


def test_a_tight_win_is_left_alone():
    start = Play.deal("freecell", 2)
    line = solve("freecell", start.position, Budget()).line
    line = shortened("freecell", start.position, line, Budget())
    assert findings(reduce(Play.move, line, start), Budget(3)).moments == []


def test_the_solver_shortens_a_long_way_that_has_no_circle_in_it():
    win = reduce(Play.move, unpack_moves(LONG_WAY), Play.deal("freecell", 2))
    first, *_, last = review(win, Budget(30))
    assert (first.distances[0], first.moments) == (win.cursor, [])
    assert last.distances[0] < win.cursor - 10
    assert last.moments


def test_a_player_who_tries_a_moment_is_told_whether_they_found_it(reviewed, visit, submit):
    table = visit(reviewed(DEAD_END).one("a[href*=carry-on]")["href"])
    play = load_token(table.token).play
    assert table.notice.startswith("Find the better move")
    assert submit(table.token, intention_for(play, unpack_move(play.plan))).notice.startswith(
        "You found"
    )
    assert "another move in mind" in submit(table.token, "move 6H c4").notice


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


@pytest.mark.parametrize("part", ["", "carry-on/"])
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
        self, visit, finish, sent
    ):
        address = f"/en/reviews/{finish(DEAD_END)}/"
        assert all(visit(address).one("progress") for _ in range(2))
        assert len(sent) == 1
        Review.objects.update(created_at=F("created_at") - timedelta(minutes=1))
        visit(address)
        assert len(sent) == 2

    def test_it_shows_what_it_has_so_far(self, visit, finish, sent):
        address = f"/en/reviews/{finish(DEAD_END)}/"
        assert visit(address).one("[data-working]")
        Review.objects.update(findings=asdict(next(review(DEAD_END, Budget()))))
        assert all(map(visit(address).one, ("[data-working]", "[data-moment]", "#graph circle")))

    def test_past_the_limit_the_solver_is_busy(self, visit, finish, sent, settings):
        settings.ACCOUNT_RATE_LIMITS = {"search": "1/m/ip"}
        pages = [visit(f"/en/reviews/{finish(BEGUN)}/") for _ in range(2)]
        assert (len(sent), "busy" in pages[1].text()) == (1, True)

    def test_it_runs_on_the_solvers_queue(self):
        route = review_result.app.amqp.router.route({}, review_result.name)
        assert route["queue"].name == "solver"


@pytest.mark.usefixtures("tasks_run_at_once")
def test_signed_out_it_offers_to_sign_in_and_tells_nothing_of_the_game(client, finish, visit):
    client.force_login(User.objects.create_user("player@example.com"))
    url = f"/en/reviews/{finish(DEAD_END)}/?step=2&x=1"
    client.post("/en/sign-out/", follow=True)
    own, unknown = visit(url), visit(f"/en/reviews/{'0' * 32}/")
    assert own.text() == unknown.text()
    assert own.response.status_code == unknown.response.status_code
    form = visit(own.one("main .primary")["href"])
    assert client.post(ask(client, next=form.one("[name=next]")["value"])[0]).url == url
