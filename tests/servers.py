"""Starts real servers on loopback for tests and benchmarks."""

import fcntl
import os
import random
import re
import shutil
import signal
import sqlite3
import subprocess
import sys
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.request import urlopen

from freecell_site.runtime.ports import TakenPortError, require_free
from tests.needs import missing

ROOT = Path(__file__).resolve().parents[1]
MANAGE = [sys.executable, str(ROOT / "manage.py")]
PREPARED = "TESTS_PREPARED_DIR"
"""Names a folder that the processes of one pytest run share. Without it every start is a first."""

_WORKER = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
# Below the system's own range, and shuffled for the sake of a second run on this machine.
_PORTS = random.SystemRandom().sample(range(20_000 + _WORKER % 8, 32_000, 8), 1000)


@dataclass
class Site:
    url: str
    log: Path
    env: dict
    group: int = 0
    """The id of the server's process group."""

    def manage(self, *arguments, given=""):
        command = [*MANAGE, *arguments]
        done = subprocess.run(command, input=given, env=self.env, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
        return done.stdout

    def printed_letter(self, address):
        def letter():
            _, found, text = self.log.read_text().rpartition(f"To: {address}\n")
            return found and re.search(r"^\d{8}$", text, re.MULTILINE) and text

        return read_letter(wait_for(letter, f"a letter to {address}"))


def unpack_release(commit, folder):
    """Unpacks it there, and returns its `manage.py` as a command."""
    archive = subprocess.run(["git", "archive", commit], cwd=ROOT, capture_output=True)
    if archive.returncode:
        missing(f"release {commit} is taken from the repository's history")
    subprocess.run(["tar", "-x", "-C", folder], input=archive.stdout, check=True)
    return [sys.executable, str(folder / "manage.py")]


def read_letter(text):
    """Its link and its code."""
    return re.search(r"http\S+", text)[0], re.search(r"^\d{8}\b", text, re.MULTILINE)[0]


def free_port():
    """It stays free until it is used: neither the system nor another worker hands it out."""
    while True:
        with suppress(TakenPortError):
            require_free("127.0.0.1", port := _PORTS.pop())
            return port


def wait_for(condition, what, seconds=60):
    deadline, last_error = time.monotonic() + seconds, None
    while time.monotonic() < deadline:
        try:
            if result := condition():
                return result
        except OSError as error:
            last_error = error
        time.sleep(0.05)
    raise TimeoutError(f"Gave up waiting for {what}") from last_error


@contextmanager
def running(command, log, **options):
    with log.open("ab") as output:
        process = subprocess.Popen(
            command, stdout=output, stderr=output, start_new_session=True, **options
        )
    try:
        yield process
    finally:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
        process.wait()


def site_env(folder, **settings):
    inherited = os.environ.keys() - {
        "DJANGO_SETTINGS_MODULE",
        "DJANGO_ALLOW_ASYNC_UNSAFE",
        "DATABASE_URL",
    }
    env = {name: os.environ[name] for name in inherited}
    return env | {"DATA_DIR": str(folder), "PYTHONUNBUFFERED": "1", **settings}


def copy_prepared(data_dir, database=True):
    """Gives a new data folder the translations, static files and SQLite file of one `prepare`."""
    if PREPARED not in os.environ:
        return
    shared = Path(os.environ[PREPARED])
    with (shared / "lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (shared / "static.sha256").exists():  # Written last.
            Site("", None, site_env(shared)).manage("prepare")
            with closing(sqlite3.connect(shared / "site.sqlite3")) as prepared, prepared:
                prepared.execute("DELETE FROM freecell_site_knownkey")  # A copy takes any key.
    if not (data_dir / "locale").exists():
        shutil.copytree(shared / "locale", data_dir / "locale")
    if not (data_dir / "static").exists():
        shutil.copytree(shared / "static", data_dir / "static")
        shutil.copy(shared / "static.sha256", data_dir)
    if database and not (data_dir / "site.sqlite3").exists():
        shutil.copy(shared / "site.sqlite3", data_dir)


@contextmanager
def running_site(folder, command=MANAGE, port=None, **settings):
    """`serve`, on a database of its own."""
    copy_prepared(folder, database=not settings.get("DATABASE_URL"))
    port, log = port or free_port(), folder / "site.log"
    env = site_env(folder, **settings)
    url = f"http://127.0.0.1:{port}"
    with running([*command, "serve", "--port", str(port)], log, env=env, cwd=folder) as process:

        def is_up():
            assert process.poll() is None, log.read_text()
            with urlopen(f"{url}/healthz", timeout=5) as response:
                return response.status == 200

        wait_for(is_up, "the site")
        yield Site(url, log, env, process.pid)
