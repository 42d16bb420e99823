from goodguess.web.classroom.views import courses, photos, quiz, roll

app_name = "classroom"
urlpatterns = [
    *courses.urlpatterns,
    *photos.urlpatterns,
    *quiz.urlpatterns,
    *roll.urlpatterns,
]
