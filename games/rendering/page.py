"""The whole page around a table."""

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
from games.engine.deals import next_hand
from games.guides.prose import guide, short_template
from games.guides.structured_data import game_data
from games.kinds import game_of, variant_info
from games.models import Result
from games.move_requests import TableState, new_deal
from games.records.dealing import random_hand, usual_choice
from games.records.solved import is_solved
from games.rendering.menu import menu_choices
from games.rendering.setup import render_setup
from games.rendering.table import WholePage, render_table
from games.state.tokens import dump_token
from games.text import messages
from games.text.browser import UNRANKED
from games.text.names import page_title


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
    context = page_context(request, state, hand, options, status)
    context |= game_markup(request, state, hand, options, result)
    return render(request, options.template, {**context, **options.context}, status=status)


def game_markup(
    request: HttpRequest,
    state: TableState,
    hand: int | None,
    options: PageOptions = ORDINARY,
    result: Result | None = None,
) -> dict[str, str]:
    """The parts of a page that hold the game itself."""
    play, is_stored = state.attempt.play, bool(options.context.get("stored"))
    has_mark = result is not None or is_solved(request, play.variant, play.hand)
    page = WholePage(
        has_mark, result, options.rival, site_origin(request), dump_token(state.attempt)
    )
    return {
        "is_solved": "yes" * has_mark,
        "table": render_table(state, page),
        "token": page.token,
        "setup": render_setup(request, play, hand, slot=options.slot, stored=is_stored),
    }


def page_context(
    request: HttpRequest,
    state: TableState,
    hand: int | str | None,
    options: PageOptions = ORDINARY,
    status: int = 200,
) -> dict[str, Any]:
    """What surrounds the game. Whatever here differs between two deals needs a slot in frame.py."""
    play, language = state.attempt.play, request.LANGUAGE_CODE
    canonical = reverse("table", args=[play.variant])
    menu_open = state.problem == "hand" or (status == 200 and request.POST.get("do") == "menu")
    return {
        "guide": guide(play.variant, language),
        "canonical": canonical,
        "description": variant_info(play.variant).description,
        "prose_template": short_template(play.variant),
        "full_name": variant_info(play.variant).full_name,
        "structured_data": game_data(play.variant, site_origin(request) + canonical, language),
        "state": state,
        "play": play,
        "dealt_hand": play.hand,
        "next_hand": next_hand(play.hand),
        "title": page_title(play.variant, hand),
        "address_hand": hand or "",
        "slot": options.slot,
        "form_address": options.form_url or request.path,
        "is_ordinary": options.template == ORDINARY.template and not options.form_url,
        "posted": request.method == "POST",
        "sprite": sprite(),
        **menu_choices(play.variant),
        "unranked": UNRANKED,
        "game": game_of(play.variant),
        "menu_open": menu_open,
        # A closed menu is opened by the script, which knows the choice.
        "usual_level": usual_choice(request, play.variant) if menu_open else "",
        "hand_range": messages.hand_range(),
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
