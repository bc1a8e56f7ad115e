import socket
import subprocess

import pytest

from tests.servers import MANAGE, PREPARED, running_site, site_env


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
        printed = site.log.read_text()
    assert f"Play at {site.url}/" in printed
    assert "warning" not in printed.lower()
