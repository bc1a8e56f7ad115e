import pytest

from freecell_site.publishing import announcements


@pytest.fixture(autouse=True)
def _forget_announcements(monkeypatch):
    monkeypatch.setattr(announcements, "_ready", {})
