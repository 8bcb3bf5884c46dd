from django.urls import path

from dex.pages.search import api, views

urlpatterns = [
    path("search/", views.search, name="search"),
    path("search/suggestions/", views.suggestions, name="search-suggestions"),
    path("api/v1/search", api.search),
]
