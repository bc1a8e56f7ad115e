import pytest

from tests.browser.driver import PHONE
from tests.offline.server import Server, await_stored


@pytest.fixture
def site(browser, tmp_path):
    server = Server(tmp_path)
    yield server
    server.stop()


@pytest.fixture
def visitor(site, new_table):
    """A phone that has opened one table, once."""
    site.start()
    return await_stored(new_table(**PHONE, service_workers="allow").open("/en/freecell/1/"))
