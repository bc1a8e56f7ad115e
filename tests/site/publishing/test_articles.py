from xml.etree import ElementTree

import pytest
from django.db import OperationalError, connection

from freecell_site.publishing.models import TEXT_LENGTH, Article
from tests.markup import Page
from tests.site.publishing.admin_forms import opened, send
from tests.staff import owners_browser, staff_browser

pytestmark = pytest.mark.django_db

ADD, PREVIEW = (f"/admin/freecell_site/article/{name}/" for name in ("add", "preview"))
FORM = {"title": "Five tips", "language": "en", "text": "Free the **Aces**.\r\n\r\nThen wait."}
URL = "/en/articles/five-tips/"


def an_article(**fields):
    return Article.objects.create(**FORM | {"is_published": True} | fields)


def change_url(article):
    return f"/admin/freecell_site/article/{article.pk}/change/"


def in_sitemap(client):
    entries = ElementTree.fromstring(client.get("/sitemap.xml").content)
    return [entry for entry in entries if "/articles/" in entry.findtext("{*}loc")]


@pytest.fixture
def owner():
    return owners_browser()


class TestReaders:
    def test_what_the_owner_publishes_can_be_found_and_read(self, owner, visit):
        owner.post(ADD, FORM | {"is_published": "on"})
        link = visit("/en/guides/").one("#articles + ul a")
        assert link.span.text == "Free the Aces. Then wait."
        page = visit(link["href"])
        assert (page.text("h1"), page.text(".article strong")) == ("Five tips", "Aces")
        assert page.all(".crumbs a")[-1]["href"] == "/en/guides/"

    def test_it_is_indexed_in_its_own_language_alone(self, client, visit):
        an_article(description="Tips.")
        page = visit(URL)
        assert page.one("[rel=canonical]")["href"].endswith(URL)
        assert page.one("[name=description]")["content"] == "Tips."
        assert page.all("link[hreflang], [name=robots]") == []
        (entry,) = in_sitemap(client)
        assert entry.findtext("{*}loc") == page.one("[rel=canonical]")["href"]
        assert entry.findtext("{*}lastmod")
        assert entry.find("{*}link") is None

    def test_the_other_language_does_not_pretend_to_have_it(self, client, visit):
        an_article()
        assert not visit("/uk/guides/").one("#articles")
        assert client.get("/uk/articles/five-tips/").url == URL
        assert visit(URL).one(".languages a[lang=uk]")["href"] == "/uk/guides/"

    @pytest.mark.parametrize("fields", [{"is_published": False}, {"language": "gone"}])
    def test_a_draft_or_a_removed_language_shows_nowhere(self, client, visit, fields):
        an_article(**fields)
        assert [visit(url).status for url in (URL, "/uk/articles/five-tips/")] == [404, 404]
        assert not visit("/en/guides/").one("#articles")
        assert in_sitemap(client) == []

    def test_a_title_and_a_description_are_only_text(self, visit):
        text = '"></title><img src=x>'
        page = visit(an_article(title=text, description=text).get_absolute_url())
        assert page.text("h1") == page.one("[name=description]")["content"] == text
        assert page.all("[src=x]") == visit("/en/guides/").all("[src=x]") == []

    def test_the_offline_pack_has_no_list_to_go_stale(self, client):
        an_article()
        assert URL not in client.get("/en/offline/pack/").json()["pages"]["/en/guides/"][1]

    @pytest.mark.parametrize("url", ["/en/guides/", "/sitemap.xml"])
    def test_the_lists_outlast_the_database(self, client, url):
        def fail(*arguments):
            raise OperationalError

        with connection.execute_wrapper(fail):
            assert "/en/spider/rules/" in client.get(url).text


class TestStaff:
    def test_a_draft_opens_for_those_who_may_read_articles(self):
        an_article(is_published=False)
        page = Page(staff_browser("view_article").get(URL))
        assert "draft" in page.text(".note")
        assert page.one("[name=robots]")["content"] == "noindex"
        assert "no-store" in page.response["Cache-Control"]
        assert staff_browser("view_day").get(URL).status_code == 404

    def test_a_preview_shows_the_form_and_saves_nothing(self, owner):
        page = Page(owner.post(PREVIEW, FORM | {"language": "uk"}))
        assert (page.one("html")["lang"], page.text(".article strong")) == ("uk", "Aces")
        assert not Article.objects.exists()
        assert owner.post(PREVIEW, {}).status_code == 200

    def test_a_preview_is_for_those_who_may_write(self, client):
        assert client.post(PREVIEW, FORM).url.startswith("/admin/login/")
        assert staff_browser("view_article").post(PREVIEW, FORM).status_code == 403

    @pytest.mark.parametrize(
        ("fields", "reason"),
        [
            ({"title": ""}, "required"),
            ({"slug": "five-tips"}, "already exists"),
            ({"text": "я" * (TEXT_LENGTH + 1)}, "at most 40000 characters (it has 40001)"),
        ],
    )
    def test_a_refused_form_keeps_the_text(self, owner, fields, reason):
        an_article()
        sent = FORM | fields
        page = Page(owner.post(ADD, sent))
        assert reason in page.text(".errorlist")
        assert page.one("textarea").text.split() == sent["text"].split()

    def test_the_longest_text_fits_a_request(self, owner):
        assert Page(owner.get(ADD)).one("#article_form")["enctype"] == "multipart/form-data"
        owner.post(ADD, FORM | {"text": "яяя\r\n" * (TEXT_LENGTH // 4 - 1) + "яяяя"})
        assert len(Article.objects.get().text) == TEXT_LENGTH

    def test_a_second_press_adds_nothing_but_a_second_article_may_share_a_title(self, owner):
        for button in ("_save", "_continue"):
            assert owner.post(ADD, FORM | {button: "1"}).status_code == 302
        owner.post(ADD, FORM | {"text": "More."})
        assert sorted(Article.objects.values_list("slug")) == [("five-tips",), ("five-tips-2",)]

    def test_the_url_and_the_date_are_fixed_by_the_first_publishing(self, owner):
        article = an_article(is_published=False)
        send(owner, opened(owner, article), slug="tips", is_published="on")
        first = Article.objects.get().published_at
        send(owner, opened(owner, article), title="Six", slug="six")
        article.refresh_from_db()
        assert (article.title, article.slug, article.published_at) == ("Six", "tips", first)

    def test_an_article_of_a_removed_language_can_still_be_edited(self, owner):
        assert "Free the" in owner.get(change_url(an_article(language="gone"))).text


@pytest.mark.parametrize(
    "picture",
    [
        "![](data:image/png;base64," + "A" * 50_000 + ")",
        "[image1]: <data:image/svg+xml;base64,AAAA>",
        "![](media/image1.png)",
        "![](file:///C:/a.png)",
        "\ufffc",
    ],
    ids=lambda picture: picture[:12],
)
def test_the_form_names_the_line_of_a_picture_that_it_cannot_take(picture):
    form = {"title": "Tips", "language": "en", "text": f"![](example.com/a.png)\r\n{picture}"}
    page = Page(owners_browser().post("/admin/freecell_site/article/add/", form))
    assert page.text(".errorlist").startswith("Line 2 holds a picture")
    assert picture in page.one("[name=text]").text


def test_saving_names_each_link_to_a_missing_page():
    text = "[a](/uk/golf/) [b](/uk/гольф/) [c](golf) [d](#top) [e](mailto:a@b.c) www.example.org/x"
    form = {"title": "Tips", "language": "en", "text": text}
    page = Page(owners_browser().post("/admin/freecell_site/article/add/", form, follow=True))
    assert [one.text.split()[6] for one in page.all(".warning")] == ["/uk/гольф/.", "golf."]


@pytest.mark.parametrize("term", ["помилка", "ПОМИЛКА п'ять", "«Помилка»"])
def test_a_search_ignores_the_case_of_any_alphabet(term):
    for title in ("Помилка", "Порада"):
        Article.objects.create(title=title, language="uk", text="П’ять карт")
    page = Page(owners_browser().get("/admin/freecell_site/article/", {"q": term}))
    assert [one.text for one in page.all(".field-title")] == ["Помилка"]


@pytest.mark.parametrize("model", ["article", "announcement"])
def test_the_language_of_a_new_text_must_be_chosen(model):
    staff = owners_browser()
    url = f"/admin/freecell_site/{model}/add/"
    assert Page(staff.get(url)).one("[name=language] [selected]")["value"] == ""
    refused = Page(staff.post(url, {"text": "News", "language": ""}))
    assert refused.text(".field-language .errorlist") == "This field is required."
