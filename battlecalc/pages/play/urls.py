"""The page's routes."""

from django.urls import path
from django.views.decorators.cache import never_cache

from battlecalc.pages.play import api, views

# What these show comes from stored battles, so no cache may keep it.
urlpatterns = [
    path("play/", never_cache(views.start), name="play"),
    path("play/new/", never_cache(views.begin), name="play-new"),
    path("play/watch/<slug:key>/", never_cache(views.watch), name="watch"),
    path("play/<slug:key>/", never_cache(views.played), name="played"),
    path("play/<slug:key>/advice/", never_cache(views.advice), name="played-advice"),
    path("api/v1/play", never_cache(api.begin)),
    path("api/v1/play/<slug:key>", never_cache(api.state)),
    path("api/v1/play/<slug:key>/choice", never_cache(api.choose)),
    path("api/v1/watch/<slug:key>", never_cache(api.watch)),
]
