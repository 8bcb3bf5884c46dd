"""The filters of each list, which its page and its API route share."""

from collections.abc import Callable, Container, Mapping
from typing import Any, ClassVar

from django.core.paginator import Page, Paginator
from django.utils.translation import gettext, pgettext_lazy
from django.utils.translation import gettext_lazy as _

from dex import terms
from dex.browse import tables
from dex.browse.markup import markup_for
from dex.browse.relations import ADDED_GENERATION, generation_of, relations
from dex.browse.search import MAX_QUERY_LENGTH, search
from dex.browse.tables import Column, Table
from dex.mechanics.category import category_of
from dex.stats import Stat
from dex.web import picklists
from dex.web.labels import CATEGORIES, STAT_NAMES
from dex.web.params import Choice, Flag, Integer, Label, Lookup, Param, ShortLookup, Text
from dex.web.query import QueryForm

Test = Callable[[Any], object]

_ANY = pgettext_lazy("filter", "Any")
_NAME = _("Name")
_MAX_FIGURE = 9999


def _list_params(table: Table, name_label: Label = _NAME) -> dict[str, Param]:
    columns = {column.key: column.label for column in table.columns}
    orders = {"asc": _("Ascending"), "desc": _("Descending")}
    return {
        "q": Text(name_label, MAX_QUERY_LENGTH),
        "sort": Choice(_("Sort by"), columns),
        "order": Choice(_("Order"), orders),
        "page": Integer(_("Page"), 1, 10_000),
    }


def _range_params(ranges: Mapping[str, tuple[Label, Any]]) -> dict[str, Param]:
    return {
        f"{end}_{key}": Integer(label, 0, _MAX_FIGURE, placeholder=placeholder)
        for key, (label, _read) in ranges.items()
        for end, placeholder in (("min", _("min.")), ("max", _("max.")))
    }


class ListForm(QueryForm):
    table: ClassVar[Table]
    # The figures that `min_<key>` and `max_<key>` bound: each one's label, and how to read it.
    ranges: ClassVar[Mapping[str, tuple[Label, Callable[[Any], int]]]] = {}
    default_sort: ClassVar[str] = ""  # without one, the order is the games' own
    page_size: ClassVar[int] = 500

    def tests(self) -> Mapping[str, Test]:
        """By parameter: what a record must pass if that parameter is given."""
        return {}

    def clean(self) -> None:
        for key in self.ranges:
            low, high = self[f"min_{key}"], self[f"max_{key}"]
            if low is not None and high is not None and low > high:
                message = gettext("This is below the minimum, %(low)s.")
                self.add_error(f"max_{key}", message % {"low": low})

    def label(self, name: str) -> str:
        is_bound = name.startswith(("min_", "max_"))
        plain = super().label(name)
        return f"{plain} ({self.params[name].placeholder})" if is_bound else plain

    @property
    def sorted_by(self) -> Column | None:
        key = self["sort"] or self.default_sort
        return next((column for column in self.table.columns if column.key == key), None)

    @property
    def descending(self) -> bool:
        if self["order"]:
            return bool(self["order"] == "desc")
        return bool(self.sorted_by and self.sorted_by.highest_first)

    def records(self) -> list[Any]:
        markup = markup_for(self.catalog)
        if column := self.sorted_by:
            records = self.table.in_order(column, self.descending, markup)
        else:
            records = list(self.table.kind.index(self.catalog).values())
            records = records[::-1] if self.descending else records
        if self["q"]:
            named = set(search(self.catalog, self["q"], markup.language, self.table.kind))
            records = [record for record in records if record in named]
        for name, test in self.tests().items():
            if self[name] is not None and self[name] is not False:
                records = list(filter(test, records))
        for key, (_label, read) in self.ranges.items():
            low, high = self[f"min_{key}"], self[f"max_{key}"]
            if low is not None or high is not None:
                allowed = range(low or 0, (_MAX_FIGURE if high is None else high) + 1)
                records = [record for record in records if read(record) in allowed]
        return records

    def page(self) -> Page[Any]:
        return Paginator(self.records(), self.page_size).get_page(self["page"])


def _base_stat(stat: Stat) -> Callable[[Any], int]:
    return lambda species: int(species.base_stats[stat])


class SpeciesList(ListForm):
    table = tables.SPECIES
    default_sort = "number"
    ranges = {
        **{stat.key: (STAT_NAMES[stat], _base_stat(stat)) for stat in Stat},
        "total": (_("Total"), lambda species: sum(species.base_stats)),
        "catch_rate": (_("Catch rate"), lambda species: species.catch_rate),
    }
    params = {
        **_list_params(table, _("Name or number")),
        "type": ShortLookup(_("Type"), picklists.TYPES, placeholder=_ANY),
        "type2": ShortLookup(_("And type"), picklists.TYPES, placeholder=_ANY),
        "ability": Lookup(_("Ability"), picklists.ABILITIES, placeholder=_ANY),
        "move": Lookup(_("Learns"), picklists.MOVES, placeholder=_ANY),
        "egg_group": Choice(_("Egg group"), terms.EGG_GROUPS, placeholder=_ANY),
        "generation": Choice(
            _("Generation"),
            {1: "I", 2: "II", 3: "III", ADDED_GENERATION: _("Added here")},
            placeholder=_ANY,
        ),
        **_range_params(ranges),
    }

    def tests(self) -> Mapping[str, Test]:
        learners = relations(self.catalog).can_know(self["move"]) if self["move"] else set()
        return {
            "type": lambda each: self["type"].slug in each.types,
            "type2": lambda each: self["type2"].slug in each.types,
            "ability": lambda each: self["ability"].slug in each.abilities,
            "move": lambda each: each.slug in learners,
            "egg_group": lambda each: self["egg_group"] in each.egg_groups,
            "generation": lambda each: generation_of(each) == self["generation"],
        }


class MoveList(ListForm):
    table = tables.MOVES
    default_sort = "name"
    ranges = {
        "power": (_("Power"), lambda move: move.power),
        "accuracy": (_("Accuracy"), lambda move: move.accuracy or 100),
        "pp": (_("PP"), lambda move: move.pp),
    }
    params = {
        **_list_params(table),
        "type": ShortLookup(_("Type"), picklists.TYPES, placeholder=_ANY),
        "category": Choice(_("Category"), CATEGORIES, placeholder=_ANY),
        "flag": Choice(_("Trait"), terms.MOVE_FLAGS, placeholder=_ANY),
        "species": Lookup(_("Learned by"), picklists.SPECIES, placeholder=_ANY),
        **_range_params(ranges),
    }

    def tests(self) -> Mapping[str, Test]:
        stages = relations(self.catalog).stages(self["species"].slug) if self["species"] else []
        learned = {each.move for stage in stages for each in self.catalog.learnsets[stage]}
        return {
            "type": lambda each: each.type == self["type"].slug,
            "category": lambda each: category_of(each, self.catalog) is self["category"],
            "flag": lambda each: self["flag"] in each.flags,
            "species": lambda each: each.slug in learned,
        }


class AbilityList(ListForm):
    table = tables.ABILITIES
    default_sort = "name"
    params = _list_params(table)


class ItemList(ListForm):
    table = tables.ITEMS
    params = {
        **_list_params(table),
        "pocket": Choice(_("Pocket"), terms.POCKETS, placeholder=_ANY),
        "held": Flag(_("Works when held")),
    }

    def tests(self) -> Mapping[str, Test]:
        return {
            "pocket": lambda each: each.pocket == self["pocket"],
            "held": lambda each: each.effect,
        }


class LocationList(ListForm):
    table = tables.LOCATIONS
    default_sort = "name"
    params = {
        **_list_params(table),
        "region": Choice(_("Region"), terms.REGIONS, placeholder=_ANY),
        "species": Lookup(_("Pokémon"), picklists.SPECIES, placeholder=_ANY),
    }

    def tests(self) -> Mapping[str, Test]:
        places: Container[str] = ()
        if species := self["species"]:
            sightings = relations(self.catalog).sightings_of.get(species.slug, ())
            places = {each.location for each in sightings}
        return {
            "region": lambda each: each.region == self["region"],
            "species": lambda each: each.slug in places,
        }


class TrainerList(ListForm):
    table = tables.TRAINERS
    page_size = 100
    params = {
        **_list_params(table, _("Name or class")),
        "game": Choice(_("Game"), terms.GAMES, placeholder=_ANY),
        "species": Lookup(_("Pokémon"), picklists.SPECIES, placeholder=_ANY),
    }

    def tests(self) -> Mapping[str, Test]:
        owners = relations(self.catalog).trainers_with
        having = set(owners.get(self["species"].slug, ())) if self["species"] else set()
        return {"game": lambda each: each.game == self["game"], "species": having.__contains__}
