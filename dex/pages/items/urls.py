from django.urls import path

from dex.pages.items import api, views

urlpatterns = [
    path("items/", views.all_items, name="items"),
    path("items/<str:slug>/", views.item, name="item"),
    path("api/v1/items", api.all_items),
    path("api/v1/items/<str:slug>", api.item),
]
