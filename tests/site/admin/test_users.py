"""Users and players in the admin."""

import pytest
from django.contrib.admin.models import CHANGE, LogEntry

from accounts.erasing import erase
from accounts.models import Player, User
from tests.markup import Page
from tests.staff import confirm

pytestmark = pytest.mark.django_db


def test_a_player_links_to_their_results(staff, winner):
    link = Page(staff.get("/admin/accounts/player/")).one(".field-results a")["href"]
    assert len(Page(staff.get(link)).all("#result_list tbody tr")) == 1


def test_a_player_shows_their_last_game_xp_and_counts(staff, winner):
    for row in (f"user/{winner.pk}", f"player/{winner.player.pk}"):
        page = Page(staff.get(f"/admin/accounts/{row}/change/"))
        assert page.text(".field-last_game .readonly").endswith("FreeCell, hand 2, won")
        assert page.text(".field-xp .readonly") == "780"
        assert page.text(".field-counts .readonly") == "FreeCell: 1 played, 1 won, 1 solved"


def test_a_deactivated_user_is_signed_out_and_an_admin_spares_themselves(staff, winner, visit):
    everyone = list(User.objects.values_list("pk", flat=True))
    staff.post("/admin/accounts/user/", {"action": "deactivate", "_selected_action": everyone})
    assert visit("/en/profile/").one(".who") is None
    assert staff.get("/admin/").status_code == 200


def test_deactivating_many_users_asks_first(staff):
    users = [User.objects.create_user(f"{name}@example.com").pk for name in "ab"]
    action = {"action": "deactivate", "_selected_action": users}
    question = Page(staff.post("/admin/accounts/user/", action))
    assert not User.objects.filter(is_active=False).exists()
    confirm(staff, question)
    assert User.objects.filter(is_active=False).count() == 2


def test_a_cyrillic_domain_is_shown_as_typed_and_leaves_the_history_with_its_user(client):
    user = User.objects.create_superuser("olha@пошта.укр")
    player = Player.objects.create(user=user)
    client.force_login(user)
    own = f"/admin/accounts/user/{user.pk}/"
    other = User.objects.create_user("other@example.com")
    for spelling in (user.email, str(user)):  # Earlier releases wrote the first.
        LogEntry.objects.create(user=other, action_flag=CHANGE, object_repr=spelling)
    client.post(f"{own}email/", {"email": "olha@приклад.укр", "confirmed": user.email})
    pages = [f"{own}change/", f"{own}history/", f"/admin/accounts/player/{player.pk}/change/"]
    for url in (*pages, "/admin/", "/uk/profile/", "/uk/profile/delete/", "/uk/sign-in/"):
        text = Page(client.get(url)).text("body")
        assert ("olha@приклад.укр" in text, "xn--" in text) == (True, False), url
    erase(User.objects.get(pk=user.pk), None)
    assert not LogEntry.objects.exists()
