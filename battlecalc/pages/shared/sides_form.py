"""The forms that have the field and one or more sides."""

from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from typing import Any, Self

from django.http import HttpRequest
from django.utils.translation import gettext as _

from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.conditions import STAGE_KEYS
from battlecalc.engine.rules import Feature
from battlecalc.pages.shared.field import FIELD_PARAMS, FieldForm, FieldInputs
from battlecalc.pages.shared.following import (
    NEVER_LINKED,
    Entered,
    Followed,
    Snapshot,
    follow,
    remembered,
    with_sensible_moves,
)
from battlecalc.pages.shared.hints import side_hints
from battlecalc.pages.shared.side import SIDE_PARAMS, SideInputs, read_side, side_group
from dex.mechanics.attacks import COUNTS
from dex.stats import MAX_TOTAL_EVS, MAX_USEFUL_EV, STAT_KEYS
from dex.web.inputs import layout_of
from dex.web.language import active_language
from dex.web.params import Choice, Integer, Invalid, Param, quoted


class OneSideInputs(FieldInputs):
    a: SideInputs = side_group("a")


class MatchupInputs(OneSideInputs):
    b: SideInputs = side_group("b")


MATCHUP_PARAMS = layout_of(MatchupInputs).params
EXAMPLE = {
    "a-species": "salamence",
    "a-nature": "adamant",
    "a-item": "choice-band",
    "a-ev_atk": "252",
    "a-ev_spe": "252",
    "a-move1": "earthquake",
    "a-move2": "rock-slide",
    "a-move3": "brick-break",
    "a-move4": "fire-blast",
    "b-species": "metagross",
    "b-nature": "adamant",
    "b-item": "leftovers",
    "b-ev_hp": "252",
    "b-ev_atk": "252",
    "b-move1": "meteor-mash",
    "b-move2": "earthquake",
    "b-move3": "rock-slide",
    "b-move4": "explosion",
}


class SidesForm(FieldForm):
    """The field and the `sides`, each of which is a `SideInputs` under its letter."""

    example = EXAMPLE
    sides: tuple[str, ...] = ("a", "b")

    @classmethod
    def for_page(cls, request: HttpRequest) -> Self:
        form = super().for_page(request)
        form._leave_hints_and_snapshots()
        return form

    @classmethod
    def can_do_without(cls, name: str, data: Mapping[str, str]) -> bool:
        side = name.partition("-")[0]
        return any(data.get(f"{side}-{source}") for source in ("set", "trainer", "paste"))

    def side(self, letter: str) -> SideInputs:
        inputs: SideInputs = getattr(self.inputs, letter)
        return inputs

    def prepare(self) -> None:
        self.built: dict[str, Side] = {}
        self._follow_changes()
        for side in self.sides:
            self.ignore_error(f"{side}-was")
            self._check_stages(side)
            self._check_counts(side)
            if Feature.RELOADED_IVS not in self.rules.ignores:
                self._ignore_hidden_ivs(side)
        if self.whole_page and not self.errors:
            self._complete_bare_link()
        super().prepare()
        for name in sorted(self.data.keys() - self.params.keys())[:9]:
            if name[:2] in ("a-", "b-") or get_close_matches(name[:20], FIELD_PARAMS, cutoff=0.8):
                self.warnings.append(_("There is no parameter %(name)s.") % {"name": quoted(name)})

    def clean(self) -> None:
        rules, field = self.rules, self.field
        for side in self.sides:
            inputs = self.side(side)
            if not inputs.species:
                continue
            built = read_side(inputs, inputs.species, rules, field, is_player=side == "a")
            self.built[side] = built
            if built.fighter.hp > built.fighter.stats.hp:
                message = _("This is above its maximum HP, %(most)s.")
                self.add_error(f"{side}-hp", message % {"most": built.fighter.stats.hp})
            self._warn_of_the_impossible(built)

    @cached_property
    def calculation(self) -> Calculation:
        return Calculation(self.rules, self.field, self.built["a"], self.built["b"])

    def link_params(self) -> dict[str, str]:
        for side in self.sides:
            for name in NEVER_LINKED:
                if f"{side}-{name}" not in self.unread:
                    self.typed.pop(f"{side}-{name}", None)
        linked = super().link_params()
        linked.pop("was", None)
        return linked

    def matchup_params(self, foe: str = "b") -> dict[str, str]:
        """The field, side `a`, and `foe` as side `b`: what any page with two sides understands."""
        linked = self.link_params()
        kept = {name: text for name, text in linked.items() if not name.startswith("b-")}
        for name, text in linked.items():
            if name.startswith(f"{foe}-"):
                kept["b-" + name.removeprefix(f"{foe}-")] = text
        return {name: text for name, text in kept.items() if name in MATCHUP_PARAMS}

    def _update_sides(self, sides: Mapping[str, SideInputs], overwriting: list[str]) -> None:
        changes: dict[str, Any] = {
            letter: side for letter, side in sides.items() if side is not self.side(letter)
        }
        if changes or overwriting:
            self.update(replace(self.inputs, **changes), overwriting)

    def _entered(self, side: str) -> Entered:
        prefix = f"{side}-"
        given = [name.removeprefix(prefix) for name in self.typed if name.startswith(prefix)]
        unread = {name: self.typed[prefix + name] for name in given if prefix + name in self.unread}
        return Entered(self.side(side), given, unread)

    def _follow_changes(self) -> None:
        followed = {side: follow(self._entered(side), self.catalog) for side in self.sides}
        self._update_sides(
            {side: each.side for side, each in followed.items()},
            [f"{side}-{name}" for side, each in followed.items() for name in each.overwritten],
        )
        for side, each in followed.items():
            self.warnings += each.warnings
            if each.error:
                name, message = each.error
                self.add_error(f"{side}-{name}", message)
        self._follow_trainers(list(followed.values()))

    def _follow_trainers(self, followed: list[Followed]) -> None:
        """A battle is double while a trainer who fights that way is on the field."""
        snapshots = [was for each in followed if (was := Snapshot.last(each.side))]
        if not snapshots and "doubles" in self.typed:
            return
        before = [self.catalog.trainers.get(was.trainer) for was in snapshots]
        was_double = any(trainer and trainer.double for trainer in before)
        is_double = any(each.side.trainer and each.side.trainer.double for each in followed)
        if any(each.picked_trainer for each in followed) or (was_double and not is_double):
            self.update(replace(self.inputs, doubles=is_double))

    def _complete_bare_link(self) -> None:
        """A link that names only a species, as the Pokédex's do, gets moves for it."""
        completed = {}
        for letter in self.sides:
            side = self.side(letter)
            has_moves = any(each.move for each in side.moves)
            if side.species and not has_moves and f"{letter}-ability" not in self.data:
                completed[letter] = with_sensible_moves(side, side.species, self.catalog)
        self._update_sides(completed, [])

    def _leave_hints_and_snapshots(self) -> None:
        sides = {}
        for letter in self.sides:
            side, prefix = self.side(letter), f"{letter}-"
            shown = None if self.whole_page else Snapshot.last(side)
            hints = side_hints(letter, side, self.built.get(letter), shown, self.rules, self.field)
            for element, properties in hints.items():
                self.patch.setdefault(prefix + element, {}).update(properties)
            refused = {
                name.removeprefix(prefix)
                for name in self.unread | self.errors.keys()
                if name.startswith(prefix)
            }
            sides[letter] = remembered(side, refused, self.catalog)
        self._update_sides(sides, [])

    def _check_stages(self, side: str) -> None:
        most = self.rules.max_stage
        for key, stage in zip(STAGE_KEYS, self.side(side).stages, strict=True):
            name = f"{side}-stage_{key}"
            if name in self.unread or abs(stage) > most:
                self._parse_again(name, Integer("", -most, most))

    def _check_counts(self, side: str) -> None:
        for slot, inputs in enumerate(self.side(side).moves, 1):
            name = f"{side}-move{slot}_n"
            if not self.typed.get(name):
                continue
            allowed = COUNTS.get(inputs.move.effect) if inputs.move else None
            if allowed is None:
                self.ignore_error(name)
                message = _("%(field)s is ignored: that move has no count.")
                self.notes.append(message % {"field": self.label(name)})
            elif allowed.step == 1:
                self._parse_again(name, Integer("", allowed[0], allowed[-1]))
            else:
                self._parse_again(name, Choice("", dict.fromkeys(allowed, "")))

    def _parse_again(self, name: str, narrower: Param) -> None:
        try:
            narrower.parse(self.typed[name].strip(), self.catalog)
        except Invalid as error:
            self.errors[name] = [str(error)]

    def _ignore_hidden_ivs(self, side: str) -> None:
        for name in self.unread.intersection(f"{side}-iv_{key}" for key in STAT_KEYS):
            self.ignore_error(name)
            message = _("%(field)s cannot be read, so Hidden Power takes it as 31.")
            self.notes.append(message % {"field": self.label(name)})

    def _warn_of_the_impossible(self, side: Side) -> None:
        pokemon = side.pokemon
        species, evs = pokemon.species, pokemon.evs
        foreign = pokemon.ability.effect and pokemon.ability.slug not in species.abilities
        counts_evs = Feature.EVS not in self.rules.ignores
        if not (foreign or (counts_evs and (sum(evs) > MAX_TOTAL_EVS or max(evs) > MAX_USEFUL_EV))):
            return
        language = active_language()
        words = {"name": species.name_in(language), "total": sum(evs)}
        if foreign:
            words["ability"] = pokemon.ability.name_in(language)
            self.warnings.append(_("%(name)s cannot have %(ability)s in the games.") % words)
        if counts_evs and sum(evs) > MAX_TOTAL_EVS:
            self.warnings.append(_("%(name)s has %(total)s EVs; the games allow 510.") % words)
        if counts_evs and max(evs) > MAX_USEFUL_EV:
            self.notes.append(_("%(name)s gains nothing from EVs past 252 in a stat.") % words)


class OneSideForm(SidesForm):
    inputs: OneSideInputs
    example = {name: text for name, text in EXAMPLE.items() if name.startswith("a-")}
    sides = ("a",)


class MatchupForm(SidesForm):
    inputs: MatchupInputs


def side_params(side: str, required: bool = True) -> dict[str, Param]:
    """Superseded by `side_group`."""
    species = replace(SIDE_PARAMS["species"], required=required, always_linked=required)
    return {f"{side}-{name}": kind for name, kind in (SIDE_PARAMS | {"species": species}).items()}
