"""The page's routes."""

from django.urls import path

from battlecalc.pages.flee import api, views

urlpatterns = [
    path("flee/", views.fleeing, name="flee"),
    path("api/v1/flee", api.flee),
]
