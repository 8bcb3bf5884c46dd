"""The damage calculator and the pages built on it."""

from django.urls import path, re_path

from battlecalc.api.calc import calc
from battlecalc.api.paste import paste
from battlecalc.views.calc import calculator, export, swap

urlpatterns = [
    path("calc/", calculator, name="calc"),
    path("api/v1/calc", calc),
    path("calc/swap/", swap, name="calc-swap"),
    re_path(r"^calc/export/(?P<side>[ab])/$", export, name="calc-export"),
    path("api/v1/paste", paste, name="api-paste"),
]
