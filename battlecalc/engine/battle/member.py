"""One Pokémon in a battle. Stored battles hold these fields by name: see `codec.py`."""

from collections.abc import Hashable

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from battlecalc.engine.battle.countdown import OVER, Countdown
from battlecalc.engine.pokemon import Pokemon
from dex.mechanics.conditions import STAGE_KEYS, Hiding, Status
from dex.mechanics.species import effect_for
from dex.records import Ability, Item, Move
from dex.stats import Stats

BENCHED = -1  # the position of one that is not on the field


class Slot(Struct, gc=False):
    move: Move
    pp: int
    max_pp: int
    replaces: "Slot | None" = None  # Mimic, while this stands in for it

    def clone(self) -> "Slot":
        return Slot(self.move, self.pp, self.max_pp, self.replaces and self.replaces.clone())

    def key(self) -> Hashable:
        return (self.move, self.pp, self.replaces and self.replaces.key())


class AimedMove(Struct, frozen=True, gc=False):
    position: int  # of its user
    move: Move


class LevelMove(Struct, frozen=True, gc=False):
    level: int
    move: Move


class Volatile(Struct, gc=False):
    """What a Pokémon loses on leaving the field.

    A counter is 0 when its condition is off. A field that ends in `_by` is the position of whoever
    caused the condition before it, and means nothing while that condition is off.
    """

    stages: list[int] = field(default_factory=lambda: [0] * len(STAGE_KEYS))
    turns_out: int = 0  # the turn being chosen or played counts
    toxic_count: int = 1
    own_slots: list[Slot] | None = None  # put aside by Transform
    entry_due: bool = False  # its Intimidate or Trace has yet to act
    talked_turns: int = 0  # of sleep, which the cartridge gives back when the sleeper leaves

    # What it did last.
    last_move: Move | None = None  # as chosen; `built_in.LOST_TURN` after a turn without one
    last_named_move: Move | None = None  # which Sketch copies; a lost turn leaves it
    guarded_last: bool = False  # its last move was Protect or Endure
    guards_in_a_row: int = 0

    # What was last done to it.
    landed_move: Move | None = None  # since its own last action
    landed_type: str | None = None
    landed_by: int = 0
    mirrored_move: Move | None = None  # forgotten when any foe leaves
    aimed_moves: tuple[AimedMove, ...] = ()  # the last of each other Pokémon on the field

    # What Emerald's trainers have learned of it.
    shown_ability: str | None = None  # an effect
    noted_moves: tuple[Move, ...] = ()

    # For this turn alone.
    physical_damage: int = 0
    physical_damage_by: int = 0
    special_damage: int = 0
    special_damage_by: int = 0
    flinched: bool = False
    protected: bool = False
    enduring: bool = False
    magic_coat: bool = False
    snatching: bool = False
    helped: bool = False
    met_immunity: bool = False  # which ends a rampage or an uproar

    # A move that lasts several turns.
    locked: Move | None = None
    hiding: Hiding | None = None
    recharging: int = 0
    recharged_move: Move | None = None
    rampage: Countdown = OVER
    uproar: Countdown = OVER
    bide: int = 0
    bide_damage: int = 0
    bide_damage_by: int = 0
    rollout: int = 0  # hits in a row
    fury_cutter: int = 0

    # Conditions that it caused itself.
    substitute: int = 0  # its HP
    stockpile: int = 0
    charge: int = 0
    choice_lock: Move | None = None
    loafing: bool = False
    raging: bool = False
    curled: bool = False
    minimized: bool = False
    focus_energy: bool = False
    dire_hit: bool = False
    flash_fire: bool = False
    rooted: bool = False
    imprisoning: bool = False
    destiny_bond: bool = False
    grudge: bool = False
    mud_sport: bool = False
    water_sport: bool = False

    # Conditions that another Pokémon caused.
    confusion: Countdown = OVER
    cursed: bool = False
    nightmare: bool = False
    identified: bool = False
    tormented: bool = False
    taunt: Countdown = OVER
    yawn: int = 0
    perish: int = 0
    disable: Countdown = OVER
    disabled: Move | None = None
    encore: Countdown = OVER
    encored: Move | None = None
    infatuated: bool = False
    infatuated_by: int = 0
    seeded: bool = False
    seeded_by: int = 0
    cornered: bool = False
    cornered_by: int = 0
    locked_on: int = 0
    locked_on_by: int = 0
    binding: Countdown = OVER
    binding_by: int = 0
    binding_move: Move | None = None

    def interrupt(self) -> None:
        """Ends any move that spans turns."""
        self.locked = self.hiding = None
        self.rampage = self.uproar = OVER
        self.bide = self.rollout = self.fury_cutter = 0

    def clear_turn_effects(self) -> None:
        self.physical_damage = self.special_damage = 0
        self.flinched = self.magic_coat = self.snatching = self.helped = self.met_immunity = False

    def clone(self) -> "Volatile":
        clone = replace(self)
        clone.stages = self.stages.copy()
        if self.own_slots is not None:
            clone.own_slots = [slot.clone() for slot in self.own_slots]
        return clone


class Member(Struct, gc=False):
    """One of a team."""

    side: int
    place: int  # in its team
    own: Pokemon  # as it was brought, or as its latest level made it
    own_stats: Stats
    max_hp: int
    hp: int
    item: Item
    slots: list[Slot]
    # These four go back to its own when it leaves the field.
    pokemon: Pokemon
    stats: Stats
    types: tuple[str, ...]
    ability: Ability
    volatile: Volatile = field(default_factory=Volatile)
    position: int = BENCHED  # one that has fainted keeps its position until it is replaced
    status: Status | None = None
    sleep_counter: Countdown = OVER
    knocked_off: Item | None = None
    traded: bool = False
    # These matter only where experience is earned.
    experience: int = 0
    earned_evs: Stats | None = None  # all its EVs, once it has earned any
    pokerus: bool = False  # it has it, or has had it
    moves_ahead: tuple[LevelMove, ...] = ()  # what later levels offer, if it has room for any

    @property
    def evs(self) -> Stats:
        """Its stats may lag behind these."""
        return self.earned_evs or self.own.evs

    @property
    def ability_effect(self) -> str:
        ability = self.ability
        return effect_for(ability, self.pokemon.species) if ability.holders else ability.effect

    @property
    def item_effect(self) -> str:
        item = self.item
        return effect_for(item, self.pokemon.species) if item.holders else item.effect

    def slot_of(self, move: Move | None) -> Slot | None:
        for slot in self.slots:
            if slot.move is move:
                return slot
        return None

    def lasting_slots(self) -> list[Slot]:
        """Its own moves, without those copied by Transform or Mimic."""
        return [slot.replaces or slot for slot in self.volatile.own_slots or self.slots]

    def revert(self) -> None:
        self.slots = self.lasting_slots()
        self.pokemon, self.stats = self.own, self.own_stats
        self.types, self.ability = self.own.species.types, self.own.ability
        self.volatile = Volatile()

    def unshare_slots(self) -> None:
        """Must come before a change to the PP of one that is, or just was, on the bench."""
        self.slots = [slot.clone() for slot in self.slots]

    def clone(self) -> "Member":
        """On the bench, it shares its slots and its empty `volatile` with the original."""
        clone = replace(self)
        if self.position != BENCHED:
            clone.volatile = self.volatile.clone()
            clone.unshare_slots()
        return clone

    def key(self) -> Hashable:
        slots = tuple([slot.key() for slot in self.slots])
        lasting = (self.hp, self.item, self.status, self.sleep_counter, self.knocked_off, slots)
        growth = (self.experience, self.earned_evs, self.own_stats)
        if self.position == BENCHED:
            return (*lasting, *growth)
        volatile = [_frozen(value) for value in astuple(self.volatile)]
        borrowed = (self.pokemon.species, self.pokemon.ivs, self.stats, self.types, self.ability)
        return (*lasting, *growth, self.position, *borrowed, *volatile)


def _frozen(value: object) -> Hashable:
    if isinstance(value, list):
        return tuple([each.key() if isinstance(each, Slot) else each for each in value])
    return value
