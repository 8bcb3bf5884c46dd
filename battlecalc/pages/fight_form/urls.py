"""The route that no page owns."""

from django.urls import path

from battlecalc.pages.fight_form import joining

urlpatterns = [path("fight/join/", joining.join, name="fight-join")]
