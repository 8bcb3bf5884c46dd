"""Whom a trainer sends in next."""

from functools import lru_cache
from math import prod

from battlecalc.engine.battle import formulas
from battlecalc.engine.battle.built_in import LOST_TURN
from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents.cartridge import estimate
from dex.records import VARIABLE_POWER, TypeChart
from dex.translation import gettext_noop

_BYTE = 256

Pick = tuple[Member, str]  # and why


def pick(battle: Battle, position: int, chance: Chance) -> Pick:
    """In a double battle it thinks of one of the player's two, at random."""
    leaver, bench = battle.battlers[position], battle.bench(position)
    if len(bench) == 1:
        return bench[0], gettext_noop("It is the only one left.")
    foes = [
        each
        for each in battle.battlers[1 - leaver.side :: 2]
        if not battle.positions[each.position].empty
    ]
    foe = foes[chance.between(0, 1)] if len(foes) > 1 else next(iter(foes), battle.foe(leaver))
    if member := _by_types(battle, bench, foe):
        return member, gettext_noop(
            "Of those with a super effective move, it is the weakest to your types."
        )
    if member := _by_damage(battle, bench, leaver, foe):
        return member, gettext_noop(
            "It has no super effective move, but its moves' types score best."
        )
    return bench[0], gettext_noop("It is next in the team.")


def _by_types(battle: Battle, bench: list[Member], foe: Member) -> Member | None:
    """It means to find who resists the foe, but takes who is hit hardest, and never the immune."""
    chart = battle.arena.catalog.chart

    best, most, defences = None, 0, estimate.defences(foe)
    for member in bench:
        weakness = _weakness(chart, foe.types, member.own.species.types)
        if weakness > most and any(
            slot.move.power and _is_super_effective(chart, slot.move.type, defences)
            for slot in member.slots
        ):
            best, most = member, weakness
    return best


@lru_cache(maxsize=4096)
def _weakness(chart: TypeChart, attacking: tuple[str, ...], defending: tuple[str, ...]) -> int:
    score = 10
    for kind in (attacking[0], attacking[-1]):  # a single type counts twice
        for matchup in chart.matchups(kind, defending):
            score = score * matchup.halves // 2
    return score


@lru_cache(maxsize=4096)
def _is_super_effective(chart: TypeChart, kind: str | None, foe: estimate.Defences) -> bool:
    types, levitates, is_identified = foe
    if kind == "ground" and levitates:
        return False
    matchups = chart.matchups(kind, types)
    counted = [each for each in matchups if not (each.foresight_lifts and is_identified)]
    return prod([each.halves / 2 for each in counted]) > 1


def _by_damage(battle: Battle, bench: list[Member], leaver: Member, foe: Member) -> Member | None:
    """Every move is given the same damage, and then its own type.

    That damage is what the leaver would do with the move just used, by whoever used it. The best
    so far is kept in a byte, so that after a high figure a lower one can win.
    """
    damage = formulas.damage_cache(battle, leaver, foe).listed_damage(
        battle.move_under_way or LOST_TURN
    )
    best, most, chart, defences = None, 0, battle.arena.catalog.chart, estimate.defences(foe)
    for member in bench:
        for slot in member.slots:
            if slot.move.power != VARIABLE_POWER:
                dealt = estimate.with_types(chart, damage, slot.move, leaver.types, defences)
                if dealt > most:
                    best, most = member, dealt % _BYTE
    return best
