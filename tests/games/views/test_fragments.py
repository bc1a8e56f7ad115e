"""The parts of a page that are cached hold nothing that differs between those who share them."""

import re

import pytest
from django.core.cache import caches
from django.test import Client

from accounts.models import User
from games.engine.variants import VARIANTS
from tests.hands import BEGUN, DEAD_END, token_for

_BY_CHANCE = r'nonce="[^"]+"|name="(csrfmiddlewaretoken|token)" value="[^"]+"|"choices":.*?"hand":'


def assert_same_with_and_without_the_cache(asks):
    def text(ask):
        return re.sub(_BY_CHANCE, "", ask().text)

    after_the_others = [text(ask) for ask in asks]
    for ask, cached in zip(asks, after_the_others, strict=True):
        caches["template_fragments"].clear()
        assert text(ask) == cached


def get(url, browser=None, **headers):
    return lambda: (browser or Client()).get(url, headers=headers)


def test_for_each_variant_language_and_hand():
    urls = [f"/uk/{variant}/5/" for variant in VARIANTS]
    urls += ["/en/freecell/5/", "/en/freecell/11982/?from=<a>", "/en/freecell/lesson/"]
    urls += ["/en/freecell/5/?stored", "/en/freecell/faq/", "/en/klondike/faq/", "/en/about/"]
    assert_same_with_and_without_the_cache([get(url) for url in urls])


@pytest.mark.django_db
def test_for_one_visitor_after_another(settings):
    settings.ALLOWED_HOSTS = ["*"]
    ann, bob, url = Client(), Client(), "/en/freecell/1/"
    ann.force_login(User.objects.create_user("ann@example.com"))
    bob.force_login(User.objects.create_user("&bob@example.com"))
    assert_same_with_and_without_the_cache(
        [
            *(get(url, browser) for browser in (ann, bob, None)),
            *(get(url, Host=host) for host in ("a.test", "b.test")),
            get(url, Cookie="played=spider-4.klondike-turn-3"),
            get("/en/daily/"),
        ]
    )


@pytest.mark.django_db
def test_for_each_form_that_a_page_without_javascript_posts():
    def post(play, **form):
        form["token"] = token_for(play)
        return lambda: Client().post("/en/freecell/1/", form)

    assert_same_with_and_without_the_cache(
        [
            get("/en/freecell/1/"),
            *(post(play) for play in (BEGUN, BEGUN.undo(), DEAD_END)),
            post(BEGUN, do="menu"),
            *(post(BEGUN, do="number", hand=typed) for typed in ("", "abc")),
        ]
    )


def test_each_page_has_its_own_nonce(visit):
    for page in (visit("/en/freecell/"), visit("/en/freecell/")):
        (nonce,) = {script["nonce"] for script in page.all("script[nonce]")}
        assert f"'nonce-{nonce}'" in page.response["Content-Security-Policy"]
