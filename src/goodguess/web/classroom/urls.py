from goodguess.web.classroom.attendance.views import (
    leave,
    lesson,
    mark_imports,
    register,
    report,
    roll,
    student_attendance,
)
from goodguess.web.classroom.check_in.views import closing, phone_list, projector, spot_checks
from goodguess.web.classroom.courses.views import courses, sharing
from goodguess.web.classroom.exports.views import exports
from goodguess.web.classroom.imports.views import importing
from goodguess.web.classroom.in_class.views import cold_call, groups, points, seating, teams
from goodguess.web.classroom.names.views import practice, progress, quiz
from goodguess.web.classroom.portraits.views import review
from goodguess.web.classroom.students.views import group_photo, joining, photos, students, tray
from goodguess.web.classroom.timetables.views import timetable
from goodguess.web.classroom.trash.views import deleted

app_name = "classroom"
urlpatterns = [
    *lesson.urlpatterns,  # First, since marks are the commonest request.
    *closing.urlpatterns,
    *cold_call.urlpatterns,
    *courses.urlpatterns,
    *deleted.urlpatterns,
    *exports.urlpatterns,
    *group_photo.urlpatterns,
    *groups.urlpatterns,
    *importing.urlpatterns,
    *joining.urlpatterns,
    *leave.urlpatterns,
    *mark_imports.urlpatterns,
    *phone_list.urlpatterns,
    *photos.urlpatterns,
    *points.urlpatterns,
    *practice.urlpatterns,
    *projector.urlpatterns,
    *progress.urlpatterns,
    *quiz.urlpatterns,
    *register.urlpatterns,
    *report.urlpatterns,
    *review.urlpatterns,
    *roll.urlpatterns,
    *sharing.urlpatterns,
    *seating.urlpatterns,
    *spot_checks.urlpatterns,
    *student_attendance.urlpatterns,
    *students.urlpatterns,
    *teams.urlpatterns,
    *timetable.urlpatterns,
    *tray.urlpatterns,
]
