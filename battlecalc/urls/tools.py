"""Catching, fleeing, stats and breeding."""

from django.urls import path

from battlecalc.api.tools import breed as breed_api
from battlecalc.api.tools import stats as stats_api
from battlecalc.api.tools import wild as wild_api
from battlecalc.views.tools import breed, catch, evs, flee, ivs, ntvs, stats

urlpatterns = [
    path("catch/", catch.catching, name="catch"),
    path("api/v1/catch", wild_api.catch),
    path("flee/", flee.fleeing, name="flee"),
    path("api/v1/flee", wild_api.flee),
    path("stats/", stats.stats, name="stats"),
    path("api/v1/stats", stats_api.stats),
    path("ivs/", ivs.iv_finder, name="ivs"),
    path("api/v1/ivs", stats_api.ivs),
    path("evs/", evs.ev_training, name="evs"),
    path("api/v1/evs", stats_api.evs),
    path("breed/", breed.breeding, name="breed"),
    path("api/v1/breed", breed_api.breed),
    path("ntvs/", ntvs.ntv_finder, name="ntvs"),
    path("api/v1/ntvs", stats_api.ntvs),
]
