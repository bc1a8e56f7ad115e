"""Real sites that lose their data, and get it back."""

import os
import subprocess

import pytest

from tests.browser.driver import PHONE, Table
from tests.hands import HAND_2_WIN, as_intentions
from tests.servers import MANAGE, Site, free_port, running_site, site_env, wait_for
from tests.services import scratch_database
from tests.stack.visitor import Visitor

GENERATED = {"SECRET_KEY": ""}


def refusal(site, *arguments):
    ended = subprocess.run([*MANAGE, *arguments], env=site.env, capture_output=True, text=True)
    (line,) = ended.stderr.splitlines()
    assert ended.returncode == 1
    return line


@pytest.mark.database
def test_a_guests_browser_finds_its_wins_on_a_site_restored_from_nothing(browser, tmp_path):
    server, port = os.environ.get("DATABASE_URL", ""), free_port()
    lost, empty = tmp_path / "lost", tmp_path / "empty"
    lost.mkdir()
    url = f"http://127.0.0.1:{port}"
    with browser.new_context(base_url=url, service_workers="block", **PHONE) as context:
        table = Table(context.new_page())
        with (
            scratch_database(server) as first,
            running_site(lost, port=port, DATABASE_URL=first, **GENERATED) as site,
        ):
            table.open("/en/freecell/2/").rush(as_intentions(HAND_2_WIN))
            xp = table.stat("xp-earned")
            wait_for(lambda: list(lost.glob("backups/*-daily.zip")), "the daily backup")
            backup = site.manage("backup").splitlines()[-1]
            assert "The site is running" in refusal(site, "restore", backup, "--no-input")
            assert len(list(lost.glob("backups/*"))) == 2
            table.page.goto("about:blank")

        with scratch_database(server) as second:
            new = Site("", None, site_env(empty, DATABASE_URL=second, **GENERATED))
            assert "The database is empty" in refusal(new, "backup")
            new.manage("restore", backup, "--no-input")
            with running_site(empty, port=port, DATABASE_URL=second, **GENERATED):
                table.page.goto("/en/profile/")
                assert (table.stat("wins"), table.stat("xp")) == (1, xp)


@pytest.mark.slow
def test_a_damaged_sqlite_file_is_set_aside_and_replaced(tmp_path):
    with running_site(tmp_path) as site:
        guest = Visitor(site)
        guest.win(300)
        backup = site.manage("backup").splitlines()[-1]
    database = tmp_path / "site.sqlite3"
    for start in (0, 8192):  # No database at all, and one whose tables are spoilt.
        contents = database.read_bytes()
        database.write_bytes(contents[:start] + b"x" * (len(contents) - start))
        assert "Cannot open the database" in refusal(site, "prepare")
        assert "damaged" in refusal(site, "backup")
        assert "-damaged.zip" in site.manage("restore", backup, "--no-input")
    with running_site(tmp_path) as guest.site:
        assert guest.get("/en/profile/").stat("wins") == 1
