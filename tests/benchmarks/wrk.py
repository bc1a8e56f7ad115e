"""Drives wrk against a stack, and checks afterwards what became of its wins."""

import json
import subprocess
from collections import defaultdict
from pathlib import Path
from statistics import quantiles
from types import SimpleNamespace
from urllib.parse import urlencode
from uuid import uuid4

from django.http import HttpResponse

from accounts.players import GUEST_COOKIE, remember_guest
from freecell_site.deployment.programs import find_program
from games.engine.play import Play
from games.solver.search import Budget
from games.solver.solve import solve
from games.state.tokens import Attempt, dump_token
from tests.changes import change

HANDS = range(1, 201)
GUESTS = 5000
MS_A_MOVE = 2000


def lua_list(texts):
    return "{" + ", ".join(f'"{text}"' for text in texts) + "}"


def lua_game(hand):
    """Its deal's token, and each change but for the fields that only the run can know."""

    def form(attempt, kept, *left_out, **fields):
        play = attempt.play
        whole = change(play, kept, ms=play.elapsed_ms, splits=attempt.splits, **fields)
        return urlencode({name: whole[name] for name in whole.keys() - {"secret", "at", *left_out}})

    attempt, changes = Attempt(Play.deal("freecell", hand), 0, 0), []
    token = dump_token(attempt)
    for kept, move in enumerate(solve("freecell", attempt.play.position, Budget()).line):
        attempt = attempt.continued(attempt.play.move(move), (kept + 1) * MS_A_MOVE)
        changes.append(form(attempt, kept, "hand", "stamp", "dealt_at", hint=0))
    whole = form(attempt, 0)
    return (
        f'{{hand = "{hand}", token = "{token}", changes = {lua_list(changes)}, whole = "{whole}"}}'
    )


def guest_cookie():
    response = HttpResponse()
    remember_guest(response, uuid4())
    return f"{GUEST_COOKIE}={response.cookies[GUEST_COOKIE].value}"


def percentile(runs, share):
    """Of all the rounds' moves together, so that no bad round is left out."""
    return quantiles((ms for run in runs for ms in run.took), n=100)[share - 1]


class Wrk:
    def __init__(self, stack):
        self.stack = stack
        self.games, self.record = stack.local.folder / "games.lua", stack.local.folder / "record"
        games, guests = ", ".join(map(lua_game, HANDS)), (guest_cookie() for _ in range(GUESTS))
        self.games.write_text(f"return {{games = {{{games}}}, guests = {lua_list(guests)}}}")
        self.record.touch()
        self.errors = 0

    def _run(self, seconds, connections, script, address, *arguments):
        command = [find_program("wrk"), "-t1", f"-c{connections}", f"-d{seconds}", "--timeout=10"]
        command += ["--header", "Accept-Encoding: gzip, deflate, br"]
        command += ["-s", script, self.stack.url + address, "--", *map(str, arguments)]
        output = subprocess.check_output(command, cwd=Path(__file__).parent, text=True)
        run = SimpleNamespace(**json.loads(output.splitlines()[-1]))
        self.errors += run.errors
        return run

    def get(self, address, seconds, connections):
        run = self._run(seconds, connections, "report.lua", address)
        run.rate = run.requests / run.seconds
        return run

    def play(self, seconds, connections, pause_ms=0):
        """The figures are of moves alone, though the server stores the wins in the same time."""
        before = self.noted()
        run = self._run(seconds, connections, "play.lua", "/", self.games, self.record, pause_ms)
        stored, took = (self.noted()[kind][len(before[kind]) :] for kind in ("stored", "took"))
        run.rate = (run.requests - len(stored)) / run.seconds
        run.took = [float(ms) for ms in took]
        return run

    def visit(self, seconds, connections, paths, visits_a_second):
        """Each visit asks for all the paths. The rate is of visits."""
        pause_ms = connections / (visits_a_second * len(paths)) * 1000
        run = self._run(seconds, connections, "visit.lua", "/", pause_ms, *paths)
        run.rate = run.requests / len(paths) / run.seconds
        return run

    def noted(self):
        noted = defaultdict(list)
        for kind, value in map(str.split, self.record.read_text().splitlines()):
            noted[kind].append(value)
        return noted

    def audit(self):
        """Each win that was answered must be stored, and counted once in its player's tally."""
        plays = {play.hex for (play,) in self.stack.query("SELECT play_id FROM games_result")}
        [(counted,)] = self.stack.query("SELECT coalesce(sum(wins), 0) FROM stats_tally")
        noted = self.noted()
        return SimpleNamespace(
            wins=len(set(noted["stored"])),
            errors=self.errors + len(noted["error"]),
            lost=len(set(noted["stored"]) - plays),
            doubled=abs(counted - len(plays & set(noted["won"]))),
        )
