import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from tests.servers import ROOT

APPS = ("accounts", "freecell_site", "games", "stats")


@pytest.mark.parametrize("app", ["accounts", "freecell_site", "games"])
def test_an_app_has_at_most_14_loose_modules(app):
    assert len(list((ROOT / app).glob("*.py"))) <= 14


def test_the_import_contracts_catch_a_library_an_upward_import_and_a_stray_module(tmp_path):
    bulk = shutil.ignore_patterns("*.xz", "*.pyc")
    for name in (*APPS, "tests/layout"):
        shutil.copytree(ROOT / name, tmp_path / name, ignore=bulk)
    shutil.copy(ROOT / "pyproject.toml", tmp_path)
    (tmp_path / "tests/__init__.py").touch()
    (tmp_path / "games/engine/planted.py").write_text("import celery")
    (tmp_path / "games/solver/planted.py").write_text("import brotli")
    (tmp_path / "games/state/planted.py").write_text("import games.views.play")
    (tmp_path / "games/stray.py").touch()
    command = Path(sys.executable).with_name("lint-imports")
    report = subprocess.run([command], cwd=tmp_path, capture_output=True, text=True).stdout
    assert "games.engine.planted imports celery" in report
    assert "games.solver.planted imports brotli" in report
    assert "games.state is not allowed to import games.views" in report
    assert "- games.stray" in report
