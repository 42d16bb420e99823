from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, render
from django.urls import path

from goodguess.web.classroom.models import Course


def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = get_object_or_404(Course, pk=course_id)
    return render(request, "classroom/base.html", {"course": course, "tab": "practice"})


urlpatterns = [path("<int:course_id>/practise/", page, name="practice")]
