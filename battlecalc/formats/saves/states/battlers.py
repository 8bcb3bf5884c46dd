"""The conditions and counters of those on the field.

Nothing that the game hides is read: of sleep, confusion and their like, only that they go on.
"""

import struct
from typing import Any, NamedTuple

from battlecalc.engine.battle.built_in import LOST_TURN
from battlecalc.engine.battle.last_move import GUARD_EFFECTS
from battlecalc.engine.battle.state import FIELD_TURNS
from battlecalc.engine.pokemon import MAX_MOVES
from battlecalc.fight.mid_battle import ComingHit, Conditions, RememberedMoves, Timed
from battlecalc.formats.saves.states.addresses import Address
from battlecalc.formats.saves.states.memory import Memory
from battlecalc.formats.saves.states.menu import RawBattler
from dex.games.numbering import Numbering
from dex.mechanics.attacks import MAX_STREAK, WIND_UP_EFFECTS
from dex.mechanics.conditions import Hiding
from dex.mechanics.end_of_turn import MAX_TOXIC_COUNT

TRANSFORMED = 0x00200000

# The masks of the battler's own word of conditions,
_FLAGS = {
    "infatuated": 0x000F0000,
    "focus_energy": 0x00100000,
    "raging": 0x00800000,
    "destiny_bond": 0x02000000,
    "cornered": 0x04000000,
    "nightmare": 0x08000000,
    "cursed": 0x10000000,
    "identified": 0x20000000,
    "curled": 0x40000000,
    "tormented": 0x80000000,
}
_CONFUSED, _UPROAR, _BIDE, _RAMPAGE = 0x7, 0x70, 0x300, 0xC00
_GOES_ON, _BOUND, _RECHARGING, _SUBSTITUTE = 0x1000, 0xE000, 0x400000, 0x1000000
# of its second word,
_MORE_FLAGS = {
    "seeded": 0x000004,
    "minimized": 0x000100,
    "rooted": 0x000400,
    "imprisoning": 0x002000,
    "grudge": 0x004000,
    "mud_sport": 0x010000,
    "water_sport": 0x020000,
    "entry_due": 0x180000,
}
_SOWER, _LOCKED_ON, _PERISHING, _CHARGED, _DROWSY = 0x3, 0x18, 0x20, 0x200, 0x1800
_HIDING = {0x40: Hiding.SKY, 0x80: Hiding.GROUND, 0x40000: Hiding.WATER}
# and of what lasts for one turn.
_TURN_FLAGS = {
    "protected": 0x001,
    "enduring": 0x002,
    "helped": 0x008,
    "magic_coat": 0x010,
    "snatching": 0x020,
    "met_immunity": 0x200,
}
_TOXIC_COUNT = 0xF00
_COUNTERS = struct.Struct("<4xHHBBBB2xBBBBBBBBBxBB2x")
_TURN = struct.Struct("<IIIBB2x")
_DELAYED = struct.Struct("<4B4B4I4H4B")
_NO_MOVE = 0xFFFF  # after a lost turn
_NIBBLE = 0xF
_MOST_DAMAGE = 0xFFFF
_MOST_STOCKPILED = 3
_NOTES_BYTES, _NOTED_ABILITIES = 16, 0x40  # in Emerald's memory of each position


class _Counters(NamedTuple):
    """A timer is in the low nibble of its byte."""

    disabled_move: int
    encored_move: int
    guards: int
    stockpile: int
    substitute: int
    disable_timer: int
    encore_timer: int
    perish_timer: int
    fury_cutter: int
    rollout_timer: int
    charge_timer: int
    taunt_timer: int
    cornered_by: int
    locked_on_by: int
    first_turn: int  # 2 in the turn of its entry, and 1 in its first whole one
    truant: int
    recharge_timer: int


def turns(count: int) -> int:
    return min(count, FIELD_TURNS)


def _field(word: int, mask: int) -> int:
    return (word & mask) // (mask & -mask)


class BattlerReader:
    def __init__(self, memory: Memory, numbering: Numbering, raw: RawBattler, count: int) -> None:
        self.memory, self.at, self.numbering = memory, memory.at, numbering
        self.raw, self.position, self.count = raw, raw.position, count
        self.more = memory.u32(self.at.more_conditions, raw.position)
        data = memory.read(self.at.counters, _COUNTERS.size, raw.position * _COUNTERS.size)
        self.counters = _Counters._make(_COUNTERS.unpack(data))

    def conditions(self, is_mid_turn: bool) -> Conditions:
        raw, counters, more, word = self.raw, self.counters, self.more, self.raw.conditions
        rollout_left = counters.rollout_timer & _NIBBLE if word & _GOES_ON else 0
        last = self.numbering.moves.get(self.memory.u16(self.at.resulting_moves, self.position))
        guarded_last = bool(last and last.effect in GUARD_EFFECTS)
        ability = self.numbering.abilities.get(raw.ability)
        return Conditions(
            turns_out=max(0, 2 - counters.first_turn),
            toxic_count=min(_field(raw.status, _TOXIC_COUNT) + 1, MAX_TOXIC_COUNT),
            guarded_last=guarded_last,
            guards_in_a_row=counters.guards if guarded_last else 0,
            hiding=next((where for bit, where in _HIDING.items() if more & bit), None),
            recharging=turns(counters.recharge_timer) if word & _RECHARGING else 0,
            rollout=-rollout_left % MAX_STREAK,
            fury_cutter=min(counters.fury_cutter, MAX_STREAK - 1),
            substitute=counters.substitute if word & _SUBSTITUTE else 0,
            stockpile=min(counters.stockpile, _MOST_STOCKPILED),
            charge=turns(counters.charge_timer & _NIBBLE) if more & _CHARGED else 0,
            loafing=bool(counters.truant & 1 and ability and ability.effect == "truant"),
            flash_fire=bool(self.memory.u32(self.at.flash_fire, self.position) & 1),
            yawn=_field(more, _DROWSY),
            perish=turns((counters.perish_timer & _NIBBLE) + 1) if more & _PERISHING else 0,
            locked_on=_field(more, _LOCKED_ON),
            **self._flags(),
            **self._causes(),
            **self._bide(),
            **(self._this_turn() if is_mid_turn else {}),
        )

    def timed(self) -> tuple[Timed, ...]:
        counters, word = self.counters, self.raw.conditions
        timers: dict[Timed, int] = {
            "binding": word & _BOUND,
            "confusion": word & _CONFUSED,
            "disable": counters.disable_timer & _NIBBLE,
            "encore": counters.encore_timer & _NIBBLE,
            "rampage": word & _RAMPAGE,
            "uproar": word & _UPROAR,
        }
        return tuple(name for name, timer in timers.items() if timer)

    def taunt(self) -> int:
        return turns(self.counters.taunt_timer & _NIBBLE)

    def moves(self) -> RememberedMoves:
        at, word, timed = self.at, self.raw.conditions, self.timed()

        def own(address: Address, *, may_be_lost: bool = False) -> str:
            return self._move(self.memory.u16(address, self.position), may_be_lost)

        return RememberedMoves(
            last_move=own(at.last_moves, may_be_lost=True),
            last_named_move=own(at.last_named_moves),
            landed_move=own(at.landed_moves),
            mirrored_move=own(at.mirrored_moves),
            locked=own(at.locked_moves) if word & _GOES_ON else "",
            recharged_move=own(at.locked_moves) if word & _RECHARGING else "",
            choice_lock=own(at.choice_locks),
            disabled=self._move(self.counters.disabled_move) if "disable" in timed else "",
            encored=self._move(self.counters.encored_move) if "encore" in timed else "",
            binding_move=own(at.binding_moves) if "binding" in timed else "",
        )

    def landed_type(self) -> str:
        """The high bits mark a type that was worked out for that use."""
        number = self.memory.u16(self.at.landed_types, self.position) & 0x3F
        return self.numbering.types.get(number, "") if self.moves().landed_move else ""

    def aimed_moves(self) -> tuple[tuple[int, str], ...]:
        if self.at.aimed_moves is None or self.count == 2:
            return ()
        first = self.position * self.count
        moves = [self._move(self.memory.u16(self.at.aimed_moves, first + n)) for n in range(4)]
        return tuple((n, move) for n, move in enumerate(moves) if move and n != self.position)

    def aim(self, is_the_players: bool) -> int | None:
        """In a double battle, nobody is shown whom a computer's Pokémon is winding up against."""
        if not self.raw.conditions & (_GOES_ON | _RECHARGING):
            return None
        move = self.numbering.moves.get(self.memory.u16(self.at.locked_moves, self.position))
        if move and move.effect in WIND_UP_EFFECTS and self.count > 2 and not is_the_players:
            return None
        return self.memory.u8(self.at.aims, self.position) % self.count

    def shown_ability(self) -> str:
        """As Emerald remembers it."""
        number = self.memory.u8(self.at.ai_memory, _NOTED_ABILITIES + self.position)
        ability = self.numbering.abilities.get(number)
        return ability.effect if ability else ""

    def noted_moves(self, is_choosing: bool) -> tuple[str, ...]:
        """Emerald notes the last one only if it picks a move. That must not show, so it is in."""
        first = self.position * _NOTES_BYTES // 2
        numbers = [self.memory.u16(self.at.ai_memory, first + n) for n in range(MAX_MOVES)]
        numbers += [self.memory.u16(self.at.last_moves, self.position)] * is_choosing
        noted = dict.fromkeys(self._move(number, may_be_lost=True) for number in numbers)
        return tuple(filter(None, noted))[:MAX_MOVES]

    def wish(self) -> int:
        return turns(self._delayed()[4])

    def coming_hit(self) -> ComingHit | None:
        left, user, damage, move, _wish = self._delayed()
        if not left:
            return None
        return ComingHit(
            self._move(move), min(damage, _MOST_DAMAGE), user % self.count, turns(left)
        )

    def used_item(self) -> str:
        item = self.numbering.items.get(self.memory.u16(self.at.used_items, self.position))
        return item.slug if item else ""

    def _move(self, number: int, may_be_lost: bool = False) -> str:
        is_lost = may_be_lost and number == _NO_MOVE
        move = LOST_TURN if is_lost else self.numbering.moves.get(number)
        return move.slug if move else ""

    def _delayed(self) -> tuple[int, ...]:
        return _DELAYED.unpack(self.memory.read(self.at.delayed, _DELAYED.size))[self.position :: 4]

    def _flags(self) -> dict[str, Any]:
        words = ((self.raw.conditions, _FLAGS), (self.more, _MORE_FLAGS))
        return {name: bool(word & bit) for word, masks in words for name, bit in masks.items()}

    def _causes(self) -> dict[str, Any]:
        """The game leaves these as they were when their conditions end."""
        memory, at, word, more = self.memory, self.at, self.raw.conditions, self.more
        charmers = _field(word, _FLAGS["infatuated"])
        causes = {
            "landed_by": (self.moves().landed_move, memory.u8(at.landed_by, self.position)),
            "infatuated_by": (charmers, charmers.bit_length() - 1),
            "seeded_by": (more & _MORE_FLAGS["seeded"], more & _SOWER),
            "cornered_by": (word & _FLAGS["cornered"], self.counters.cornered_by),
            "locked_on_by": (more & _LOCKED_ON, self.counters.locked_on_by),
            "binding_by": (word & _BOUND, memory.u8(at.binding_by, self.position)),
        }
        return {name: by % self.count for name, (is_on, by) in causes.items() if is_on}

    def _bide(self) -> dict[str, Any]:
        if not (left := _field(self.raw.conditions, _BIDE)):
            return {}
        return {
            "bide": left,
            "bide_damage": min(self.memory.u32(self.at.bide_damage, self.position), _MOST_DAMAGE),
            "bide_damage_by": self.memory.u8(self.at.bide_damage_by, self.position) % self.count,
        }

    def _this_turn(self) -> dict[str, Any]:
        """Without a flinch, which does not show until it costs the move."""
        data = self.memory.read(self.at.turn_flags, _TURN.size, self.position * _TURN.size)
        flags, physical, special, physical_by, special_by = _TURN.unpack(data)
        return {name: bool(flags & bit) for name, bit in _TURN_FLAGS.items()} | {
            "physical_damage": min(physical, _MOST_DAMAGE),
            "physical_damage_by": physical_by % self.count,
            "special_damage": min(special, _MOST_DAMAGE),
            "special_damage_by": special_by % self.count,
        }
