"""What staff may see and change."""

import pytest

from accounts.models import User
from games.models import RaceName, Result
from tests.markup import Page
from tests.site.admin.lists import listed
from tests.staff import staff_browser

pytestmark = pytest.mark.django_db


def test_an_admin_cannot_take_their_own_rights_away(staff):
    saved = staff.post(f"/admin/accounts/user/{User.objects.get().pk}/change/", {})
    assert saved.status_code == 403
    assert User.objects.filter(is_active=True, is_staff=True, is_superuser=True).exists()


class TestLimitedRights:
    def test_results_alone_show_no_address(self, winner):
        moderator = staff_browser("change_result")
        row = f"games/result/{Result.objects.get().pk}/change/"
        for url in ("", "games/result/", row):
            page = Page(moderator.get(f"/admin/{url}"))
            assert (page.status, "winner@" in page.response.text) == (200, False)
            assert page.all("#site-figures, a[href^='/admin/accounts']") == []
        assert listed(moderator, q="winner@") == []
        assert listed(moderator, q=f"Player {winner.player.pk}") == ["2"]

    @pytest.mark.parametrize("model", ["stats/circle", "games/racename"])
    def test_names_alone_are_not_found_by_address(self, client, winner, model):
        client.post("/en/circles/", {"title": "Family", "name": "Ann"})
        RaceName.objects.create(player=winner.player, name="Ann")
        url, jobs = f"/admin/{model}/", ("view_circle", "view_racename")
        moderator, trusted = staff_browser(*jobs), staff_browser(*jobs, "view_player")
        assert [len(listed(moderator, url, q=term)) for term in ("ann", "winner@")] == [1, 0]
        assert len(listed(trusted, url, q="winner@")) == 1

    def test_players_alone_give_no_link_to_a_user(self, winner):
        url = f"/admin/accounts/player/{winner.player.pk}/change/"
        page = Page(staff_browser("view_player").get(url))
        assert (page.text("#content h2"), page.all("a[href*='/user/']")) == (winner.email, [])

    def test_users_alone_show_no_games_and_no_further_jobs(self, winner):
        page = Page(staff_browser("view_user").get(f"/admin/accounts/user/{winner.pk}/change/"))
        assert page.text("#content h2") == winner.email
        assert page.all(".field-xp, .field-results, a[href$='/email/']") == []

    def test_a_viewer_is_not_offered_a_recompute(self):
        page = Page(staff_browser("view_distribution").get("/admin/stats/distribution/"))
        assert (page.status, page.one("[value='Recompute now']")) == (200, None)

    def test_only_a_superuser_changes_staff(self):
        owner = User.objects.create_superuser("owner@example.com")
        helper, page = staff_browser("change_user", "change_email"), "/admin/accounts/user/"
        helper.post(page, {"action": "deactivate", "_selected_action": owner.pk})
        assert helper.post(f"{page}{owner.pk}/change/", {}).status_code == 403
        assert helper.get(f"{page}{owner.pk}/email/").status_code == 403
        assert User.objects.get(pk=owner.pk).is_active
