"""Changed rows in a player's words: rules, species, moves, items, and an editor's other edits."""

from collections.abc import Iterator

from dex.catalog import Catalog
from dex.catalog.shipped import shipped_catalog
from dex.pages.changes.entry import Entry, changed, lost_and_gained
from dex.presenters.differences import Difference, FieldChange
from dex.records import VARIABLE_POWER, Described
from dex.shipped.effects import EffectList, effects
from dex.shipped.fixture_files import Row, split_list
from dex.stats import STAT_KEYS
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary import terms

_RULES = (
    *("split_by_move", "critical_multiplier", "critical_odds"),
    *("badge_boosts", "explosion_halves_defense"),
)
_MULTIPLIERS = {"0": "×0", "0.5": "×½", "2": "×2"}
_DETAILS = {
    "species": (
        *("catch_rate", "base_exp", "growth", *(f"ev_{key}" for key in STAT_KEYS)),
        *("percent_female", "egg_group1", "egg_group2", "egg_cycles", "friendship", "genus"),
    ),
    "items": ("price", "pocket"),
}
_EFFECT_COLUMNS = (
    *("effect", "effect_chance", "unknown_effect", "amount", "boosted_type"),
    *("bag_effect", "holders", "teaches", "description"),
)
_EFFECT_LISTS: dict[str, EffectList] = {
    "moves": "moves",
    "abilities": "abilities",
    "items": "held-items",
}
_SECTIONS = {"settings": "rules", "types": "rules", "type-chart": "rules", "abilities": "items"}
_SECTIONS |= {name: name for name in ("species", "moves", "items", "encounters", "trainers")}
_SECTIONS |= {"team-members": "trainers", "wild-items": "details"}


def row_entries(each: Difference, catalog: Catalog) -> Iterator[Entry]:
    """None if nothing has changed that a player would notice."""
    name = each.table.name
    title = _("Rules") if name == "settings" else each.title
    words = _Words(each, catalog)
    fields = words.main_fields()
    if fields or each.kind != "changed":
        yield Entry(_SECTIONS.get(name, "other"), name, title, each.url, each.kind, fields)
    if each.kind == "changed" and (details := words.details()):
        yield Entry("details", name, title, each.url, each.kind, details)


class _Words:
    def __init__(self, difference: Difference, catalog: Catalog) -> None:
        self._difference, self._catalog, table = difference, catalog, difference.table
        self._rows = [table.row(c) if c else {} for c in (difference.before, difference.after)]

    def main_fields(self) -> list[FieldChange]:
        each, name = self._difference, self._difference.table.name
        if name == "type-chart":
            return changed([self._multiplier(), *self._plain("foresight_lifts")])
        if each.kind == "deleted" and "name" in each.table.by_name:
            return []
        if name == "settings":
            return self._plain(*_RULES)
        if name == "types":
            return changed([*self._plain("name"), self._listed(_("Its moves"), "category")])
        if name == "species":
            return changed(self._species())
        if name == "moves":
            return changed(self._move())
        if name in ("items", "abilities"):
            return changed([*self._plain("name"), *self._effect()])
        return self._plain(*each.table.names)

    def details(self) -> list[FieldChange]:
        name = self._difference.table.name
        height = [self._measure(_("Height"), "height_dm", "m")] if name == "species" else []
        return changed([*self._plain(*_DETAILS.get(name, ())), *height])

    def _plain(self, *columns: str) -> list[FieldChange]:
        """As the admin words them. A new name's translations are no news."""
        each = self._difference
        if self._differs("name"):
            columns = tuple(column for column in columns if not column.startswith("name_"))
        elif "name" in columns:
            columns += (f"name_{active_language()}",)
        return [
            field._replace(
                before=field.before * bool(each.before), after=field.after * bool(each.after)
            )
            for field in each.fields_among(columns)
        ]

    def _differs(self, *columns: str) -> bool:
        before, after = self._rows
        return any(before.get(column) != after.get(column) for column in columns)

    def _listed(self, label: str, *columns: str, between: str = "/") -> FieldChange:
        shown = (
            between.join(self._difference.display(c, row) for c in columns if row.get(c))
            for row in self._rows
        )
        return FieldChange(label, *shown)

    def _measure(self, label: str, column: str, unit: str) -> FieldChange:
        shown = (f"{int(row[column]) / 10:g} {unit}" if row else "" for row in self._rows)
        return FieldChange(label, *shown)

    def _multiplier(self) -> FieldChange:
        shown = (_MULTIPLIERS.get(row.get("multiplier", ""), "×1") for row in self._rows)
        return FieldChange(_("Damage"), *shown)

    def _species(self) -> Iterator[FieldChange]:
        yield from self._plain("name", "form_of")
        yield self._listed(_("Type"), "type1", "type2")
        yield self._listed(_("Abilities"), "ability1", "ability2", between=", ")
        if self._difference.before:
            yield from self._plain(*STAT_KEYS)
            yield self._measure(_("Weight"), "weight_hg", "kg")  # Low Kick goes by it.
        else:
            yield self._listed(_("Base stats"), *STAT_KEYS)

    def _move(self) -> Iterator[FieldChange]:
        def power(row: Row) -> str:
            return {"0": "—", str(VARIABLE_POWER): _("Varies")}.get(row["power"], row["power"])

        def accuracy(row: Row) -> str:
            return f"{row['accuracy']}%" if row["accuracy"] else _("Never misses")

        yield from self._plain("name")
        yield self._listed(_("Type"), "type")
        if self._catalog.split_by_move:
            yield self._listed(_("Category"), "category")
        yield FieldChange(_("Power"), *(power(row) if row else "" for row in self._rows))
        yield FieldChange(_("Accuracy"), *(accuracy(row) if row else "" for row in self._rows))
        yield self._listed(_("PP"), "pp")
        yield from self._plain("priority", "target")
        yield from self._effect()
        if self._difference.before:
            flags = (
                [str(terms.MOVE_FLAGS[flag]) for flag in split_list(row["flags"])]
                for row in self._rows
            )
            yield lost_and_gained(_("Traits"), *flags)

    def _effect(self) -> Iterator[FieldChange]:
        each, language = self._difference, active_language()
        name, origin = each.table.name, each.origin
        if not self._differs(*_EFFECT_COLUMNS):
            return
        old: Described | None = (
            getattr(shipped_catalog(), name).get(origin) if each.before else None
        )
        new: Described = getattr(self._catalog, name)[self._rows[1]["slug"]]
        before, after = old.description_in(language) if old else "", new.description_in(language)
        if new.unknown_effect:
            after = _("One of the game's own, which no result here counts.")
        elif before == after:  # Its description is an editor's, or the site's own.
            known = effects(_EFFECT_LISTS[name])
            before, after = (
                known[row["effect"]].outline(language) if row["effect"] else ""
                for row in self._rows
            )
        yield FieldChange(_("Effect"), before, after)
