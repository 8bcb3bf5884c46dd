"""When a trainer withdraws a Pokémon that could stay, and for whom. No flag changes this."""

from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.stages import total_boosts
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents.cartridge import replacement
from battlecalc.engine.opponents.cartridge.replacement import Pick
from dex.mechanics.conditions import Status
from dex.records import Move
from dex.translation import gettext_noop

_ABSORBERS = {"fire": "flash-fire", "water": "water-absorb", "electric": "volt-absorb"}
_BOOSTS_WORTH_KEEPING = 4


def may_consider(battle: Battle, user: Member) -> bool:
    """Whether any of the reasons below could hold, as most often none does."""
    volatile = user.volatile
    return (
        volatile.perish == 1
        or (volatile.landed_move is not None and volatile.landed_move.power > 0)
        or user.status is Status.SLEEP
        or battle.battlers[1 - user.side].ability_effect == "wonder-guard"
    )


def pick(battle: Battle, user: Member, chance: Chance) -> Pick | None:
    bench = battle.bench(user.position)
    if not bench or _feels_trapped(battle, user):
        return None
    for reason in (_to_escape_perish_song, _to_beat_wonder_guard, _to_absorb, _to_wake, _to_resist):
        if found := reason(battle, user, bench, chance):
            return found
    return None


def _feels_trapped(battle: Battle, user: Member) -> bool:
    """It forgets that flying escapes Arena Trap, and that its own Magnet Pull does not hold it."""
    volatile = user.volatile
    if volatile.binding or volatile.cornered or volatile.rooted:
        return True
    for other in battle.battlers:
        ability = other.ability_effect
        if ability in ("shadow-tag", "arena-trap") and other.side != user.side:
            return True
        if ability == "magnet-pull" and "steel" in user.types:
            return True
    return False


def _multiplier(battle: Battle, move: Move, target: Member) -> float:
    """By the species' own types, whatever has changed them since."""
    if not move.power or move.effect == "struggle":
        return 1
    if move.type == "ground" and target.ability_effect == "levitate":
        return 0
    return battle.arena.catalog.chart.multiplier(move.type, target.pokemon.species.types)


def _super_effective_moves(battle: Battle, member: Member, target: Member) -> int:
    """How many of its moves are super effective."""
    return sum([_multiplier(battle, slot.move, target) > 1 for slot in member.slots])


def _super_effective_on_foes(battle: Battle, user: Member) -> int:
    return sum([_super_effective_moves(battle, user, foe) for foe in battle.foes(user)])


def _any_works(chance: Chance, tries: int, times: int, out_of: int) -> bool:
    """Whether one of so many tries succeeds."""
    every = out_of**tries
    return tries > 0 and chance.happens(every - (out_of - times) ** tries, every)


def _landed_attack(user: Member) -> Move | None:
    move = user.volatile.landed_move
    return move if move and move.power else None


def _to_escape_perish_song(
    battle: Battle, user: Member, bench: list[Member], chance: Chance
) -> Pick | None:
    if user.volatile.perish != 1:
        return None
    return replacement.pick(battle, user.position, chance)[0], gettext_noop(
        "Perish Song is about to take it."
    )


def _to_beat_wonder_guard(
    battle: Battle, user: Member, bench: list[Member], chance: Chance
) -> Pick | None:
    foe = battle.battlers[1 - user.side]
    if (
        battle.arena.doubles
        or foe.ability_effect != "wonder-guard"
        or _super_effective_moves(battle, user, foe)
    ):
        return None
    for member in bench:
        if _any_works(chance, _super_effective_moves(battle, member, foe), 2, 3):
            return member, gettext_noop("The one that comes in can get past Wonder Guard.")
    return None


def _to_absorb(battle: Battle, user: Member, bench: list[Member], chance: Chance) -> Pick | None:
    attack = _landed_attack(user)
    ability = _ABSORBERS.get(attack.type or "") if attack else None
    if ability is None or user.ability_effect == ability:
        return None
    absorbers = [member for member in bench if member.ability_effect == ability]
    if not absorbers or (_super_effective_on_foes(battle, user) and not chance.one_in(3)):
        return None
    for member in absorbers:
        if chance.one_in(2):
            return member, gettext_noop("The one that comes in would absorb your last attack.")
    return None


def _to_wake(battle: Battle, user: Member, bench: list[Member], chance: Chance) -> Pick | None:
    if user.status is not Status.SLEEP or user.ability_effect != "natural-cure":
        return None
    if user.hp < user.max_hp // 2:
        return None
    why = gettext_noop("Natural Cure would wake it.")
    if found := _resistant_replacement(battle, user, bench, chance, always=True):
        return found[0], why
    # It tosses a coin, another if no attack has just hit it, and a third if nothing has.
    coins = 1 + (_landed_attack(user) is None) + (user.volatile.landed_move is None)
    if _any_works(chance, coins, 1, 2):
        return replacement.pick(battle, user.position, chance)[0], why
    return None


def _to_resist(battle: Battle, user: Member, bench: list[Member], chance: Chance) -> Pick | None:
    if total_boosts(user) >= _BOOSTS_WORTH_KEEPING:
        return None
    found = _resistant_replacement(battle, user, bench, chance)
    if found and _any_works(chance, _super_effective_on_foes(battle, user), 9, 10):
        return None
    return found


def _resistant_replacement(
    battle: Battle, user: Member, bench: list[Member], chance: Chance, *, always: bool = False
) -> Pick | None:
    """One that is immune to the attack just taken, or else resists it, and can strike back hard."""
    attack = _landed_attack(user)
    if attack is None:
        return None
    attacker = battle.battlers[user.volatile.landed_by]
    immune, resistant = [], []
    for member in bench:
        multiplier = _multiplier(battle, attack, member)
        if not multiplier or (member.ability_effect == "wonder-guard" and multiplier <= 1):
            immune.append(member)
        if 0 < multiplier < 1:
            resistant.append(member)
    for members, odds, why in (
        (
            immune,
            2,
            gettext_noop("The one that comes in is immune to your last attack, and can hit hard."),
        ),
        (
            resistant,
            3,
            gettext_noop("The one that comes in resists your last attack, and can hit hard."),
        ),
    ):
        for member in members:
            if _any_works(
                chance, _super_effective_moves(battle, member, attacker), 1, 1 if always else odds
            ):
                return member, why
    return None
