"""Emerald's rules for a double battle: minding the partners, and aiming at its own."""

from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import partner_position
from battlecalc.engine.opponents.cartridge import memory
from battlecalc.engine.opponents.cartridge.look import Look
from battlecalc.engine.opponents.cartridge.reasons import Points
from battlecalc.engine.opponents.cartridge.scoring import singled_out
from battlecalc.engine.opponents.cartridge.scoring.common import (
    Advice,
)
from dex.mechanics.conditions import (
    ATK,
)
from dex.translation import gettext_noop

_HURT_BY_GROUND = frozenset({"fire", "electric", "poison", "rock"})
_NOT_ON_A_PARTNER = Points(-30, gettext_noop("It is not for using on its partner."))
_BETTER_ABILITY = gettext_noop("The swap of abilities suits its side.")


def _partner_of(look: Look, member: Member) -> Member:
    """Even one that has fainted."""
    return look.battle.battlers[partner_position(member.position)]


def against_a_foe(look: Look) -> Advice:
    effect = look.move.effect
    if effect == "skill-swap":
        if look.ability() == "truant":
            yield Points(5, _BETTER_ABILITY)
        elif look.foe_ability() in ("shadow-tag", "pure-power"):
            yield Points(2, _BETTER_ABILITY)
        return
    move_type = look.move_type()
    if effect in ("earthquake", "magnitude"):
        yield _for_shaking_the_ground(_partner_of(look, look.user))
    elif move_type == "electric":
        yield from _for_lightning_rods(look)
    elif move_type == "fire":
        if look.user.volatile.flash_fire:
            yield Points(1, gettext_noop("Flash Fire strengthens it."))
    elif look.ability() == "guts":
        partner = look.battle.partner(look.user)
        is_helped = partner and any(slot.move.effect == "helping-hand" for slot in partner.slots)
        if is_helped and look.is_ranked():
            yield Points(1, gettext_noop("Its partner has Helping Hand."))
    elif look.user.status:
        # Meant for a Pokémon with Guts, but given to all the others.
        amount = -5 if not look.is_ranked() else 1 if look.verdict.is_outdone else 3
        yield Points(amount, gettext_noop("With a status, it wants to attack hard."))


def _for_shaking_the_ground(partner: Member) -> Points:
    if partner.ability_effect == "levitate" or "flying" in partner.types:
        return Points(2, gettext_noop("It would spare its partner."))
    is_weak = not _HURT_BY_GROUND.isdisjoint(partner.types)
    return Points(-10 if is_weak else -3, gettext_noop("It would hit its partner too."))


def _for_lightning_rods(look: Look) -> Advice:
    other = _partner_of(look, look.foe)
    if "lightning-rod" in memory.possible_abilities(look.battle, other, emerald=True):
        amount = -10 if "ground" in other.types else -2
        yield Points(amount, gettext_noop("Lightning Rod may draw it to your other Pokémon."))


def on_its_partner(look: Look) -> Advice:
    """Here `look.foe` is the partner."""
    partner, effect = look.foe, look.move.effect
    if look.is_ranked():
        is_fuel = look.move.type == "fire" and partner.ability_effect == "flash-fire"
        lights_it = is_fuel and not partner.volatile.flash_fire
        yield (
            Points(3, gettext_noop("It would set off its partner's Flash Fire."))
            if lights_it
            else _NOT_ON_A_PARTNER
        )
    elif effect == "skill-swap":
        yield from _swapping_with_the_partner(look)
    elif effect in ("burn", "toxic") and _would_rouse_guts(look):
        yield Points(5, gettext_noop("It would set off its partner's Guts."))
    elif effect == "helping-hand":
        helps = gettext_noop("It helps its partner three times in four.")
        yield Points(2 if look.luck(192) else -1, helps)
    elif effect == "swagger" and partner.item.effect == "cure-confusion":
        if look.foe_stages[ATK] <= 1:
            yield Points(3, gettext_noop("Its partner's berry would cure the confusion."))
    else:
        yield _NOT_ON_A_PARTNER


def _would_rouse_guts(look: Look) -> bool:
    return look.foe_ability() == "guts" and not look.foe.status and look.hp > 90


def _swapping_with_the_partner(look: Look) -> Advice:
    partner = look.foe
    if look.foe_ability() == "truant":
        yield Points(10, _BETTER_ABILITY)
        return
    lends_aim = look.ability() == "compound-eyes"
    if look.ability() == "levitate":
        if look.foe_ability() == "levitate":
            yield _NOT_ON_A_PARTNER
            return
        if partner.types == ("electric",):
            yield Points(2, _BETTER_ABILITY)
            return
        if partner.types[0] == "electric":
            yield Points(1, _BETTER_ABILITY)
        # The cartridge takes the Psychic type for Compound Eyes, which has the same number.
        lends_aim = partner.types[partner.types[0] == "electric"] == "psychic"
    needs_aim = any(slot.move.slug in singled_out.INACCURATE for slot in partner.slots)
    yield Points(3, _BETTER_ABILITY) if lends_aim and needs_aim else _NOT_ON_A_PARTNER
