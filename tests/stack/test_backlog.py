import json
from concurrent.futures import ThreadPoolExecutor, wait

from games.state.tokens import now_ms
from tests.changes import HOUR_MS, change
from tests.hands import BEGUN, WON
from tests.js.node import node
from tests.stack.visitor import Visitor

GAMES = [200] + [20] * 49
"""Of each browser. The longest backlog meets any limit on one address; together they contend."""
FIRST_MS = 123_000
"""Each game's clock is this and its number, which tells it from every other test's."""


def backlog(games):
    start = now_ms() - HOUR_MS
    return [
        change(BEGUN if n % 5 else WON, dealt_at=start + n, at=start + 300_000 + n, ms=FIRST_MS + n)
        for n in range(games)
    ]


def test_an_evening_from_each_of_fifty_browsers_is_stored_once_while_others_play(stack):
    given = json.dumps({"url": stack.url, "browsers": [backlog(games) for games in GAMES]})
    player, moves = Visitor(stack), []
    token = player.get("/en/freecell/1/").token
    with ThreadPoolExecutor(1) as pool:
        sending = pool.submit(node, "tests/stack/backlog.js", given=given)
        while wait([sending], timeout=0.5).not_done:
            moves.append(player.post("/en/freecell/", token=token, do="tap 6S").pile("c1"))
    assert sending.result().returncode == 0, sending.result().stderr
    assert json.loads(sending.result().stdout)["204"] > sum(GAMES)
    assert moves == [["6S"]] * len(moves) != []

    records = stack.query(
        """SELECT array_agg(elapsed_ms - %s ORDER BY id), count(*) FILTER (WHERE is_first)
           FROM games_result WHERE elapsed_ms BETWEEN %s AND %s GROUP BY player_id
           ORDER BY count(*) DESC""",
        *(FIRST_MS, FIRST_MS, FIRST_MS + max(GAMES)),
    )
    assert records == [(list(range(games)), 1) for games in GAMES]
