from django.urls import path

from stats.circles import joining, pages, settings

urlpatterns = [
    path("", joining.circles, name="circles"),
    path("join/<slug:key>/", joining.invitation, name="invitation"),
    path("<slug:key>/", pages.circle_page, name="circle"),
    path("<slug:key>/settings/", settings.settings_page, name="circle-settings"),
    path(
        "<slug:key>/replay/<str:typed_day>/<int:number>/", pages.member_replay, name="member-replay"
    ),
]
