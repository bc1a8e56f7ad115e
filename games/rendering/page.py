"""The whole page around a table.

Its templates cache the parts that seldom differ, so what only those need is passed as a function.
"""

from collections.abc import Mapping
from copy import copy
from dataclasses import dataclass, field, replace
from typing import Any

from django.contrib.auth.models import AnonymousUser
from django.http import HttpRequest, HttpResponse, QueryDict
from django.shortcuts import render
from django.urls import reverse

from freecell_site.lib.site import site_origin
from games.art import sprite
from games.guides.prose import guide, short_template
from games.guides.structured_data import game_data
from games.kinds import game_of, variant_info
from games.models import Result
from games.move_requests import TableState, new_deal
from games.records import daily
from games.records.dealing import has_few_easy, next_winnable, random_hand, usual_choice
from games.records.solved import is_solved
from games.rendering.board import card_names, render_board
from games.rendering.endings import render_advice, render_dead_end, render_win
from games.rendering.menu import menu_levels
from games.rendering.setup import render_setup
from games.solver.catalogue import catalogue
from games.state.tokens import dump_token
from games.text import messages
from games.text.browser import UNRANKED
from games.text.names import page_title
from games.text.preferences import GROUPS, SHORTCUTS


@dataclass(frozen=True)
class PageOptions:
    """What sets a page such as a race's apart from the ordinary table. The rules are the same."""

    template: str = "games/play/page.html"
    form_url: str = ""
    """Where the page's own form goes, if the page is to last without JavaScript."""
    context: Mapping[str, Any] = field(default_factory=dict)
    rival: Result | None = None
    slot: str = ""
    """Where the browser saves this game, apart from the variant's ordinary one."""


ORDINARY = PageOptions()


def render_page(
    request: HttpRequest,
    state: TableState,
    hand: int | None,
    options: PageOptions = ORDINARY,
    status: int = 200,
    result: Result | None = None,
) -> HttpResponse:
    """`hand` is the one that the URL names, and `result` is the attempt as it has been stored."""
    play, language = state.attempt.play, request.LANGUAGE_CODE
    info, canonical = variant_info(play.variant), reverse("table", args=[play.variant])
    is_stored = bool(options.context.get("stored"))
    context = {
        **_table(request, state, result, options.rival),
        **_dialogs(request, state, status),
        "info": info,
        "title": page_title(play.variant, hand),
        "description": info.description,
        "canonical": canonical,
        "after_sign_in": options.form_url or canonical,
        "guide": guide(play.variant, language),
        "prose_template": short_template(play.variant),
        "structured_data": lambda: game_data(
            play.variant, site_origin(request) + canonical, language
        ),
        # With no language, so that it serves the links to the others too.
        "hand_path": reverse("hand", args=[play.variant, play.hand]).split("/", 2)[2],
        "address_hand": hand or "",
        "slot": options.slot,
        "form_url": options.form_url or request.path,
        "is_ordinary": options.template == ORDINARY.template and not options.form_url,
        "posted": request.method == "POST",
        "sprite": sprite(),
        "setup": render_setup(request, play, hand, slot=options.slot, stored=is_stored),
        **options.context,
    }
    response = render(request, options.template, context, status=status)
    # For the service worker, which fetches this variant's hand of the day ahead.
    response["Table"] = f"{play.variant} {reverse('day', args=[daily.today()])}"
    return response


def _table(
    request: HttpRequest, state: TableState, result: Result | None, rival: Result | None
) -> dict[str, Any]:
    play, outcome = state.attempt.play, state.outcome
    game, status = game_of(play.variant), play.status
    ending = render_advice(outcome, is_whole_page=True)
    if not ending and status == "won":
        ending = render_win(state.attempt, result, rival, site_origin(request))
    elif not ending and status == "stuck":
        ending = render_dead_end()
    return {
        "state": state,
        "game": game,
        "play": play,
        "hand": str(play.hand),
        "status": status,
        "token": dump_token(state.attempt),
        "picked": "" if outcome.picked is None else card_names(play)[outcome.picked],
        "board": render_board(outcome),
        "difficulty": messages.difficulty(catalogue(play.variant).levels[play.hand]),
        "is_solved": result is not None or is_solved(request, play.variant, play.hand),
        "score": play.score.total,
        "figure": game.figure and game.figure.value(play),
        "moves_word": messages.moves_word(play.cursor),
        "time": messages.clock_time(play.seconds),
        "ending": ending,
        "unranked": UNRANKED,
    }


def _dialogs(request: HttpRequest, state: TableState, status: int) -> dict[str, Any]:
    play = state.attempt.play
    is_open = state.problem == "hand" or (status == 200 and request.POST.get("do") == "menu")
    return {
        "menu_open": is_open,
        "levels": lambda: menu_levels(play.variant),
        "has_few_easy": lambda: has_few_easy(play.variant),
        "settings_groups": GROUPS,
        "shortcuts": SHORTCUTS,
        "pile_keys": lambda: game_of(play.variant).pile_keys(play.rules),
        # A closed menu is opened by the script, which knows the choice.
        "usual_level": usual_choice(request, play.variant) if is_open else "",
        "next_hand": next_winnable(play.variant, play.hand),
        "hand_range": messages.hand_range,
        "typed_hand": request.POST.get("hand", "") if state.problem == "hand" else "",
    }


STORED = {"stored": True, "messages": ()}
"""The context of a page that the service worker keeps."""


def render_stored_page(
    request: HttpRequest, variant: str, hand: int | None, options: PageOptions = ORDINARY
) -> HttpResponse:
    """The page with nothing of the visitor's in it."""
    state = new_deal(variant, hand or random_hand(variant))
    stored = replace(options, context={**options.context, **STORED})
    return render_page(anonymous_request(request, request.path), state, hand, stored)


def anonymous_request(request: HttpRequest, path: str) -> HttpRequest:
    blank = copy(request)
    blank.path = blank.path_info = path
    blank.GET, blank.COOKIES, blank.user = QueryDict(), {}, AnonymousUser()
    blank.session = type(request.session)()
    blank.META = request.META | {"QUERY_STRING": "", "HTTP_ACCEPT_ENCODING": ""}
    return blank
