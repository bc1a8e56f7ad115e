from django.urls import path

from stats import download, views

urlpatterns = [
    path("profile/", views.profile, name="profile"),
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
