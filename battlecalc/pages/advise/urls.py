"""The route."""

from django.urls import path

from battlecalc.pages.advise import api

urlpatterns = [path("api/v1/advise", api.advise)]
