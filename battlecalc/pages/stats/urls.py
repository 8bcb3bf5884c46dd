"""The page's routes."""

from django.urls import path

from battlecalc.pages.stats import api, views

urlpatterns = [
    path("stats/", views.stats, name="stats"),
    path("api/v1/stats", api.stats),
]
