"""What the tools' forms share."""

from collections.abc import Iterable
from copy import copy
from typing import Any

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from battlecalc import labels
from battlecalc.engine.rules import RULE_SETS, RuleSet
from battlecalc.engine.wild.hidden_stats import usual_level
from battlecalc.pages.shared.field import FIELD_PARAMS
from battlecalc.pages.shared.side import SIDE_PARAMS
from dex.stats import MAX_LEVEL, STAT_KEYS, Stats
from dex.web.params import Choice, Integer, Param
from dex.web.query import QueryForm, request_data
from dex.web.request import catalog_for

# Reloaded has published no rules for catching or fleeing.
WILD_RULES = Choice(
    FIELD_PARAMS["rules"].label,
    {slug: labels.RULE_NAMES[slug] for slug in ("cartridge", "limbo")},
    default="cartridge",
    always_linked=True,
)
WILD_LEVEL = Integer(gettext_lazy("Level"), 1, MAX_LEVEL, default=MAX_LEVEL, always_linked=True)
_LEVEL_IF_NEVER_WILD = 50


def side_params(*starts: str) -> dict[str, Param]:
    """Those of a calculator's side whose names start so, with no prefix."""
    return {name: param for name, param in SIDE_PARAMS.items() if name.startswith(starts)}


def ignore_hidden(form: QueryForm, names: Iterable[str]) -> None:
    """For inputs that the page now hides: they hold no error, and stay in the link."""
    ignored = [
        name for name in names if name in form.unread or form[name] != form.params[name].default
    ]
    for name in ignored:
        form.ignore_error(name)
    if ignored:
        listed = ", ".join(map(form.label, ignored))
        form.notes.append(_("Kept but not used here: %(names)s.") % {"names": listed})


def with_wild_level(request: HttpRequest, species: str, level: str) -> HttpRequest:
    """A page's address that names a species and no level gets the level that it is met at."""
    data, catalog = request_data(request), catalog_for(request)
    wild = catalog.species.find(data.get(species, "")[:200])
    if not wild or level in data or "HX-Request" in request.headers:
        return request
    usual = usual_level(wild, catalog) or _LEVEL_IF_NEVER_WILD
    completed = copy(request)
    query = f"{request.META.get('QUERY_STRING', '')}&{level}={usual}"
    completed.META = request.META | {"QUERY_STRING": query}
    return completed


class ToolForm(QueryForm):
    @property
    def rules(self) -> RuleSet:
        return RULE_SETS[self["rules"]]

    def six(self, prefix: str, otherwise: Stats | None = None) -> Stats:
        """Six parameters as `Stats`. One with no value is that of `otherwise`, or 0."""
        values: list[Any] = [self[prefix + key] for key in STAT_KEYS]
        pairs = zip(values, otherwise or Stats.all(0), strict=True)
        return Stats._make(other if value is None else value for value, other in pairs)

    def starting(self, *starts: str) -> list[str]:
        """The parameters that were given whose names start so."""
        return [name for name in self.typed if name.startswith(starts)]
