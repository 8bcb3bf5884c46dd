"""The page's routes."""

from django.urls import path

from battlecalc.pages.evs import api, views

urlpatterns = [
    path("evs/", views.ev_training, name="evs"),
    path("api/v1/evs", api.evs),
]
