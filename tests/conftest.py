import gc
import os
import re
import tempfile

import django.conf
import pytest
from django.core.cache import cache, caches
from django.utils import timezone, translation
from hypothesis import settings

from freecell_site import celery_app
from games.state.tokens import dump_token
from tests.accounts.forms import first_answer_dropped, first_answer_kept, together
from tests.changes import Answer, change, change_since
from tests.days import DAY, utc
from tests.hands import attempt_of
from tests.markup import Page
from tests.servers import PREPARED, ROOT

pytest_plugins = ["tests.browser.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")

# Where the databases differ: triggers and raw SQL, upserts and constraints, search without
# regard to case, migrations, and the errors that each raises.
DIFFERS_BY_DATABASE = re.compile(
    r"^tests/(stats|games/records|site/runtime)/|admin|migration|addresses|joining|lost_wins"
)


@pytest.fixture(autouse=True)
def _forget_language():
    yield
    translation.deactivate()


@pytest.fixture(autouse=True)
def _forget_fragments(request):
    """Around a test that may change what they are made from."""
    may_change = {"settings", "monkeypatch"} & set(request.fixturenames)
    if may_change:
        caches["template_fragments"].clear()
    yield
    if may_change:
        caches["template_fragments"].clear()


@pytest.fixture
def time_enough(monkeypatch):
    """So that a busy machine changes no answer of a search in a request."""
    monkeypatch.setattr("games.advice.searches.REQUEST_SECONDS", 60)


@pytest.fixture
def visit(client):
    return lambda address, **options: Page(client.get(address, **options))


@pytest.fixture
def send(client):
    """Posts a play as the page's script does: whole, or as a change since an earlier answer."""

    def send(play, since=None, **fields):
        form = change_since(since.token, play, **fields) if since else change(play, **fields)
        return Answer(client.post(f"/en/{play.variant}/", form, headers={"HX-Request": "true"}))

    return send


@pytest.fixture
def submit(client):
    """Posts intentions as a page without JavaScript does, and gives the next page."""

    def submit(token, *intentions, url="/en/freecell/", **fields):
        return Page(client.post(url, {"token": token, "do": intentions, **fields}, follow=True))

    return submit


def pytest_addoption(parser):
    parser.addoption("--stack", action="store_true", help="Also run tests/stack, as CI does.")
    parser.addoption("--engines", action="store_true", help="Also run tests/engines, as CI does.")


def pytest_ignore_collect(collection_path, config):
    """A path that is named on the command line is never ignored."""
    unasked = [ROOT / "tests" / name for name in ("stack", "engines") if not config.getoption(name)]
    return collection_path in unasked or None


def pytest_configure(config):
    # Or each test's client would begin by listing every static file.
    django.conf.settings.WHITENOISE_AUTOREFRESH = True
    if not hasattr(config, "workerinput"):  # The workers inherit it.
        folder = tempfile.TemporaryDirectory(prefix="freecell-prepared-")
        config.add_cleanup(folder.cleanup)
        os.environ[PREPARED] = folder.name


@pytest.hookimpl(wrapper=True)
def pytest_collection_modifyitems(items):
    """Sets the markers that follow from a test's fixtures, and puts the long tests first."""
    for item in items:
        fixtures = set(item.fixturenames)
        if "shared_stack" in fixtures:  # One worker has it, and harms it in one order.
            item.add_marker(pytest.mark.xdist_group("stack"))
        if item.nodeid.startswith("tests/offline/") and "own_server" not in fixtures:
            item.add_marker(pytest.mark.xdist_group("offline"))  # So their site starts once.
        django_db = item.get_closest_marker("django_db")
        uses_database = django_db or fixtures & {"db", "transactional_db"}
        # A test that really commits is about locks, races or backups.
        commits = "transactional_db" in fixtures or (
            django_db and django_db.kwargs.get("transaction")
        )
        if commits or (uses_database and DIFFERS_BY_DATABASE.search(item.nodeid)):
            item.add_marker("database")
        if item.nodeid.startswith("tests/stack/"):
            item.add_marker("stack")
        if item.nodeid.startswith("tests/engines/"):
            item.add_marker("engines")
            item.add_marker("slow")
            item.add_marker(pytest.mark.xdist_group("engines"))  # One site, one browser at a time.
        if "browser" in fixtures or item.get_closest_marker("stack"):
            item.add_marker("slow")
        if not (item.get_closest_marker("slow") or uses_database):
            item.add_marker("quick")
    yield
    # So the workers end together. Tests of Django's database keep pytest-django's order.
    items.sort(
        key=lambda item: (
            not item.nodeid.startswith("tests/stack/"),
            # It takes both cores, which another stack's time limits would take for an outage.
            item.nodeid.startswith("tests/stack/test_backlog"),
            not item.get_closest_marker("slow") or bool(item.get_closest_marker("django_db")),
        )
    )


def pytest_collection_finish():
    gc.freeze()  # Or each full collection walks every module and test.
    gc.set_threshold(20_000)


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = [report.longrepr[2].removeprefix("Skipped: ") for report in skipped]
    for reason in sorted(set(reasons)):
        terminalreporter.write_line(
            f"NOT RUN, {reasons.count(reason)} tests: {reason}", yellow=True
        )


@pytest.fixture
def finish(client):
    """Stores a finished game from its token, and returns its play id."""

    def finish(play, seconds=300, browser=client, **options):
        attempt = attempt_of(play, seconds, **options)
        response = browser.post(f"/en/{play.variant}/results/", {"token": dump_token(attempt)})
        assert response.status_code == 204
        return attempt.play_id

    return finish


@pytest.fixture(
    params=[
        pytest.param(first_answer_dropped, marks=pytest.mark.django_db),
        pytest.param(first_answer_kept, marks=pytest.mark.django_db),
        pytest.param(together, marks=pytest.mark.django_db(transaction=True)),
    ]
)
def twice(request):
    """Sends a form twice, and returns the answer that the browser shows."""
    return request.param


@pytest.fixture
def set_clock(monkeypatch):
    """Stops Django's clock, at first at noon in Kyiv."""

    def set_clock(text):
        monkeypatch.setattr(timezone, "now", lambda: utc(text))

    set_clock(f"{DAY} 09:00")
    return set_clock


@pytest.fixture
def tasks_run_at_once(monkeypatch):
    """tests/stack and tests/browser have real workers; here only the task's work matters."""
    monkeypatch.setitem(celery_app.conf, "CELERY_TASK_ALWAYS_EAGER", True)


@pytest.fixture(autouse=True)
def _forget_rate_limits(request, django_db_blocker):
    """The cache's table is no model, so nothing else empties it after a test that commits."""
    yield
    marker = request.node.get_closest_marker("django_db")
    if marker and marker.kwargs.get("transaction"):
        with django_db_blocker.unblock():
            cache.clear()
