"""The page's routes."""

from django.urls import path

from battlecalc.pages.versus import api, views

urlpatterns = [
    path("versus/", views.versus, name="versus"),
    path("versus/csv/", views.versus_csv, name="versus-csv"),
    path("api/v1/versus", api.versus),
]
