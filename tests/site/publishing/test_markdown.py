import pytest
from bs4 import BeautifulSoup

from freecell_site.publishing import markdown
from freecell_site.publishing.markdown import opening, to_html
from freecell_site.publishing.slugs import LONGEST, slug_from

RAW_HTML = [
    "<script>alert(1)</script>",
    "<img src=x onerror=alert(1)>",
    '<a href="javascript:alert(1)" onclick="alert(1)">x</a>',
    '<svg onload="alert(1)"><style>*{}</style></svg>',
    '<iframe srcdoc="<script>alert(1)</script>"></iframe>',
    '<form action="https://example.com"><p id="setup" style="color: red">x',
]
MARKS = [
    "[x](javascript:alert(1))",
    "[x](JaVa&#83;cript:alert(1))",
    "[x](data:image/png;base64,AAAA)",
    "[x](intent://example.com)",
    "<javascript:alert(1)>",
    "![x](data:image/png;base64,AAAA)",
    "[x][1]\n\n[1]: vbscript:alert(1)",
    "[x](https://example.com '\" onfocus=\"alert(1)')",
    '```"><script>alert(1)</script>\nx\n```',
]


def parsed(text):
    return BeautifulSoup(to_html(text), "html.parser")


def assert_harmless(soup):
    for tag in soup.find_all():
        assert tag.name in {"p", "a", "pre", "code"}
        assert set(tag.attrs) <= {"href", "title", "rel", "tabindex"}
        assert tag.get("href", "https://").startswith("https://")


@pytest.mark.parametrize("text", RAW_HTML + MARKS)
def test_no_text_can_run_or_load_anything(text):
    assert_harmless(parsed(text))


@pytest.mark.parametrize("text", RAW_HTML)
def test_the_sanitiser_holds_even_if_the_parser_lets_html_through(text, monkeypatch):
    monkeypatch.setitem(markdown._PARSER.options, "html", True)
    assert_harmless(BeautifulSoup(to_html.__wrapped__(text), "html.parser"))


def test_html_is_shown_as_it_was_typed():
    assert parsed("1 < 2 & <b>3</b>").p.text == "1 < 2 & <b>3</b>"


@pytest.mark.parametrize(
    ("text", "selector"),
    [
        ("**a** *b*", "strong + em"),
        ("3. a\n4. b", "ol[start='3'] > li + li"),
        ("> a", "blockquote p"),
        ("a\nb", "p > br"),
        ("\tA pasted paragraph", "p"),
        ("| a |\n| - |\n| b |", "div[tabindex='0'] > table td"),
        ("[a](/uk/daily/)", "a[href='/uk/daily/']"),
        ("[a](example.com/b)", "a[href='https://example.com/b']"),
        ("See https://example.com.", "a[href='https://example.com']"),
        ("![a](https://example.com/b.png)", "a[href='https://example.com/b.png']"),
    ],
)
def test_marks_become_markup(text, selector):
    assert parsed(text).select_one(selector)


def test_headings_start_under_the_title_and_skip_no_level():
    assert [one.name for one in parsed("# a\n#### b\n# c").find_all()] == ["h2", "h3", "h2"]


def test_the_opening_is_whole_words_with_no_marks():
    assert opening("# Title\n\n**Free** [cells](/a/)\nhelp.\n\nA lot.") == "Free cells help. A lot."
    assert opening("пасьянс " * 99) == " ".join(["пасьянс"] * 20) + "…"


def test_a_slug_is_the_title_in_latin_letters():
    assert (
        slug_from("Як скласти пасьянс № 617: п’ять порад") == "yak-sklasty-pasians-617-piat-porad"
    )
    assert len(slug_from("щ" * 150)) == LONGEST
