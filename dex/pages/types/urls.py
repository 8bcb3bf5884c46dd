from django.urls import path

from dex.pages.types import api, views

urlpatterns = [
    path("types/", views.chart, name="types"),
    path("types/<str:slug>/", views.one_type, name="type"),
    path("api/v1/types", api.chart),
    path("api/v1/types/<str:slug>", api.one_type),
    path("api/v1/weaknesses", api.weaknesses),
    path("api/v1/coverage", api.coverage),
]
