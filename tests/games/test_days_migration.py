"""Days that were stored when only FreeCell had them. CI repeats this on PostgreSQL."""

from datetime import timedelta

import pytest
from django.contrib.admin.models import ADDITION, LogEntry
from django.contrib.contenttypes.models import ContentType
from django.db import connection
from django.db.migrations.loader import MigrationLoader

from accounts.models import Player, User
from games.models import Day
from games.records import daily
from stats.distributions import rebuild
from tests.days import DAY
from tests.hands import WON
from tests.stats.people import a_guest, stored_win

MIGRATION = ("games", "0007_days_of_every_variant")
HANDS = {DAY + timedelta(days=ahead): 700 - ahead for ahead in (5, 0, -1, -2, -4)}


@pytest.mark.django_db(transaction=True)
def test_days_streaks_and_pins_come_through(set_clock, visit, finish):
    finish(WON)
    for day, hand in list(HANDS.items())[1:]:
        stored_win(Player.objects.get(), 100, hand, begun_on=day)
    stored_win(a_guest(), 200, HANDS[DAY], begun_on=DAY)
    pinning = LogEntry.objects.create(
        user=User.objects.create_superuser("admin@example.com"),
        content_type=ContentType.objects.get_for_model(Day),
        object_id=str(max(HANDS)),
        action_flag=ADDITION,
    )
    loader = MigrationLoader(connection)
    before = loader.project_state(MIGRATION, at_end=False)
    old_days = before.apps.get_model("games", "Day")
    with connection.schema_editor() as editor:
        editor.delete_model(Day)
        editor.create_model(old_days)
    old_days.objects.bulk_create(old_days(date=day, hand=hand) for day, hand in HANDS.items())

    with connection.schema_editor() as editor:
        loader.get_migration(*MIGRATION).apply(before.clone(), editor)

    assert {day: daily.hand_of(day, "freecell") for day in HANDS} == HANDS
    assert list(Day.objects.values_list("variant", flat=True)) == ["freecell"] * len(HANDS)
    rebuild()
    page = visit("/en/daily/")
    assert (page.stat("daily-streak"), page.stat("daily-faster-than")) == (3, 100)
    assert len(page.all(".calendar [data-solved]")) == 4
    pinning.refresh_from_db()
    assert pinning.get_edited_object().date == max(HANDS)
    # The release before goes on serving for a moment.
    old_days.objects.bulk_create([old_days(date=daily.FIRST_DAY, hand=9)], ignore_conflicts=True)
    assert daily.hand_of(daily.FIRST_DAY, "freecell") == old_days.objects.get(hand=9).hand
    Day.objects.create(variant="klondike", date=DAY, hand=HANDS[DAY])
