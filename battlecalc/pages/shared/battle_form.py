"""The fight as a battle: its teams, and who chooses for each. Each battle page builds on it."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property
from typing import Any

from battlecalc.builds import trainers_pokemon
from battlecalc.engine.battle import turn
from battlecalc.engine.battle.players import CartridgeAi, Computer, Line, Tier
from battlecalc.engine.battle.setup import MAX_SHARED_TEAM, MAX_TEAM, Entrant, Setup, Team
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.calculation import Side
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.opponents.cartridge.scoring.flags import BOSS_FLAGS
from battlecalc.engine.rules import CARTRIDGE, RULE_SETS, Feature
from battlecalc.pages.fight_form.battle_params import (
    AiFlags,
    Bag,
    LineOfPlay,
    Stacks,
    YesOrNo,
    counted,
)
from battlecalc.pages.shared.fight import FightForm, FightInputs
from battlecalc.pages.shared.side import TRAINER
from battlecalc.presenters.narration import TIER_NAMES
from dex.catalog import Catalog
from dex.catalog.examples import example_species
from dex.lazy_translation import gettext_lazy
from dex.records import VARIABLE_POWER, Move, Trainer
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.inputs import optional, param
from dex.web.params import Choice, Flag, Label

CARTRIDGE_AI = "cartridge"
TIERS: dict[str, Label] = {tier.value: name for tier, name in TIER_NAMES.items()}
MOST_AI_ITEMS = 4
_AI_GAMES = {
    "emerald": gettext_lazy("Emerald"),
    "firered-leafgreen": gettext_lazy("FireRed and LeafGreen"),
    "ruby-sapphire": gettext_lazy("Ruby and Sapphire"),
}
_AS_IT_FITS = gettext_lazy("As it fits")
# The calculator's inputs that a battle works out as it goes.
_UNUSED = ("intimidate", "helping_hand", "partner_plus_minus", "_n", "_boosted")
_EXAMPLE_TEAM = """Combusken @ Oran Berry
Level: 17
- Double Kick
- Ember
- Peck
- Focus Energy

Taillow
Level: 14
- Wing Attack
- Quick Attack
- Growl
"""


class BattleInputs(FightInputs):
    foe_ai: str | None = optional(
        Choice(
            gettext_lazy("Played by"),
            {CARTRIDGE_AI: gettext_lazy("The cartridge’s AI"), **TIERS},
            placeholder=_AS_IT_FITS,
        ),
        "b-ai",
    )
    ai_flags: tuple[str, ...] | None = optional(AiFlags(gettext_lazy("AI flags")), "b-ai_flags")
    game: str | None = optional(
        Choice(gettext_lazy("Whose AI"), _AI_GAMES, placeholder=_AS_IT_FITS)
    )
    in_game: bool | None = optional(
        YesOrNo(
            gettext_lazy("The foe is"),
            {True: gettext_lazy("The game’s own"), False: gettext_lazy("A linked player")},
            placeholder=_AS_IT_FITS,
        )
    )
    second_trainer: Trainer | None = optional(
        replace(TRAINER, label=gettext_lazy("Second trainer")), "b-trainer2"
    )
    bag: Stacks | None = optional(
        Bag(gettext_lazy("Bag"), placeholder=gettext_lazy("Potion ×3, Poké Ball ×5"))
    )
    foe_bag: Stacks | None = optional(Bag(gettext_lazy("Bag")), "b-bag")
    line: Line | None = optional(LineOfPlay(gettext_lazy("Line"), placeholder="1.1.s2.3"), "a-line")
    foe_line: Line | None = optional(LineOfPlay(gettext_lazy("Line"), placeholder="1.2"), "b-line")
    pp_ups: bool = param(Flag(gettext_lazy("PP Ups")), "a-pp_ups")
    foe_pp_ups: bool = param(Flag(gettext_lazy("PP Ups")), "b-pp_ups")


class BattleSetupForm(FightForm):
    """Side a is a person's, unless a subclass says who plays it."""

    inputs: BattleInputs
    example = {"a-team": _EXAMPLE_TEAM, "b-trainer": "emerald-roxanne-1"}
    draws_sides = False
    # Who plays a foe that is not the game's own; None for the cartridge's AI.
    usual_tier: Tier | None = None

    @classmethod
    def opening(cls, catalog: Catalog) -> Mapping[str, str]:
        opening = dict(super().opening(catalog))
        for letter in "ab":
            if opening.keys().isdisjoint(
                f"{letter}-{name}" for name in ("team", "trainer", "species")
            ):
                opening[f"{letter}-species"] = example_species(catalog, "swampert").slug
        if not RULE_SETS[opening.get("rules", CARTRIDGE.slug)].mechanics:
            opening["rules"] = CARTRIDGE.slug
        return opening

    @classmethod
    def needed_by_page(cls, data: Mapping[str, str]) -> list[str]:
        """A link that names only one side gets the example's other."""
        given = {
            name[0]
            for name in data
            if name[1:] in ("-team", "-trainer", "-species", "-pick", "-set")
        }
        names = (*cls.example, "a-species", "b-species")
        return [name for name in names if name[1] == "-" and name[0] not in given]

    def prepare(self) -> None:
        if self.rules.mechanics is None:
            message = _(
                "Too little of %(rules)s is published to play a battle. Choose other rules."
            )
            self.add_error("rules", message % {"rules": self.rules.name})
        super().prepare()

    def clean(self) -> None:
        super().clean()
        if self.errors:
            return
        self.teams = (self.own_team(), self.foe_team())
        for letter, team in zip("ab", self.teams, strict=True):
            self._check_team(letter, team)
        if self.is_double and any(len(team.starters()) == 1 for team in self.teams):
            self.notes.append(
                _("A side has only one Pokémon, so the double battle is a single one.")
            )
        if unused := [name for name in self.typed if name.endswith(_UNUSED) and self.is_set(name)]:
            message = _("Kept but ignored, since a battle decides them itself: %(names)s.")
            self.notes.append(message % {"names": "; ".join(map(self.label, unused))})

    @property
    def foe_trainer(self) -> Trainer | None:
        return self.party("b").trainer

    @property
    def has_arrivals(self) -> bool:
        """Whether this request has brought another Pokémon, team or trainer onto the field."""
        return any(
            each.arrival and self.data.get(f"{letter}-was")
            for letter, each in self._followed.items()
        )

    @property
    def is_double(self) -> bool:
        """Two trainers always fight one, where the rules have them."""
        is_asked = self.inputs.doubles or self.inputs.second_trainer is not None
        return is_asked and Feature.DOUBLES not in self.rules.ignores

    @property
    def is_against_the_game(self) -> bool:
        return self.foe_trainer is not None

    @cached_property
    def setup(self) -> Setup:
        return self.setup_with(*self.teams)

    def setup_with(self, own: Team, foe: Team) -> Setup:
        field = replace(self.field, doubles=self.is_double)
        return Setup(self.rules, field, own, foe, **self.arena_options())

    def arena_options(self) -> dict[str, Any]:
        asked = self.inputs.in_game
        return {"in_game": self.is_against_the_game if asked is None else asked}

    def under_way(self, *, first_turn: bool = False) -> Battle:
        """The battle just as it was given, with nothing acting on entry, waiting for choices."""
        battle = self.setup.battle(0)
        turn.take_up(battle, first_turn=first_turn)
        return battle

    def own_team(self) -> Team:
        team = self.team_of("a", self.inputs.pp_ups)
        given = self.inputs.bag
        return replace(team, played_by=None, bag=team.bag if given is None else counted(given))

    def foe_team(self) -> Team:
        team, inputs = self.team_of("b", self.inputs.foe_pp_ups), self.inputs
        items = tuple(Counter(team.bag).elements())
        if self.foe_trainer and team.bag:
            items = self.foe_trainer.bag
        if inputs.foe_bag is not None:
            items = tuple(slug for slug, amount in inputs.foe_bag for _each in range(amount))
        if inputs.second_trainer and team.entrants:
            team = self._with_second_trainer(team, inputs.second_trainer)
        return replace(team, played_by=self.foe_computer(items), bag=Counter(items))

    def team_of(self, letter: str, pp_ups: bool) -> Team:
        """The side's party, with the bag that its trainer has in the games."""
        party, entrants = self.party(letter), []
        for member, side in zip(party.members, self.lined_up(letter), strict=True):
            entrant = self.entrant(side, pp_ups)
            entrants.append(entrant.fainted() if member.fainted else entrant)
        out = [party.out] if party.partner is None else [party.out, party.partner]
        if len(entrants) > MAX_TEAM:  # A guest takes the last one's place.
            del entrants[MAX_TEAM - 1]
            out = [MAX_TEAM - 1, *[place for place in out if place < MAX_TEAM - 1]]
        return Team(
            tuple(entrants), bag=Counter(party.trainer.bag if party.trainer else ()), out=tuple(out)
        )

    def entrant(self, side: Side, pp_ups: bool) -> Entrant:
        moves = tuple(self._overridden(attack) for attack in side.attacks if attack)
        return Entrant(replace(side.pokemon, moves=moves), side.fighter, pp_ups)

    def foe_computer(self, items: tuple[str, ...] = ()) -> Computer:
        inputs = self.inputs
        if inputs.foe_line:
            return inputs.foe_line
        if inputs.foe_ai and inputs.foe_ai != CARTRIDGE_AI:
            return Tier(inputs.foe_ai)
        is_described = inputs.foe_ai or inputs.game or inputs.ai_flags is not None
        is_the_cartridges = self.is_against_the_game and self.rules is CARTRIDGE
        if self.usual_tier and not (is_described or is_the_cartridges):
            return self.usual_tier
        if len(items) > MOST_AI_ITEMS:
            message = _("%(field)s: a trainer has room for four items, so the rest are never used.")
            self.warnings.append(message % {"field": self.label("b-bag")})
        return self.cartridge_ai(items[:MOST_AI_ITEMS])

    def cartridge_ai(self, items: tuple[str, ...]) -> CartridgeAi:
        trainers = [each for each in (self.foe_trainer, self.inputs.second_trainer) if each]
        if not trainers:
            game, flags = "emerald", tuple(BOSS_FLAGS)
        else:
            game = self.catalog.games[trainers[0].game].base
            flags = tuple(dict.fromkeys(flag for each in trainers for flag in each.ai))
        asked = self.inputs.ai_flags
        return CartridgeAi(self.inputs.game or game, flags if asked is None else asked, items)

    def _with_second_trainer(self, team: Team, trainer: Trainer) -> Team:
        """Each brings their first three."""
        first = team.entrants[:MAX_SHARED_TEAM]
        second = tuple(
            Entrant.fresh(trainers_pokemon(build, self.catalog), self.rules, self.field)
            for build in trainer.members[:MAX_SHARED_TEAM]
        )
        if not second:
            self.add_error("b-trainer2", _("This trainer has %(count)s Pokémon.") % {"count": 0})
            return team
        out = tuple(place for place in team.out[:1] if place < len(first))
        return replace(team, entrants=first + second, out=out, second_team_from=len(first))

    def lack_team(self, letter: str) -> None:
        self.add_error(f"{letter}-team", _("Paste a team, or choose a trainer."))

    def _check_team(self, letter: str, team: Team) -> None:
        if not team.entrants:
            self.lack_team(letter)
        elif not team.starters():
            self.add_error(f"{letter}-team", _("Nobody on that team is left standing."))
        for entrant in team.entrants:
            if not entrant.pokemon.moves:
                name = entrant.pokemon.species.name_in(active_language())
                self.warnings.append(_("%(name)s has no moves, so it struggles.") % {"name": name})

    def _overridden(self, attack: Attack) -> Move:
        move = attack.move
        if not (attack.power or attack.type):
            return move
        if move.power <= VARIABLE_POWER:
            message = _("In a battle, %(move)s keeps its own power and type.")
            self.warnings.append(message % {"move": move.name_in(active_language())})
            return move
        return replace(move, power=attack.power or move.power, type=attack.type or move.type)


class PositionInputs(BattleInputs):
    first_turn: bool = param(Flag(gettext_lazy("It is the battle’s first turn")))


class PositionForm(BattleSetupForm):
    """A moment in a battle, for the routes that ask what happens next."""

    inputs: PositionInputs

    def battle(self) -> Battle:
        return self.under_way(first_turn=self.inputs.first_turn)
