"""The page's routes."""

from django.urls import path

from battlecalc.pages.weaknesses import api, views

urlpatterns = [
    path("weaknesses/", views.weaknesses, name="weaknesses"),
    path("api/v1/party-weaknesses", api.weaknesses),
]
