import logging
import threading

import pytest

from freecell_site.error_mail import ErrorMailHandler


@pytest.fixture(autouse=True)
def data_dir(settings, tmp_path_factory):
    settings.DATA_DIR = tmp_path_factory.mktemp("data")
    return settings.DATA_DIR


@pytest.fixture
def mailed(settings, mailoutbox, monkeypatch):
    settings.ADMINS = [("", "owner@example.com")]
    (handler,) = [one for one in logging.root.handlers if isinstance(one, ErrorMailHandler)]
    monkeypatch.setattr(handler, "_kinds", set())

    def mailed():
        for thread in threading.enumerate():
            if thread.name == "error-mail":
                thread.join()
        return mailoutbox

    return mailed
