from goodguess.web.desktop.views import settings, signing

app_name = "desktop"
urlpatterns = [*settings.urlpatterns, *signing.urlpatterns]
