from goodguess.web.classroom.views import (
    cold_call,
    courses,
    deleted,
    exports,
    groups,
    importing,
    joining,
    photos,
    practice,
    quiz,
    register,
    roll,
    seating,
    student_attendance,
    students,
    tray,
)

app_name = "classroom"
urlpatterns = [
    *roll.urlpatterns,  # First, since marks are the commonest request.
    *cold_call.urlpatterns,
    *courses.urlpatterns,
    *deleted.urlpatterns,
    *exports.urlpatterns,
    *groups.urlpatterns,
    *importing.urlpatterns,
    *joining.urlpatterns,
    *photos.urlpatterns,
    *practice.urlpatterns,
    *quiz.urlpatterns,
    *register.urlpatterns,
    *seating.urlpatterns,
    *student_attendance.urlpatterns,
    *students.urlpatterns,
    *tray.urlpatterns,
]
