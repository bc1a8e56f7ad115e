"""What the table answers to a change. None of it may touch the database."""

from dataclasses import replace

import pytest
from django.test import Client
from hypothesis import given
from hypothesis import strategies as st

from games.engine.play import MAX_MOVES, Play
from games.engine.variants import VARIANTS
from games.state.changes import play_id_of
from games.state.tokens import load_token, now_ms
from tests.changes import HOUR_MS, change, stamp_at
from tests.hands import BEGUN, HAND_2_WIN, WON, part_of_a_win, played, token_for
from tests.markup import Page


def tell(form, variant="freecell"):
    answer = Page(Client().post(f"/en/{variant}/", form)).one("[data-answer]")
    return load_token(answer["data-token"]), answer


def after(before, play, kept, **fields):
    form = change(play, kept, token=token_for(before), **fields)
    del form["hand"]
    return form


@pytest.mark.parametrize(
    ("made", "undone", "kept"), [(12, 0, 10), (10, 4, 10), (10, 10, 10), (14, 9, 10), (10, 0, 3)]
)
def test_any_log_and_cursor_follow_from_any_token(made, undone, kept):
    wanted = played(2, HAND_2_WIN[:made]).back_to(made - undone)
    for before in (played(2, HAND_2_WIN[:10]), played(2, HAND_2_WIN[:10]).back_to(5)):
        assert tell(after(before, wanted, kept, ms=0))[0].play == wanted


def test_the_play_id_is_the_secrets_hash_on_every_try_unless_the_token_has_one():
    form = change(BEGUN, play_id="a" * 32)
    assert {tell(form)[0].play_id for _ in range(2)} == {play_id_of(form["secret"])}
    assert play_id_of(form["secret"]) != form["secret"]
    assert tell(form | {"token": token_for(BEGUN, "b" * 32)})[0].play_id == "b" * 32


def test_the_same_hand_again_keeps_its_id_its_hint_and_its_clock_and_may_change_autoplay():
    before = token_for(replace(BEGUN, helped=True), "b" * 32, seconds=60)
    play = played(1, [("9C", "c1")], Play.deal("freecell", 1).with_autoplay(False))
    attempt, _ = tell(change(play, token=before, again=1, ms=2000))
    assert (attempt.play_id, attempt.play) == (
        "b" * 32,
        replace(play, helped=True, elapsed_ms=60_000),
    )


def test_a_hint_comes_with_its_line():
    attempt, answer = tell(change(BEGUN, hint=1))
    assert (attempt.play.helped, answer["data-hint"]) == (True, attempt.play.plan[:3])
    assert answer["data-why"]


@pytest.mark.parametrize(
    ("fields", "cursor", "logged"),
    [
        ({"moves": "1a1121", "cursor": 2}, 1, "hand 1, move 2 (121)"),
        ({"moves": "1a1121"}, 1, "hand 1, move 2 (121)"),
        ({"seen": "another table"}, 1, "hand 1, move 1 (1a1)"),
    ],
    ids=["illegal", "illegal to redo", "another outcome"],
)
def test_a_disagreement_is_logged_and_the_engine_wins(caplog, fields, cursor, logged):
    attempt, answer = tell(change(BEGUN, **fields))
    assert (attempt.play.log, attempt.play.cursor, answer["data-problem"]) == (
        "1a1",
        cursor,
        "differs",
    )
    assert "have gone back" in answer["data-notice"]
    assert f"freecell, {logged}" in caplog.text


def test_nothing_follows_a_win():
    won = part_of_a_win("klondike")
    form = change(won, moves=f"{won.log}A11", cursor=won.cursor + 1)
    assert tell(form, "klondike")[0].play.log == won.log
    attempt, _ = tell(after(WON, WON, WON.cursor, ms=1, helped=1))
    assert (attempt.play.elapsed_ms, attempt.play.helped) == (0, False)


def test_the_longest_game_fits_in_a_request_with_its_token():
    log = "2a1" + "ab1ba1" * (MAX_MOVES // 2 - 1) + "ab1"
    longest = Play.deal("freecell", 1).following(log, MAX_MOVES)
    assert tell(change(longest, token=token_for(longest)))[0].play.cursor == MAX_MOVES
    assert tell(change(longest, moves=f"{log}ba1"))[1]["data-problem"] == "move"


def test_a_token_that_cannot_be_read_asks_for_the_whole_log():
    assert tell(after(BEGUN, BEGUN, 1) | {"token": "x"})[1]["data-problem"] == "token"
    assert tell(change(BEGUN, token="x"))[0].play.position == BEGUN.position


class TestTime:
    @pytest.fixture
    def now(self, monkeypatch):
        now = now_ms()
        for module in ("changes", "stamps"):
            monkeypatch.setattr(f"games.state.{module}.now_ms", lambda: now)
        return now

    def hours_ago(self, now, **fields):
        attempt, _ = tell(change(WON, **fields))
        ago = [round((now - at) / HOUR_MS, 2) for at in (attempt.dealt_at, attempt.touched_at)]
        return [*ago, attempt.play.seconds]

    def test_a_believable_game_keeps_its_times(self, now):
        assert self.hours_ago(now) == [1, 0.92, 300]

    def test_a_clock_years_behind_is_held_to_the_stamp(self, now):
        assert self.hours_ago(now, dealt_at=0, at=300_000) == [2, 1.92, 300]

    def test_a_clock_years_ahead_is_held_to_now_and_shortens_nothing(self, now):
        assert self.hours_ago(now, dealt_at=2 * now, at=2 * now + 1) == [0.08, 0, 300]

    def test_a_game_lasts_no_longer_than_the_time_since_the_stamp(self, now):
        assert self.hours_ago(now, stamp=stamp_at(now - 60_000))[2] in (59, 60)

    def test_a_forged_stamp_reaches_back_a_day(self, now):
        assert self.hours_ago(now, stamp="0:forged", dealt_at=0, at=1)[1] == 24

    def test_splits_are_held_to_the_clock_and_the_foundations(self):
        attempt, _ = tell(change(played(2, HAND_2_WIN[:3]), splits="2-1_4-999_52-2"))
        assert attempt.splits == "2-1_4-300"


@given(
    st.dictionaries(
        st.sampled_from(sorted({*change(BEGUN), "token", "again", "helped"})),
        st.text() | st.sampled_from(["0", "1", "2", "999999", "1a1", "ss1", "Hwf", "1-1_", "-1"]),
        max_size=3,
    ),
    st.sampled_from(sorted(VARIANTS)),
)
def test_no_change_is_a_server_error(fields, variant):
    response = Client().post(f"/en/{variant}/", change(BEGUN) | fields)
    assert response.status_code in (200, 400)
    assert load_token(Page(response).one("[data-answer]")["data-token"])
