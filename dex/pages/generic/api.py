"""Look-up by slug and paginated lists, for the Pokédex's API routes."""

from collections.abc import Callable
from typing import Generic, TypedDict, TypeVar

from dex.pages.generic.list_form import ListForm
from dex.pages.generic.search import search
from dex.presenters.kinds import KINDS
from dex.records import (
    Named,
)
from dex.translation import gettext as _
from dex.web.api import Refused
from dex.web.params import quoted
from dex.web.query import QueryForm

R = TypeVar("R", bound=Named)

T = TypeVar("T")


class Results(TypedDict, Generic[T]):
    count: int
    results: list[T]


def find(form: QueryForm, record_type: type[R], slug: str) -> R:
    kind, catalog = KINDS[record_type], form.catalog
    record: R | None = kind.find(catalog, slug)
    if record:
        return record
    if deleted := kind.deleted_name(catalog, slug):
        raise Refused("slug", _("%(name)s was deleted from this site.") % {"name": deleted}, 404)
    message = _("Nothing here is called %(text)s.") % {"text": quoted(slug)}
    if nearest := search(catalog, slug, "en", kind):
        message += " " + _("Did you mean %(name)s?") % {"name": nearest[0].slug}
    raise Refused("slug", message, 404)


def listed(form: ListForm[R], reply: Callable[[R], T]) -> Results[T]:
    records = shown = form.records()
    if page := form.inputs.page:
        start = (page - 1) * form.page_size
        shown = records[start : start + form.page_size]
    return Results(count=len(records), results=[reply(record) for record in shown])


class DefenderReply(TypedDict):
    damage_taken: dict[str, float]
