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


@pytest.mark.parametrize(
    ("pasted", "meant"),
    [
        ("Tips:\r\n•\tone\r\n•\ttwo\r\nThe end.", "Tips:\n\n- one\n- two\n\nThe end."),
        ("\uf0b7\tone\no\tinner\no\tnext\n\uf0b7\ttwo", "- one\n  - inner\n  - next\n- two"),
        ("\t●\xa0one\n\t●\xa0two", "- one\n- two"),
        ("▪ one\n▪ two", "- one\n- two"),
        ("–\tone\n–\ttwo", "- one\n- two"),
        ("1.\tone\n2.\ttwo\nThe end.", "1. one\n2. two\n\nThe end."),
        ("\ufeff##\xa0Title\n\xa0\n-\xa0one\n\n>\u202fa", "## Title\n\n- one\n\n> a"),
        ("**Aces\xa0**first, **b *c* d** e **f**", "**Aces**\xa0first, __b *c* d__ e __f__"),
        ("a\vb\u2028c", "a\nb\nc"),
        (
            "Days:\nDay\tWins\nMonday\t3\nSo.",
            "Days:\n\n| Day | Wins |\n|-|-|\n| Monday | 3 |\n\nSo.",
        ),
        ("a![][image1]\n\n[image1]: <data:image/png;base64,AAAA>", "a"),
        ("See www.example.com/a.", "See [www.example.com/a](https://www.example.com/a)."),
        ("To olha@приклад.укр.", "To [olha@приклад.укр](mailto:olha@приклад.укр)."),
        ("(WWW.приклад.укр)", "([WWW.приклад.укр](https://WWW.приклад.укр))"),
    ],
)
def test_a_word_processors_text_comes_out_as_meant(pasted, meant):
    assert to_html(pasted) == to_html(meant)


@pytest.mark.parametrize(
    "text",
    [
        "2027. A new year",
        "617) is hard\n11982) is lost",
        "— Hello, she said.\n— Hello.",
        "№\xa0617, the end.It is www. or awww.so.no",
        "2 ** 3 ** 4",
        "• • •",
    ],
)
def test_plain_words_stay_as_they_are(text):
    soup = parsed(text)
    assert ({tag.name for tag in soup()} <= {"p", "br"}, soup.text.strip()) == (True, text)


def test_code_is_left_alone():
    code = "•\ta\tb\n2027. \tc\td\n"
    assert parsed(f"• a\n```\n{code}```\n• b").code.text == code


def test_a_headings_id_is_not_shown_and_its_contents_link_works():
    soup = parsed("[Start](#unsent)\n\n# **How** to start {#unsent}")
    assert (soup.h2.text, soup.h2["id"]) == ("How to start", "part-unsent")
    assert soup.a["href"] == "#part-unsent"
