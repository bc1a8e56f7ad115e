from dataclasses import replace

import pytest
from django.core.signing import Signer

from games.engine.play import MAX_MOVES
from games.state import tokens
from games.state.tokens import Attempt, BadTokenError, dump_token, load_token
from tests.hands import HAND_2_WIN, played, token_for

FIRST_RELEASE = (
    "1.freecell.2.0123456789abcdef0123456789abcdef.0.0.75000.0.8.t--z---b-cgko-d-TnLB"
    "-SPOH-WRCZKAMJD-iwuyhjQN-mVFxls-evp-XfraIY-qGUE.2a11b18c1231631bC16416C1131:OFq_"
    "p5ut3Xoaii8hnt8T1hOw9SF5rG7QrV6pTRz8chc"
)


@pytest.fixture(autouse=True)
def _its_key(settings):
    settings.SECRET_KEY = "a key for tests, long enough for every check that Django makes"


@pytest.fixture
def clock(monkeypatch):
    now = {"ms": 1_000_000}
    monkeypatch.setattr(tokens, "now_ms", lambda: now["ms"])
    return now


def after_move(attempt, claimed_ms):
    step = HAND_2_WIN[attempt.play.cursor]
    return attempt.continued(played(2, [step], attempt.play), claimed_ms)


def test_a_game_survives_its_token():
    play = replace(played(2, HAND_2_WIN[:9]).undo(), elapsed_ms=1234, helped=True)
    attempt = Attempt(play, 5, 6, "abc")
    assert load_token(dump_token(attempt)) == attempt


def test_a_first_release_token_loads():
    play = load_token(FIRST_RELEASE).play
    assert (play.hand, play.cursor, play.seconds) == (2, 8, 75)
    assert play.redo().position == played(2, HAND_2_WIN[:9]).position


def test_a_token_survives_a_key_rotation(settings):
    settings.SECRET_KEY_FALLBACKS, settings.SECRET_KEY = [settings.SECRET_KEY], "the next key"
    assert load_token(FIRST_RELEASE).play.hand == 2


def test_the_longest_game_fits():
    play = replace(played(2, []), log="1a1" * MAX_MOVES, cursor=MAX_MOVES)
    assert load_token(token_for(play)).play.cursor == MAX_MOVES


@pytest.mark.parametrize(
    "token",
    [
        "",
        FIRST_RELEASE[:-9],
        FIRST_RELEASE.replace("75000", "1"),
        FIRST_RELEASE + "я",
        "x" * 50_000,
        Signer(salt="games.token").sign("99.freecell.from.the.future"),
    ],
    ids=["empty", "truncated", "forged", "not ascii", "oversized", "unknown version"],
)
def test_a_bad_token_is_refused(token):
    with pytest.raises(BadTokenError):
        load_token(token)


def test_each_play_of_one_deal_gets_its_own_id():
    dealt = Attempt.deal("freecell", 2)
    first = after_move(dealt, 0)
    assert dealt.play_id == ""
    assert after_move(first, 0).play_id == first.play_id != after_move(dealt, 0).play_id


def test_the_clock_is_believed_up_to_the_real_time_and_never_runs_back(clock):
    attempt = Attempt.deal("freecell", 2)
    clock["ms"] += 10_000
    assert (attempt := after_move(attempt, 4000)).play.elapsed_ms == 4000
    assert (attempt := after_move(attempt, 1000)).play.elapsed_ms == 4000
    assert after_move(attempt, 99_000).play.elapsed_ms == 10_000


def test_without_a_browser_clock_the_server_counts_from_the_first_move(clock):
    attempt = Attempt.deal("freecell", 2)
    for gap, total in [(50_000, 0), (7000, 7000), (3_600_000, 127_000)]:
        clock["ms"] += gap
        attempt = after_move(attempt, None)
        assert attempt.play.elapsed_ms == total
