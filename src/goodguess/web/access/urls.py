from goodguess.web.access.views import settings, signing

app_name = "access"
urlpatterns = [*settings.urlpatterns, *signing.urlpatterns]
