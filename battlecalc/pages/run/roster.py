"""A run's Pokémon, read from their sets, and what the box gets of them."""

from typing import NamedTuple, TypedDict

from battlecalc.engine.pokemon import Pokemon
from battlecalc.formats.paste import PastedSet, read_paste
from battlecalc.pages.run.state import Catch, Run
from dex.catalog import Catalog
from dex.mechanics.conditions import Status
from dex.mechanics.species import stages_of
from dex.records import Species
from dex.translation import active_language
from dex.translation import gettext as _


class Owned(NamedTuple):
    catch: Catch
    pasted: PastedSet | None  # None if its species has left the Pokédex.
    is_dead: bool

    @property
    def pokemon(self) -> Pokemon | None:
        return self.pasted.pokemon if self.pasted else None

    @property
    def name(self) -> str:
        if self.catch.egg:
            return _("Egg")
        return name_of(self.pokemon) if self.pokemon else self.catch.text.partition("\n")[0]

    @property
    def can_fight(self) -> bool:
        return not (self.is_dead or self.catch.egg)

    @property
    def is_in_party(self) -> bool:
        return self.can_fight and self.catch.box is None


class BoxedSet(TypedDict):
    key: str
    text: str
    team: str
    hp: int | None
    status: Status | None


def name_of(pokemon: Pokemon) -> str:
    return pokemon.nickname or pokemon.species.name_in(active_language())


def family_of(species: Species, catalog: Catalog) -> str:
    return stages_of(species.form_of or species.slug, catalog)[-1]


def set_of(text: str, catalog: Catalog) -> PastedSet | None:
    return next(iter(read_paste(text, catalog, most=1).sets), None)


def roster(run: Run, catalog: Catalog) -> list[Owned]:
    return [Owned(each, set_of(each.text, catalog), run.is_dead(each)) for each in run.pokemon]


def party_team() -> str:
    return _("My run: party")


def boxed_sets(run: Run) -> list[BoxedSet]:
    """Those that can fight, each in the team of the party or of its PC box."""

    def team(box: int | None) -> str:
        if box is None:
            return party_team()
        name = run.box_names[box - 1] if 0 < box <= len(run.box_names) else ""
        return _("My run: %(box)s") % {"box": name.strip() or _("boxed")}

    return [
        BoxedSet(key=each.key, text=each.text, team=team(each.box), hp=each.hp, status=each.status)
        for each in run.pokemon
        if not (each.egg or run.is_dead(each))
    ]
