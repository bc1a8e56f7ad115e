"""Sends a page's own forms as a browser without JavaScript does, CSRF checks included."""

from copy import deepcopy
from functools import partial

from django.test import Client

from tests.markup import Page
from tests.together import at_once


class Browser(Client):
    def __init__(self, cookies_of=None):
        super().__init__(enforce_csrf_checks=True)
        if cookies_of:
            self.cookies = deepcopy(cookies_of.cookies)
        # The test client would go on sending a deleted cookie, as an empty one.
        self.forget_deleted()

    def forget_deleted(self):
        for name in [name for name, cookie in self.cookies.items() if not cookie.value]:
            del self.cookies[name]

    def request(self, **request):
        response = super().request(**request)
        self.forget_deleted()
        return response

    def open(self, url):
        return Page(self.get(url, follow=True))

    def send(self, form):
        return self.post(*form, follow=True)


def filled(page, selector="main form", **typed):
    """The URL and the fields that the form would post."""
    form, request = page.one(selector), page.response.wsgi_request
    hidden = {one["name"]: one["value"] for one in form.select("input[type=hidden]")}
    return form.get("action") or request.get_full_path(), hidden | typed


def first_answer_dropped(browser, form):
    Browser(browser).post(*form)
    return browser.post(*form)


def first_answer_kept(browser, form):
    """A reload, or a press while the next page loads."""
    browser.post(*form)
    return browser.post(*form)


def together(browser, form):
    return at_once(*(partial(one.post, *form) for one in (Browser(browser), browser)))[1]
