from django.urls import path, re_path

from games.lessons.hands import LESSONS
from games.views import (
    daily,
    dialogs,
    lesson,
    picker,
    play,
    race,
    replay,
    results,
    review,
    solver,
    solver_api,
)

urlpatterns = [
    re_path(rf"^(?P<game>{'|'.join(LESSONS)})/lesson/$", lesson.lesson, name="lesson"),
    path("<variant:variant>/verdict/", solver_api.verdict, name="verdict"),
    path("<variant:variant>/", play.table, name="table"),
    path("<variant:variant>/dialogs/", dialogs.dialogs, name="dialogs"),
    path("<variant:variant>/hands/", picker.picker, name="picker"),
    path("<variant:variant>/solved/", picker.solved, name="solved"),
    path("<variant:variant>/proven/", picker.proven, name="proven"),
    path("<variant:variant>/results/", results.finish, name="finish"),
    path("<variant:variant>/<str:typed_hand>/", play.table, name="hand"),
    path("solved/", picker.solved_everywhere, name="solved-hands"),
    path("solver/", solver.solver, name="solver"),
    path("daily/", daily.hand_of_the_day, name="daily"),
    path("daily/<str:typed_day>/", daily.hand_of_the_day, name="day"),
    path("race/<slug:key>/", race.race, name="race"),
    path("replay/<slug:key>/", replay.replay, name="replay"),
    path("reviews/<play:play_id>/", review.review, name="review"),
    path("reviews/<play:play_id>/status/", review.status, name="review-status"),
    path("reviews/<play:play_id>/carry-on/", review.carry_on, name="carry-on"),
    path("searches/<slug:key>/", solver_api.search_status, name="search"),
]
