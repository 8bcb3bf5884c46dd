"""What a trainer sees as it weighs one move against one target.

The cartridge's AI keeps the result of its last look-up in one register. Looking up the weather
under a clear sky leaves the register as it was, and 0 to 3 are then read as sun, rain, sand and
hail. So each look-up here sets `register`, and the rules make theirs in the cartridge's order.
"""

from collections.abc import Container

from battlecalc.engine.battle import formulas, order
from battlecalc.engine.battle.built_in import LOST_TURN
from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.battle.member import BENCHED, Member
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents.cartridge import estimate, memory
from battlecalc.engine.opponents.cartridge.estimate import NO_ESTIMATE, Effectiveness
from dex.mechanics.category import is_physical
from dex.mechanics.conditions import Weather
from dex.records import Gender, Item, Move

_WEATHERS = (Weather.SUN, Weather.RAIN, Weather.SAND, Weather.HAIL)
NOT_A_WEATHER = len(_WEATHERS)  # stands for any number that is no weather's
# The things of each kind that the cartridge numbers from 0 to 3.
_ABILITY_NUMBERS = {"": 0, "stench": 1, "drizzle": 2, "speed-boost": 3}
_TYPE_NUMBERS: dict[str | None, int] = {"normal": 0, "fighting": 1, "flying": 2, "poison": 3}
_EFFECT_NUMBERS = {"hit": 0, "surf": 0, "sleep": 1, "hit-poison": 2, "drain": 3}
_HELD_NUMBERS = {"": 0, "restore-hp": 1, "cure-par": 2, "cure-slp": 3}


class AiView:
    def __init__(self, battle: Battle, user: Member, target: Member, emerald: bool) -> None:
        self.battle, self.user, self.foe, self.emerald = battle, user, target, emerald
        self.chance: Chance = battle.chance
        self.hp = 100 * user.hp // user.max_hp  # in percent
        self.foe_hp = 100 * target.hp // target.max_hp
        self.stages, self.foe_stages = user.volatile.stages, target.volatile.stages
        self.move: Move = LOST_TURN
        self.move_estimate = NO_ESTIMATE
        self.register = 0
        self._chart, self._defences = battle.arena.catalog.chart, estimate.defences(target)
        self._abilities = memory.possible_abilities(battle, target, emerald)
        self._foe_is_faster: bool | None = None

    def roll(self, odds: int) -> bool:
        """True `odds` times in 256. For a roll that decides more than one rule's points."""
        return self.chance.happens(odds, 256)

    # The move

    def effectiveness(self) -> Effectiveness:
        return estimate.effectiveness(self._chart, self.move, self.user.types, self._defences)

    def is_resisted(self) -> bool:
        return self.effectiveness() in (Effectiveness.HALF, Effectiveness.QUARTER)

    def is_ranked(self) -> bool:
        """Whether it is a plain attack, whose damage is compared with the others'."""
        is_ranked = estimate.is_ranked(self.move)
        self.register = 2 - self.move_estimate.is_outdone if is_ranked else 0
        return is_ranked

    def move_type(self) -> str | None:
        self.register = _TYPE_NUMBERS.get(self.move.type, NOT_A_WEATHER)
        return self.move.type

    # The field

    def number(self, count: int) -> int:
        """Returns a count that the AI looks up, and leaves it in the register."""
        self.register = min(count, NOT_A_WEATHER)
        return count

    def is_opening_turn(self) -> bool:
        return self.number(self.battle.turn) == 0

    def weather(self) -> Weather | None:
        """What it takes the weather to be. It knows nothing of Air Lock."""
        if self.battle.weather:
            self.register = _WEATHERS.index(self.battle.weather)
        return _WEATHERS[self.register] if self.register < NOT_A_WEATHER else None

    def reserves(self, member: Member) -> int:
        team = self.battle.sides[member.side].team
        return self.number(sum([each.hp > 0 and each.position == BENCHED for each in team]))

    def foe_is_faster(self) -> bool:
        """It knows whether a Quick Claw will work this turn. On a tie, the foe is not faster."""
        if self._foe_is_faster is None:
            self._foe_is_faster = self._speed(self.foe) > self._speed(self.user)
        return self._foe_is_faster

    def is_faster(self) -> bool:
        own, foes = self._speed(self.user), self._speed(self.foe)
        return own > foes or (own == foes and self.chance.one_in(2))

    def _speed(self, member: Member) -> float:
        has_claw = order.claw_works(self.battle, member)
        return float("inf") if has_claw else formulas.speed(self.battle, member)

    # Either Pokémon

    def has_type(self, member: Member, types: Container[str]) -> bool:
        for each in member.types:
            self.register = _TYPE_NUMBERS.get(each, NOT_A_WEATHER)
            if each in types:
                return True
        return False

    def gender(self, member: Member) -> Gender | None:
        self.register = 0 if member.own.gender is Gender.MALE else NOT_A_WEATHER
        return member.own.gender

    def held_effect(self, member: Member) -> str:
        is_own = member is self.user
        effect = (
            member.item.effect if is_own else memory.held_effect(self.battle, member, self.emerald)
        )
        self.register = _HELD_NUMBERS.get(effect, NOT_A_WEATHER)
        return effect

    # The trainer's Pokémon

    def ability(self) -> str:
        effect = self.user.ability_effect
        self.register = _ABILITY_NUMBERS.get(effect, NOT_A_WEATHER)
        return effect

    def used_item(self) -> Item | None:
        item = self.battle.positions[self.user.position].used_item
        self.register = NOT_A_WEATHER if item else 0
        return item

    def just_came_in(self) -> bool:
        return self.number(self.user.volatile.turns_out <= 1) > 0

    def knows(self, effect: str) -> bool:
        return any(slot.move.effect == effect for slot in self.user.slots)

    # The player's Pokémon

    def foe_ability(self) -> str:
        """Between two that the species may have, it guesses afresh at each look-up."""
        options = self._abilities
        effect = options[0] if len(options) == 1 else self.chance.pick(options)
        self.register = _ABILITY_NUMBERS.get(effect, NOT_A_WEATHER)
        return effect

    def seen_moves(self) -> tuple[Move, ...]:
        """Emerald searches only as many of its notes as its own Pokémon has moves."""
        return memory.noted_moves(self.foe)[: len(self.user.slots)]

    def thinks_foe_has(self, *effects: str) -> bool:
        """Whether the AI has seen such a move. The earlier games always think so."""
        return not self.emerald or any(move.effect in effects for move in self.seen_moves())

    def last_move(self) -> Move | None:
        move = self.foe.volatile.last_move
        self.register = (
            NOT_A_WEATHER if move is LOST_TURN else min(move.number if move else 0, NOT_A_WEATHER)
        )
        return move

    def last_effect(self) -> str:
        move = self.foe.volatile.last_move
        effect = move.effect if move else "hit"
        self.register = (
            NOT_A_WEATHER if move and move.priority else _EFFECT_NUMBERS.get(effect, NOT_A_WEATHER)
        )
        return effect

    def last_move_attacked(self) -> bool:
        move = self.foe.volatile.last_move
        return self.number(move.power if move else 0) > 0

    def last_move_was_physical(self) -> bool:
        move = self.foe.volatile.last_move
        self.register = _TYPE_NUMBERS.get(move.type, NOT_A_WEATHER) if move else 0
        return move is None or is_physical(move, move.type, self.battle.arena.catalog)

    def foe_has_type_of(self, *, physical: bool) -> bool:
        catalog = self.battle.arena.catalog
        types = catalog.chart.physical_types
        return self.has_type(self.foe, types if physical else catalog.types.keys() - types)
