"""What a trainer knows of the player's Pokémon."""

from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from dex.records import Move

_NOTES = 4
_OBVIOUS_ABILITIES = ("shadow-tag", "magnet-pull", "arena-trap")


def noted_moves(member: Member) -> tuple[Move, ...]:
    """Emerald's notes of its moves, with the one that it has just used."""
    noted, last = member.volatile.noted_moves, member.volatile.last_move
    return noted if last is None or last in noted or len(noted) == _NOTES else (*noted, last)


def possible_abilities(battle: Battle, member: Member, emerald: bool) -> tuple[str, ...]:
    """As effects. The earlier games remember one ability for the whole side, and never clear it."""
    shown = member.volatile.shown_ability if emerald else battle.sides[member.side].shown_ability
    if shown:
        return (shown,)
    if member.ability.effect in _OBVIOUS_ABILITIES:
        return (member.ability.effect,)
    abilities = battle.arena.catalog.abilities
    return tuple([abilities[slug].effect for slug in member.pokemon.species.abilities])


def held_effect(battle: Battle, member: Member, emerald: bool) -> str:
    """Emerald misreads its own note, and so always finds nothing."""
    return "" if emerald else battle.sides[member.side].shown_item or ""
