"""The form of every page that has a side: it turns a query into a `Fight`."""

from collections.abc import Iterable, Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any, ClassVar

from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.hidden_power import hidden_power_type
from battlecalc.engine.rules import CARTRIDGE, RULE_SETS, RuleSet
from battlecalc.fight import edits, entry
from battlecalc.fight.conversion import side_of
from battlecalc.fight.model import Fight, Party
from battlecalc.pages.fight_form import checks
from battlecalc.pages.fight_form.dependent_inputs import follow_changes
from battlecalc.pages.fight_form.examples import stand_in_moves
from battlecalc.pages.fight_form.inputs import (
    CIRCUMSTANCE_PARAMS,
    FIELD_PARAMS,
    FIGHT_PARAMS,
    HACK_WARNINGS,
    SIDE_NAMES,
    FightInputs,
    MySideInputs,
)
from battlecalc.pages.fight_form.reading import empty_fight
from battlecalc.pages.fight_form.side_editor import SideEditor
from battlecalc.pages.fight_form.side_inputs import (
    BADGES,
    NEVER_LINKED,
    OF_A_PLAYTHROUGH,
    OF_A_SET,
    SIDE_PARAMS,
    SideInputs,
)
from battlecalc.pages.fight_form.submitted_side import SubmittedSide
from battlecalc.pages.fight_form.team_paste import PastedTeam
from battlecalc.pages.fight_form.writing import (
    circumstance_inputs_of,
    story_inputs_of,
    with_implied_params,
    without_spoilers,
)
from battlecalc.presenters.set_names import hidden_power_name
from dex.catalog import Catalog
from dex.catalog.examples import example_species
from dex.records import Move
from dex.stats import MAX_LEVEL
from dex.translation import active_language
from dex.web.query import Client, QueryForm
from dex.web.spoilers import Veil, member_veil, species_veils, team_veil

_SOURCES = ("species", "set", "trainer", "paste", "team", "pick", "roster")
_NOT_ON_A_SIDE_CARD = ("team", "slot", "fainted", "partner", "partner_stages", "from", "deliberate")
_ON_A_PARTY_CARD = ("team", "trainer", *BADGES)
# These show their default as a placeholder, so that what was set stands out among them.
_QUIET_AT_DEFAULT = ("iv_", "ev_", "riv_", "ntv_", "stage_", "spikes")


class FightForm(QueryForm):
    """A page's form adds its own inputs, and works on `fight` in `prepare` and `clean`."""

    inputs: MySideInputs
    keeps_a_snapshot = True
    # The sides that the page works on. Any other that its inputs have only passes through.
    sides: ClassVar[str] = "ab"
    # Whether it works on whole parties, and not on the two that are out.
    takes_parties: ClassVar[bool] = False
    # What it has controls for: each side's set, or else its team's text; and the field.
    shows_sets: ClassVar[bool] = True
    shows_field: ClassVar[bool] = True
    # What a link that lacks a side takes from the example. By default, any required species.
    stand_ins: ClassVar[tuple[str, ...]] = ()
    plays_battles: ClassVar[bool] = False
    resumes_battles: ClassVar[bool] = False  # It starts from a fight's `mid_battle`.
    shows_circumstances: ClassVar[bool] = False
    _letters: ClassVar[list[str]]

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        cls._letters = [letter for letter in "abcd" if f"{letter}-species" in cls.params]
        cls.unlinked_params |= _prefixed(cls._letters, NEVER_LINKED)
        cls.hidden_params |= cls._without_controls()
        cls._spoiling_params = [name for name in cls._spoiling_params if name[1] != "-"]
        passing = _prefixed(set(cls._letters).difference(cls.sides), SIDE_PARAMS)
        cls.undocumented_params |= passing | _prefixed(cls._letters, ("deliberate", "roster"))

    @classmethod
    def _without_controls(cls) -> set[str]:
        names = {"starter", "version", "player"} | (set() if "b" in cls.sides else {"bosses"})
        names |= set() if cls.shows_field else FIELD_PARAMS.keys()
        names |= set() if cls.shows_circumstances else CIRCUMSTANCE_PARAMS.keys() & cls.params
        names |= cls.params.keys() & {"hack", "mid_battle"}
        linked = SIDE_PARAMS.keys() - NEVER_LINKED
        names |= _prefixed(cls._letters, OF_A_PLAYTHROUGH)
        for letter in cls._letters:
            if letter not in cls.sides:
                names |= _prefixed(letter, linked)
            elif cls.shows_sets:
                names |= _prefixed(letter, (*_NOT_ON_A_SIDE_CARD, *["trainer"] * (letter != "b")))
            else:
                names |= _prefixed(letter, linked.difference(_ON_A_PARTY_CARD))
        return names

    @classmethod
    def opening(cls, catalog: Catalog) -> Mapping[str, str]:
        """A battle needs a Pokémon on each side, and rules under which it can be played."""
        opening = dict(super().opening(catalog))
        for letter in "ab":
            is_needed = cls.plays_battles or cls.names_side(cls.example, letter)
            if is_needed and not cls.names_side(opening, letter):
                opening[f"{letter}-species"] = example_species(catalog, "swampert").slug
            slug = opening.get(f"{letter}-species")
            if slug and f"{letter}-move1" not in opening:
                level = int(opening.get(f"{letter}-level", MAX_LEVEL))
                moves = stand_in_moves(example_species(catalog, slug), level, catalog)
                opening |= {f"{letter}-move{n}": move.slug for n, move in enumerate(moves, 1)}
        if cls.plays_battles and not RULE_SETS[opening.get("rules", CARTRIDGE.slug)].mechanics:
            opening["rules"] = CARTRIDGE.slug
        return opening

    @classmethod
    def needed_by_page(cls, data: Mapping[str, str]) -> list[str]:
        names = [*cls.stand_ins, "a-species", "b-species"] if cls.stand_ins else cls._required
        return [name for name in names if name not in data and not cls.names_side(data, name[0])]

    @staticmethod
    def names_side(data: Mapping[str, str], letter: str) -> bool:
        return any(data.get(f"{letter}-{source}") for source in _SOURCES)

    def renamed(self, data: Mapping[str, str]) -> Mapping[str, str]:
        """Among whole parties, a set beside a team counts only if a slot says whose it is."""
        if not self.takes_parties or "snapshot" in data:
            return data
        loose = [
            side for side in self.sides if data.get(f"{side}-team") and not data.get(f"{side}-slot")
        ]
        stray = tuple(_prefixed(loose, (*OF_A_SET, "from")))
        return {name: text for name, text in data.items() if not name.startswith(stray)}

    def read(self) -> None:
        submitted = [SubmittedSide(self, letter) for letter in self._letters]
        for side in submitted:
            follow_changes(side)
            checks.check_side(side, RULE_SETS[self.inputs.rules])
        unused_trainers = [checks.has_unused_trainer(side) for side in submitted]
        self._editors = {side.letter: SideEditor(side) for side in submitted}
        self._other_foes: dict[str, Party] = {}
        if "mid_battle" in self.errors and self.client is not Client.API:
            # No page has an input in which it could be mended.
            self.warnings += self.errors["mid_battle"]
            self.update(self.inputs, overwriting=["mid_battle"])
        self.fight = empty_fight(self.inputs, self.catalog)
        self._read_and_edit()
        self._write()
        for side, has_unused_trainer in zip(submitted, unused_trainers, strict=True):
            if side.letter in self.sides:
                checks.warn_of_the_team(side, has_unused_trainer)
        for name in [name for name in self.errors if name in self.undocumented_params]:
            if name[0] not in self.sides:
                self.ignore_error(name)
        checks.note_unused_params(self, self.fight)
        checks.warn_of_unknown_params(self)
        if not self.errors:
            self._warn_of_the_sets()

    @property
    def rules(self) -> RuleSet:
        return self.fight.rules

    @property
    def field(self) -> Field:
        return self.fight.field

    @property
    def is_of_the_fight(self) -> bool:
        """Whether the page is a view of the visitor's fight, and does not just borrow a side."""
        return "b" in self._letters

    def side(self, letter: str) -> SideInputs:
        inputs: SideInputs = getattr(self.inputs, letter)
        return inputs

    def party(self, letter: str) -> Party:
        return self._other_foes.get(letter) or self.fight.party(letter)

    def fight_against(self, letter: str) -> Fight:
        """With one of the solver's further foes in side b's place."""
        return self.fight._replace(b=self.party(letter))

    def has_newcomer(self, letter: str) -> bool:
        """Whether this request has changed who is out on that side."""
        return self._editors[letter].has_newcomer

    @cached_property
    def built(self) -> dict[str, Side]:
        """The one that is out on each side that has any, for the engine."""
        return {
            letter: side_of(self.fight, "a")
            if letter == "a"
            else side_of(self.fight_against(letter), "b")
            for letter in self.sides
            if self.party(letter).members
        }

    @cached_property
    def calculation(self) -> Calculation:
        return Calculation(self.rules, self.field, self.built["a"], self.built["b"])

    def veils(self) -> list[Veil]:
        of_the_sides = [veil for letter in self.sides for veil in self._veils_of(letter)]
        second = self.fight.circumstances.second_trainer if "b" in self.sides else None
        return super().veils() + of_the_sides + ([team_veil(second, "b")] if second else [])

    def take_fight(self, fight: Fight) -> None:
        """For a page's own edit. The inputs and the link follow."""
        self.fight = fight
        self._write()

    def label(self, name: str) -> str:
        side, dash, _rest = name.partition("-")
        own = super().label(name)
        return f"{SIDE_NAMES[side]}, {own}" if dash and side in SIDE_NAMES else own

    def shown(self, name: str) -> str:
        value = self.values[name]
        if name in self.unread or name[1] != "-" or name[0] not in self._letters:
            return super().shown(name)
        if name in self.hidden_params:
            # The browser keeps the text of a team that is too long for a link.
            is_long = isinstance(value, PastedTeam) and not value.fits_a_link and value.text
            return value.text if is_long else super().shown(name)
        if isinstance(value, Move) and value.effect == "hidden-power":
            kind = hidden_power_type(self.side(name[0]).ivs)
            return hidden_power_name(value, kind, self.catalog, active_language())
        if name[2:] == "hp" and self.is_fainted(name[0]):
            return "0"
        if name[2:].startswith(_QUIET_AT_DEFAULT) and not self.is_set(name):
            return ""
        return super().shown(name)

    def is_fainted(self, letter: str) -> bool:
        """Whether the one that is out on that side has."""
        party = self.party(letter) if hasattr(self, "fight") else Party()
        return bool(party.members) and party.active.fainted

    def link_params(self) -> dict[str, str]:
        linked = super().link_params()
        linked = linked if self.unread else without_spoilers(linked, self.fight)
        return with_implied_params(linked, self.fight)

    def fight_params(self) -> dict[str, str]:
        """Both parties, the field and the rules: what every page of a fight understands."""
        linked = self._linked_before_showing or self.link_params()
        fight = {name: linked[name] for name in sorted(linked) if name in FIGHT_PARAMS}
        return with_implied_params(fight, self.fight, kinds=True)

    def pasted_teams(self) -> dict[str, PastedTeam | None]:
        return {letter: self.side(letter).team for letter in "ab"}

    def _veils_of(self, letter: str) -> list[Veil]:
        """The foe that is out can be shown while the rest of its trainer's team stays hidden."""
        party, veils = self.party(letter), []
        members = party.members
        if party.trainer:
            if letter != "b" or self.takes_parties or self.field.doubles or not members:
                veils.append(team_veil(party.trainer, letter))
            else:
                veils.append(member_veil(party.trainer, party.active.pokemon.species, letter))
                veils.append(team_veil(party.trainer, "bench"))
            members = members[len(party.team) :]
        if self.values.get("mid_battle"):  # The player has these on their screen.
            return veils
        species = (each.pokemon.species for each in members if not each.roster_id)
        return veils + species_veils(species, f"{letter}-species")

    def _read_and_edit(self) -> None:
        main = [editor for letter, editor in self._editors.items() if letter in "ab"]
        fight = self.fight
        for editor in main:
            fight = editor.read(fight)
        is_trainer_loaded = any(each.is_loaded and fight.party(each.side).trainer for each in main)
        if is_trainer_loaded and "doubles" not in self.typed:
            fight = entry.with_trainers_format(fight)
        for editor in main:
            fight = self._with_moves_for_a_bare_link(editor.edit(fight), editor)
        if self.client is Client.API:
            fight = self._with_circumstances_as_given(fight)
        self.fight = fight
        for letter, editor in self._editors.items():
            if editor not in main:
                self._other_foes[letter] = self._with_moves_for_a_bare_link(
                    editor.edit(editor.read(fight)), editor
                ).b

    def _with_circumstances_as_given(self, fight: Fight) -> Fight:
        """Only a page fills them in when a trainer is picked."""
        given = self.fight.circumstances._replace(hack=fight.circumstances.hack)
        has_brought_a_partner = fight.circumstances.second_trainer and not given.second_trainer
        fight = fight._replace(circumstances=given)
        return entry.with_trainers_format(fight) if has_brought_a_partner else fight

    def _with_moves_for_a_bare_link(self, fight: Fight, editor: SideEditor) -> Fight:
        """A link that names only a species, as the Pokédex's do, gets moves for it on a page."""
        side, party = editor.submitted, fight.party(editor.side)
        is_bare = self.whole_page and side.text("species") and not side.text("ability")
        if not (is_bare and party.members and not party.active.pokemon.moves):
            return fight
        learn = edits.learn_level_moves if party.trainer else edits.learn_best_moves
        return learn(fight, editor.side)

    def _write(self) -> None:
        field, story = self.fight.field, story_inputs_of(self.fight)
        inputs = self.inputs
        if (field.weather, field.doubles, story) != (inputs.weather, inputs.doubles, inputs.story):
            changes: dict[str, Any] = {"weather": field.weather, "doubles": field.doubles}
            self.update(replace(inputs, story=story, **changes))
        if isinstance(self.inputs, FightInputs):
            circumstances = circumstance_inputs_of(self.fight)
            if circumstances != self.inputs.circumstances:
                self.update(replace(self.inputs, circumstances=circumstances))
        for letter, editor in self._editors.items():
            editor.write(self.party(letter))
        self._linked_before_showing = None if self.shows_sets else self.link_params()
        for letter, editor in self._editors.items():
            editor.show(self.party(letter))

    def _warn_of_the_sets(self) -> None:
        if hack := self.fight.circumstances.hack:
            self.warnings.insert(0, str(HACK_WARNINGS[hack]))
        if self.fight.circumstances.mid_battle:
            checks.note_mid_battle(self, self.fight, self.resumes_battles)
        parties = [party for letter in self.sides if (party := self.party(letter)).members]
        for party in parties:
            checks.warn_of_the_impossible(self, party.active.pokemon, self.rules)
        if self.fight.a.members:
            checks.note_growth_and_obedience(self, self.fight.a.active, self.fight.circumstances)
        if self.catalog.has_unknown_effects:
            sets = (member.pokemon for party in parties for member in party.members)
            checks.warn_of_unknown_effects(self, sets)


def _prefixed(letters: Iterable[str], names: Iterable[str]) -> frozenset[str]:
    return frozenset(f"{letter}-{name}" for name in names for letter in letters)
