import re

from django.core.management import call_command

from tests.site.i18n.catalogues import catalogue, entry

FAQ, MENU = "templates/guides/spider/faq.html", "templates/games/dialogs/menu.html"


def test_a_translator_sees_progress_what_to_do_first_and_what_may_not_fit(install, capsys):
    install(
        uk=catalogue(
            entry("Why?", "Чому?", FAQ),
            entry("Easy", "Легко", MENU),
            entry("Undo", "Скасувати"),
            entry("Hint", "Підказка", comment="Room: up to 8 letters."),
        ),
        pl=catalogue(entry("Why?"), entry("Easy"), entry("Hint", "Podpowiedź")),
    )
    call_command("check_catalogues", "pl")
    assert re.sub(r"Line \d+", "Line N", capsys.readouterr().out).splitlines() == [
        "pl: 1 of 4 translated. It is a draft, seen only by its URL.",
        "  Texts of the interface (steps 1 to 3) left to do: 2",
        "  1. The table and the cards: 1 of 2",
        "  2. Windows, settings and lessons: 0 of 1",
        "  5. The long guides, Privacy and About: 0 of 1",
        "  Do these first:",
        "    Not in your file until update_catalogues is run, “Undo”",
        "    Line N, “Easy”",
        "    Line N, “Why?”",
        "pl: Line N, “Hint” may not fit: it has 10 letters, and there is room for 8",
        "Every translation is in order.",
    ]
