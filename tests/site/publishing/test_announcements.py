from datetime import UTC, date, datetime, timedelta

import pytest
from django.test import Client
from django.utils import timezone

from freecell_site.publishing import announcements
from freecell_site.publishing.models import Announcement, Article
from tests.markup import Page
from tests.site.publishing.admin_forms import opened
from tests.staff import owners_browser

pytestmark = pytest.mark.django_db

ADD = "/admin/freecell_site/announcement/add/"
FORM = {"text": "News", "language": "en", "starts_on": "2020-01-01", "ends_on": "9999-12-31"}
PAGES = ["/en/freecell/1/", "/en/about/"]


def announce(**fields):
    Announcement.objects.create(**FORM | fields)
    announcements.refresh()


def shown(browser, url="/en/about/"):
    words = Page(browser.get(url)).one("#announcement > :is(a, span)")
    return words and words.text


def close(browser, url="/en/about/"):
    return browser.post(Page(browser.get(url)).one("#announcement button")["formaction"])


@pytest.mark.parametrize("url", PAGES)
def test_it_shows_as_text_in_its_language_and_costs_no_query(
    client, url, django_assert_num_queries
):
    announce(text="<b>News</b> <nonce> <next>")
    with django_assert_num_queries(0):
        assert shown(client, url) == "<b>News</b> <nonce> <next>"
    assert not shown(client, url.replace("/en/", "/uk/"))


def test_a_new_one_is_offered_a_week():
    page = Page(owners_browser().get(ADD))
    days = [date.fromisoformat(page.one(f"#id_{end}_on")["value"]) for end in ("starts", "ends")]
    assert days == [timezone.localdate(), timezone.localdate() + timedelta(days=6)]


def test_a_table_carries_nothing_for_it_when_there_is_none(client):
    assert "announcement" not in client.get(PAGES[0]).text


def test_a_tables_cached_parts_hold_nobodys_announcement(client):
    announce()
    close(client, PAGES[0])
    assert [shown(one, PAGES[0]) for one in (client, Client())] == [None, "News"]


def test_it_runs_from_midnight_to_midnight_in_kyiv_with_no_refresh_between(client, monkeypatch):
    def at(*moment):
        monkeypatch.setattr(timezone, "now", lambda: datetime(2030, 7, *moment, tzinfo=UTC))
        return shown(client)

    at(1)
    announce(starts_on=date(2030, 7, 10), ends_on=date(2030, 7, 11))
    assert [at(9, 20, 59), at(9, 21), at(11, 20, 59), at(11, 21)] == [None, "News", "News", None]


def test_of_two_the_later_shows_and_closing_it_brings_no_other(client):
    announce(text="Later", starts_on="2021-01-01")
    announce()
    assert shown(client) == "Later"
    close(client)
    assert not shown(client)


@pytest.mark.parametrize("url", PAGES)
def test_closing_it_leads_back_and_lasts_until_there_are_new_words(client, url):
    announce()
    announce(language="uk", text="Новини")
    assert close(client, f"{url}?a=1&b=2").url == f"{url}?a=1&b=2"
    close(client, "/uk/about/")
    assert [shown(client, one) for one in [*PAGES, "/uk/about/"]] == [None] * 3
    announce(text="More news")
    assert shown(client) == "More news"


def test_closing_it_twice_is_as_once(client):
    announce()
    action = Page(client.get("/en/about/")).one("#announcement button")["formaction"]
    answers = [client.post(action) for _ in range(2)]
    assert ([answer.url for answer in answers], shown(client)) == (["/en/about/"] * 2, None)


@pytest.mark.parametrize("back", ["https://example.com/", "//example.com/", "/\\example.com", ""])
def test_closing_it_leads_to_no_other_site(client, back):
    assert (
        client.post("/en/announcements/0123abcd/dismiss/", query_params={"next": back}).url
        == "/en/"
    )


def test_a_link_that_is_only_fetched_closes_nothing(client):
    assert "dismissed" not in client.get("/en/announcements/0123abcd/dismiss/").cookies


@pytest.mark.parametrize("url", ["/en/offline/pack/", "/en/daily/?stored", "/en/refused/too-many/"])
def test_a_page_that_is_kept_never_has_it(client, url):
    announce(text="Stale news")
    assert "Stale news" not in client.get(url, follow=True).text


def test_a_stored_page_is_told_what_is_due_at_no_query(client, django_assert_num_queries):
    announce(link="/en/golf/")
    with django_assert_num_queries(0):
        due = client.get("/en/offline/announcement/").json()
    assert (due["text"], due["link"]) == ("News", "/en/golf/")
    client.post(due["dismiss"])
    assert client.get("/en/offline/announcement/").json() == {}


def test_it_leaves_the_screen_to_the_viewer_and_the_lesson(client):
    announce()
    assert shown(client, "/en/solver/") == "News"
    assert not shown(client, "/en/solver/?hand=617")
    assert not shown(client, "/en/freecell/lesson/")


def test_a_game_without_javascript_has_no_button_that_would_lose_it(client, visit):
    announce()
    page = Page(client.post(PAGES[0], {"token": visit(PAGES[0]).token, "do": "undo"}))
    assert page.table
    assert not page.one("#announcement")


def test_it_gives_way_to_a_message():
    announce()
    browser = owners_browser()
    browser.post(ADD, FORM | {"language": "uk"})
    page = Page(browser.get("/en/about/"))
    assert page.one(".message")
    assert not page.one("#announcement")
    assert shown(browser) == "News"


class TestAdmin:
    def test_it_shows_once_saved_and_stops_once_deleted(
        self, visit, client, django_capture_on_commit_callbacks
    ):
        owner = owners_browser()
        with django_capture_on_commit_callbacks(execute=True):
            for _press in range(2):
                owner.post(ADD, FORM | {"link": "example.com/a"})
        assert visit("/en/about/").one("#announcement a")["href"] == "https://example.com/a"
        with django_capture_on_commit_callbacks(execute=True):
            url = ADD.replace("add", f"{Announcement.objects.get().pk}/delete")
            owner.post(url, {"post": "yes"})
        assert not shown(client)

    @pytest.mark.parametrize(
        ("fields", "reason"),
        [
            ({"text": "x" * 91}, "at most 90"),
            ({"ends_on": "2019-12-31"}, "cannot come before"),
            ({"link": "javascript:alert(1)"}, "https://"),
            ({"link": "//example.com"}, "https://"),
            ({"link": "https://["}, "https://"),
            ({"link": "/en/articles/tips/"}, "No article has this URL"),
        ],
    )
    def test_a_refused_form_keeps_the_text(self, fields, reason):
        page = Page(owners_browser().post(ADD, FORM | fields))
        assert reason in page.text(".errorlist")
        assert page.one("[name=text]")["value"] == (FORM | fields)["text"]

    def test_a_link_to_a_page_that_the_site_lacks_is_warned_of(self, settings):
        settings.ALLOWED_HOSTS = ["testserver", "example.com"]
        missing = ["/uk/dialy/", "/uk/golf/0/", "/uk/daily/2020-13-01/", "example.com/en/race/x/"]
        there = ["", "/", "/uk/daily", "/yukon/7", "/uk/solver/?hand=1#a", "/en/profile/"]
        there += ["https://example.com", "https://example.org/none", "/uk/golf/rules/"]
        owner = owners_browser()
        pages = {
            link: Page(owner.post(ADD, FORM | {"link": link}, follow=True)).text(".messagelist")
            for link in missing + there
        }
        assert [link for link, said in pages.items() if "has no page" in said] == missing
        assert all("was added" in said for said in pages.values())

    def test_the_list_says_which_one_visitors_see(self):
        announce(starts_on=timezone.localdate() + timedelta(2))
        announce(starts_on="2021-01-01")
        announce()
        announce(starts_on="2019-01-01", ends_on="2019-01-02")
        states = Page(owners_browser().get(ADD.removesuffix("add/"))).all(".field-state")
        expected = ["Starts later", "Showing", "Hidden by a newer one", "Ended"]
        assert [one.text for one in states] == expected


class TestALinkToAnArticle:
    @pytest.fixture
    def article(self):
        return Article.objects.create(title="Tips", language="en", text="Wait.")

    @pytest.mark.parametrize(
        "link", ["/en/articles/tips/", "/articles/tips", "https://example.com/uk/articles/tips/?a"]
    )
    def test_it_is_refused_until_the_article_is_published(self, article, link, settings):
        settings.ALLOWED_HOSTS = ["testserver", "example.com"]
        owner, form = owners_browser(), FORM | {"link": link}
        assert "“Tips” is a draft" in Page(owner.post(ADD, form)).text(".field-link .errorlist")
        Article.objects.update(is_published=True)
        owner.post(ADD, form)
        assert Announcement.objects.get().link == link

    def test_another_sites_articles_are_not_ours(self, article):
        link = "https://example.org/en/articles/tips/"
        assert owners_browser().post(ADD, FORM | {"link": link}).status_code == 302

    @pytest.mark.parametrize("way", ["change", "delete", "delete_selected"])
    def test_withdrawing_the_article_names_the_announcement(self, article, way):
        Article.objects.update(is_published=True)
        announce(link="/en/articles/tips/")
        announce(link="/en/articles/tips/", text="Ended", ends_on="2020-01-02")
        page = "" if way == "delete_selected" else f"{article.pk}/{way}/"
        form = {"title": "Tips", "language": "en", "text": "Wait.", "slug": "tips", "post": "yes"}
        form |= {"action": way, "_selected_action": article.pk}
        owner = owners_browser()
        form["_version"] = opened(owner, article).one("[name=_version]")["value"]
        answer = owner.post(f"/admin/freecell_site/article/{page}", form, follow=True)
        (warning,) = Page(answer).all(".messagelist .warning")
        assert "“News” links to “Tips”, which visitors cannot open" in warning.text
