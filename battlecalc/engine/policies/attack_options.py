"""A rough and quick view of one Pokémon's attacks on another, for the careful player."""

from bisect import bisect_left

from msgspec import Struct

from battlecalc.engine.battle import formulas
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.damage import aftermath
from battlecalc.engine.opponents.prediction import aim, is_steady, predict
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES, traits_of

_NEVER_COUNTED_ON = DAMAGE_TAKEN_MOVES | {"bide"}


class Prospect(Struct, frozen=True, gc=False):
    """One attack, over all its hits."""

    slot: int
    priority: int
    hit_chance: float
    usual: float  # its mean damage, if it connects
    per_turn: float  # the same with misses and idle turns
    rolls: tuple[int, ...]
    critical_rolls: tuple[int, ...]
    critical_chance: float
    is_prompt: bool  # it hits in the turn in which it is chosen
    is_suicidal: bool
    is_physical: bool
    cost_share: float  # of its damage, what its user loses to recoil; below 0 for what it drains

    def knock_out_chance(self, hp: float) -> float:
        if hp > self.critical_rolls[-1]:
            return 0.0
        usual = 1 - bisect_left(self.rolls, hp) / len(self.rolls)
        critical = 1 - bisect_left(self.critical_rolls, hp) / len(self.critical_rolls)
        return self.hit_chance * (usual + self.critical_chance * (critical - usual))


def prospects(battle: Battle, user: Member, target: Member) -> list[Prospect]:
    """Of the attacks that have PP and would do something."""
    standoff, found = formulas.standoff(battle, user, target), []
    for place, slot in enumerate(user.slots):
        move = slot.move
        if not (slot.pp and (move.power or move.effect == "nature-power")):
            continue
        if not is_steady(move, target):
            prospect = _prospect(MoveUse(battle, user, target, move), place, standoff)
        elif (place, move) in standoff.notes:
            prospect = standoff.notes[place, move]
        else:
            prospect = _prospect(MoveUse(battle, user, target, move), place, standoff)
            standoff.notes[place, move] = prospect
        if prospect:
            found.append(prospect)
    return found


def _prospect(use: MoveUse, place: int, standoff: formulas.Standoff) -> Prospect | None:
    effect = use.move.effect
    prediction = predict(use, standoff) if aim(use) and effect not in _NEVER_COUNTED_ON else None
    if prediction is None or prediction.impact.block or not prediction.impact.mean:
        return None
    impact, traits = prediction.impact, traits_of(effect)
    wait = traits.turns_before_it_hits(formulas.weather(use.battle))
    hits, hit_chance = prediction.damage / impact.mean, impact.hit_percent / 100
    rolls = impact.rolls
    critical_rolls = impact.critical_rolls if impact.critical_odds else rolls
    if hits != 1:  # Of several hits, one at most is taken to be critical.
        critical_rolls = tuple([round(roll + rolls[-1] * (hits - 1)) for roll in critical_rolls])
        rolls = tuple([round(roll * hits) for roll in rolls])
    return Prospect(
        place,
        use.move.priority,
        hit_chance,
        prediction.damage,
        prediction.damage * hit_chance / (1 + wait + traits.recharges / 2),
        rolls,
        critical_rolls,
        min(1.0, hits / impact.critical_odds) if impact.critical_odds else 0.0,
        is_prompt=not wait,
        is_suicidal=effect == "explosion",
        is_physical=impact.is_physical,
        cost_share=aftermath.recoil(effect, use.user.ability_effect, 1000) / 1000
        - traits.drains / 2,
    )
