from goodguess.web.desktop.views import settings, sign_in

app_name = "desktop"
urlpatterns = [*settings.urlpatterns, *sign_in.urlpatterns]
