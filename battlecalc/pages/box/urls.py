"""The page's routes."""

from django.urls import path

from battlecalc.pages.box import views

urlpatterns = [
    path("box/", views.box, name="box"),
    path("box/cards/", views.cards, name="box-cards"),
    path("box/labels/", views.labels, name="box-labels"),
    path("box/paste/", views.paste, name="box-paste"),
]
