"""What users stored with an earlier release opens, whole, in this one."""

import pytest

from freecell_site import celery_app
from games.models import Result
from games.state.intentions import MAX_BATCH
from games.state.tokens import load_token
from tests.browser.driver import layout_of
from tests.changes import Answer, change_since
from tests.formats.frozen import RELEASES
from tests.hands import played
from tests.servers import Site, running_site, site_env
from tests.stack.visitor import Visitor

END_SESSIONS = "from accounts.sessions import *; list(map(end_all_sessions, User.objects.all()))"


@pytest.fixture(params=RELEASES, ids=lambda release: release.name)
def release(request):
    return request.param


@pytest.fixture
def site(release, tmp_path):
    """`serve` migrates the old database. The old key is only a fallback, as after a rotation."""
    release.restore(tmp_path)
    with running_site(tmp_path, SECRET_KEY="", SECRET_KEY_FALLBACKS=release.key) as site:
        yield site


def test_there_is_a_release_to_open():
    assert {"version-1", "version-2", "version-3"} <= {release.name for release in RELEASES}


def test_tasks_that_wait_in_a_queue_keep_their_names():
    released = {
        "accounts": "prune send_sign_in_mail",
        "games": "forget_searches review_result search_at_length",
        "stats": "count_days count_hands forget_guests heartbeat recompute",
    }
    celery_app.loader.import_default_modules()
    names = {f"{app}.tasks.{name}" for app, text in released.items() for name in text.split()}
    assert names <= set(celery_app.tasks)


@pytest.mark.django_db
def test_each_variants_token_plays_on_to_a_stored_win(release, submit, client, settings):
    """The end is sent as version 1 kept a finished game: a token, and the intentions after it."""
    settings.SECRET_KEY = release.key
    assert len(release.tokens) >= 6
    for variant, frozen in release.tokens.items():
        token, url = frozen["token"], f"/en/{variant}/"
        page, play = submit(token, url=url), load_token(token).play
        assert (page.stat("moves"), page.stat("seconds")) == (frozen["moves"], 75)
        assert {pile: page.pile(pile) for pile in frozen["piles"]} == frozen["piles"]
        for changed, step in [(play.redo(), 1), (play.undo(), -1)]:
            answer = Answer(client.post(url, change_since(token, changed)))
            assert (answer.status, answer.play.cursor) == (200, frozen["moves"] + step)
        rest = frozen["rest"].split(",")
        while len(rest) > MAX_BATCH:
            token, rest = submit(token, *rest[:MAX_BATCH], url=url).token, rest[MAX_BATCH:]
        finished = {"token": token, "do": rest, "ms": 90_000}
        assert client.post(f"{url}results/", finished).status_code == 204
        assert Result.objects.get(variant=variant).won


@pytest.mark.slow
@pytest.mark.parametrize(
    "release", [one for one in RELEASES if one.backup.exists()], ids=lambda release: release.name
)
def test_its_backup_is_restored(release, tmp_path):
    stopped = Site("", None, site_env(tmp_path, SECRET_KEY=release.key))
    stopped.manage("restore", str(release.backup), "--no-input")
    with running_site(tmp_path, SECRET_KEY=release.key) as site:
        release.assert_whole(site)


def test_the_database_the_cookies_the_links_and_the_browsers_storage(
    release, site, table, tmp_path
):
    if release is not RELEASES[-1]:  # The latest may need no migration.
        assert len(list(tmp_path.glob("backups/*-before-migration.zip"))) == 1
    user = release.assert_whole(site)
    assert_storage_opens(release, site, table)
    guest = Visitor(site, release.guest["cookies"])
    assert guest.get(guest.win(100)).stat("faster-than") == 100
    assert user.get("/en/profile/").one(".who")
    site.manage("shell", "-c", END_SESSIONS)
    assert not user.get("/en/profile/").one(".who")


def assert_storage_opens(release, site, table):
    """The saves, the waiting win and the settings."""
    page = table.page
    cookies = release.guest["cookies"].items()
    page.context.add_cookies(
        [{"name": name, "value": value, "url": site.url} for name, value in cookies]
    )
    page.goto("/healthz")
    page.evaluate("stored => Object.assign(localStorage, stored)", release.guest["storage"])
    with page.expect_response("**/results/") as delivery:
        table.open("/en/freecell/")
    assert delivery.value.status == 204
    assert table.layout() == layout_of(played(1, [("6S", "c1"), ("9C", "c2")]))
    assert page.locator("html").get_attribute("data-theme") == "dark"
    page.goto("/en/profile/")
    assert table.stat("wins") == 2
    for address, layout in release.guest.get("saves", {}).items():
        assert table.open(address).layout() == layout
