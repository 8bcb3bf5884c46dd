from django.urls import path

from dex.pages.trainers import api, views

urlpatterns = [
    path("trainers/", views.all_trainers, name="trainers"),
    path("trainers/<str:slug>/", views.trainer, name="trainer"),
    path("api/v1/trainers", api.all_trainers),
    path("api/v1/trainers/<str:slug>", api.trainer),
]
