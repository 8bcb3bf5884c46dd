"""The Pokédex's routes."""

from django.urls import path, re_path

from dex.urls import browse, changes
from dex.web import revisioned

urlpatterns = [
    re_path(
        r"^lists/(?P<language>en|es)/(?P<name>[\w-]+)\.json$", revisioned.picklist, name="picklist"
    ),
    path("types.css", revisioned.type_colours, name="type-colours"),
    *browse.urlpatterns,
    *changes.urlpatterns,
]
