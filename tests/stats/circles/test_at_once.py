"""Changes that meet in the database. On PostgreSQL a wrong order of locks fails them."""

import time
from functools import partial
from threading import Event
from uuid import uuid4

import pytest
from django.db import connection

from accounts.erasing import erase
from accounts.models import User
from accounts.players import merge_guests
from stats.circles import membership
from stats.circles.models import Circle, Member
from tests.stats.people import a_guest
from tests.together import at_once

pytestmark = pytest.mark.django_db(transaction=True)


def meeting(first, second, once):
    """The second starts when the first has run a statement with `once`, and gets a head start."""
    reached = Event()

    def pause(execute, sql, *rest):
        answer = execute(sql, *rest)
        if once in sql and not reached.is_set():
            reached.set()
            time.sleep(0.15)
        return answer

    def lead():
        with connection.execute_wrapper(pause):
            first()

    def follow():
        assert reached.wait(20)
        second()

    at_once(lead, follow)


def circle_of(*players):
    circle = Circle.objects.create(title="Family", variant="freecell")
    return circle, *(circle.members.create(player=one, name=one.pk) for one in players)


def test_a_member_is_removed_while_changing_their_name():
    circle, ann, bob = circle_of(a_guest(), a_guest())
    rename = partial(membership.change_name, bob, "Bob")
    meeting(rename, partial(membership.remove, bob), 'FROM "stats_circle"')
    assert list(circle.members.all()) == [ann]


def test_a_member_is_removed_while_deleting_their_data():
    circle, ann, bob = circle_of(a_guest(), a_guest())
    leave = partial(erase, bob.player, None)
    meeting(leave, partial(membership.remove, bob), 'FROM "stats_member"')
    assert (list(circle.members.all()), circle.removed.count()) == ([ann], 0)


def test_a_circle_is_deleted_while_somebody_joins():
    circle, _ = circle_of(a_guest())
    join = partial(membership.join, uuid4(), circle.invitation, "Bob", lambda: True)
    meeting(partial(membership.delete_circle, circle.pk), join, 'FROM "stats_member"')
    assert (Circle.objects.count(), Member.objects.count()) == (0, 0)


def test_a_circle_is_deleted_while_somebody_who_was_removed_signs_in():
    circle, _, bob = circle_of(a_guest(), guest := a_guest())
    membership.remove(bob)
    user = User.objects.create_user("bob@example.com")
    sign_in = partial(merge_guests, user, [guest.guest_key])
    meeting(sign_in, partial(membership.delete_circle, circle.pk), 'INTO "stats_circle_removed"')
    assert (Circle.objects.count(), user.player.former_guests.get()) == (0, guest)


def test_two_who_joined_two_circles_in_opposite_orders_delete_their_data():
    ann, bob = a_guest(), a_guest()
    (one, _), (other, _) = circle_of(ann), circle_of(bob)
    one.members.create(player=bob, name="Bob")
    other.members.create(player=ann, name="Ann")
    meeting(partial(erase, ann, None), partial(erase, bob, None), 'FROM "stats_circle" ')
    assert not Circle.objects.exists()
