"""A player's races, sent and taken, and the name that the other side sees."""

from dataclasses import dataclass

from django import forms
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.utils.translation import gettext, gettext_lazy

from accounts.models import Player
from accounts.players import current_player
from freecell_site.lib.forms import posted, status_of
from freecell_site.lib.name_field import NameField
from freecell_site.lib.repeats import form_page, say_once
from games.models import RaceName, Result
from games.records.races import entries_of, race_name

LATEST_ENTRIES = 100


@dataclass(frozen=True)
class Race:
    own: Result
    rival: Result
    rival_name: str
    is_sent: bool

    @property
    def taken(self) -> Result:
        return self.rival if self.is_sent else self.own


def latest_races(player: Player | None) -> list[Race]:
    """Newest first. Of somebody's tries at one race the first win stands, or else the last try."""
    if player is None:
        return []
    bulk = [f"{side}__{text}" for side in ("challenge", "result") for text in ("log", "hints")]
    rows = entries_of(player).select_related("challenge", "result").defer(*bulk)
    entries = list(rows.order_by("-pk")[:LATEST_ENTRIES])
    people = {one for entry in entries for one in (entry.sender_id, entry.taker_id)}
    names = dict(RaceName.objects.filter(player__in=people).values_list("player", "name"))
    races: dict[tuple[int, int], Race] = {}
    for entry in sorted(entries, key=lambda entry: entry.result.finished_at):
        key, is_sent = (entry.challenge_id, entry.taker_id), entry.sender_id == player.pk
        own, rival = (entry.challenge, entry.result)[:: 1 if is_sent else -1]
        if key not in races or not races[key].taken.won:
            races[key] = Race(own, rival, names.get(rival.player_id, ""), is_sent)
    return sorted(races.values(), key=lambda race: race.taken.finished_at, reverse=True)


class RaceNameForm(forms.Form):
    name = NameField(required=False, label=gettext_lazy("Your name in races"))


@form_page
def races_page(request: HttpRequest) -> HttpResponse:
    player = current_player(request)
    form = RaceNameForm(posted(request), initial={"name": player and race_name(player.pk)})
    if player and form.is_valid():
        if name := form.cleaned_data["name"]:
            RaceName.objects.update_or_create(player=player, defaults={"name": name})
            say_once(request, gettext("Whoever races with you will see this name."))
        else:
            RaceName.objects.filter(player=player).delete()
            say_once(request, gettext("You will race with no name."))
        return redirect("races")
    context = {"form": form, "player": player, "races": latest_races(player)}
    return render(request, "stats/races.html", context, status=status_of(form))
