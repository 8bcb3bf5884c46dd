"""One thing that has changed, and the guide's sections."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from dex.lazy_translation import gettext_lazy
from dex.presenters.differences import FieldChange
from dex.presenters.kinds import KINDS
from dex.records import Named
from dex.translation import active_language

# In the guide's order: what decides a battle comes first.
SECTIONS = {
    "rules": gettext_lazy("Battle rules"),
    "bosses": gettext_lazy("Gyms and League"),
    "species": gettext_lazy("Pokémon"),
    "moves": gettext_lazy("Moves"),
    "items": gettext_lazy("Items and abilities"),
    "rivals": gettext_lazy("Other bosses"),
    "learnsets": gettext_lazy("Learnsets"),
    "evolutions": gettext_lazy("Evolutions"),
    "encounters": gettext_lazy("Wild Pokémon"),
    "trainers": gettext_lazy("Other trainers"),
    "details": gettext_lazy("Raising and prices"),
    "other": gettext_lazy("The rest"),
}


class Entry(NamedTuple):
    section: str
    table: str
    title: str
    path: str | None
    kind: str  # "added", "changed" or "deleted"
    fields: Sequence[FieldChange]  # with an empty `before` or `after` where there is none
    members: Sequence["Entry"] = ()  # those that it sums up


def page_of(record: Named) -> str:
    return f"{KINDS[type(record)].path}{record.slug}/"


def name_of(slug: str | None, *indexes: Mapping[str, Named]) -> str:
    """From the first index that has it, as what an editor deleted is only in the shipped one."""
    record = next((index[slug] for index in indexes if slug and slug in index), None)
    return record.name_in(active_language()) if record else slug or ""


def lost_and_gained(label: object, before: Iterable[str], after: Iterable[str]) -> FieldChange:
    """Only what differs between two lists."""
    before, after = list(before), list(after)
    lost, gained = (
        ", ".join(each for each in own if each not in other)
        for own, other in ((before, after), (after, before))
    )
    return FieldChange(str(label), lost, gained)


def changed(fields: Iterable[FieldChange]) -> list[FieldChange]:
    return [each for each in fields if each.before != each.after]
