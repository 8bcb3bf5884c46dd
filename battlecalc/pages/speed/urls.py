"""The page's routes."""

from django.urls import path

from battlecalc.pages.speed import api, views

urlpatterns = [
    path("speed/", views.speed, name="speed"),
    path("api/v1/speed", api.speed),
]
