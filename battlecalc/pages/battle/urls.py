"""The page's routes."""

from django.urls import path

from battlecalc.pages.battle import api, plan_api, views

urlpatterns = [
    path("battle/", views.battle, name="battle"),
    path("battle/odds/", views.battle_with_odds, name="battle-odds"),
    path("battle/odds/more/", views.more_odds, name="battle-more-odds"),
    path("api/v1/battle", api.battle),
    path("api/v1/battle/odds", api.battle_odds),
    path("api/v1/plan", plan_api.plan),
]
