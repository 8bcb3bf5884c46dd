"""The page's routes."""

from django.urls import path

from battlecalc.pages.reverse import api, views

urlpatterns = [
    path("reverse/", views.from_the_damage, name="reverse"),
    path("api/v1/reverse", api.reverse),
]
