"""What the pages of whole battles ask besides the fight: who plays the foe, bags and PP Ups."""

from battlecalc.engine.battle.players import Line, Tier
from battlecalc.engine.policies.plan import Plan
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.fight import conversion
from battlecalc.fight.conversion import BattleOptions
from battlecalc.fight.mid_battle import MAX_AI_ITEMS
from battlecalc.fight.model import Fight
from battlecalc.pages.fight_form.battle_params import (
    AiFlags,
    Bag,
    LineOfPlay,
    PlanText,
    Stacks,
    YesOrNo,
    counted,
)
from battlecalc.pages.fight_form.form import FightForm
from battlecalc.pages.fight_form.inputs import FightInputs
from battlecalc.pages.fight_form.party_params import Places
from battlecalc.presenters.move_wording import pokemon_name
from battlecalc.presenters.narration import TIER_NAMES
from dex.lazy_translation import gettext_lazy
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.inputs import optional, param
from dex.web.params import Choice, Flag, Label

CARTRIDGE_AI = "cartridge"
TIERS: dict[str, Label] = {tier.value: name for tier, name in TIER_NAMES.items()}
_AI_GAMES = {
    "emerald": gettext_lazy("Emerald"),
    "firered-leafgreen": gettext_lazy("FireRed and LeafGreen"),
    "ruby-sapphire": gettext_lazy("Ruby and Sapphire"),
}
AS_IT_FITS = gettext_lazy("As it fits")
# The calculator's inputs that a battle works out as it goes.
_DECIDED_IN_BATTLE = ("helping_hand", "partner_plus_minus", "_n", "_boosted")


class BattleInputs(FightInputs):
    foe_ai: str | None = optional(
        Choice(
            gettext_lazy("Played by"),
            {CARTRIDGE_AI: gettext_lazy("The cartridge’s AI"), **TIERS},
            placeholder=AS_IT_FITS,
        ),
        "b-ai",
    )
    ai_flags: tuple[str, ...] | None = optional(AiFlags(gettext_lazy("AI flags")), "b-ai_flags")
    game: str | None = optional(Choice(gettext_lazy("Whose AI"), _AI_GAMES, placeholder=AS_IT_FITS))
    in_game: bool | None = optional(
        YesOrNo(
            gettext_lazy("The foe is"),
            {True: gettext_lazy("The game’s own"), False: gettext_lazy("A linked player")},
            placeholder=AS_IT_FITS,
        )
    )
    bag: Stacks | None = optional(
        Bag(gettext_lazy("Bag"), placeholder=gettext_lazy("Potion ×3, Poké Ball ×5"))
    )
    foe_bag: Stacks | None = optional(Bag(gettext_lazy("Bag")), "b-bag")
    line: Line | None = optional(LineOfPlay(gettext_lazy("Line"), placeholder="1.1.s2.3"), "a-line")
    foe_line: Line | None = optional(LineOfPlay(gettext_lazy("Line"), placeholder="1.2"), "b-line")
    plan: Plan | None = optional(PlanText(gettext_lazy("Plan")), "a-plan")
    precious: frozenset[int] | None = optional(Places(gettext_lazy("Precious")), "a-precious")
    expendable: frozenset[int] | None = optional(Places(gettext_lazy("Expendable")), "a-expendable")
    pp_ups: bool = param(Flag(gettext_lazy("PP Ups")), "a-pp_ups")
    foe_pp_ups: bool = param(Flag(gettext_lazy("PP Ups")), "b-pp_ups")


class PositionInputs(BattleInputs):
    """A moment in a battle, for the routes that ask what happens next."""

    first_turn: bool = param(Flag(gettext_lazy("It is the battle’s first turn")))


def battle_options(
    inputs: BattleInputs, fight: Fight, usual_tier: Tier | None = None
) -> BattleOptions:
    """Side a is a person's. `usual_tier` plays a foe that is not the cartridge's own."""
    foe_player: Line | Tier | None = inputs.foe_line
    is_described = inputs.foe_ai or inputs.game or inputs.ai_flags is not None
    if not foe_player and inputs.foe_ai and inputs.foe_ai != CARTRIDGE_AI:
        foe_player = Tier(inputs.foe_ai)
    elif not (foe_player or is_described or (fight.b.trainer and fight.rules is CARTRIDGE)):
        foe_player = usual_tier
    foe_items = None
    if inputs.foe_bag is not None:
        foe_items = tuple(slug for slug, amount in inputs.foe_bag for _each in range(amount))
    return BattleOptions(
        foe_player=foe_player,
        ai_game=inputs.game,
        ai_flags=inputs.ai_flags,
        in_game=inputs.in_game,
        bag=None if inputs.bag is None else counted(inputs.bag),
        foe_items=foe_items,
        pp_ups=inputs.pp_ups,
        foe_pp_ups=inputs.foe_pp_ups,
    )


def check_rules(form: FightForm) -> None:
    if form.rules.mechanics is None:
        message = _("Too little of %(rules)s is published to play a battle. Choose other rules.")
        form.add_error("rules", message % {"rules": form.rules.name})


def check_battle(
    form: FightForm, fight: Fight, options: BattleOptions, *, is_under_way: bool, sides: str = "ab"
) -> None:
    """Whether `fight` can be played, and what a battle will do otherwise than the inputs say."""
    for side in sides:
        _check_party(form, fight, side)
    known = fight.circumstances
    for name, trainer in (("b-trainer2", known.second_trainer), ("a-ally", known.ally)):
        if trainer and not trainer.members:
            form.add_error(name, _("This trainer has %(count)s Pokémon.") % {"count": 0})
    if form.errors:
        return
    _note_circumstances(form, fight)
    teams = (conversion.team_of(fight, side, options) for side in sides)
    may_be_single = conversion.is_double(fight) and not (is_under_way and fight.mid_battle)
    if may_be_single and any(len(team.starters()) == 1 for team in teams):
        form.notes.append(_("A side has only one Pokémon, so the double battle is a single one."))
    if not options.foe_player and len(options.foe_items or ()) > MAX_AI_ITEMS:
        message = _("%(field)s: a trainer has room for four items, so the rest are never used.")
        form.warnings.append(message % {"field": form.label("b-bag")})
    decided = _DECIDED_IN_BATTLE if is_under_way else (*_DECIDED_IN_BATTLE, "intimidate")
    if unused := [name for name in form.typed if name.endswith(decided) and form.is_set(name)]:
        message = _("Kept but ignored, since a battle decides them itself: %(names)s.")
        form.notes.append(message % {"names": "; ".join(map(form.label, unused))})


def _note_circumstances(form: FightForm, fight: Fight) -> None:
    if fight.circumstances.roamer and fight.b.members and not conversion.has_a_roamer(fight):
        form.notes.append(_("Only a lone Pokémon that is no trainer’s can be a roamer."))
    places = conversion.places_beside_an_ally(fight.a)
    if fight.circumstances.ally and not fight.mid_battle and len(places) < len(fight.a.standing):
        names = ", ".join(pokemon_name(fight.a.members[place].pokemon) for place in places)
        message = _("Beside an ally, only three of yours take part: %(names)s.")
        form.notes.append(message % {"names": names})


def _check_party(form: FightForm, fight: Fight, side: str) -> None:
    party, language = fight.party(side), active_language()
    if not party.members:
        form.add_error(f"{side}-team", _("Paste a team, or choose a trainer."))
    elif not party.standing:
        form.add_error(f"{side}-team", _("Nobody on that team is left standing."))
    for member in party.members:
        if not member.pokemon.moves:
            name = member.pokemon.species.name_in(language)
            form.warnings.append(_("%(name)s has no moves, so it struggles.") % {"name": name})
        for move, override in zip(member.pokemon.moves, member.overrides.moves, strict=False):
            if any(override) and conversion.keeps_its_own_power(move):
                message = _("In a battle, %(move)s keeps its own power and type.")
                form.warnings.append(message % {"move": move.name_in(language)})
