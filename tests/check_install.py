"""Starts a clone whose first `bin/run` was interrupted, then a wheel and an install from git.

They share one environment, since installing the dependencies is most of the time.
"""

import os
import re
import shutil
import signal
import subprocess
import tempfile
from pathlib import Path
from urllib.parse import urlencode
from urllib.request import urlopen

from tests.servers import ROOT, running, running_site, wait_for


def fetch(url, **form):
    with urlopen(url, urlencode(form).encode() or None, timeout=30) as response:
        return response.read().decode()


def assert_serves(venv, data):
    with running_site(data, [venv / "bin/freecell-site"]) as site:
        page = fetch(f"{site.url}/uk/freecell/1/")
        assert "Нова гра" in page
        assets = re.findall(r'"(/static/[^"]+)"', page)
        assert len(assets) > 5
        assert all(fetch(site.url + asset) for asset in assets if not asset.endswith(".png"))
        token = re.search(r'name="token" value="([^"]+)"', page)[1]
        moved = fetch(f"{site.url}/uk/freecell/1/", token=token, do="tap 6S")
        assert 'data-stat="moves" data-value="1"' in moved


def interrupt_the_first_run(clone):
    # A job that a shell has put in the background ignores Ctrl+C, and so would its children.
    signal.signal(signal.SIGINT, signal.default_int_handler)
    with running([clone / "bin/run"], clone / "first.log") as first:
        wait_for((clone / ".venv/bin/python").exists, "the environment")
        os.killpg(first.pid, signal.SIGINT)
        first.wait()
    assert not (clone / ".venv/bin/pip").exists(), "The interruption came too late to matter"


def main(folder):
    clone, venv = folder / "clone", folder / "clone/.venv"
    subprocess.run(["git", "clone", "--quiet", ROOT, clone], check=True)
    interrupt_the_first_run(clone)
    subprocess.run([clone / "bin/run", "--help"], check=True, stdout=subprocess.DEVNULL)
    assert_serves(venv, Path(tempfile.mkdtemp(dir=folder)))
    print("An interrupted bin/run is repaired, and serves the game")

    pip = [venv / "bin/python", "-m", "pip", "--quiet", "--disable-pip-version-check"]
    subprocess.run([*pip, "wheel", "--no-deps", "--wheel-dir", folder, ROOT], check=True)
    for source in ("accounts", "freecell_site", "games", "stats", "templates", "locale"):
        shutil.rmtree(clone / source)
    for requirement in (next(folder.glob("*.whl")), f"git+{ROOT.as_uri()}"):
        subprocess.run([*pip, "uninstall", "--yes", "freecell-site"], check=True)
        subprocess.run([*pip, "install", requirement], check=True)
        assert_serves(venv, Path(tempfile.mkdtemp(dir=folder)))
        print(f"{requirement} serves the game")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as scratch:
        main(Path(scratch))
