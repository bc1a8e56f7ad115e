from django.urls import include, path

from stats import download, profile, races, views

urlpatterns = [
    path("profile/", profile.profile, name="profile"),
    path("profile/races/", races.races_page, name="races"),
    path("circles/", include("stats.circles.urls")),
    path("profile/data/", download.download, name="download-data"),
    path("daily/<str:typed_day>/record/", views.calendar, name="daily-record"),
    path(
        "<variant:variant>/daily/<str:typed_day>/record/",
        views.calendar,
        name="variant-daily-record",
    ),
    path("solved/", views.record, name="solved-hands"),
    path("wins/<play:play_id>/", views.summary, name="win-summary"),
]
