from django.urls import path

from dex.pages.compare import api, views

urlpatterns = [
    path("compare/", views.compare, name="compare"),
    path("api/v1/compare", api.compare),
]
