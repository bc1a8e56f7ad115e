from django.utils import translation

from tests.site.i18n.catalogues import catalogue, entry

LITHUANIAN = (
    "nplurals=3; plural=(n%10==1 && n%100!=11 ? 0 : n%10>=2 && (n%100<10 || n%100>=20) ? 1 : 2);"
)


def plural(word, *forms):
    return entry(word, msgid_plural=f"{word}s", msgstr_plural=dict(enumerate(forms)))


def test_an_untranslated_plural_follows_english_and_a_translated_one_its_own_rule(install):
    install(
        uk=catalogue(plural("move", "хід", "ходи"), plural("card", "карта", "карти")),
        lt=catalogue(plural("card", "korta", "kortos", "kortų"), plurals=LITHUANIAN),
    )
    with translation.override("lt"):
        moves = [translation.ngettext("move", "moves", count) for count in (1, 2, 10, 21)]
        cards = [translation.ngettext("card", "cards", count) for count in (1, 2, 10, 21)]
    assert moves == ["move", "moves", "moves", "moves"]
    assert cards == ["korta", "kortos", "kortų", "korta"]
