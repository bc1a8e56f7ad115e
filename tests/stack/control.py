"""Starts what `bin/stack` starts, and does it harm."""

import json
import re
import signal
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import urlopen

import psutil
import psycopg

from freecell_site.deployment.local import LocalStack
from tests.servers import Site, copy_prepared, free_port, site_env, wait_for
from tests.services import need

START_SECONDS = 240
"""The browsers of other tests can leave a starting process a small share of a core."""


def _signal_all(processes, number):
    for process in processes:
        with suppress(psutil.NoSuchProcess):
            process.send_signal(number)


def _is_ready(url):
    """But for mail, since its server runs only for the tests that read it."""
    try:
        urlopen(f"{url}/readyz", timeout=5).close()
    except HTTPError as error:
        report = error.read().decode()
        is_json = error.headers.get_content_type() == "application/json"
        parts = json.loads(report) if is_json else {}
        if {parts.get(name) for name in ("database", "broker", "recompute", "disk")} != {"ok"}:
            raise OSError(report) from error
    return True


class Stack(Site):
    def __init__(self, folder, port, env):
        self.local = LocalStack(folder)
        super().__init__(
            f"http://127.0.0.1:{port}", folder / "worker.log", env | self.local.settings
        )

    def logs(self):
        return "".join(log.read_text() for log in self.local.folder.glob("**/*.log"))

    def query(self, sql, *values):
        with psycopg.connect(self.env["DATABASE_URL"], autocommit=True) as database:
            return database.execute(sql, values or None).fetchall()

    def forget_searches_and_limits(self):
        for table in ("games_search", "cache"):
            self.query(f"DELETE FROM {table} RETURNING 1")

    def processes(self, name):
        pid = wait_for(lambda: self.local.supervisor.getProcessInfo(name)["pid"], name)
        first = psutil.Process(pid)
        return [first, *first.children(recursive=True)]

    def send(self, name, number):
        # Stopped first, so that it starts no child that the signal would miss.
        self.processes(name)[0].send_signal(signal.SIGSTOP)
        family = self.processes(name)
        _signal_all(family, number)
        return family

    def kill(self, name):
        """The supervisor starts it again."""
        self.send(name, signal.SIGKILL)

    @contextmanager
    def down(self, *names):
        for name in names:
            self.local.supervisor.stopProcess(name)
        try:
            yield
        finally:
            for name in names:
                self.local.supervisor.startProcess(name)

    @contextmanager
    def hung(self, name):
        stopped = self.send(name, signal.SIGSTOP)
        try:
            yield
        finally:
            _signal_all(stopped, signal.SIGCONT)

    @contextmanager
    def locked(self):
        """A server that answers, but never with a player's row."""
        with psycopg.connect(self.env["DATABASE_URL"]) as database:
            database.execute("LOCK accounts_player, django_session, games_search, games_day, cache")
            yield

    def wait_until_ready(self):
        """Each web process, and then the proxy, which shuns a failed one for a moment."""
        for url in (*(f"http://127.0.0.1:{port}" for port in self.local.web_ports), self.url):
            wait_for(partial(_is_ready, url), f"{url}/readyz", START_SECONDS)

    def wait_for_a_recompute(self):
        [(now,)] = self.query("SELECT now()")
        since = "SELECT 1 FROM stats_recompute WHERE finished_at > %s"
        wait_for(lambda: self.query(since, now), "beat")

    def peak_megabytes(self, name):
        statuses = (Path(f"/proc/{one.pid}/status").read_text() for one in self.processes(name))
        return sum(int(re.search(r"VmHWM:\s*(\d+)", status)[1]) for status in statuses) / 1000

    def web_megabytes(self):
        names = (f"web{number}" for number in range(1, len(self.local.web_ports) + 1))
        return sum(one.memory_info().rss for name in names for one in self.processes(name)) / 1e6


@contextmanager
def stack_folder():
    """Not pytest's, which PostgreSQL's own user may not enter."""
    with tempfile.TemporaryDirectory(prefix="stack-") as folder:
        yield Path(folder)


@contextmanager
def running_stack(folder, web=2, port=None, **settings):
    need("postgres", "redis-server", "caddy")
    copy_prepared(folder / "data", database=False)
    port, env, output = port or free_port(), site_env(folder, **settings), folder / "output"
    command = [sys.executable, "-m", "freecell_site.deployment", f"--folder={folder}"]
    with output.open("w") as file:
        process = subprocess.Popen(
            [*command, f"--port={port}", f"--web={web}"],
            env=env,
            cwd=folder,
            stdout=file,
            stderr=file,
        )

    def is_up():
        assert process.poll() is None, output.read_text()
        return "Play at" in output.read_text()

    try:
        wait_for(is_up, "the stack", START_SECONDS)
        stack = Stack(folder, port, env)
        stack.wait_until_ready()
        yield stack
    finally:
        process.terminate()
        process.wait()
