"""Runs the production shape on loopback: Caddy, web processes, PostgreSQL, Redis and Celery."""

import os
import signal
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable
from contextlib import ExitStack, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.request import urlopen

import psycopg

from freecell_site.deployment.local import MANAGE, LocalStack
from freecell_site.deployment.programs import MissingProgramError
from freecell_site.runtime.ports import require_free

START_SECONDS = 120


def main() -> None:
    parser = ArgumentParser(prog="bin/stack", description=__doc__)
    parser.add_argument("--port", type=int, default=8000)
    parser.add_argument("--web", type=int, default=2, help="How many web processes.")
    parser.add_argument("--folder", type=Path, help="Keeps the data and the logs for another run.")
    given = parser.parse_args()
    if given.web < 1:
        sys.exit("--web must be 1 or more")
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        require_free("127.0.0.1", given.port)
        with ExitStack() as cleanup, suppress(KeyboardInterrupt):
            folder = given.folder or cleanup.enter_context(TemporaryDirectory(prefix="freecell-"))
            Path(folder).mkdir(parents=True, exist_ok=True)
            os.umask(0o077)  # The folder holds the password, and sign-in emails in a log.
            run(LocalStack(Path(folder).resolve()), given.port, given.web)
    except (MissingProgramError, OSError) as error:
        sys.exit(str(error))
    except subprocess.CalledProcessError as error:
        sys.exit(error.stderr.strip())


def run(stack: LocalStack, port: int, web_count: int) -> None:
    stack.write(port, web_count)
    env = {**os.environ, "PYTHONUNBUFFERED": "1", **stack.settings}
    command = [sys.executable, "-m", "supervisor.supervisord", "-c", str(stack.configuration)]
    supervisord = subprocess.Popen(command, env=env, start_new_session=True)

    def wait_for(what: str, attempt: Callable[[], object]) -> None:
        deadline = time.monotonic() + START_SECONDS
        while supervisord.poll() is None and time.monotonic() < deadline:
            with suppress(OSError, psycopg.OperationalError):
                attempt()
                return
            time.sleep(0.1)
        raise TimeoutError(f"{what} did not start. The logs are in {stack.folder}")

    def wait_for_web(port: int) -> None:
        address = f"http://127.0.0.1:{port}/healthz"
        wait_for(f"Port {port}", lambda: urlopen(address, timeout=5).close())

    try:
        wait_for("PostgreSQL", lambda: psycopg.connect(env["DATABASE_URL"]).close())
        prepare = [*MANAGE, "prepare", f"--proxy-dir={stack.proxy_dir}"]
        subprocess.run(prepare, env=env, check=True, capture_output=True, text=True)
        stack.supervisor.startAllProcesses(False)
        for one in (*stack.web_ports, port):
            wait_for_web(one)
        print(f"Play at {env['SITE_URL']}/ (Ctrl+C stops it). The logs are in {stack.folder}")
        sys.stdout.flush()
        supervisord.wait()
    finally:
        stack.begin_stopping()
        supervisord.terminate()
        supervisord.wait()


main()
