from tests.markup import Page


def listed(browser, url="/admin/games/result/", **query):
    page = Page(browser.get(url, query or None))
    assert page.status == 200
    names = [link.text for link in page.all("#result_list tbody th a")]
    return [name.split()[-1] for name in names] if "/result/" in url else names
