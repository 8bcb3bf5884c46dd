"""Save files."""

from django.urls import path

from battlecalc.pages.save import api

urlpatterns = [
    path("api/v1/save", api.save),
]
