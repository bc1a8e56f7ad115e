import json
import re
from xml.etree import ElementTree

import pytest
from django.contrib.staticfiles import finders
from django.test import Client

from accounts.models import User
from tests.hands import WON, token_for
from tests.markup import Page
from tests.servers import read_letter


@pytest.mark.parametrize(
    ("accepted", "language"),
    [
        *[("", "uk"), ("de", "uk"), ("en-GB,en", "en"), ("ru,uk;q=0.8", "uk")],
        *[("ru-RU,ru;q=0.9,en-US;q=0.8", "uk"), ("en-US,ru;q=0.8", "en"), ("en-RU", "en")],
    ],
)
def test_the_root_picks_a_language_and_leads_to_freecell(client, accepted, language):
    response = client.get("/", headers={"Accept-Language": accepted})
    assert response["Location"] == f"/{language}/freecell/"


def test_the_root_leads_to_the_game_and_the_language_used_last(client, visit):
    for url in (
        "/uk/spider-4/",
        "/en/klondike-turn-3/5/",
    ):
        client.get(url)
    for url in ("freecell/?stored", "offline/", "refused/down/"):
        fetched = client.get(f"/uk/{url}")
        assert (fetched.status_code, list(fetched.cookies)) == (200, [])
    assert client.get("/", headers={"Accept-Language": "uk"})["Location"] == "/en/klondike-turn-3/"
    assert client.get("/uk/")["Location"] == "/uk/klondike-turn-3/"
    page = visit("/en/privacy/")
    assert page.one(".brand")["href"] == "/en/"
    links = [link["href"] for link in page.all("[data-game]")]
    assert links == ["/en/freecell/", "/en/klondike-turn-3/", "/en/spider-4/"]


def test_a_cookie_that_names_no_game_leads_to_freecell(client):
    client.cookies["played"] = "..//example.com.chess"
    assert client.get("/en/")["Location"] == "/en/freecell/"


def test_the_switch_leads_to_the_same_hand(visit):
    assert visit("/uk/freecell/617/").one("header [hreflang=en]")["href"] == "/en/freecell/617/"


def test_the_content_security_policy_is_strict(client):
    policy = client.get("/en/freecell/")["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy


@pytest.mark.django_db
@pytest.mark.parametrize("language", ["uk", "en"])
@pytest.mark.parametrize(
    "path",
    [
        "freecell/",
        "freecell/hands/",
        "spider/rules/",
        "games/",
        "guides/",
        "about/",
        "privacy/",
        "solver/",
        "solver/?hand=1",
        "profile/",
        "sign-in/",
        "offline/",
        "refused/down/",
        "no/",
    ],
)
def test_each_page_has_a_title_and_one_heading(visit, language, path):
    page = visit(f"/{language}/{path}")
    assert (page.one("html")["lang"], len(page.all("h1"))) == (language, 1)
    assert page.text("title")


class TestSearchEngines:
    @pytest.fixture(autouse=True)
    def _on_a_ukrainian_domain(self, settings):
        settings.SITE_URL = "https://xn--80aikifvh.xn--j1amh"
        self.origin = settings.SITE_URL

    @pytest.mark.parametrize("path", ["/en/freecell/", "/en/freecell/617/", "/en/freecell/?a=b"])
    def test_every_hand_names_the_games_page_as_canonical(self, visit, path):
        page = visit(path)
        assert page.one("[rel=canonical]")["href"] == f"{self.origin}/en/freecell/"
        assert {link["hreflang"]: link["href"] for link in page.all("[rel=alternate]")} == {
            "uk": f"{self.origin}/uk/freecell/",
            "en": f"{self.origin}/en/freecell/",
            "x-default": f"{self.origin}/freecell/",
        }

    def test_the_default_address_leads_to_a_language(self, client):
        assert client.get("/freecell/")["Location"] == "/uk/freecell/"

    def test_a_shared_hand_opens_that_hand_and_has_a_picture(self, visit):
        page = visit("/uk/freecell/617/")
        assert page.one('[property="og:url"]')["content"] == f"{self.origin}/uk/freecell/617/"
        picture = page.one('[property="og:image"]')["content"]
        assert finders.find(picture.removeprefix(f"{self.origin}/static/"))
        assert 100 < len(page.one("[name=description]")["content"]) <= 160
        assert page.text("[data-hand-link]").startswith("приклад.укр")

    def test_structured_data_repeats_the_visible_questions(self, visit):
        page = visit("/uk/freecell/faq/")
        game, faq = (
            next(json.loads(tag.string) for tag in page.all("script") if kind in (tag.string or ""))
            for kind in ("VideoGame", "FAQPage")
        )
        assert (game["name"], game["url"]) == ("Солітер", f"{self.origin}/uk/freecell/")
        assert len(faq["mainEntity"]) == len(page.all(".guide h2[id]")) >= 10
        assert "FAQPage" not in visit("/uk/freecell/").response.text
        for question in faq["mainEntity"]:
            pair = f"{question['name']} {question['acceptedAnswer']['text']}"
            assert "".join(pair.split()) in page.text().replace(" ", "")

    @pytest.mark.django_db
    def test_the_sitemap_has_both_languages_and_robots_points_to_it(self, client):
        urls = [
            tag.text
            for tag in ElementTree.fromstring(client.get("/sitemap.xml").content).findall(
                "*/{*}loc"
            )
        ]
        assert {f"{self.origin}/{language}/freecell/" for language in ("uk", "en")} < set(urls)
        assert {f"{self.origin}/uk/{one}/" for one in ("spider/faq", "spider-2/daily")} < set(urls)
        pages = [Page(client.get(url.removeprefix(self.origin))) for url in urls]
        assert [page.one("[rel=canonical]")["href"] for page in pages] == urls
        assert len({page.text("title") for page in pages}) == len(urls)
        assert len({page.one("[name=description]")["content"] for page in pages}) == len(urls)
        assert f"Sitemap: {self.origin}/sitemap.xml" in client.get("/robots.txt").text

    @pytest.mark.parametrize(
        ("path", "words", "picture", "locale"),
        [
            ("/uk/klondike/rules/", "пасьянс косинка правила", "klondike", "uk_UA"),
            ("/uk/spider-2/", "пасьянс павук 2 масті", "spider", "uk_UA"),
            ("/en/klondike/", "klondike solitaire", "klondike", "en_GB"),
            ("/en/freecell/strategy/", "freecell solitaire strategy", "freecell", "en_GB"),
        ],
    )
    def test_a_page_has_the_words_searched_for(self, visit, path, words, picture, locale):
        page = visit(path)
        assert set(words.split()) <= set(re.findall(r"\w+", page.text("title").lower()))
        assert page.one('[property="og:locale"]')["content"] == locale
        assert page.one('[property="og:image"]')["content"].endswith(f"/share-{picture}.png")
        assert finders.find(f"site/share-{picture}.png")

    @pytest.mark.django_db
    def test_personal_pages_are_not_indexed(self, visit):
        assert visit("/en/profile/").one("[name=robots]")["content"] == "noindex"


class TestErrors:
    def test_400(self, client):
        response = client.get("/uk/freecell/", headers={"Host": "elsewhere.example"})
        assert (response.status_code, Page(response).text("h1")) == (
            400,
            "Не вдалося відкрити сторінку",
        )

    def test_413_for_an_oversized_form(self, client):
        page = Page(client.post("/uk/sign-in/", {"email": "x" * 200_000}))
        assert (page.status, page.text("h1")) == (413, "Забагато даних за один раз")

    def test_400_for_a_form_with_too_many_fields(self, client):
        response = client.post("/uk/sign-in/", {"email": ["x"] * 1001})
        assert (response.status_code, Page(response).text("h1")) == (
            400,
            "Не вдалося відкрити сторінку",
        )

    @pytest.mark.django_db
    def test_403(self, client, visit):
        client.force_login(User.objects.create_user("a@example.com"))
        assert visit("/admin/login/").text("h1") == "Ця сторінка вам недоступна"

    def test_404(self, visit):
        page = visit("/uk/nowhere/")
        assert (page.status, page.text("h1")) == (404, "Такої сторінки немає")
        assert page.one("header [hreflang=en]")["href"] == "/en/"

    def test_500(self, monkeypatch):
        monkeypatch.setattr("games.views.play.new_deal", lambda *arguments: 1 / 0)
        response = Client(raise_request_exception=False).get("/uk/freecell/")
        assert (response.status_code, Page(response).text("h1")) == (500, "У нас стався збій")


def test_the_sites_name_is_a_setting(settings, client, visit):
    settings.SITE_NAME = "Карти <&>"
    assert visit("/en/freecell/").text(".brand") == "Карти <&>"
    assert client.get("/en/manifest.webmanifest").json()["name"] == "Карти <&>"


def test_the_manifests_icons_exist(client):
    icons = client.get("/uk/manifest.webmanifest").json()["icons"]
    assert {icon["sizes"] for icon in icons} == {"192x192", "512x512"}
    assert all(finders.find(icon["src"].removeprefix("/static/")) for icon in icons)


@pytest.mark.parametrize(("language", "name"), [("en", "Solitaire"), ("uk", "Пасьянс")])
def test_the_site_is_not_named_as_one_of_its_games(client, language, name):
    assert client.get(f"/{language}/manifest.webmanifest").json()["name"] == name


@pytest.mark.parametrize("words", ["1 день", "364 дні", "365 днів"])
def test_a_cookies_days_take_the_form_of_their_number(visit, settings, words):
    settings.CSRF_COOKIE_AGE = int(words.split()[0]) * 24 * 3600
    assert f"вашого імені. Зберігається {words}." in visit("/uk/privacy/").text()


@pytest.mark.django_db
@pytest.mark.usefixtures("tasks_run_at_once")
def test_the_privacy_page_names_exactly_the_cookies_that_are_set(client, visit, finish, mailoutbox):
    visit("/en/freecell/")
    assert set(client.cookies) == {"csrftoken", "language", "played"}
    finish(WON)
    client.post("/en/freecell/", {"token": token_for(WON), "do": "random", "level": "hard"})
    visit("/en/solver/?hand=1")
    client.post("/en/announcements/0123abcd/dismiss/")
    client.post("/en/sign-in/", {"email": "a@example.com"})
    client.post(read_letter(mailoutbox[0].body)[0])
    assert set(client.cookies) == {name.text for name in visit("/en/privacy/").all("code")}


@pytest.mark.django_db
@pytest.mark.parametrize(
    ("path", "then"),
    [
        *(
            (path, path)
            for path in ("/en/about/", "/en/daily/2026-10-01/", "/en/solver/", "/en/circles/")
        ),
        ("/en/daily/a&b/", "/en/daily/a%26b/"),
        ("/en/freecell/617/", "/en/freecell/"),
        *(
            (f"/en/{page}/", "/en/profile/")
            for page in ("sign-in/code", "profile/restore", "refused/too-many", "no/such")
        ),
    ],
)
def test_signing_in_leads_back_to_any_page_worth_returning_to(visit, path, then):
    assert visit(path).one(".masthead .sign-in")["href"] == f"/en/sign-in/?next={then}"


@pytest.mark.django_db
def test_a_cyrillic_domain_is_read_in_its_own_letters_and_linked_in_punycode(client, settings):
    domain = "xn--80aikifvh.xn--j1amh"
    settings.SITE_URL, settings.CONTACT_EMAIL = f"https://{domain}", f"olha@{domain}"
    circle = client.post("/uk/circles/", {"title": "Рідня", "name": "Ольга"}).url
    pages = [Page(client.get(url)) for url in (circle, "/uk/about/", "/uk/privacy/")]
    for page in pages:
        assert ("приклад.укр" in page.text("main"), "xn--" in page.text("main")) == (True, False)
    assert pages[0].one("[data-invite]")["data-invite"].startswith(settings.SITE_URL)
    assert pages[1].one(f"a[href='mailto:olha@{domain}']")
