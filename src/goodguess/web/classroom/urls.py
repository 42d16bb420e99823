from goodguess.web.classroom.views import courses, importing, photos, quiz, roll, students

app_name = "classroom"
urlpatterns = [
    *courses.urlpatterns,
    *students.urlpatterns,
    *importing.urlpatterns,
    *photos.urlpatterns,
    *quiz.urlpatterns,
    *roll.urlpatterns,
]
