"""The page's routes."""

from django.urls import path

from battlecalc.pages.breed import api, views

urlpatterns = [
    path("breed/", views.breeding, name="breed"),
    path("api/v1/breed", api.breed),
]
