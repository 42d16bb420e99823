from django.urls import URLPattern

app_name = "mines"
urlpatterns: list[URLPattern] = []
