from django.urls import path

from dex.pages.locations import api, views

urlpatterns = [
    path("locations/", views.all_locations, name="locations"),
    path("locations/<str:slug>/", views.location, name="location"),
    path("api/v1/locations", api.all_locations),
    path("api/v1/locations/<str:slug>", api.location),
]
