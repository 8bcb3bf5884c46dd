"""Games and their versions."""

from typing import Any

from django.contrib import admin
from django.http import HttpRequest
from django.utils.text import capfirst

from dex.admin.base import FactAdmin, NamedFactAdmin
from dex.admin.spreadsheets import may
from dex.models import Game, SaveNumber, Version
from dex.store.game_rows import Removal, delete_rows_of, removals, undelete_rows_of
from dex.translation import gettext as _

_ROWS_NAMED = 5  # of each table


class _GameOrVersionAdmin(NamedFactAdmin):
    """Its trainers, encounters and other rows go with it, and come back with it."""

    def get_deleted_objects(self, objs: Any, request: HttpRequest) -> Any:
        listed, counts, permissions, protected = super().get_deleted_objects(objs, request)
        listed = [each for each in listed if not isinstance(each, list)]  # Summed up below.
        for removal in [] if protected else removals(objs):
            names = removal.table.model._meta.verbose_name_plural
            words = {"table": capfirst(names)}
            if removal.deleted:
                counts[names] = len(removal.deleted)
                listed += [words["table"], _some_of(removal, removal.deleted)]
                if not may(request, removal.table, "delete"):
                    permissions.add(names)
            if removal.changed:
                heading = _("%(table)s: these stay, but no longer name it") % words
                listed += [heading, _some_of(removal, set(removal.changed))]
        return listed, counts, permissions, protected

    def delete_model(self, request: HttpRequest, obj: Any) -> None:
        delete_rows_of(obj, request.user.pk)
        super().delete_model(request, obj)

    def delete_queryset(self, request: HttpRequest, queryset: Any) -> None:
        for each in queryset:
            self.delete_model(request, each)

    def undelete_parts(self, request: HttpRequest, obj: Any) -> None:
        super().undelete_parts(request, obj)
        undelete_rows_of(obj, request.user.pk)


def _some_of(removal: Removal, pks: set[int]) -> list[str]:
    named = [
        str(row) for row in removal.table.model.objects.filter(pk__in=sorted(pks)[:_ROWS_NAMED])
    ]
    more = len(pks) - len(named)
    return named + ([_("… and %(more)s more.") % {"more": more}] if more else [])


@admin.register(Game)
class GameAdmin(_GameOrVersionAdmin):
    list_display = ["name", "slug", "base"]
    fields = ["name", "base", "slug", "name_es"]


@admin.register(Version)
class VersionAdmin(_GameOrVersionAdmin):
    list_display = ["name", "slug", "game"]
    fields = ["name", "game", "slug", "name_es"]


@admin.register(SaveNumber)
class SaveNumberAdmin(FactAdmin):
    list_display = ["game", "kind", "number", "means"]
    list_filter = ["game", "kind"]
    search_fields = ["means", "=number"]
