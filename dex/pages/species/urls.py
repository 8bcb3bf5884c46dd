from django.urls import path

from dex.pages.species import api, views

urlpatterns = [
    path("dex/", views.all_species, name="dex"),
    path("dex/<str:slug>/", views.species, name="species"),
    path("sprites/<slug:slug>.png", views.sprite, name="sprite"),
    path("api/v1/species", api.all_species),
    path("api/v1/species/<str:slug>", api.species),
]
