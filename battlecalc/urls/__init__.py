"""The calculators' routes, the busiest first."""

from battlecalc.urls import battle, calc, go, tools

urlpatterns = [*calc.urlpatterns, *tools.urlpatterns, *battle.urlpatterns, *go.urlpatterns]
