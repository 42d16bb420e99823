from django.urls import path

from goodguess.web.bulls.views import coach, play, review

app_name = "bulls"
urlpatterns = [
    path("", play.page, name="page"),
    path("daily/", play.daily, name="daily"),
    path("guess/", play.guess, name="guess"),
    path("new/", play.new_game, name="new"),
    path("look/", play.look, name="look"),
    path("notes/", coach.notes, name="notes"),
    path("pencil/", coach.pencil, name="pencil"),
    path("aids/", coach.aids, name="aids"),
    path("deduction/", coach.deduction, name="deduction"),
    path("best-guess/", coach.best_guess, name="best_guess"),
    path("games/<int:match_id>/review/", review.page, name="review"),
    path("work-out/", review.work_out, name="work_out"),
]
