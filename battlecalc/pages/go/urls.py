"""Pokémon GO."""

from django.urls import path

from battlecalc.pages.go import api
from battlecalc.pages.go.views import best_moves, league, matchup, stats

urlpatterns = [
    path("go/", matchup.battle, name="go"),
    path("go/battle/", matchup.battle, name="go-battle"),
    path("go/best-moves/", best_moves.best_moves, name="go-best-moves"),
    path("go/best-moves/advice/", best_moves.advice, name="go-best-moves-advice"),
    path("go/league/", league.league, name="go-league"),
    path("go/league.csv", league.league_csv, name="go-league-csv"),
    path("go/ivs/", stats.ivs, name="go-ivs"),
    path("go/break-points/", stats.break_points, name="go-break-points"),
    path("api/v1/go/battle", api.go_battle),
    path("api/v1/go/best-moves", api.go_best_moves),
    path("api/v1/go/league", api.go_league),
    path("api/v1/go/ivs", api.go_ivs),
    path("api/v1/go/break-points", api.go_break_points),
]
