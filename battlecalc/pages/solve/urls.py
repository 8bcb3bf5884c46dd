"""The page's routes."""

from django.urls import path

from battlecalc.pages.solve import api, views

urlpatterns = [
    path("solve/", views.solver, name="solve"),
    path("api/v1/solve", api.solve),
]
