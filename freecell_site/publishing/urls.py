from django.urls import path, re_path

from freecell_site.publishing import views
from freecell_site.publishing.announcements import KEY_PATTERN

urlpatterns = [
    path("articles/<slug:slug>/", views.article, name="article"),
    path("offline/announcement/", views.announcement_now, name="due-announcement"),
    path("offline/articles/", views.articles_now, name="article-list"),
    re_path(
        rf"^announcements/(?P<key>{KEY_PATTERN})/dismiss/$",
        views.dismiss_announcement,
        name="dismiss-announcement",
    ),
]
