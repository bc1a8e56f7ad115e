import os

import pytest

from tests.servers import running_site
from tests.services import scratch_database


@pytest.fixture(scope="session")
def site(browser, tmp_path_factory):
    with (
        scratch_database(os.environ.get("DATABASE_URL", "")) as url,
        running_site(tmp_path_factory.mktemp("site"), DATABASE_URL=url) as site,
    ):
        yield site


@pytest.fixture(scope="session")
def spare_tabs():
    return {}
