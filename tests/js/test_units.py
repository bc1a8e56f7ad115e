import re

import pytest

from tests.js.node import node
from tests.servers import ROOT


@pytest.mark.slow
@pytest.mark.parametrize("name", sorted(path.name for path in ROOT.glob("tests/js/*.test.js")))
def test_nodes_own_tests_pass(name):
    done = node("--test-reporter=tap", f"tests/js/{name}")  # `--test` would start a second one.
    assert done.returncode == 0, done.stdout + done.stderr
    assert re.search(r"^# pass [1-9]", done.stdout, re.MULTILINE)


def test_the_type_checker_reads_every_newer_script():
    """It reads only those that ask, so that the older scripts are left alone."""
    older = {"copying", "searching", "sharing", "sounds", "waiting", "mail"}
    found = (ROOT / "games/client").rglob("*.js")
    scripts = [path for path in found if path.stem not in {*older, "build"}]
    assert [path for path in scripts if not path.read_text().startswith("// @ts-check\n")] == []
