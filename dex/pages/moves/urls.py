from django.urls import path

from dex.pages.moves import api, views

urlpatterns = [
    path("moves/", views.all_moves, name="moves"),
    path("moves/<str:slug>/", views.move, name="move"),
    path("api/v1/moves", api.all_moves),
    path("api/v1/moves/<str:slug>", api.move),
]
