"""The page's routes."""

from django.urls import path

from battlecalc.pages.catch import api, views

urlpatterns = [
    path("catch/", views.catching, name="catch"),
    path("api/v1/catch", api.catch),
]
