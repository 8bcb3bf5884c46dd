from django.urls import path

from dex.pages.natures import api, views

urlpatterns = [
    path("natures/", views.natures, name="natures"),
    path("natures/<str:slug>/", views.nature, name="nature"),
    path("api/v1/natures", api.all_natures),
    path("api/v1/natures/<str:slug>", api.nature),
]
