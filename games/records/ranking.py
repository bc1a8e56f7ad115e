"""An admin's word on whether wins count against other people's."""

from collections.abc import Collection

from django.db import transaction

from accounts.models import Player
from freecell_site.lib.row_locks import locked_rows
from games.models import Result


@transaction.atomic
def set_struck(result_ids: Collection[int], struck: bool) -> None:
    """Unranks the results, or takes that back. Nothing else writes `struck`."""
    results = Result.objects.filter(pk__in=result_ids)
    owners = Player.objects.filter(pk__in=results.values("player"))
    locked_rows(owners)  # As for any change to a person's results.
    results.update(struck=struck)
