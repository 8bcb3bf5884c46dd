"""What the tools' forms share."""

from collections.abc import Iterable
from typing import Any

from django.utils.translation import gettext as _

from battlecalc.engine.rules import RULE_SETS, RuleSet
from battlecalc.pages.shared.side import SIDE_PARAMS
from dex.stats import STAT_KEYS, Stats
from dex.web.params import Param
from dex.web.query import QueryForm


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
