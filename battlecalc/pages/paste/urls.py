"""The page's routes."""

from django.urls import path

from battlecalc.pages.paste import api, views

urlpatterns = [
    path("paste/", views.trainer_paste, name="trainer-paste"),
    path("api/v1/paste", api.paste, name="api-paste"),
]
