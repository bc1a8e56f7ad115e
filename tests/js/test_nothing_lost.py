"""Seeded wanderings of the browser's state (wander.js) against the real views.

The script itself checks that its marks and streaks are the server's.
"""

import json
import shutil
import subprocess
from urllib.parse import parse_qsl

import pytest

from accounts.sign_in import sign_in_codes
from games.models import Result
from games.state.changes import play_id_of
from games.state.tokens import now_ms
from tests.changes import HOUR_MS, stamp_at
from tests.hands import winning_line
from tests.needs import missing
from tests.servers import ROOT

STEPS = 120


class Site:
    def __init__(self, client, seed):
        self.client, self.seed = client, seed

    def begin(self):
        start = now_ms() - HOUR_MS
        lines = {hand: winning_line(hand) for hand in (1, 2, 3, 4)}
        given = {"lines": lines, "start": start, "stamp": stamp_at(start)}
        return given | {"seed": 1_000_003 * self.seed, "steps": STEPS}

    def result(self, form):
        response = self.client.post("/en/freecell/results/", dict(parse_qsl(form, True)))
        assert response.status_code in (202, 204), response.text
        return {"status": response.status_code, "id": response.get("Play-Id")}

    def record(self):
        return self.client.get("/en/solved/").json()

    def sign_in(self):
        fields = {"email": "ann@example.com", "language": "en", "origin": "", "next_path": "/"}
        link, _ = sign_in_codes.link_and_code(*sign_in_codes.issue(**fields))
        return self.client.post(link).cookies["account"].value

    def sign_out(self):
        return self.client.post("/en/sign-out/").cookies["account"].value

    def end(self, outcome):
        self.outcome = outcome


@pytest.mark.slow
@pytest.mark.django_db
@pytest.mark.parametrize("seed", range(1, 6))
def test_every_game_is_resumable_or_stored_once_with_all_its_moves(client, seed):
    node = shutil.which("node") or missing("the tests of the browser's code need `node` on PATH")
    site, pipes = Site(client, seed), {"stdin": subprocess.PIPE, "stdout": subprocess.PIPE}
    with subprocess.Popen([node, "tests/js/wander.js"], cwd=ROOT, text=True, **pipes) as script:
        for request in script.stdout:
            name, *arguments = json.loads(request)
            answer = getattr(site, name.replace(" ", "_"))(*arguments)
            print(json.dumps(answer), file=script.stdin, flush=True)
    assert script.returncode == 0

    plays, resumable = (
        [(play_id_of(secret), line) for secret, line in site.outcome[name]]
        for name in ("plays", "resumable")
    )
    stored = [(result.play_id.hex, result.log) for result in Result.objects.all()]
    assert sorted(resumable + stored) == sorted(plays)
    assert len(stored) >= 3
