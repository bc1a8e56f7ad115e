import pytest
from django.utils import translation

from freecell_site.i18n.checks import awaits_review, is_shown, problems
from freecell_site.i18n.compile import merged
from tests.site.i18n.catalogues import catalogue, entry

OLD, NEW = "Can every hand be won?", "Can every deal be won?"
POLISH = "Czy każde rozdanie da się wygrać?"


def after_change(before, *texts):
    return merged(catalogue(before), catalogue(*map(entry, texts)))


def test_a_corrected_word_keeps_its_translation_until_it_is_reviewed(install):
    ukrainian = after_change(entry(OLD, "Чи кожен пасьянс можна скласти?"), NEW)
    install(uk=ukrainian, pl=catalogue(entry(OLD, POLISH)))
    for code, text in {"uk": "Чи кожен пасьянс можна скласти?", "pl": POLISH}.items():
        with translation.override(code):
            assert translation.gettext(NEW) == text
    assert ukrainian[0].previous_msgid == OLD


def test_a_review_is_due_at_once_in_ukrainian_and_may_wait_in_another_language():
    changed = after_change(entry(OLD, POLISH), NEW)
    (problem,) = problems(changed)
    assert "the English has changed" in problem
    assert problems(changed, part_of=catalogue(entry(NEW))) == []


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("A game holds at most 500 moves.", "A game holds at most 900 moves."),
        ("You won in %(moves)s moves today", "You won in %(count)s moves today"),
        ("Read <b>all the rules</b> first", "Read all the rules first"),
    ],
)
def test_a_translation_that_would_mislead_is_kept_for_review_but_not_shown(old, new):
    (changed,) = after_change(entry(old, f"PL {old}"), new)
    assert (changed.msgstr, awaits_review(changed), is_shown(changed)) == (f"PL {old}", True, False)


def test_a_new_text_takes_no_other_translation():
    (new,) = after_change(entry(OLD, POLISH), "Is my game saved when I leave?")
    assert (new.msgstr, new.fuzzy) == ("", False)


def test_a_text_that_is_still_used_lends_nothing_to_its_like():
    assert [one.msgstr for one in after_change(entry(OLD, POLISH), NEW, OLD)] == ["", POLISH]


def test_small_corrections_that_add_up_are_measured_from_what_was_translated():
    (once,) = after_change(entry(OLD, POLISH), NEW)
    (twice,) = after_change(once, "Can every deal be lost?")
    assert (twice.previous_msgid, is_shown(twice)) == (OLD, False)


def test_a_translators_own_doubt_is_not_shown_after_a_correction_either():
    (changed,) = after_change(entry(OLD, POLISH, flags=["fuzzy"]), NEW)
    assert (changed.msgstr, is_shown(changed)) == (POLISH, False)
