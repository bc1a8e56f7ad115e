from uuid import uuid4

import pytest

from tests.browser.driver import PHONE
from tests.offline.server import Server, SharedServer, await_stored


@pytest.fixture(scope="session")
def shared_server(browser, tmp_path_factory):
    server = SharedServer(tmp_path_factory.mktemp("offline"))
    with server.serving():
        yield server


@pytest.fixture
def site(browser, request):
    """Shared, unless the test asks for `own_server` to change its release, settings or data."""
    is_own = "own_server" in request.fixturenames
    server = request.getfixturevalue("own_server" if is_own else "shared_server")
    yield server
    server.stop()


@pytest.fixture
def own_server(tmp_path):
    return Server(tmp_path)


@pytest.fixture
def email():
    """An address that no other test of the shared site has used."""
    return f"{uuid4().hex[:12]}@example.com"


@pytest.fixture
def visitor(site, new_table):
    """A phone that has opened one table, once."""
    site.start()
    return await_stored(new_table(**PHONE, service_workers="allow").open("/en/freecell/1/"))
