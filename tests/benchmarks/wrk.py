"""Drives wrk against a stack, and checks afterwards what became of its wins."""

import json
import subprocess
from collections import defaultdict
from pathlib import Path
from statistics import quantiles
from types import SimpleNamespace
from urllib.parse import quote_plus

from freecell_site.deployment.programs import find_program
from games.engine.play import Play
from games.solver.search import Budget
from games.solver.solve import solve
from games.state.tokens import Attempt, dump_token
from tests.hands import intention_for

HANDS = range(1, 201)


def lua_game(hand):
    play, moves = Play.deal("freecell", hand), []
    token = dump_token(Attempt(play, 0, 0))
    for move in solve("freecell", play.position, Budget()).line:
        moves.append(f'"{quote_plus(intention_for(play, move))}"')
        play = play.move(move)
    return f'{{hand = "{hand}", token = "{token}", moves = {{{", ".join(moves)}}}}}'


def percentile(runs, share):
    """Of all the rounds' moves together, so that no bad round is left out."""
    return quantiles((ms for run in runs for ms in run.took), n=100)[share - 1]


class Wrk:
    def __init__(self, stack):
        self.stack = stack
        self.games, self.record = stack.local.folder / "games.lua", stack.local.folder / "record"
        self.games.write_text(f"return {{{', '.join(map(lua_game, HANDS))}}}")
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
        """Each win makes a guest of its own, whose cookie comes with the answer."""
        rows = self.stack.query("""
            SELECT guest_key, play_id, wins FROM accounts_player player
            LEFT JOIN games_result result ON result.player_id = player.id
            LEFT JOIN stats_tally tally ON tally.player_id = player.id
        """)
        noted = self.noted()
        won, guests = set(noted["won"]), {guest.hex for guest, _, _ in rows}
        once = sum(bool(play) and play.hex in won and wins == 1 for _, play, wins in rows)
        return SimpleNamespace(
            wins=len(set(noted["stored"])),
            errors=self.errors + len(noted["error"]),
            lost=len(set(noted["stored"]) - guests),
            doubled=len(rows) - once,
        )
