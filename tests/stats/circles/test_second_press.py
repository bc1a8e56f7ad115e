from accounts.models import Player
from games.models import RaceName
from stats.circles.models import Circle
from tests.accounts.forms import filled
from tests.markup import Page
from tests.stats.circles.people import Person, family, invitation, names, url


def test_starting(twice):
    ann = Person()
    answer = twice(ann, filled(ann.open("/en/circles/"), title="Family", name="Ann"))
    assert names(ann.open(answer.url)) == ["Ann"]
    assert (Circle.objects.count(), Player.objects.count()) == (1, 1)


def test_joining(twice):
    (page, _), bob = family(), Person()
    answer = twice(bob, filled(bob.open(invitation(page)), name="Bob"))
    assert names(bob.open(answer.url)) == ["Ann", "Bob"]


def test_settings(twice):
    page, ann, bob, _ = family("Bob", "Cat")
    for action in ("settings", "remove", "replace"):
        after = ann.open(twice(ann, ann.form(page, action, name="Nan", title="Ours")).url)
    assert (after.text("h1"), names(after)) == ("Ours", ["Nan", "Cat"])
    assert invitation(after) != invitation(page)
    form = ann.form(page, "replace")
    shown = invitation(ann.open(ann.post(*form).url))
    assert invitation(ann.open(ann.post(*form).url)) == shown
    bob.join(ann.open(url(page)), "Bob")
    for person, action in ((bob, "leave"), (ann, "delete")):
        answer = twice(person, person.form(page, action))
        assert "no longer among yours" in person.open(answer.url).text(".message")
    assert not Circle.objects.exists()


def test_a_name_for_races(twice):
    _, ann = family()
    twice(ann, filled(ann.open("/en/profile/races/"), name="Ann"))
    assert RaceName.objects.get().name == "Ann"


def test_a_step_from_a_stale_page_can_be_tried_again(db):
    page, ann, _ = family("Bob")
    for action in ("remove", "replace", "leave", "delete"):
        address, fields = ann.form(page, action)
        refusal = Page(ann.post(address, fields | {"csrfmiddlewaretoken": "x" * 64}))
        assert ann.open(refusal.link("Try again")).one(f"form[action='{address}']")
