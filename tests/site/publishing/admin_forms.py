"""Opens an admin form and sends it back, as a browser does."""

from tests.markup import Page


def opened(browser, row):
    return Page(browser.get(f"/admin/freecell_site/{row._meta.model_name}/{row.pk}/change/"))


def fields_of(page):
    fields = {}
    for one in page.all("#content form [name]:not([type=submit])"):
        if one.name == "textarea":
            fields[one["name"]] = one.text.removeprefix("\n")
        elif one.name == "select":
            fields[one["name"]] = one.select_one("[selected]")["value"]
        elif one["type"] != "checkbox" or one.has_attr("checked"):
            fields[one["name"]] = one.get("value", "on" * (one["type"] == "checkbox"))
    return fields


def send(browser, page, headers=None, **changes):
    url = page.one("#content form").get("action") or page.response.wsgi_request.path
    return Page(browser.post(url, fields_of(page) | changes, headers=headers))
