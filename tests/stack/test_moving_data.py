"""The commands of docs/deploy.md for moving to PostgreSQL."""

import re
import shlex

from tests.formats.frozen import RELEASES
from tests.servers import ROOT, Site, running_site
from tests.services import postgresql, scratch_database
from tests.stack.visitor import Visitor

RELEASE = RELEASES[-1]


def documented(start):
    """The words after `start`, up to any redirection, as the manual has them."""
    manual = (ROOT / "docs/deploy.md").read_text().replace("\\\n", "")
    return shlex.split(re.search(rf"{start} ([^<>\n]*)", manual)[1])


def test_from_sqlite_to_postgresql_and_through_a_backup(tmp_path):
    RELEASE.restore(tmp_path)
    with running_site(tmp_path, SECRET_KEY=RELEASE.key) as old:
        (tmp_path / "site.jsonl").write_text(old.manage("dumpdata", *documented("dumpdata")))

    with (
        postgresql() as server,
        scratch_database(server) as first,
        scratch_database(server) as second,
    ):
        with running_site(tmp_path, SECRET_KEY=RELEASE.key, DATABASE_URL=first) as moved:
            lines = (tmp_path / "site.jsonl").read_text()
            moved.manage("loaddata", *documented("loaddata"), given=lines)
            moved.manage("recompute")
            RELEASE.assert_whole(moved)
            newcomer = Visitor(moved)
            assert newcomer.get(newcomer.win(100)).stat("faster-than") == 100
        backup = moved.manage("backup").splitlines()[-1]

        Site("", None, moved.env | {"DATABASE_URL": second}).manage("restore", backup, "--no-input")
        with running_site(tmp_path, SECRET_KEY=RELEASE.key, DATABASE_URL=second) as restored:
            RELEASE.assert_whole(restored)
            newcomer.site = restored
            assert newcomer.get("/en/profile/").stat("wins") == 1
