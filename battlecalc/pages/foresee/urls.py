"""The route."""

from django.urls import path

from battlecalc.pages.foresee import api

urlpatterns = [path("api/v1/foresee", api.foresee)]
