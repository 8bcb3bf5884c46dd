"""The packs' routes."""

from django.urls import path
from django.views.decorators.cache import never_cache

from dex.pages.packs import api

urlpatterns = [
    path("api/v1/packs", api.create),
    path("api/v1/packs/<str:pack>", never_cache(api.describe)),
]
