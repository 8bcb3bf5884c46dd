"""Simulated and played battles."""

from django.urls import path
from django.views.decorators.cache import never_cache

from battlecalc.api import battle as battle_api
from battlecalc.api import play as play_api
from battlecalc.views import battle, play

urlpatterns = [
    path("battle/", battle.battle, name="battle"),
    path("battle/odds/", battle.battle_with_odds, name="battle-odds"),
    path("battle/odds/more/", battle.more_odds, name="battle-more-odds"),
    path("api/v1/battle", battle_api.battle),
    path("api/v1/battle/odds", battle_api.battle_odds),
    # What these show comes from stored battles, so no cache may keep it.
    path("play/", never_cache(play.start), name="play"),
    path("play/new/", never_cache(play.begin), name="play-new"),
    path("play/watch/<slug:key>/", never_cache(play.watch), name="watch"),
    path("play/<slug:key>/", never_cache(play.played), name="played"),
    path("api/v1/play", never_cache(play_api.begin)),
    path("api/v1/play/<slug:key>", never_cache(play_api.state)),
    path("api/v1/play/<slug:key>/choice", never_cache(play_api.choose)),
    path("api/v1/watch/<slug:key>", never_cache(play_api.watch)),
]
