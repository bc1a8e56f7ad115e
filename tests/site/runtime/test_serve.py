import os
import signal
import socket
import subprocess
import sys
from functools import partial
from types import SimpleNamespace
from urllib.request import urlopen

import pytest

from freecell_site.runtime.ports import require_free
from freecell_site.runtime.server import check_worker, watch
from tests.servers import (
    MANAGE,
    PREPARED,
    ROOT,
    copy_prepared,
    free_port,
    running,
    running_site,
    site_env,
    wait_for,
)


@pytest.mark.slow
def test_a_port_in_use_ends_the_command_with_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        command = [*MANAGE, "serve", "--port", str(taken.getsockname()[1])]
        ended = subprocess.run(command, env=site_env(tmp_path), capture_output=True, text=True)
    assert ended.returncode == 1
    assert len(ended.stderr.splitlines()) == 1
    assert "Cannot listen" in ended.stderr


@pytest.mark.slow
def test_a_first_start_gives_the_address_and_no_warning(tmp_path, monkeypatch):
    monkeypatch.delenv(PREPARED)
    with running_site(tmp_path) as site:
        wait_for(lambda: "Play at" in site.log.read_text(), "the announcement")
        printed = site.log.read_text()
    assert f"Play at {site.url}/" in printed
    assert "warning" not in printed.lower()


@pytest.mark.slow
@pytest.mark.parametrize("method", ["fork", "spawn"])
def test_a_worker_knows_its_url_with_or_without_a_fork(tmp_path, method):
    start = f"import multiprocessing; multiprocessing.set_start_method('{method}')"
    start += "; import freecell_site.__main__"
    copy_prepared(tmp_path)
    port, log = free_port(), tmp_path / "log"
    command = [sys.executable, "-c", start, "serve", "--host=127.0.0.2", f"--port={port}"]
    with running(command, log, env=site_env(tmp_path), cwd=ROOT):
        wait_for(lambda: "Play at" in log.read_text(), "the announcement")
        with urlopen(f"http://127.0.0.2:{port}/robots.txt") as robots:
            assert f"http://127.0.0.2:{port}/sitemap.xml" in robots.read().decode()


@pytest.mark.slow
@pytest.mark.parametrize("end", [signal.SIGHUP, signal.SIGKILL], ids=["terminal", "kill"])
def test_it_says_when_it_is_open_and_leaves_the_port_when_it_ends(tmp_path, end):
    copy_prepared(tmp_path)
    port, log = free_port(), tmp_path / "log"
    # With no time zones on the machine, too.
    env = site_env(tmp_path, PYTHONTZPATH="")
    # As in a terminal, even when the tests run under nohup.
    heed = partial(signal.signal, signal.SIGHUP, signal.SIG_DFL)
    with running([*MANAGE, "serve", f"--port={port}"], log, env=env, preexec_fn=heed) as process:
        wait_for(lambda: "Play at" in log.read_text(), "the announcement")
        with urlopen(f"http://127.0.0.1:{port}/uk/daily/") as page:
            assert page.status == 200
        (os.killpg if end == signal.SIGHUP else os.kill)(process.pid, end)
        wait_for(lambda: not require_free("127.0.0.1", port), "the port")
        assert process.wait(10) is not None


def test_only_six_silences_in_a_row_are_a_hang_and_a_start_may_take_longer(monkeypatch):
    monkeypatch.setattr("freecell_site.runtime.server.time", SimpleNamespace(sleep=lambda _: None))
    start, states = "-.-......A", {"A": "open", ".": "silent", "-": "closed"}
    answers, seen = iter(f"{start}.....A------A......{start}......"), []

    def check():
        seen.append(next(answers))
        return states[seen[-1]]

    with pytest.raises(StopIteration):
        watch(check, partial(seen.append, " open "), partial(seen.append, " hung "))
    assert "".join(seen) == f"{start} open .....A------A...... hung {start}...... hung "


def test_no_check_connects_before_there_is_a_worker(monkeypatch):
    workers = []
    monkeypatch.setattr("multiprocessing.active_children", lambda: workers)
    monkeypatch.setattr("freecell_site.runtime.server.CHECK_SECONDS", 0.1)
    with socket.create_server(("127.0.0.1", 0)) as mute:
        assert check_worker(*mute.getsockname()) == "closed"
        workers.append("a worker")
        assert check_worker(*mute.getsockname()) == "silent"
