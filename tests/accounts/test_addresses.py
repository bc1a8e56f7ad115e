"""Addresses as people paste and type them. Every form that takes one uses this field."""

import pytest
from django.core.exceptions import ValidationError
from django.core.management import CommandError, call_command
from django.utils import translation

from accounts.forms import AddressField
from accounts.models import User
from tests.markup import Page
from tests.staff import owners_browser

ADDRESS = "olha.b@gmail.com"


def problem_with(typed):
    with pytest.raises(ValidationError) as caught:
        AddressField().clean(typed)
    with translation.override("en"):
        return caught.value.messages[0]


@pytest.mark.parametrize(
    "mark",
    "\u200e\u200f\u202a\u202c\u2066\u2069\u200b\u200d\u2060\ufeff\xad\ufe0f\u3164",
    ids=ascii,
)
def test_an_invisible_mark_is_dropped_wherever_it_is(mark):
    text = f"Olha <{ADDRESS}>"
    typed = (text[:place] + mark + text[place:] for place in range(len(text) + 1))
    assert {AddressField().clean(one) for one in typed} == {ADDRESS}


@pytest.mark.parametrize("space", " \t\xa0\u2009\u202f\u3000", ids=ascii)
def test_spaces_are_dropped_unless_they_part_two_letters(space):
    assert AddressField().clean(" Olha. B @ gmail. com ".replace(" ", space)) == ADDRESS
    for typed in ("olha b@gmail.com", "olha@gmail com"):
        assert "There is a space" in problem_with(typed.replace(" ", space))


@pytest.mark.parametrize(
    ("typed", "said"),
    [
        ("olha@gmаil.com", "“а” is Cyrillic here: olha@gm[а]il.com."),
        ("olha@xn--gmil-63d.com", "“а” is Cyrillic here: olha@gm[а]il.com."),
        ("olha@gmail.Сom", "“с” is Cyrillic here: olha@gmail.[с]om."),
        ("olha@gmail.сом", "“с” is Cyrillic here: olha@gmail.[сом]."),
        ("olha@і.ua", "“і” is Cyrillic here: olha@[і].ua."),
        ("olha@ukr.nеt", "“е” is Cyrillic here: olha@ukr.n[е]t."),
        ("оlhа@ukr.net", "“о” is Cyrillic here: [о]lh[а]@ukr.net."),
        ("olha@пpиклад.укр", "“p” is Latin here: olha@п[p]иклад.укр."),
    ],
)
def test_a_stray_letter_is_named(typed, said):
    assert said in problem_with(typed)


@pytest.mark.parametrize(
    "domain", ["приклад.укр", "пошта.com.ua", "mail.приклад.укр", "оса.ua", "straße.de", "aあ.jp"]
)
def test_a_domain_in_another_alphabet_is_no_slip(domain):
    assert AddressField().clean(f"olha@{domain}").isascii()


@pytest.mark.django_db
def test_the_form_gives_back_the_letters_that_a_browser_sent_as_punycode(client):
    page = Page(client.post("/uk/sign-in/", {"email": "olha@xn--gmil-63d.com"}))
    assert "«а»" in page.text("#problem")
    assert page.one("#email")["value"] == "olha@gmаil.com"


@pytest.mark.django_db
def test_the_admin_and_its_command_read_addresses_alike():
    call_command("make_admin", f"\u202a{ADDRESS}\u202c")
    assert User.objects.get().email == ADDRESS
    with pytest.raises(CommandError, match="“а” is Cyrillic"):
        call_command("make_admin", "olha@gmаil.com")
    found = owners_browser().get("/admin/accounts/user/", {"q": f"\u200e{ADDRESS}\xa0"})
    assert ADDRESS in Page(found).text("#result_list")
