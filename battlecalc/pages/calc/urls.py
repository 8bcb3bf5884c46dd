"""The page's routes."""

from django.urls import path, re_path

from battlecalc.pages.calc import api, views
from battlecalc.pages.calc.choices import choices

urlpatterns = [
    path("calc/", views.calculator, name="calc"),
    path("api/v1/calc", api.calc),
    re_path(r"^calc/choices/(?P<language>en|es)\.json$", choices, name="calc-choices"),
    path("calc/swap/", views.swap),
    re_path(r"^calc/to/(?P<question>survive|knock-out|reverse|sequence|battle)/$", views.onward),
    re_path(r"^calc/export/(?P<side>[a-d])/$", views.export, name="calc-export"),
]
