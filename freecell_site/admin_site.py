"""The Django admin, with sign-in by link in place of its password pages."""

from functools import wraps
from typing import Any

from django.contrib import admin
from django.contrib.admin.apps import AdminConfig
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect
from django.template.response import SimpleTemplateResponse
from django.urls import URLPattern, URLResolver, reverse
from django.utils import translation
from django.utils.module_loading import import_string

from accounts.sign_in.admin_hours import needs_admin_sign_in


class Site(admin.AdminSite):
    site_header = site_title = "Solitaire admin"
    enable_nav_sidebar = False  # The lists need its width.
    index_template = "admin/front_page.html"

    def has_permission(self, request: HttpRequest) -> bool:
        return super().has_permission(request) and not needs_admin_sign_in(request)

    def admin_view(self, view: Any, cacheable: bool = False) -> Any:
        """In English, since Django alone would translate half of each sentence."""

        @wraps(view)
        def in_english(request: HttpRequest, *args: Any, **kwargs: Any) -> Any:
            # An error's page is drawn after this, and is the site's own.
            with translation.override("en"):
                response = view(request, *args, **kwargs)
                if isinstance(response, SimpleTemplateResponse):
                    response.render()
            response.headers.setdefault("Content-Language", "en")
            return response

        return super().admin_view(in_english, cacheable)

    def login(self, request: HttpRequest, extra_context: Any = None) -> HttpResponse:
        if needs_admin_sign_in(request):
            wanted = request.GET.get("next") or reverse("admin:index")
            return redirect(reverse("sign-in", query={"next": wanted}))
        # This module loads with the app registry, before allauth's models can be imported.
        secure = import_string("allauth.account.decorators.secure_admin_login")
        response: HttpResponse = secure(lambda request: redirect("admin:index"))(request)
        return response

    def get_urls(self) -> list[URLResolver | URLPattern]:
        return [url for url in super().get_urls() if "password" not in str(url.pattern)]


class Config(AdminConfig):
    default_site = "freecell_site.admin_site.Site"
