"""Gives back what was typed into an admin form that could not be saved.

Django would drop it when the session has ended, the CSRF token has changed or the row is gone.
"""

import logging
from collections.abc import Callable
from contextlib import suppress
from functools import wraps
from typing import Any, TypeVar

from django.conf import settings
from django.contrib import admin
from django.core.exceptions import PermissionDenied
from django.db import InterfaceError, OperationalError
from django.db.models import Model, QuerySet
from django.http import HttpRequest, HttpResponse
from django.middleware.csrf import get_token
from django.template.loader import render_to_string
from django.urls import URLPattern, reverse
from django.utils import translation
from django.utils.cache import patch_cache_control
from django.utils.text import capfirst
from django.views.decorators.csrf import csrf_exempt

from freecell_site.publishing.versions import VERSION

logger = logging.getLogger(__name__)

Row = TypeVar("Row", bound=Model)
View = Callable[..., HttpResponse]

HELD_BACK = "_held_back"
"""A post with this field only fills the form in again."""
INTERRUPTED = "Not saved yet. All that you typed is here: look it over, and save again."
DELETED = "This has been deleted since you opened it. Save, to add it again with what you typed."


class KeepsTextAdmin(admin.ModelAdmin[Row]):
    """Its form is a `VersionedForm`."""

    def get_urls(self) -> list[URLPattern]:
        urls = super().get_urls()
        for url in urls:
            if str(url.name).endswith(("_add", "_change")):
                url.callback = self._keeping_text(url.callback)
        return urls

    def get_queryset(self, request: HttpRequest) -> QuerySet[Row]:
        """Of two saves at once, the second waits and then meets the first one's version."""
        rows = super().get_queryset(request)
        return rows.select_for_update() if vars(request).get("is_saving") else rows

    def get_form(self, request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
        form: Any = super().get_form(request, *args, **kwargs)  # A new class at every call.
        form.held_back = {"deleted": DELETED, "": ""}.get(
            request.POST.get(HELD_BACK, ""), INTERRUPTED
        )
        return form

    def changeform_view(
        self,
        request: HttpRequest,
        object_id: str | None = None,
        form_url: str = "",
        extra_context: Any = None,
    ) -> HttpResponse:
        if request.method == "POST" and object_id:
            if self.get_object(request, object_id):
                vars(request)["is_saving"] = True
            else:
                _add_fields(request, {HELD_BACK: "deleted"})
                object_id, form_url = None, self._add_url()
        try:
            response = super().changeform_view(request, object_id, form_url, extra_context)
        finally:
            vars(request)["is_saving"] = False
        vars(request)["form_was_read"] = True
        return response

    def _add_url(self) -> str:
        return reverse(f"admin:{self.opts.app_label}_{self.opts.model_name}_add")

    def _keeping_text(self, view: View) -> View:
        @csrf_exempt  # `view` checks the token itself.
        @wraps(view)
        def keeping(request: HttpRequest, **kwargs: Any) -> HttpResponse:
            if request.method != "POST" or not _is_from_this_site(request):
                return view(request, **kwargs)
            try:
                with suppress(PermissionDenied):
                    response = view(request, **kwargs)
                    if response.status_code == 403:
                        # Signing in changes the token. With a new one, nothing may be saved.
                        token = get_token(request)
                        _add_fields(request, {"csrfmiddlewaretoken": token, HELD_BACK: "yes"})
                        response = view(request, **kwargs)
                    if vars(request).get("form_was_read"):
                        return response
            except (OperationalError, InterfaceError) as error:
                logger.error("The database failed: %s", error)
                return self._waiting_page(request, status=503)
            return self._waiting_page(request, status=403)

        return keeping

    @translation.override("en")
    def _waiting_page(self, request: HttpRequest, status: int) -> HttpResponse:
        """Holds only what this browser sent, and asks the database nothing."""
        sent = {name: request.POST.get(name) for name in [*map(str, self.fields or ()), VERSION]}
        typed = [
            (name, capfirst(name), sent.pop(name))
            for name in self.form.declared_fields
            if sent.get(name)
        ]
        hidden = {name: value for name, value in sent.items() if value is not None}
        context = {
            "title": "Not saved yet",
            "site_title": self.admin_site.site_title,
            "site_header": self.admin_site.site_header,
            "is_outage": status == 503,
            "typed": typed,
            "hidden": hidden | {HELD_BACK: "yes", "csrfmiddlewaretoken": get_token(request)},
        }
        response = HttpResponse(render_to_string("admin/unsaved.html", context), status=status)
        patch_cache_control(response, private=True, no_cache=True)  # So that Back shows it again.
        return response


def _add_fields(request: HttpRequest, fields: dict[str, str]) -> None:
    post = request.POST.copy()
    for name, value in fields.items():
        post[name] = value
    request.POST = post  # type: ignore[assignment]


def _is_from_this_site(request: HttpRequest) -> bool:
    """Another site may not put its words into the admin's form, even unsaved."""
    own = [f"{request.scheme}://{request.get_host()}", *settings.CSRF_TRUSTED_ORIGINS]
    return request.headers.get("Origin", own[0]) in own
