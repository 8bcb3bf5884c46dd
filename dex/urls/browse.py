"""The Pokédex's pages and API."""

from django.urls import path

from dex.api import questions, records
from dex.views import details, lists, search, species, types

urlpatterns = [
    path("dex/", lists.species, name="dex"),
    path("dex/<str:slug>/", species.species, name="species"),
    path("sprites/<slug:slug>.png", species.sprite, name="sprite"),
    path("compare/", species.compare, name="compare"),
    path("moves/", lists.moves, name="moves"),
    path("moves/<str:slug>/", details.move, name="move"),
    path("abilities/", lists.abilities, name="abilities"),
    path("abilities/<str:slug>/", details.ability, name="ability"),
    path("items/", lists.items, name="items"),
    path("items/<str:slug>/", details.item, name="item"),
    path("natures/", details.natures, name="natures"),
    path("natures/<str:slug>/", details.nature, name="nature"),
    path("types/", types.chart, name="types"),
    path("types/<str:slug>/", types.one_type, name="type"),
    path("locations/", lists.locations, name="locations"),
    path("locations/<str:slug>/", details.location, name="location"),
    path("trainers/", lists.trainers, name="trainers"),
    path("trainers/<str:slug>/", details.trainer, name="trainer"),
    path("search/", search.search, name="search"),
    path("search/suggestions/", search.suggestions, name="search-suggestions"),
    path("api/v1/species", records.all_species),
    path("api/v1/species/<str:slug>", records.species),
    path("api/v1/moves", records.all_moves),
    path("api/v1/moves/<str:slug>", records.move),
    path("api/v1/abilities", records.all_abilities),
    path("api/v1/abilities/<str:slug>", records.ability),
    path("api/v1/items", records.all_items),
    path("api/v1/items/<str:slug>", records.item),
    path("api/v1/natures", records.all_natures),
    path("api/v1/natures/<str:slug>", records.nature),
    path("api/v1/types", questions.chart),
    path("api/v1/types/<str:slug>", questions.one_type),
    path("api/v1/locations", records.all_locations),
    path("api/v1/locations/<str:slug>", records.location),
    path("api/v1/trainers", records.all_trainers),
    path("api/v1/trainers/<str:slug>", records.trainer),
    path("api/v1/weaknesses", questions.weaknesses),
    path("api/v1/coverage", questions.coverage),
    path("api/v1/compare", questions.compare),
    path("api/v1/search", questions.search),
]
