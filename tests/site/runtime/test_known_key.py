import pytest
from django.core.exceptions import ImproperlyConfigured
from django.core.management import call_command

from freecell_site.runtime.known_key import KnownKey

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture
def start(settings, monkeypatch):
    for name in ("prepare", "serve"):
        command = f"freecell_site.management.commands.{name}"
        monkeypatch.setattr(f"{command}.collect_if_changed", lambda: None)

    def start(key, *fallbacks, command=("prepare",)):
        settings.SECRET_KEY, settings.SECRET_KEY_FALLBACKS = key, list(fallbacks)
        call_command(*command)

    return start


def test_another_key_is_refused_and_the_right_one_still_works(start):
    start("right")
    for wrong in (["wrong"], ["wrong", "as wrong"]):
        with pytest.raises(ImproperlyConfigured, match=r"SECRET_KEY .* --new-secret-key"):
            start(*wrong)
    start("right")
    assert "right" not in KnownKey.objects.get().fingerprint


def test_a_web_process_that_does_not_migrate_refuses_it_too(start, monkeypatch):
    start("right")
    monkeypatch.setattr("freecell_site.management.commands.serve.serve", pytest.fail)
    with pytest.raises(ImproperlyConfigured, match="SECRET_KEY"):
        start("wrong", command=("serve", "--no-migrate", "--port=0"))


def test_a_rotation_needs_no_telling_but_the_old_key_alone_is_then_wrong(start):
    for keys in (["old"], ["old", "new"], ["new", "old"], ["new"]):
        start(*keys)
    with pytest.raises(ImproperlyConfigured):
        start("old")


def test_a_key_that_is_meant_is_told_once(start):
    start("leaked")
    start("new", command=("prepare", "--new-secret-key"))
    start("new")
    with pytest.raises(ImproperlyConfigured):
        start("leaked")
