"""The page's routes."""

from django.urls import path

from battlecalc.pages.paste import api

urlpatterns = [
    path("api/v1/paste", api.paste, name="api-paste"),
]
