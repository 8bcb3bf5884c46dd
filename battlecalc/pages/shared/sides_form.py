"""The calculator's form: the field and two sides. Other pages extend it."""

from collections.abc import Mapping
from dataclasses import replace
from difflib import get_close_matches
from functools import cached_property
from typing import Self

from django.http import HttpRequest
from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.conditions import STAGE_KEYS
from battlecalc.engine.rules import Feature
from battlecalc.pages.shared.field import FIELD_PARAMS, FieldForm
from battlecalc.pages.shared.hints import show_hints
from battlecalc.pages.shared.loading import LOADING_PARAMS, NEVER_LINKED, Loader
from battlecalc.pages.shared.side import SIDE_PARAMS, SLOTS, read_side
from dex.mechanics.attacks import COUNTS
from dex.stats import MAX_TOTAL_EVS, MAX_USEFUL_EV, STAT_KEYS
from dex.web.language import active_language
from dex.web.params import Choice, Flag, Integer, Invalid, Param, quoted


def side_params(side: str, required: bool = True) -> dict[str, Param]:
    params = SIDE_PARAMS | LOADING_PARAMS
    params["species"] = replace(params["species"], required=required, always_linked=required)
    return {f"{side}-{name}": param for name, param in params.items()}


MATCHUP_PARAMS = FIELD_PARAMS | side_params("a") | side_params("b")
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
    """The field and the `sides`, each of which `templates/shared/_side.html` draws."""

    params = MATCHUP_PARAMS
    example = EXAMPLE
    sides: tuple[str, ...] = ("a", "b")

    @classmethod
    def for_page(cls, request: HttpRequest) -> Self:
        form = super().for_page(request)
        for side, loader in form._loaders.items():
            loader.remember()
            show_hints(form, side, form.built.get(side), None if form.whole_page else loader.was)
        return form

    @classmethod
    def can_do_without(cls, name: str, data: Mapping[str, str]) -> bool:
        side = name.partition("-")[0]
        return any(data.get(f"{side}-{source}") for source in ("set", "trainer", "paste"))

    def prepare(self) -> None:
        self.built: dict[str, Side] = {}
        self._loaders = {side: Loader(self, side) for side in self.sides}
        for side, loader in self._loaders.items():
            loader.run()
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
            if not self[f"{side}-species"]:
                continue
            built = self.built[side] = read_side(self.values, side, rules, field)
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
        return super().link_params()

    def matchup_params(self, foe: str = "b") -> dict[str, str]:
        """The field, side `a`, and `foe` as side `b`: what any page with two sides understands."""
        renamed = (
            ("b" + name[1:] if name.startswith(f"{foe}-") else name, text)
            for name, text in self.link_params().items()
            if foe == "b" or not name.startswith("b-")
        )
        return {name: text for name, text in renamed if name in MATCHUP_PARAMS}

    def _complete_bare_link(self) -> None:
        """A link that names only a species, as the Pokédex's do, gets moves for it."""
        for side, loader in self._loaders.items():
            has_moves = any(self[f"{side}-move{slot}"] for slot in SLOTS)
            if self[f"{side}-species"] and not has_moves and f"{side}-ability" not in self.data:
                loader.give_sensible_moves()

    def _check_stages(self, side: str) -> None:
        most = self.rules.max_stage
        for key in STAGE_KEYS:
            name = f"{side}-stage_{key}"
            if name in self.unread or abs(self.values[name]) > most:
                self._parse_again(name, Integer("", -most, most))

    def _check_counts(self, side: str) -> None:
        for slot in SLOTS:
            name, move = f"{side}-move{slot}_n", self.values[f"{side}-move{slot}"]
            if not self.typed.get(name):
                continue
            allowed = COUNTS.get(move.effect) if move else None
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
    params = FIELD_PARAMS | side_params("a")
    example = {name: text for name, text in EXAMPLE.items() if name.startswith("a-")}
    sides = ("a",)


SLOT_KEYS = {f"{side}{slot}": f"{side}{slot}" for side in "ab" for slot in SLOTS}


class CalcForm(SidesForm):
    params = MATCHUP_PARAMS | {
        "show": Choice(gettext_lazy("Chosen move"), SLOT_KEYS, default="a1"),
        "critical_steps": Flag(gettext_lazy("Show the steps of a critical hit")),
    }

    def clean(self) -> None:
        super().clean()
        self.warn_of_unset_weather(side.fighter for side in self.built.values())
