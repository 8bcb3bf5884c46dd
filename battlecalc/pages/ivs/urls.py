"""The page's routes."""

from django.urls import path

from battlecalc.pages.ivs import api, views

urlpatterns = [
    path("ivs/", views.iv_finder, name="ivs"),
    path("api/v1/ivs", api.ivs),
]
