"""The guided path's page, and its actions."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path
from django.views.decorators.http import require_safe

from goodguess.mines.rules.game import Action, Move
from goodguess.mines.rules.notation import FLAG
from goodguess.mines.training.exercises import Goal, Response
from goodguess.mines.training.lessons import FIRST_WIN, LESSONS
from goodguess.web.mines import forms
from goodguess.web.mines.services import games, lessons
from goodguess.web.shared.actions import Answer, Fields, action, go_to


@require_safe
def learn_page(request: HttpRequest) -> HttpResponse:
    at, keys = lessons.place(request.GET.get("lesson", "")), list(LESSONS)
    index, finished = keys.index(at.lesson), lessons.finished()
    following = keys[index + 1] if index + 1 < len(keys) else ""
    context = {
        "state": _state(at, at.look()),
        "lesson": LESSONS[at.lesson],
        "number": index + 1,
        "path": [(key, each.title, key in finished) for key, each in LESSONS.items()],
        "following": following,
        # Until the first win there are no flags to think about.
        "has_flags": index > keys.index(FIRST_WIN),
        "offers_game": not following or LESSONS[at.lesson].exercises[-1].goal is Goal.CLEAR,
        "in_play": games.in_play(),
    }
    return render(request, "mines/learn.html", context)


@action
def take_step(request: HttpRequest, fields: Fields) -> Answer:
    sent = fields.cleaned_by(forms.LessonForm)
    at = lessons.Place(sent["lesson"], sent["step"], sent["board"])
    move = Move(Action(sent["action"] or Action.OPEN), sent["cell"]) if sent["cell"] else None
    return _state(at, lessons.take(at, move, sent["helped"]))


@action
def gentle_game(request: HttpRequest, fields: Fields) -> Answer:
    lessons.start_gentle_game()
    return go_to("mines:game")


@action
def decline_lessons(request: HttpRequest, fields: Fields) -> Answer:
    lessons.decline()
    return {}


def _state(at: lessons.Place, response: Response) -> Answer:
    exercise = at.exercise
    return {
        **vars(response),
        "lesson": at.lesson,
        "step": at.step,
        "steps": at.steps,
        "task": str(exercise.task),
        "words": str(response.words or ""),
        "minesLeft": exercise.layout.field.mines - response.board.count(FLAG),
        "hasHint": not response.done and exercise.goal is not Goal.BEGIN,
    }


urlpatterns = [
    path("learn/", learn_page, name="learn"),
    path("learn/step/", take_step, name="take_step"),
    path("learn/gentle/", gentle_game, name="gentle_game"),
    path("learn/decline/", decline_lessons, name="decline_lessons"),
]
