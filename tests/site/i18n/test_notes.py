import re

import polib
import pytest
from django.conf import settings

from freecell_site.i18n.extract import source_messages
from freecell_site.i18n.rooms import Room, overflow, room_of
from tests.site.i18n.catalogues import entry

CONTROLS = "templates/games/play/controls.html"
UNDO = '{% translate "Undo" %}'


def extracted(root, sources):
    for name, source in sources.items():
        (root / name).parent.mkdir(parents=True, exist_ok=True)
        (root / name).write_text(source)
    (found,) = source_messages(root)
    return found


@pytest.mark.parametrize(
    ("path", "source", "where", "room"),
    [
        (CONTROLS, f'<p class="controls"><a>{UNDO}</a></p>', "a button under the", Room(10)),
        (CONTROLS, f'<p class="controls" aria-label="{UNDO}"></p>', "read aloud", None),
        (CONTROLS, f'<p data-my-game="{UNDO}"></p>', "a button under the", Room(10)),
        ("templates/site/about.html", f"<h2>{UNDO}</h2>", "a heading in the About page", None),
        ("templates/something/new.html", f"<button>{UNDO}</button>", "a button in a page", None),
        ("games/guides/topics.py", 'TOPICS = {"a": _("Undo")}', "one of three tabs", Room(10)),
        ("games/views/new.py", 'a = {"description": _(\n"Undo"\n)}', "a search engine", Room(160)),
    ],
)
def test_a_note_says_where_a_text_is_and_its_room(tmp_path, path, source, where, room):
    found = extracted(tmp_path, {path: source})
    assert found.comment.startswith(f"Where: {where}")
    assert room_of(found) == room


def test_no_authors_comment_gives_a_room_that_could_differ_from_the_notes():
    entries = polib.pofile(settings.BASE_DIR / "locale/uk/LC_MESSAGES/django.po")
    comments = [" ".join(one.comment.partition("Where:")[0].split()) for one in entries]
    assert any(comments)
    assert [one for one in comments if re.search(r"(?i)(about|up to) \w+ letters", one)] == []


def test_a_text_in_two_places_gets_the_tighter_room_and_keeps_its_authors_comment(tmp_path):
    sources = {
        "templates/400.html": "{# Translators: A verb. #}\n" + UNDO,
        CONTROLS: f'<p class="controls">{UNDO}</p>',
    }
    assert extracted(tmp_path, sources).comment.splitlines() == [
        "Translators: A verb.",
        "Where: a button under the cards; a page that reports an error.",
        "Room: up to 10 letters.",
    ]


@pytest.mark.parametrize(
    ("translation", "warning"),
    [
        ("<b>Nowa</b> gra", ""),
        ("Nowa gra tu", "it has 11 letters, and there is room for 10"),
        ("Ruch %(card)s", "it has 20 letters, and there is room for 10"),
        ("Cofnij", "“Cofnij” has 6 letters, and a word has room for 5"),
    ],
)
def test_length_counts_what_the_visitor_sees(translation, warning):
    assert overflow(entry("Text", translation), Room(10, word=5)) == warning
