"""A simulated battle: the calculator's parameters, where either side may be a whole team."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from django.utils.translation import gettext as _
from django.utils.translation import gettext_lazy

from battlecalc.engine.battle.generator import MAX_SEED, run_seed
from battlecalc.engine.battle.players import Tier
from battlecalc.engine.battle.setup import MAX_TEAM, Entrant, Setup, Team
from battlecalc.engine.calculation import Side
from battlecalc.engine.rules import CARTRIDGE, RULE_SETS
from battlecalc.engine.strike import Attack
from battlecalc.pages.shared import teams
from battlecalc.pages.shared.field import FieldForm
from battlecalc.pages.shared.sides_form import MATCHUP_PARAMS, MatchupForm
from battlecalc.stored_battles.odds import MAX_RUNS
from battlecalc.stored_battles.words import TIER_NAMES
from dex.catalog import Catalog
from dex.records import VARIABLE_POWER, Move, Trainer
from dex.web.language import active_language
from dex.web.params import Choice, Flag, Integer, Param

PP_UPS = Flag(gettext_lazy("PP Ups"))
_KINDS = {"set": gettext_lazy("One Pokémon"), "team": gettext_lazy("A team")}
# The calculator's inputs that a single battle has no use for, or works out as it goes.
_UNUSED = ("doubles", "intimidate", "helping_hand", "partner_plus_minus", "_n", "_boosted")


def _side_params(side: str) -> dict[str, Param]:
    return teams.team_params(side) | {
        f"{side}-kind": Choice(gettext_lazy("Given as"), _KINDS),
        f"{side}-ai": Choice(gettext_lazy("Played by"), TIER_NAMES, default=Tier.HERALD),
        f"{side}-pp_ups": PP_UPS,
    }


def team_of(form: FieldForm, side: str, tier: Tier | None) -> tuple[Team, Trainer | None]:
    """The side's paste or trainer, who brings the bag that they have in the games."""
    members, trainer = teams.read_team(form, side)
    if len(members) > MAX_TEAM:
        message = _("%(field)s: only the first six of its %(count)s Pokémon take part.")
        form.warnings.append(message % {"field": form.label(f"{side}-team"), "count": len(members)})
    badges, pp_ups = teams.badges_of(form, side), form[f"{side}-pp_ups"]
    entrants = tuple(
        replace(Entrant.fresh(pokemon, form.rules, form.field, **badges), pp_ups=pp_ups)
        for pokemon in members[:MAX_TEAM]
    )
    bag = {slug: trainer.bag.count(slug) for slug in trainer.bag} if trainer else {}
    return Team(entrants, tier, bag), trainer


def double_battle_warning() -> str:
    return _("In the games this is a double battle. Here it is played as a single one.")


def _is_team(data: Mapping[str, str], side: str) -> bool:
    """With a species beside it, a trainer means one of their Pokémon, as in the calculator."""
    if kind := data.get(f"{side}-kind"):
        return kind.strip().lower() == "team"
    one = data.get(f"{side}-species") or data.get(f"{side}-slot")
    return bool(data.get(f"{side}-team") or (data.get(f"{side}-trainer") and not one))


def _example(side: str, species: str, nature: str, moves: str) -> dict[str, str]:
    params = {"species": species, "nature": nature, "item": "leftovers", "ev_hp": "252"}
    params |= {f"move{slot}": move for slot, move in enumerate(moves.split(), 1)}
    return {f"{side}-{name}": text for name, text in params.items()}


class BattleForm(MatchupForm):
    params = {
        **MATCHUP_PARAMS,
        **_side_params("a"),
        **_side_params("b"),
        "seed": Integer(gettext_lazy("Seed"), 0, MAX_SEED, default=0),
        "runs": Integer(gettext_lazy("Runs"), 1, MAX_RUNS, default=1000),
        "run": Integer(gettext_lazy("Run to show"), 1, MAX_RUNS),
    }

    example = {
        **_example("a", "swampert", "relaxed", "earthquake surf ice-beam protect"),
        **_example("b", "snorlax", "careful", "body-slam shadow-ball curse earthquake"),
    }

    @classmethod
    def opening(cls, catalog: Catalog) -> Mapping[str, str]:
        opening = super().opening(catalog)
        playable = RULE_SETS[opening["rules"]].mechanics
        return opening if playable else {**opening, "rules": CARTRIDGE.slug}

    @classmethod
    def can_do_without(cls, name: str, data: Mapping[str, str]) -> bool:
        return _is_team(data, name[0]) or super().can_do_without(name, data)

    def prepare(self) -> None:
        self.team_sides = [side for side in "ab" if _is_team(self.data, side)]
        sides = tuple(side for side in "ab" if side not in self.team_sides)
        # For this form alone: only a side that is one Pokémon is read as the calculator reads it.
        self.sides, self._required = sides, [f"{side}-species" for side in sides]
        for side in "ab":
            self.values[f"{side}-kind"] = "team" if side in self.team_sides else "set"
        if self.rules.mechanics is None:
            message = _(
                "Too little of %(rules)s is published to play a battle. Choose other rules."
            )
            self.add_error("rules", message % {"rules": self.rules.name})
        super().prepare()

    def clean(self) -> None:
        super().clean()
        self._teams = [self._team(side) for side in "ab"]
        for entrant in (each for team in self._teams for each in team.entrants):
            if not entrant.pokemon.moves:
                name = entrant.pokemon.species.name_in(active_language())
                self.warnings.append(_("%(name)s has no moves, so it struggles.") % {"name": name})
        unused = [name for name in self.typed if name.endswith(_UNUSED) and self[name]]
        if unused:
            message = _("Kept but ignored, since a single battle decides them itself: %(names)s.")
            self.notes.append(message % {"names": "; ".join(map(self.label, unused))})

    @cached_property
    def setup(self) -> Setup:
        return Setup(self.rules, self.field, *self._teams)

    @property
    def battle_seed(self) -> int:
        return run_seed(self["seed"], self["run"] - 1) if self["run"] else int(self["seed"])

    def link_params(self) -> dict[str, str]:
        linked = super().link_params()
        for side in "ab":
            linked.pop(f"{side}-kind", None)
            if _is_team(linked, side) != (side in self.team_sides):
                linked[f"{side}-kind"] = self[f"{side}-kind"]
        return linked

    def _team(self, side: str) -> Team:
        tier = self[f"{side}-ai"]
        if side in self.sides:
            return Team((self._entrant(self.built[side], self[f"{side}-pp_ups"]),), tier)
        team, trainer = team_of(self, side, tier)
        if not team.entrants:
            self.add_error(f"{side}-team", _("Paste a team, or choose a trainer."))
        if trainer and trainer.double:
            self.warnings.append(double_battle_warning())
        return team

    def _entrant(self, side: Side, pp_ups: bool) -> Entrant:
        moves = tuple(self._overridden(attack) for attack in side.attacks if attack)
        return Entrant(replace(side.pokemon, moves=moves), side.fighter, pp_ups)

    def _overridden(self, attack: Attack) -> Move:
        move = attack.move
        if not (attack.power or attack.type):
            return move
        if move.power <= VARIABLE_POWER:
            message = _("In a battle, %(move)s keeps its own power and type.")
            self.warnings.append(message % {"move": move.name_in(active_language())})
            return move
        return replace(move, power=attack.power or move.power, type=attack.type or move.type)
