from goodguess.web.classroom.attendance.views import lesson, register, roll, student_attendance
from goodguess.web.classroom.check_in.views import closing, phone_list, projector, spot_checks
from goodguess.web.classroom.courses.views import courses, sharing
from goodguess.web.classroom.exports.views import exports
from goodguess.web.classroom.imports.views import importing
from goodguess.web.classroom.in_class.views import cold_call, groups, seating
from goodguess.web.classroom.names.views import practice, quiz
from goodguess.web.classroom.students.views import joining, photos, students, tray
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
    *groups.urlpatterns,
    *importing.urlpatterns,
    *joining.urlpatterns,
    *phone_list.urlpatterns,
    *photos.urlpatterns,
    *practice.urlpatterns,
    *projector.urlpatterns,
    *quiz.urlpatterns,
    *register.urlpatterns,
    *roll.urlpatterns,
    *sharing.urlpatterns,
    *seating.urlpatterns,
    *spot_checks.urlpatterns,
    *student_attendance.urlpatterns,
    *students.urlpatterns,
    *timetable.urlpatterns,
    *tray.urlpatterns,
]
