from django.conf.urls.i18n import i18n_patterns
from django.contrib import admin
from django.urls import include, path

from accounts.views import login
from freecell_site.views import errors, health, offline_pack, pages, pwa, seo

handler400 = errors.bad_request
handler500 = errors.server_error

urlpatterns = [
    path("", pages.home),
    path("healthz", health.healthz),
    path("readyz", health.readyz),
    path("robots.txt", seo.robots),
    path("sitemap.xml", seo.sitemap),
    path("favicon.ico", pwa.favicon),
    path("worker.js", pwa.worker, name="site-worker"),
    # With no language, so that its page is in that of whoever opens it.
    path("admin/link/", login.link, {"is_for_staff": True}, name="staff-link"),
    path("admin/", admin.site.urls),
    *i18n_patterns(
        path("", include("games.urls")),  # First, since nearly every request is a move.
        path("", pages.home, name="home"),
        path("about/", pages.about, name="about"),
        path("privacy/", pages.privacy, name="privacy"),
        # These are made once, and shown for requests that are refused or cannot be passed on.
        path("refused/too-large/", errors.too_large),
        path("refused/too-many/", errors.too_many),
        path("refused/down/", errors.site_down),
        path("manifest.webmanifest", pwa.manifest, name="manifest"),
        path("offline/", pwa.offline, name="offline"),
        path("offline/pack/", offline_pack.pack),
        path("worker.js", pwa.worker, name="worker"),
        path("", include("accounts.urls")),
        path("", include("stats.urls")),
        path("", include("freecell_site.publishing.urls")),
    ),
]
