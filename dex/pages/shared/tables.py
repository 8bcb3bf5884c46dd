"""The columns of each list: what a cell shows, and how the column sorts."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from html import escape
from typing import Any

from django.utils.safestring import SafeString
from django.utils.translation import gettext_lazy as _

from dex import terms
from dex.catalog.index import fold
from dex.pages.shared import words
from dex.pages.shared.kinds import KINDS, Kind, title_of, trainer_tag
from dex.pages.shared.markup import Heading, Markup, cell, html_table, small
from dex.pages.shared.relations import relations
from dex.records import Ability, Item, Location, Move, Named, Species, Trainer
from dex.stats import Stat
from dex.web.labels import STAT_ABBREVIATIONS
from dex.web.params import Label

Reader = Callable[[Any, Markup], Any]


@dataclass(frozen=True)
class Column:
    key: str
    label: Label
    html: Reader
    order: Reader | None = None  # by default, what the cell shows
    css: str = ""  # "optional" hides it on a phone
    highest_first: bool = False


@dataclass(frozen=True, eq=False)
class Table:
    kind: Kind
    columns: tuple[Column, ...]

    def row(self, record: Named, markup: Markup) -> str:
        return markup.piece(
            (self, record),
            lambda: "".join(cell(each.html(record, markup), each.css) for each in self.columns),
        )

    def html(self, records: Iterable[Named], markup: Markup) -> SafeString:
        headings = [Heading(each.label, each.css) for each in self.columns]
        return html_table(headings, [self.row(record, markup) for record in records], "listing")

    def in_order(self, column: Column, descending: bool, markup: Markup) -> list[Any]:
        """Every record. Ties keep the Pokédex's order."""
        read = column.order or column.html
        records = self.kind.index(markup.catalog).values()
        return markup.catalog.memo(
            (self, column.key, descending, markup.language),
            lambda: sorted(records, key=lambda record: read(record, markup), reverse=descending),
        )


def _names(records: Iterable[Named], markup: Markup) -> list[str]:
    """Sort keys, by which Route 2 comes before Route 10."""
    folded = (fold(title_of(record, markup.language)) for record in records)
    return [re.sub("[0-9]+", lambda digits: digits[0].zfill(6), name) for name in folded]


def _figure(
    key: str, label: Label, html: Reader, order: Reader | None = None, css: str = ""
) -> Column:
    return Column(key, label, html, order, f"num {css}".strip(), highest_first=True)


def _base_stat(stat: Stat) -> Column:
    return _figure(stat.key, STAT_ABBREVIATIONS[stat], lambda each, m: each.base_stats[stat])


def _abilities(species: Species, markup: Markup) -> list[Ability]:
    return [markup.catalog.abilities[slug] for slug in species.abilities]


def _type_names(slugs: Iterable[str | None], markup: Markup) -> list[str]:
    return _names((markup.catalog.types[slug] for slug in slugs if slug), markup)


def _found_at(location: Location, markup: Markup) -> int:
    sightings = relations(markup.catalog).sightings_at.get(location.slug, ())
    return len({each.species for each in sightings})


def _team(trainer: Trainer, markup: Markup) -> str:
    return " ".join(
        f'<span class="member">{markup.species(each.species)}{small(each.level)}</span>'
        for each in trainer.members
    )


_NAME = Column(
    "name", _("Name"), lambda each, m: m.link(each), lambda each, m: _names([each], m), "name"
)
_EFFECT = Column(
    "effect", _("Effect"), lambda each, m: escape(each.description_in(m.language)), css="prose"
)

SPECIES = Table(
    KINDS[Species],
    (
        Column("number", _("No."), lambda each, m: each.number, css="num"),
        _NAME,
        Column(
            "type",
            _("Type"),
            lambda each, m: m.types(*each.types),
            lambda each, m: _type_names(each.types, m),
        ),
        Column(
            "ability",
            _("Abilities"),
            lambda each, m: m.links(_abilities(each, m)),
            lambda each, m: _names(_abilities(each, m), m),
            "optional",
        ),
        _figure("total", _("Total"), lambda each, m: sum(each.base_stats), css="total"),
        *map(_base_stat, Stat),
        _figure("catch_rate", _("Catch rate"), lambda each, m: each.catch_rate),
    ),
)

MOVES = Table(
    KINDS[Move],
    (
        _NAME,
        Column(
            "type",
            _("Type"),
            lambda each, m: m.types(each.type),
            lambda each, m: _type_names([each.type], m),
        ),
        Column("category", _("Category"), lambda each, m: words.category_name(each, m.catalog)),
        _figure(
            "power", _("Power"), lambda each, m: words.power_of(each), lambda each, m: each.power
        ),
        _figure(
            "accuracy",
            _("Accuracy"),
            lambda each, m: words.accuracy_of(each),
            lambda each, m: each.accuracy or 101,
        ),
        _figure("pp", _("PP"), lambda each, m: each.pp),
        _figure("priority", _("Priority"), lambda each, m: each.priority),
        Column(_EFFECT.key, _EFFECT.label, _EFFECT.html, css="prose optional"),
    ),
)

ABILITIES = Table(
    KINDS[Ability],
    (
        _NAME,
        _EFFECT,
        _figure(
            "species",
            _("Pokémon"),
            lambda each, m: len(relations(m.catalog).species_by_ability.get(each.slug, ())),
            css="optional",
        ),
    ),
)

ITEMS = Table(
    KINDS[Item],
    (
        Column(
            "name",
            _NAME.label,
            lambda each, m: m.link(each) + small(terms.FAN_GAMES.get(each.fan_game)),
            _NAME.order,
            "name",
        ),
        Column(
            "pocket",
            _("Pocket"),
            lambda each, m: m.term(terms.POCKETS, each.pocket),
            css="optional",
        ),
        _EFFECT,
        _figure("price", _("Price"), lambda each, m: each.price or "—", lambda each, m: each.price),
    ),
)

LOCATIONS = Table(
    KINDS[Location],
    (
        _NAME,
        Column("region", _("Region"), lambda each, m: m.term(terms.REGIONS, each.region)),
        _figure("species", _("Pokémon"), _found_at),
    ),
)

TRAINERS = Table(
    KINDS[Trainer],
    (
        Column(
            "name",
            _NAME.label,
            lambda each, m: m.link(each) + small(trainer_tag(each)),
            _NAME.order,
        ),
        Column("game", _("Game"), lambda each, m: m.term(terms.GAMES, each.game), css="optional"),
        Column("team", _("Team"), _team, lambda each, m: len(each.members), highest_first=True),
        _figure(
            "level",
            _("Level"),
            lambda each, m: max((member.level for member in each.members), default=0),
        ),
    ),
)
