import re
import unicodedata
from datetime import timedelta
from typing import Any, TypeVar
from urllib.parse import unquote, urlsplit

from django.conf import settings
from django.contrib import admin, messages
from django.core.cache import cache
from django.core.exceptions import PermissionDenied
from django.db import transaction
from django.db.models import Model, QuerySet
from django.db.models.signals import post_delete, post_save
from django.dispatch import receiver
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.urls import URLPattern, path
from django.utils import timezone

from freecell_site.lib.date_field import DATE_OVERRIDES
from freecell_site.lib.repeats import one_at_a_time, receipt_key
from freecell_site.publishing import announcements
from freecell_site.publishing.forms import AnnouncementForm, ArticleForm
from freecell_site.publishing.markdown import links_in
from freecell_site.publishing.models import Announcement, Article
from freecell_site.publishing.own_links import announcements_linking_to, is_missing
from freecell_site.publishing.pages import render_article
from freecell_site.publishing.unsaved import KeepsTextAdmin

PREVIEW = "This is a preview, and nothing has been saved. Close this tab to go on writing."
RECEIPT_SECONDS = 3600
LINKS_CHECKED = 50
"""Of this site's own, each costs a page."""

Row = TypeVar("Row", bound=Model)


class AddsOnceAdmin(admin.ModelAdmin[Row]):
    """A form that is sent twice adds one row."""

    def changeform_view(
        self, request: HttpRequest, object_id: str | None = None, *args: Any, **kwargs: Any
    ) -> HttpResponse:
        if request.method != "POST":
            return super().changeform_view(request, object_id, *args, **kwargs)
        with one_at_a_time(self._receipt(request)):
            added = None if object_id else cache.get(self._receipt(request))
            if added and (row := self.get_object(request, str(added))):
                return self.response_add(request, row)
            return super().changeform_view(request, object_id, *args, **kwargs)

    def save_model(self, request: HttpRequest, obj: Row, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        if not change:
            cache.set(self._receipt(request), obj.pk, RECEIPT_SECONDS)

    def _receipt(self, request: HttpRequest) -> str:
        """The same whichever button was pressed. Each opening of a form has its own token."""
        fields = (f"{name}={value}" for name, value in request.POST.items() if name[:1] != "_")
        return receipt_key(request, request.path, *fields)


@admin.register(Article)
class ArticleAdmin(KeepsTextAdmin[Article], AddsOnceAdmin[Article]):
    form = ArticleForm
    fields = ("title", "language", "text", "description", "slug", "is_published")
    list_display = ("title", "language", "is_published", "updated_at")
    list_filter = ("is_published", "language")
    show_facets = admin.ShowFacets.NEVER
    search_fields = ("title", "text", "slug")
    ordering = ["-updated_at"]

    class Media:
        js = ["publishing/editor.js"]

    def get_readonly_fields(self, request: HttpRequest, obj: Article | None = None) -> list[str]:
        return ["slug"] if obj and obj.published_at else []

    def get_search_results(
        self, request: HttpRequest, queryset: QuerySet[Article], search_term: str
    ) -> tuple[QuerySet[Article], bool]:
        """SQLite ignores the case of Latin letters only, and articles are few."""
        if not (words := _folded(search_term).split()):
            return queryset, False
        texts = (
            (pk, _folded(" ".join(rest)))
            for pk, *rest in queryset.values_list("pk", *self.search_fields)
        )
        return queryset.filter(
            pk__in=[pk for pk, text in texts if all(word in text for word in words)]
        ), False

    def view_on_site(self, article: Article) -> str | None:
        return article.get_absolute_url() if article.language in dict(settings.LANGUAGES) else None

    def save_model(self, request: HttpRequest, obj: Article, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        _warn_of_missing_pages(request, links_in(obj.text), obj.language)
        if not obj.is_published:
            _warn_of_dead_links(request, obj)

    def delete_model(self, request: HttpRequest, obj: Article) -> None:
        super().delete_model(request, obj)
        _warn_of_dead_links(request, obj)

    def delete_queryset(self, request: HttpRequest, queryset: QuerySet[Article]) -> None:
        for article in queryset:
            _warn_of_dead_links(request, article)
        super().delete_queryset(request, queryset)

    def get_urls(self) -> list[URLPattern]:
        view = self.admin_site.admin_view(self.preview)
        return [path("preview/", view, name="freecell_site_article_preview"), *super().get_urls()]

    def preview(self, request: HttpRequest) -> HttpResponse:
        """Shows whatever the form holds, finished or not."""
        if not (self.has_add_permission(request) or self.has_change_permission(request)):
            raise PermissionDenied
        if request.method != "POST":
            return redirect("admin:index")
        language = request.POST.get("language", "")
        if language not in dict(settings.LANGUAGES):
            language = settings.LANGUAGE_CODE
        title, text = request.POST.get("title", "").strip(), request.POST.get("text", "")
        article = Article(title=title or "…", text=text, language=language)
        return render_article(request, article, PREVIEW)


@admin.register(Announcement)
class AnnouncementAdmin(KeepsTextAdmin[Announcement], AddsOnceAdmin[Announcement]):
    form = AnnouncementForm
    formfield_overrides = DATE_OVERRIDES
    fields = ("text", "link", "language", "starts_on", "ends_on")
    change_list_template = "admin/wrapping_list.html"
    list_display = ("text", "state", "language", "starts_on", "ends_on")

    def get_changeform_initial_data(self, request: HttpRequest) -> dict[str, Any]:
        week = {"ends_on": timezone.localdate() + timedelta(days=6)}
        return week | super().get_changeform_initial_data(request)

    @admin.display
    def state(self, announcement: Announcement) -> str:
        today = timezone.localdate()
        if announcement.ends_on < today:
            return "Ended"
        if announcement.starts_on > today:
            return "Starts later"
        due = Announcement.objects.filter(starts_on__lte=today, ends_on__gte=today)
        is_first = due.filter(language=announcement.language).first() == announcement
        return "Showing" if is_first else "Hidden by a newer one"

    def save_model(self, request: HttpRequest, obj: Announcement, form: Any, change: bool) -> None:
        super().save_model(request, obj, form, change)
        _warn_of_missing_pages(request, [obj.link], obj.language)
        if (state := self.state(obj)) == "Showing":
            messages.info(request, "Visitors will see it within a minute.")
        else:
            messages.warning(request, f"Visitors do not see it now. {state}.")


def _folded(text: str) -> str:
    """Without case, and without the apostrophes and quotes that keyboards disagree on."""
    return re.sub("['’ʼ`\"«»“”„\xad]", "", unicodedata.normalize("NFKC", text).casefold())


def _warn_of_missing_pages(request: HttpRequest, links: list[str], language: str) -> None:
    for link in list(dict.fromkeys(links))[:LINKS_CHECKED]:
        if is_missing(request, link, language):
            page = unquote(urlsplit(link).path)
            messages.warning(request, f"The site has no page at {page}. Check the link.")


def _warn_of_dead_links(request: HttpRequest, article: Article) -> None:
    for announcement in announcements_linking_to(article):
        messages.warning(
            request,
            f"The announcement “{announcement}” links to “{article}”, which visitors cannot open "
            "now. Change its link, or delete it.",
        )


@receiver([post_save, post_delete], sender=Announcement)
def _show_in_this_process(**kwargs: Any) -> None:
    transaction.on_commit(announcements.refresh, robust=True)
