"""The page's routes."""

from django.urls import path

from battlecalc.pages.box import views

urlpatterns = [
    path("box/", views.box, name="box"),
    path("box/cards/", views.cards, name="box-cards"),
]
