"""Emerald's rules for a double battle: minding the partners, and aiming at its own."""

from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import partner_position
from battlecalc.engine.opponents.cartridge import memory
from battlecalc.engine.opponents.cartridge.reasons import Points
from battlecalc.engine.opponents.cartridge.scoring import special_cases
from battlecalc.engine.opponents.cartridge.scoring.common import (
    Adjustments,
)
from battlecalc.engine.opponents.cartridge.view import AiView
from dex.mechanics.conditions import (
    ATK,
)
from dex.translation import gettext_noop

_HURT_BY_GROUND = frozenset({"fire", "electric", "poison", "rock"})
_NOT_ON_A_PARTNER = Points(-30, gettext_noop("It is not for using on its partner."))
_BETTER_ABILITY = gettext_noop("The swap of abilities suits its side.")


def _partner_of(view: AiView, member: Member) -> Member:
    """Even one that has fainted."""
    return view.battle.battlers[partner_position(member.position)]


def against_a_foe(view: AiView) -> Adjustments:
    effect = view.move.effect
    if effect == "skill-swap":
        if view.ability() == "truant":
            yield Points(5, _BETTER_ABILITY)
        elif view.foe_ability() in ("shadow-tag", "pure-power"):
            yield Points(2, _BETTER_ABILITY)
        return
    move_type = view.move_type()
    if effect in ("earthquake", "magnitude"):
        yield _for_shaking_the_ground(_partner_of(view, view.user))
    elif move_type == "electric":
        yield from _for_lightning_rods(view)
    elif move_type == "fire":
        if view.user.volatile.flash_fire:
            yield Points(1, gettext_noop("Flash Fire strengthens it."))
    elif view.ability() == "guts":
        partner = view.battle.partner(view.user)
        is_helped = partner and any(slot.move.effect == "helping-hand" for slot in partner.slots)
        if is_helped and view.is_ranked():
            yield Points(1, gettext_noop("Its partner has Helping Hand."))
    elif view.user.status:
        # Meant for a Pokémon with Guts, but given to all the others.
        amount = -5 if not view.is_ranked() else 1 if view.move_estimate.is_outdone else 3
        yield Points(amount, gettext_noop("With a status, it wants to attack hard."))


def _for_shaking_the_ground(partner: Member) -> Points:
    if partner.ability_effect == "levitate" or "flying" in partner.types:
        return Points(2, gettext_noop("It would spare its partner."))
    is_weak = not _HURT_BY_GROUND.isdisjoint(partner.types)
    return Points(-10 if is_weak else -3, gettext_noop("It would hit its partner too."))


def _for_lightning_rods(view: AiView) -> Adjustments:
    other = _partner_of(view, view.foe)
    if "lightning-rod" in memory.possible_abilities(view.battle, other, emerald=True):
        amount = -10 if "ground" in other.types else -2
        yield Points(amount, gettext_noop("Lightning Rod may draw it to your other Pokémon."))


def on_its_partner(view: AiView) -> Adjustments:
    """Here `view.foe` is the partner."""
    partner, effect = view.foe, view.move.effect
    if view.is_ranked():
        is_fuel = view.move.type == "fire" and partner.ability_effect == "flash-fire"
        lights_it = is_fuel and not partner.volatile.flash_fire
        yield (
            Points(3, gettext_noop("It would set off its partner's Flash Fire."))
            if lights_it
            else _NOT_ON_A_PARTNER
        )
    elif effect == "skill-swap":
        yield from _swapping_with_the_partner(view)
    elif effect in ("burn", "toxic") and _would_rouse_guts(view):
        yield Points(5, gettext_noop("It would set off its partner's Guts."))
    elif effect == "helping-hand":
        helps = gettext_noop("It helps its partner three times in four.")
        yield Points(2 if view.roll(192) else -1, helps)
    elif effect == "swagger" and partner.item.effect == "cure-confusion":
        if view.foe_stages[ATK] <= 1:
            yield Points(3, gettext_noop("Its partner's berry would cure the confusion."))
    else:
        yield _NOT_ON_A_PARTNER


def _would_rouse_guts(view: AiView) -> bool:
    return view.foe_ability() == "guts" and not view.foe.status and view.hp > 90


def _swapping_with_the_partner(view: AiView) -> Adjustments:
    partner = view.foe
    if view.foe_ability() == "truant":
        yield Points(10, _BETTER_ABILITY)
        return
    lends_aim = view.ability() == "compound-eyes"
    if view.ability() == "levitate":
        if view.foe_ability() == "levitate":
            yield _NOT_ON_A_PARTNER
            return
        if partner.types == ("electric",):
            yield Points(2, _BETTER_ABILITY)
            return
        if partner.types[0] == "electric":
            yield Points(1, _BETTER_ABILITY)
        # The cartridge takes the Psychic type for Compound Eyes, which has the same number.
        lends_aim = partner.types[partner.types[0] == "electric"] == "psychic"
    needs_aim = any(slot.move.slug in special_cases.INACCURATE for slot in partner.slots)
    yield Points(3, _BETTER_ABILITY) if lends_aim and needs_aim else _NOT_ON_A_PARTNER
