from django.urls import URLPattern

app_name = "bulls"
urlpatterns: list[URLPattern] = []
