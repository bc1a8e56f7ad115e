import pytest
from django.core.cache import cache
from django.utils import translation
from hypothesis import settings

from freecell_site import celery_app
from games.state.tokens import dump_token
from tests.hands import game_of
from tests.markup import Page

pytest_plugins = ["tests.browser.fixtures"]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _forget_language():
    yield
    translation.deactivate()


@pytest.fixture
def visit(client):
    return lambda address, **options: Page(client.get(address, **options))


@pytest.fixture
def send(client):
    """Posts a batch of intentions as the page's script does."""

    def send(token, *intentions, address="/en/freecell/", **fields):
        data = {"token": token, "do": intentions, "ms": 0, **fields}
        return Page(client.post(address, data, headers={"HX-Request": "true"}))

    return send


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    """The stack's tests go to one worker, so that one stack runs at a time, in one order."""
    for item in items:
        if item.nodeid.startswith("tests/stack/"):
            item.add_marker(pytest.mark.xdist_group("stack"))


def pytest_terminal_summary(terminalreporter):
    skipped = terminalreporter.stats.get("skipped", [])
    reasons = [report.longrepr[2].removeprefix("Skipped: ") for report in skipped]
    for reason in sorted(set(reasons)):
        terminalreporter.write_line(
            f"NOT RUN, {reasons.count(reason)} tests: {reason}", yellow=True
        )


@pytest.fixture
def finish(client):
    """Sends a finished game as the page's script does, and returns its play id."""

    def finish(play, seconds=300, browser=client, **options):
        game = game_of(play, seconds, **options)
        response = browser.post(f"/en/{play.variant}/results/", {"token": dump_token(game)})
        assert response.status_code == 204
        return game.play_id

    return finish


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
