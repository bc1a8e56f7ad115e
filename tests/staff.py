"""Browsers that are signed in to the admin."""

from django.contrib.auth.models import Permission
from django.test import Client

from accounts.models import User
from tests.markup import Page


def _browser(user):
    browser = Client(headers={"Accept-Language": "uk"})
    browser.force_login(user)
    return browser


def owners_browser():
    return _browser(User.objects.create_superuser("admin@example.com"))


def staff_browser(*codenames):
    user = User.objects.create_user(f"{'.'.join(codenames)}@staff.example.com", is_staff=True)
    user.user_permissions.set(Permission.objects.get(codename=name) for name in codenames)
    return _browser(user)


def confirm(browser, page):
    """Sends the page's form back as it stands."""
    fields = {}
    for field in page.all("#content form input[name]"):
        fields.setdefault(field["name"], []).append(field["value"])
    return Page(browser.post(page.response.wsgi_request.get_full_path(), fields, follow=True))
