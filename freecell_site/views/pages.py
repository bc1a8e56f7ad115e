from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.utils.cache import patch_vary_headers
from django.utils.translation import gettext

from accounts.models import SIGN_IN_MINUTES
from accounts.players import GUEST_COOKIE_DAYS
from freecell_site.backups.folder import KEPT_DAYS
from games.records import last_played, seen_solutions


def home(request: HttpRequest) -> HttpResponse:
    response = redirect("table", last_played.last_variant(request))
    patch_vary_headers(response, ["Accept-Language", "Cookie"])
    return response


def about(request: HttpRequest, stored: bool = False) -> HttpResponse:
    context = {
        "title": gettext("About the site"),
        "description": gettext(
            "A quiet place to play solitaire: free, with large cards, no advertising and no "
            "sign-up, and it works without the internet."
        ),
        "prose_template": "site/about.html",
        "crumbs": [(gettext("All games"), reverse("all-games"))],
        "stored": stored,
    }
    return render(request, "site/about.html", context)


def privacy(request: HttpRequest) -> HttpResponse:
    day = 24 * 3600
    context = {
        "title": gettext("Privacy"),
        "description": gettext("What this site keeps about you, why, and how to delete it."),
        "prose_template": "site/privacy.html",
        "crumbs": [(gettext("All games"), reverse("all-games"))],
        "csrf_days": settings.CSRF_COOKIE_AGE // day,
        "session_days": settings.SESSION_COOKIE_AGE // day,
        "habit_days": settings.LANGUAGE_COOKIE_AGE // day,
        "guest_days": GUEST_COOKIE_DAYS,
        "studied_days": seen_solutions.DAYS,
        "backup_days": KEPT_DAYS,
        "minutes": SIGN_IN_MINUTES,
        "profile": reverse("profile"),
    }
    return render(request, "site/privacy.html", context)
