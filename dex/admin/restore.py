"""The admin's list of what differs from the original games, with "restore the original"."""

import hashlib
from collections import Counter
from collections.abc import Sequence
from typing import Any

from django.contrib import admin, messages
from django.core.exceptions import PermissionDenied
from django.core.paginator import Paginator
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import NoReverseMatch, reverse
from django.utils.text import capfirst

from dex.admin.spreadsheets import may
from dex.catalog import Catalog
from dex.catalog.live import current_catalog
from dex.models import NamedFact
from dex.models.bookkeeping import write_lock
from dex.models.history import history_model
from dex.presenters.differences import Difference, differences, differences_in
from dex.store.reading import Reader
from dex.store.restoring import can_remove, restore
from dex.store.tables import all_tables
from dex.translation import gettext as _
from dex.translation import ngettext
from dex.web.costs import Cost, costs
from dex.web.request import catalog_for

_LATEST_DELETIONS = 50  # of each table
_NEEDS = {"added": "delete", "changed": "change", "deleted": "add"}

PAGE_SIZE = 200


@costs(Cost.IMPORT)
def restore_view(request: HttpRequest) -> HttpResponse:
    """With `of` and `id`, just one thing's differences, and those of its parts."""
    tables = all_tables().values()
    allowed = {
        (table, kind) for table in tables for kind in _NEEDS if may(request, table, _NEEDS[kind])
    }
    if not allowed:
        raise PermissionDenied

    def is_restorable(each: Difference) -> bool:
        return (each.table, each.kind) in allowed and bool(each.before or can_remove(each.table))

    context = _listing(request, _wanted(request, catalog_for(request)))
    restorable = [each for each in context["page"].paginator.object_list if is_restorable(each)]
    originals = [each for each in restorable if each.before]
    context |= admin.site.each_context(request)
    if "_all" in request.POST:
        if request.POST.get("previewed") != _digest(originals):
            return _preview(request, context, originals)
        _restore(request, originals)
    elif request.method == "POST":
        ticked = set(request.POST.getlist("row"))
        _restore(request, [each for each in restorable if each.id in ticked])
    if request.method == "POST":
        return redirect(request.get_full_path())
    is_one_thing = "of" in request.GET
    context |= {
        "title": _("Changes from the original games"),
        "rows": [
            (
                each,
                is_restorable(each),
                is_one_thing and not each.belongs_to_an_added_row,
                _admin_url(each),
            )
            for each in context["page"]
        ],
        "originals": len(originals),
        "is_one_thing": is_one_thing,
        "deleted_additions": [] if is_one_thing else _deleted_additions(),
    }
    return render(request, "admin/dex/restore.html", context)


def _digest(chosen: list[Difference]) -> str:
    """A hash of the preview, so that confirming it cannot undo an edit made since."""
    return hashlib.sha256(repr([(each.id, each.after) for each in chosen]).encode()).hexdigest()


def _preview(
    request: HttpRequest, context: dict[str, Any], chosen: list[Difference]
) -> HttpResponse:
    if "previewed" in request.POST:
        messages.warning(
            request, _("Somebody edited these rows after the preview. Here it is anew.")
        )
    listed = context["page"].paginator.object_list
    context |= {
        "title": _("Restore everything listed?"),
        "count": len(chosen),
        "shown": chosen[:PAGE_SIZE],
        "more": max(0, len(chosen) - PAGE_SIZE),
        "additions": sum(not each.before for each in listed),
        "digest": _digest(chosen),
    }
    return render(request, "admin/dex/restore_preview.html", context)


def _wanted(request: HttpRequest, catalog: Catalog) -> list[Difference]:
    table = all_tables().get(request.GET.get("of", ""))
    if table is None:
        return differences(catalog)
    origins = {row.origin for row in Reader().stored(table) if str(row.pk) == request.GET.get("id")}
    own = [each for each in differences_in(table, catalog) if each.origin in origins]
    return own + [
        each
        for other, _index, column in table.referrers
        if column is other.owner
        for each in differences_in(other, catalog)
        if each.subject[1] in origins
    ]


def _deleted_additions() -> list[tuple[str, str]]:
    """The name and history page of each thing that an editor added and later deleted."""
    found = []
    for table in all_tables().values():
        if issubclass(table.model, NamedFact) and admin.site.is_registered(table.model):
            gone = history_model(table.model).objects.filter(history_type="-", origin=None)
            gone = gone.exclude(id__in=table.model.objects.values("pk"))
            opts = table.model._meta
            route = f"admin:{opts.app_label}_{opts.model_name}_history"
            names = dict(gone.values_list("id", "name")[:_LATEST_DELETIONS])
            found += [(name, reverse(route, args=[pk])) for pk, name in names.items()]
    return found


def _restore(request: Any, chosen: list[Difference]) -> None:
    if not chosen:
        messages.warning(request, _("Tick the rows to restore."))
        return
    with write_lock():
        before = differences(current_catalog())
        failed = restore([(each.table, each.origin) for each in chosen], request.user.pk)
        left = {(each.id, each.kind) for each in differences(current_catalog())}
    undone = [each for each in before if (each.id, each.kind) not in left]
    if count := sum(bool(each.before) for each in undone):
        done = ngettext("Restored %(count)s row.", "Restored %(count)s rows.", count)
        messages.success(request, done % {"count": count})
    if count := sum(not each.before for each in undone):
        done = ngettext("Deleted %(count)s added row.", "Deleted %(count)s added rows.", count)
        messages.success(request, done % {"count": count})
    if failed:
        message = _("Another row now has the place of %(keys)s. Rename or delete that one first.")
        messages.error(request, message % {"keys": ", ".join(failed[:10])})


def _admin_url(each: Difference) -> str | None:
    opts = each.table.model._meta
    try:
        url = reverse(f"admin:{opts.app_label}_{opts.model_name}_change", args=[each.pk])
    except NoReverseMatch:
        return None
    return url if each.pk else None


def _listing(request: HttpRequest, found: Sequence[Difference]) -> dict[str, Any]:
    """One page of `found`, of the table that the query names."""
    counts = Counter(each.table for each in found)
    chosen = next((t.name for t in counts if t.name == request.GET.get("table")), "")
    shown = [each for each in found if each.table.name == chosen] if chosen else found
    return {
        "total": len(found),
        "chosen": chosen,
        "tables": [
            (table.name, capfirst(table.model._meta.verbose_name_plural), count)
            for table, count in counts.items()
        ],
        "page": Paginator(shown, PAGE_SIZE).get_page(request.GET.get("page")),
    }
