import pytest
from django.http import HttpResponse

from freecell_site.i18n.drafts import PUBLIC_HEADER, is_prose, is_public
from freecell_site.i18n.middleware import LanguageMiddleware
from freecell_site.i18n.progress import indexed_languages, public_languages
from tests.site.i18n.catalogues import catalogue, entry

SCORE = "templates/guides/shared/score.html"


@pytest.fixture
def site_languages(install):
    """Polish is a draft. Czech has the interface, but lacks a chapter that the FAQs include."""
    install(
        uk=catalogue(entry("Undo", "Скасувати"), entry("Points", "Бали", SCORE)),
        pl=catalogue(entry("Undo"), entry("Points", "Punkty", SCORE)),
        cs=catalogue(entry("Undo", "Zpět"), entry("Points", "", SCORE)),
    )


def visit(request):
    return LanguageMiddleware(lambda request: HttpResponse(request.LANGUAGE_CODE))(request)


def test_a_language_is_offered_once_its_interface_is_translated(site_languages):
    assert [code for code, _name in public_languages()] == ["uk", "en", "cs"]


def test_a_page_is_indexed_only_where_all_that_it_includes_is_translated(site_languages):
    assert indexed_languages("guides/freecell/strategy.html") == ["uk", "en", "cs"]
    assert indexed_languages("guides/freecell/faq.html") == ["uk", "en"]


def test_a_draft_opens_by_its_url_but_is_neither_indexed_nor_remembered(site_languages, rf):
    draft, public = visit(rf.get("/pl/freecell/")), visit(rf.get("/cs/freecell/"))
    assert (draft.text, draft["X-Robots-Tag"], list(draft.cookies)) == ("pl", "noindex", [])
    assert (public.get("X-Robots-Tag"), public.cookies["language"].value) == (None, "cs")


@pytest.mark.parametrize(
    ("headers", "language"),
    [
        ({"Accept-Language": "pl-PL,pl;q=0.9,en;q=0.8"}, "en"),
        ({"Accept-Language": "pl"}, "uk"),
        ({"Accept-Language": "pl,cs;q=0.5"}, "cs"),
        ({"Accept-Language": "en", "Cookie": "language=pl"}, "en"),
    ],
)
def test_nobody_is_led_to_a_draft(site_languages, rf, headers, language):
    assert visit(rf.get("/", headers=headers)).text == language


@pytest.mark.parametrize(
    ("gaps", "was_public", "expected"),
    [(0, False, True), (1, False, False), (2, True, True), (3, True, False)],
)
def test_a_public_language_outlasts_a_few_new_texts(gaps, was_public, expected):
    polish = catalogue(*(entry(f"Text {n}", "" if n < gaps else "Tekst") for n in range(20)))
    if was_public:
        polish.metadata[PUBLIC_HEADER] = "yes"
    assert is_public(polish, polish) is expected


@pytest.mark.parametrize(
    ("path", "expected"),
    [
        ("templates/games/guides/page.html", False),
        ("templates/something/new.html", False),
        ("templates/guides/spider/short/spider-1.html", True),
        ("templates/site/about.html", True),
    ],
)
def test_a_guides_frame_is_interface_and_its_prose_is_not(path, expected):
    assert is_prose(entry("Text", file=path)) is expected
