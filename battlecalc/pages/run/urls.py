"""My run."""

from django.urls import path

from battlecalc.pages.run import views

urlpatterns = [
    path("run/", views.run_page, {"page": "fight"}, name="run"),
    path("run/places/", views.run_page, {"page": "places"}, name="run-places"),
    path("run/read/", views.read, name="run-read"),
    path("run/battle/", views.battle, name="run-battle"),
    path("run/step/", views.step, name="run-step"),
    path("run/search/", views.search, name="run-search"),
]
