"""Each game's rules, strategy and questions, and the list of them all."""

from typing import Any

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.translation import gettext
from django.views.decorators.http import require_safe

from freecell_site.lib.site import site_origin
from games.art import sprite
from games.guides.prose import topic_guide
from games.guides.structured_data import breadcrumb_data, structured_data
from games.guides.topics import TOPICS, topic_template, topic_title, topic_urls
from games.kinds import GAMES, game_of
from games.records.last_played import last_variants
from games.rendering.compression import compressed_page
from games.text.names import game_list


@require_safe
@compressed_page
def topic_page(request: HttpRequest, game: str, topic: str, stored: bool = False) -> HttpResponse:
    language, origin = request.LANGUAGE_CODE, site_origin(request)
    guide, title = topic_guide(game, topic, language), topic_title(game, topic)
    crumbs = [_all_games(), (gettext("Rules and guides"), reverse("guides"))]
    trail = [(name, origin + url) for name, url in [*crumbs, (title, request.path)]]
    data = [breadcrumb_data(trail)]
    if guide.questions:
        variant = GAMES[game].first_variant
        data += structured_data(variant, guide, origin + reverse("table", args=[variant]), language)
    context = {
        **_links(request, game),
        "title": title,
        "description": GAMES[game].guide_descriptions[topic],
        "crumbs": crumbs,
        "guided_game": game,
        "topic": topic,
        "guide": guide,
        "prose_template": topic_template(game, topic),
        "structured_data": data,
        "sprite": sprite() if topic == "rules" or "marker-start" in guide.chapters else "",
        "others": [_links(request, other) for other in GAMES if other != game],
        "stored": stored,
    }
    return render(request, "games/guides/page.html", context)


def to_topic_page(request: HttpRequest, variant: str, topic: str) -> HttpResponse:
    return redirect("guide", game_of(variant).slug, topic, permanent=True)


@require_safe
@compressed_page
def index(request: HttpRequest, stored: bool = False) -> HttpResponse:
    context = {
        "title": gettext("Solitaire rules and guides"),
        # Translators: The value lists all seven names, in their dictionary form.
        "description": gettext(
            "How to play %(games)s: the rules with pictures, a lesson on the real table, "
            "strategy, and answers to common questions."
        )
        % {"games": game_list()},
        "crumbs": [_all_games()],
        "guides": [_links(request, game) for game in GAMES],
        "sprite": sprite(),
        "stored": stored,
    }
    return render(request, "games/guides/index.html", context)


def _all_games() -> tuple[str, str]:
    return gettext("All games"), reverse("all-games")


def _links(request: HttpRequest, game: str) -> dict[str, Any]:
    """The table is that of the variant played last, where the player's game is waiting."""
    return {
        "game": GAMES[game],
        "name": GAMES[game].full_name,
        "table_url": reverse("table", args=[last_variants(request)[game]]),
        "topics": [(topic, TOPICS[topic], url) for topic, url in topic_urls(game).items()],
    }
