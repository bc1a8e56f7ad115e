"""A page made from a kept frame is the page that the templates give."""

import re

import pytest

from accounts.models import User
from games.engine.variants import VARIANTS
from games.rendering import frame
from games.rendering.page import render_page

_BY_CHANCE = r'nonce="[^"]+"|name="csrfmiddlewaretoken" value="\w+"|"choices":.*?"hand":'


@pytest.fixture
def both_ways(client, monkeypatch):
    """Gets a URL, and gives the page from the frame and from the templates."""
    pages = []

    def render_both(request, turn, hand):
        pages[:] = frame.render_deal(request, turn, hand), render_page(request, turn, hand)
        return pages[0]

    def get(url, **options):
        client.get(url, **options)
        return [re.sub(_BY_CHANCE, "", page.text).split() for page in pages]

    monkeypatch.setattr("games.views.play.render_deal", render_both)
    return get


def test_for_each_variant_language_and_hand_in_turn(both_ways):
    for variant in VARIANTS:
        for url in ("/uk/{}/", "/en/{}/", "/en/{}/11982/", "/en/{}/5/?from=<a>", "/uk/{}/"):
            framed, plain = both_ways(url.format(variant))
            assert framed == plain
            assert "SLOT" not in " ".join(framed)


@pytest.mark.django_db
def test_for_one_visitor_after_another(both_ways, client, settings):
    settings.ALLOWED_HOSTS = ["*"]
    pages = []
    for email, host in [("ann", "a.test"), ("&bob", "a.test"), ("", "a.test"), ("", "b.test")]:
        client.logout()
        if email:
            client.force_login(User.objects.create_user(f"{email}@example.com"))
        framed, plain = both_ways("/en/freecell/1/", headers={"Host": host})
        assert framed == plain
        pages.append(re.sub(r'name="token" value="[^"]+"|data-token="[^"]+"', "", " ".join(framed)))
    assert len(set(pages)) == 4


def test_each_page_has_its_own_nonce(visit):
    for page in (visit("/en/freecell/"), visit("/en/freecell/")):
        (nonce,) = {script["nonce"] for script in page.all("script[nonce]")}
        assert f"'nonce-{nonce}'" in page.response["Content-Security-Policy"]


def test_unknown_host_names_cannot_fill_the_memory(client, settings, monkeypatch):
    settings.ALLOWED_HOSTS = ["*"]
    monkeypatch.setattr(frame, "FRAMES_KEPT", 3)
    for number in range(5):
        client.get("/en/freecell/", headers={"Host": f"site{number}.test"})
        assert len(frame._frames) <= 3
