"""The page's routes."""

from django.urls import path

from battlecalc.pages.ntvs import api, views

urlpatterns = [
    path("ntvs/", views.ntv_finder, name="ntvs"),
    path("api/v1/ntvs", api.ntvs),
]
