from django.urls import path

from dex.pages.abilities import api, views

urlpatterns = [
    path("abilities/", views.all_abilities, name="abilities"),
    path("abilities/<str:slug>/", views.ability, name="ability"),
    path("api/v1/abilities", api.all_abilities),
    path("api/v1/abilities/<str:slug>", api.ability),
]
