import pytest

from accounts.models import User
from stats.distributions import rebuild
from tests.hands import WON
from tests.staff import owners_browser


@pytest.fixture
def staff():
    return owners_browser()


@pytest.fixture
def winner(client, finish):
    user = User.objects.create_user("winner@example.com")
    client.force_login(user)
    finish(WON)
    rebuild()
    return user
