from django.conf import settings
from django.http import Http404, HttpRequest, HttpResponse, HttpResponseRedirect, JsonResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.urls import reverse
from django.utils.http import url_has_allowed_host_and_scheme
from django.views.decorators.cache import never_cache
from django.views.decorators.csrf import csrf_exempt
from django.views.decorators.http import require_safe

from accounts.models import User
from accounts.sign_in.admin_hours import needs_admin_sign_in
from freecell_site.publishing.announcements import due_announcement, note_dismissed
from freecell_site.publishing.models import Article
from freecell_site.publishing.pages import render_article

DRAFT = "This is a draft. Readers cannot see it until you tick “Published” and save."


@require_safe
def article(request: HttpRequest, slug: str) -> HttpResponse:
    found = get_object_or_404(Article, slug=slug, language__in=dict(settings.LANGUAGES))
    if not (found.is_published or _may_read_drafts(request)):
        raise Http404
    if found.language != request.LANGUAGE_CODE:
        return redirect(found)
    return render_article(request, found, "" if found.is_published else DRAFT)


def _may_read_drafts(request: HttpRequest) -> bool:
    user = request.user
    rights = ("freecell_site.view_article", "freecell_site.change_article")
    is_staff = isinstance(user, User) and user.is_staff and not needs_admin_sign_in(request)
    return is_staff and any(map(user.has_perm, rights))


@require_safe
@never_cache
def articles_now(request: HttpRequest) -> HttpResponse:
    """For the stored list of guides."""
    return render(request, "site/articles/list.html")


@require_safe
@never_cache
def announcement_now(request: HttpRequest) -> HttpResponse:
    """For any stored page."""
    if not (due := due_announcement(request)):
        return JsonResponse({})
    dismiss = reverse("dismiss-announcement", args=[due.key])
    return JsonResponse({"key": due.key, "text": due.text, "link": due.link, "dismiss": dismiss})


# A token would make the markup each visitor's own. A forged request could only hide a notice.
@csrf_exempt
def dismiss_announcement(request: HttpRequest, key: str) -> HttpResponse:
    back = request.GET.get("next", "")
    is_own = back.startswith("/") and url_has_allowed_host_and_scheme(back, allowed_hosts=None)
    response = HttpResponseRedirect(back if is_own else reverse("home"))
    if request.method == "POST":
        note_dismissed(request, response, key)
    return response
