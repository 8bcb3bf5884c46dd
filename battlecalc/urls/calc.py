"""The damage calculator and the pages built on it."""

from django.urls import path, re_path

from battlecalc.api import calc as calc_api
from battlecalc.api import matchups, paste
from battlecalc.api import sequence as sequence_api
from battlecalc.api import solve as solve_api
from battlecalc.views import box, calc, grid, reverse, sequence, solve, versus

urlpatterns = [
    path("calc/", calc.calculator, name="calc"),
    path("api/v1/calc", calc_api.calc),
    path("calc/swap/", calc.swap),
    re_path(r"^calc/to/(?P<question>survive|knock-out|reverse|sequence|battle)/$", calc.onward),
    re_path(r"^calc/export/(?P<side>[a-d])/$", calc.export, name="calc-export"),
    path("box/", box.box, name="box"),
    path("api/v1/paste", paste.paste, name="api-paste"),
    path("paste/", grid.trainer_paste, name="trainer-paste"),
    path("grid/", grid.grid, name="grid"),
    path("api/v1/grid", matchups.grid),
    path("versus/", versus.versus, name="versus"),
    path("versus/csv/", versus.versus_csv, name="versus-csv"),
    path("api/v1/versus", matchups.versus),
    path("sequence/", sequence.sequence, name="sequence"),
    path("api/v1/sequence", sequence_api.sequence),
    path("solve/", solve.solver, name="solve"),
    path("api/v1/solve", solve_api.solve),
    path("reverse/", reverse.from_the_damage, name="reverse"),
    path("api/v1/reverse", solve_api.reverse),
]
