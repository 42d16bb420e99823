"""Faces from one photo of the class. The browser crops them, and sends only the crops."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path, reverse
from django.views.decorators.http import require_safe

from goodguess.web.classroom import access
from goodguess.web.classroom.courses.services import labels


@require_safe
def page(request: HttpRequest, course_id: int) -> HttpResponse:
    course = access.course(course_id)
    called = labels.of(course)
    people = [
        {
            "name": called[member.student_id],
            "photo": member.student.photo_url,
            "give": reverse("classroom:set_photo", args=[member.pk]),
            "takeBack": reverse("classroom:remove_photo", args=[member.pk]),
        }
        for member in course.members().filter(student__photo_hidden=False)
    ]
    context = {"course": course, "tab": "students", "people": people}
    return render(request, "students/group_photo.html", context)


urlpatterns = [path("<int:course_id>/group-photo/", page, name="group_photo")]
