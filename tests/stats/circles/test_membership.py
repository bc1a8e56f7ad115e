import json
from datetime import timedelta
from functools import partial

import pytest
from django.contrib.admin.models import LogEntry
from django.utils import timezone

from accounts import restore_links
from accounts.models import Player, User
from accounts.players import merge_guests
from freecell_site.lib.name_field import tidy
from games.models import RaceName
from games.records.absent_guests import forget_absent_guests
from stats.circles import membership
from stats.circles.models import Circle, Member
from tests.accounts.forms import filled
from tests.markup import Page
from tests.staff import confirm, staff_browser
from tests.stats.circles.people import Person, family, invitation, names, url
from tests.together import at_once

pytestmark = pytest.mark.django_db
HOSTILE = '<i x="y">&amp;'


def sign_in(person, email="ann@example.com"):
    """Where the site's own sign-in ends."""
    user = User.objects.get_or_create(email=email)[0]
    person.force_login(user)
    person.open("/en/profile/")
    return user


def test_opening_an_invitation_joins_nobody_and_shows_no_member():
    page, _ = family()
    preview = Person().open(invitation(page))
    assert "Family" in preview.text("title")
    assert "Ann" not in preview.response.text
    assert (Member.objects.count(), Player.objects.count()) == (1, 1)


def test_guests_start_and_join_and_the_link_then_leads_to_the_circle():
    page, _, bob = family("Bob")
    assert names(bob.open(invitation(page))) == ["Ann", "Bob"]
    assert bob.open("/en/profile/").one("[data-circle] a")["href"] == url(page)
    assert bob.open("/en/circles/").one("[name=name]")["value"] == "Bob"


def test_signing_in_leads_back_to_the_circles_page_that_it_began_on():
    page, founder = family()
    for path in (url(page), f"{url(page)}settings/", "/en/circles/"):
        assert Page(founder.get(path)).one(".sign-in")["href"] == f"/en/sign-in/?next={path}"


def test_the_founder_chooses_the_game():
    page = Person().start(variant="golf")
    assert page.one("#day a.button")["href"].startswith("/en/golf/daily/")
    assert "Choose a game" in Person().start(variant="chess").text(".problem")


@pytest.mark.parametrize("ending", ["", "settings/", "replay/2026-07-10/1/"])
def test_to_anybody_else_a_circle_is_as_one_that_is_not_there(ending):
    page, _ = family()
    (other := Person()).start("Other")
    for stranger in (Person(), other):
        seen = stranger.open(url(page) + ending)
        missing = stranger.open(f"/en/circles/{'0' * 24}/{ending}")
        assert (seen.status, seen.text("main")) == (404, missing.text("main"))
    assert Circle.objects.first().invitation not in url(page)


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("  Баба\u00a0\tОля\r\n", "Баба Оля"),
        ("\ufeffОле\u200bксі\u0438\u0306", "Олексій"),
        ("\u202eAnn\x00", "Ann"),
        ("👩\u200d🌾", "👩\u200d🌾"),
        ("\u3164 \u2800\u200d \u0301", ""),
    ],
)
def test_a_name_as_pasted_is_the_name_as_meant(typed, meant):
    assert tidy(typed) == meant


@pytest.mark.parametrize(
    ("name", "problem"),
    [(" ", "Type something"), ("я" * 25, "at most 24"), (" aNN ", "has that name")],
)
def test_a_name_that_will_not_do_is_kept_with_the_reason(name, problem):
    page, _ = family()
    answer = Person().join(page, name)
    assert (answer.status, answer.one("[name=name]")["value"]) == (400, name)
    assert problem in answer.text(".problem")
    assert Player.objects.count() == 1
    assert names(Person().join(page, "я" * 24)) == ["Ann", "я" * 24]


@pytest.mark.parametrize("again", ["Мар’яна-Ія ❤️", "марʼяна – ія ❤", "МАР`ЯНА ІЯ ❤"])
def test_a_name_from_another_keyboard_is_the_same_name(again):
    page, *_ = family("Мар'яна-Ія ❤")
    assert "has that name" in Person().join(page, again).text(".problem")


def test_names_and_titles_are_text_everywhere(client, set_clock):
    page = (ann := Person()).start(HOSTILE, HOSTILE)
    win = ann.wins(60)
    member, circle = Member.objects.get(), Circle.objects.get()
    client.force_login(User.objects.create_superuser("admin@example.com"))
    (bob := Person()).join(page, HOSTILE.upper() + "2")
    addresses = ["/en/circles/", "/en/profile/", f"/en/wins/{win.play_id.hex}/", url(page)]
    addresses += [url(page) + "settings/", f"{url(page)}replay/2026-07-10/{member.pk}/"]
    pages = [*map(ann.open, addresses), Person().open(invitation(page))]
    pages.append(Page(client.get(f"/admin/stats/circle/{circle.pk}/change/")))
    assert [HOSTILE in one.text("html") and not one.one("[x=y]") for one in pages] == [True] * 8
    assert names(bob.open(url(page)))[0] == HOSTILE
    assert HOSTILE in page.one("[data-share]")["data-share"]


def test_the_limits_say_what_they_are(monkeypatch, settings):
    assert (membership.MOST_MEMBERS, membership.MOST_CIRCLES) == (50, 10)
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    monkeypatch.setattr(membership, "MOST_CIRCLES", 1)
    page, ann, _ = family("Bob")
    assert "can have 2 members" in Person().join(page, "Cat").text(".problem")
    assert "at most 1 circle" in ann.start("Second").text(".problem")
    other = Person().start("Other", "Dan")
    assert "at most 1 circle" in ann.join(other, "Ann").text(".problem")
    settings.ACCOUNT_RATE_LIMITS = {"start_circle": "2/h/ip", "join_circle": "1/h/ip"}
    for refused in (Person().start("Third"), Person().join(other, "Eve")):
        assert (refused.status, "in an hour" in refused.text(".problem")) == (429, True)
    assert (Circle.objects.count(), Player.objects.count()) == (2, 3)


@pytest.mark.django_db(transaction=True)
def test_of_two_who_want_the_last_place_one_gets_it(monkeypatch):
    monkeypatch.setattr(membership, "MOST_MEMBERS", 2)
    page, _ = family()
    forms = [(one := Person(), filled(one.open(invitation(page)), name=name)) for name in "BC"]
    answers = at_once(*(partial(one.post, *form) for one, form in forms))
    assert sorted(answer.status_code for answer in answers) == [302, 400]


def test_only_the_founder_changes_the_circle():
    page, ann, bob = family("Bob")
    actions = ("settings", "replace", "delete")
    forms = [ann.form(page, action, name="Bob", title="Ours") for action in actions]
    forms.append((f"{url(page)}remove/", {"subject": Member.objects.first().pk}))
    for address, fields in forms:
        bob.post(address, fields | {"csrfmiddlewaretoken": bob.cookies["csrftoken"].value})
    after = ann.open(url(page))
    assert (after.text("h1"), invitation(after)) == ("Family", invitation(page))
    assert names(after) == ["Ann", "Bob"]
    offered = bob.open(forms[0][0])
    assert [one["action"].split("/")[-2] for one in offered.all("main form")] == [
        "settings",
        "leave",
    ]
    assert not offered.one("[name=title]")


def test_a_removed_member_stays_out_until_the_link_is_replaced():
    page, ann, bob = family("Bob")
    ann.send(ann.form(page, "remove"))
    sign_in(bob)
    assert [bob.open(one).status for one in (url(page), invitation(page))] == [404, 404]
    renewed = Page(ann.send(ann.form(page, "replace")))
    assert Person().open(invitation(page)).status == 404
    assert names(bob.join(renewed, "Bob")) == ["Ann", "Bob"]


def test_a_name_is_changed_but_not_to_another_members():
    page, _, bob = family("Bob")
    assert "has that name" in bob.send(bob.form(page, "settings", name="ann")).text
    assert names(Page(bob.send(bob.form(page, "settings", name="BOB")))) == ["Ann", "BOB"]


def test_a_circle_outlives_its_founder_and_ends_with_its_last_member():
    page, ann, bob, cat = family("Bob", "Cat")
    sign_in(ann)
    ann.send(filled(ann.open("/en/profile/delete/")))
    assert names(Page(bob.send(bob.form(page, "settings", name="Bob", title="Ours")))) == [
        "Bob",
        "Cat",
    ]
    bob.send(bob.form(page, "leave"))
    assert cat.open(url(page)).text("h1") == "Ours"
    cat.send(filled(cat.open("/en/profile/delete/")))
    assert not Circle.objects.exists()


def test_a_guest_who_is_forgotten_leaves_even_if_their_times_stay():
    page, ann, bob = family("Bob")
    long_ago = timezone.now() - timedelta(days=500)
    ann.wins(60, finished_at=long_ago)
    Player.objects.filter(pk=ann.player.pk).update(created_at=long_ago, renewed_at=long_ago)
    forget_absent_guests()
    assert names(bob.open(url(page))) == ["Bob"]


@pytest.mark.parametrize("first_to_sign_in", [0, 1])
def test_memberships_follow_a_guest_into_an_account_without_doubling(first_to_sign_in):
    page, phone, _, laptop = family("Bob", "Ann again")
    laptop.start("Club")
    for device in [phone, laptop][:: -1 if first_to_sign_in else 1]:
        sign_in(device)
    assert names(laptop.open(url(page))) == ["Ann", "Bob"]
    assert laptop.form(page, "delete")
    assert "ann@example.com" not in laptop.open(url(page)).text("main")
    data = json.loads(phone.get("/en/profile/data/").getvalue())
    assert [(one["title"], one["name"]) for one in data["circles"]] == [
        ("Family", "Ann"),
        ("Club", "Ann"),
    ]


def test_a_guest_whose_circle_has_moved_to_an_account_is_told_so():
    page, ann = family()
    merge_guests(User.objects.create_user("ann@example.com"), [ann.player.guest_key])
    for address in (url(page), invitation(page)):
        assert "safe in your account" in ann.open(address).text("[data-notice=moved]")
    sign_in(ann)
    assert names(ann.open(url(page))) == ["Ann"]


def test_a_restore_link_brings_back_a_guest_who_has_only_a_circle():
    page, ann = family()
    (new_phone := Person()).join(page, "Ann again")
    staff = User.objects.create_superuser("admin@example.com")
    key = restore_links.issue(ann.player, staff, "seed")[1]
    new_phone.send(filled(new_phone.open(restore_links.url("", "en", key))))
    assert new_phone.open(url(page)).text("[data-member].own") == "Ann"
    assert Member.objects.count() == 1


def test_an_admin_finds_a_circle_and_deletes_it(client, visit):
    _, ann, _ = family("Богдан")
    Person().start("Other", "Dan")
    client.force_login(User.objects.create_superuser("admin@example.com"))
    for term in ("fam", "богд", f"Guest {ann.player.pk}"):
        found = visit("/admin/stats/circle/", data={"q": term}).all("tbody .field-title")
        assert [one.text for one in found] == ["Family"]
    circle = Circle.objects.get(title="Family")
    assert circle.invitation not in client.get(f"/admin/stats/circle/{circle.pk}/change/").text
    client.post(f"/admin/stats/circle/{circle.pk}/delete/", {"post": "yes"})
    assert [member.name for member in Member.objects.all()] == ["Dan"]


def test_staff_mend_one_title_or_name_and_the_circle_stays():
    page, ann, rude = family("Rude")
    circle, member = Circle.objects.get(), Member.objects.get(name="Rude")
    own, named = f"/admin/stats/circle/{circle.pk}/", f"/admin/stats/member/{member.pk}/"
    reader, staff = staff_browser("view_circle"), staff_browser("change_circle", "delete_circle")
    for address in (f"{own}change/", f"{named}change/", f"{named}delete/"):
        assert reader.post(address, {"title": "X", "name": "X", "post": "yes"}).status_code == 403
    assert Page(staff.get(f"{own}change/")).one(f"[href='{named}change/']").text == "Rude"
    assert "has that name" in staff.post(f"{named}change/", {"name": "ANN"}).text
    assert staff.post(f"{named}change/", {"name": " Bob "}).url == f"{own}change/"
    staff.post(f"{own}change/", {"title": "Friends"})
    after = ann.open(url(page))
    assert (after.text("h1"), names(after)) == ("Friends", ["Ann", "Bob"])
    staff.post(f"{named}delete/", {"post": "yes"})
    assert rude.open(invitation(page)).status == 404
    assert names(ann.open(url(page))) == ["Ann"]
    staff.post(f"{own}delete/", {"post": "yes"})
    assert not Circle.objects.exists()


def test_staff_see_whom_they_delete_and_a_second_press_changes_nothing():
    family("Rude")
    staff = staff_browser("change_circle", "delete_circle")
    circle, member = Circle.objects.get(), Member.objects.get(name="Rude")
    chosen = {"action": "delete_selected", "_selected_action": circle.pk}
    assert f"{circle}: Ann, Rude" in Page(staff.post("/admin/stats/circle/", chosen)).text()
    question = Page(staff.get(f"/admin/stats/member/{member.pk}/delete/"))
    assert question.text("#content b") == f"Rude, in the circle “{circle}”"
    assert [confirm(staff, question).status for _ in range(2)] == [200, 200]
    assert [one.name for one in Member.objects.all()] == ["Ann"]
    assert "Rude" not in LogEntry.objects.get().object_repr


@pytest.mark.parametrize("typed", ["мар'яна ів", "МАРʼЯНА", "Мар’яна\xa0 Ів\u200e"])
def test_staff_find_a_name_however_it_is_typed(typed):
    family("Мар’яна Іванівна")
    page = Page(staff_browser("view_circle").get("/admin/stats/circle/", {"q": typed}))
    assert len(page.all("#result_list tbody tr")) == 1


def test_staff_find_and_delete_a_name_in_races():
    _, ann, bob = family("Bob")
    for person, name in [(ann, "Грубіян"), (bob, "Bob")]:
        RaceName.objects.create(player=person.player, name=name)
    staff = staff_browser("view_racename", "delete_racename")
    [found] = Page(staff.get("/admin/games/racename/", {"q": "груб"})).all("tbody .field-name a")
    staff.post(found["href"].replace("/change/", "/delete/"), {"post": "yes"})
    assert [one.name for one in RaceName.objects.all()] == ["Bob"]
