from django.urls import path

from stats.circles import joining, pages, settings

urlpatterns = [
    path("", joining.circles, name="circles"),
    path("join/<slug:key>/", joining.invitation, name="invitation"),
    path("<slug:key>/", pages.circle_page, name="circle"),
    path("<slug:key>/settings/", settings.settings_page, name="circle-settings"),
    path("<slug:key>/leave/", settings.leave, name="circle-leave"),
    path("<slug:key>/delete/", settings.delete, name="circle-delete"),
    path("<slug:key>/remove/", settings.remove_member, name="circle-remove"),
    path("<slug:key>/replace/", settings.replace_invitation, name="circle-replace"),
    path(
        "<slug:key>/replay/<str:typed_day>/<int:number>/", pages.member_replay, name="member-replay"
    ),
]
