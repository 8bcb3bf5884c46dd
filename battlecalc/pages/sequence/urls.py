"""The page's routes."""

from django.urls import path

from battlecalc.pages.sequence import api, views

urlpatterns = [
    path("sequence/", views.sequence, name="sequence"),
    path("api/v1/sequence", api.sequence),
]
