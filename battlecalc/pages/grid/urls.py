"""The page's routes."""

from django.urls import path

from battlecalc.pages.grid import api, views

urlpatterns = [
    path("grid/", views.grid, name="grid"),
    path("grid/verdicts/", views.verdicts, name="grid-verdicts"),
    path("api/v1/grid", api.grid),
]
