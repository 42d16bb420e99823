from django.urls import path

from goodguess.web.bulls.views import coach, frog, play, review, statistics

app_name = "bulls"
urlpatterns = [
    path("frog/", frog.page, name="frog"),
    path("frog/new/", frog.new_game, name="frog-new"),
    path("frog/think/", frog.think),
    path("frog/reply/", frog.reply),
    path("frog/remove/", frog.remove),
    path("frog/tell/", frog.tell),
    path("frog/rescore/", frog.rescore),
    path("statistics/", statistics.page, name="statistics"),
    path("statistics/analyse/", statistics.analyse),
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
