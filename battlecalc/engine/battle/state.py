"""Everything that a battle is at one moment. Unlike the rest of the engine, it changes in place.

Stored battles hold these fields by name (see `codec.py`): give a new one a default, and never
rename one.
"""

from enum import StrEnum, auto
from typing import Any, Literal

from msgspec import Struct, field

from battlecalc.engine.battle.events import Event, Kind
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.mechanics import Mechanics
from battlecalc.engine.conditions import Status, Terrain, Weather
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules import RuleSet
from dex.catalog import Catalog
from dex.mechanics.species import effect_for
from dex.records import Ability, Item, Move, Named
from dex.stats import Stats

FIELD_TURNS = 5
MAX_SPIKES = 3
TURN_LIMIT = 200


class Hiding(StrEnum):
    SKY = auto()
    GROUND = auto()
    WATER = auto()


class Outcome(StrEnum):
    A = auto()  # that side won
    B = auto()
    TIE = auto()
    FLED = auto()
    CAUGHT = auto()


class Tier(StrEnum):
    """Who chooses for a side that no person plays."""

    WILD = auto()
    TRAINER = auto()
    ELITE = auto()
    HERALD = auto()


class Moment(StrEnum):
    """How far the turn has come."""

    CHOOSING = auto()
    ACTING = auto()
    ENDING = auto()
    CLOSING = auto()


class Choice(Struct, frozen=True, omit_defaults=True, gc=False):
    # "continue" goes on with a move that leaves no choice.
    kind: Literal["move", "struggle", "continue", "switch", "item", "flee"]
    slot: int = 0  # a move's place; for an item, of the move that it restores
    member: int = 0  # the place in the team of who comes in, or gets the item
    item: str = ""


class Action(Struct, gc=False):
    side: int
    choice: Choice
    move: Move | None = None


class Slot(Struct, gc=False):
    move: Move
    pp: int
    max_pp: int
    replaces: "Slot | None" = None  # Mimic, while this stands in for it


class Volatile(Struct, gc=False):
    """What a Pokémon loses on leaving the field. A counter is 0 when its condition is off."""

    stages: list[int] = field(default_factory=lambda: [0] * 7)
    turns_out: int = 0  # the turn being chosen or played counts
    toxic_count: int = 1
    last_move: Move | None = None
    last_aimed_at_by: Move | None = None
    last_hit_type: str | None = None
    own_slots: list[Slot] | None = None  # put aside by Transform
    # For this turn alone
    was_hit: bool = False
    physical_damage: int = 0
    special_damage: int = 0
    flinched: bool = False
    protected: bool = False
    enduring: bool = False
    magic_coat: bool = False
    snatching: bool = False
    # A move that goes on
    locked: Move | None = None
    hiding: Hiding | None = None
    recharging: bool = False
    rampage: int = 0
    uproar: int = 0
    bide: int = 0
    bide_damage: int = 0
    streak: int = 0  # hits in a row
    streak_move: Move | None = None
    guards_in_a_row: int = 0
    # Its own doing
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
    # The foe's doing
    confusion: int = 0
    infatuated: bool = False
    seeded: bool = False
    cursed: bool = False
    nightmare: bool = False
    identified: bool = False
    cornered: bool = False
    tormented: bool = False
    locked_on: int = 0
    taunt: int = 0
    yawn: int = 0
    perish: int = 0
    disable: int = 0
    disabled: Move | None = None
    encore: int = 0
    encored: Move | None = None
    binding: int = 0
    bound_by: Move | None = None

    def interrupt(self) -> None:
        """Ends any move that spans turns."""
        self.locked = self.hiding = None
        self.rampage = self.uproar = self.bide = self.streak = 0


class Member(Struct, gc=False):
    """One of a team."""

    side: int
    place: int
    own: Pokemon  # as it was brought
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
    status: Status | None = None
    sleep_counter: int = 0
    knocked_off: Item | None = None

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
        """Its moves without what Transform and Mimic lend."""
        return [slot.replaces or slot for slot in self.volatile.own_slots or self.slots]

    def revert(self) -> None:
        self.slots = self.lasting_slots()
        self.pokemon, self.stats = self.own, self.own_stats
        self.types, self.ability = self.own.species.types, self.own.ability
        self.volatile = Volatile()


class DelayedHit(Struct, gc=False):
    move: Move
    rolls: tuple[int, ...]
    turns: int = 3


class Side(Struct, gc=False):
    team: list[Member]
    tier: Tier | None  # None for a person
    bag: dict[str, int] = {}  # by slug
    badges: tuple[str, ...] = ()  # the names of `Fighter`'s flags that are on
    place: int = 0  # of the one on the field
    reflect: int = 0
    light_screen: int = 0
    mist: int = 0
    safeguard: int = 0
    wish: int = 0
    spikes: int = 0
    delayed_hit: DelayedHit | None = None  # on its way to this side
    used_item: Item | None = None
    flee_attempts: int = 0

    @property
    def active(self) -> Member:
        return self.team[self.place]

    def bench(self) -> list[Member]:
        """Those who could come in."""
        return [member for member in self.team if member.hp and member.place != self.place]

    def is_beaten(self) -> bool:
        return not any(member.hp for member in self.team)


class Memo(dict[Any, Any]):
    """The formulas' answers so far."""

    worked_out = 0  # how many there have been, kept or not


class Arena(Struct, frozen=True):
    """What stays the same throughout, and over many runs of one battle."""

    catalog: Catalog
    rules: RuleSet
    mechanics: Mechanics
    terrain: Terrain = Terrain.BUILDING
    turn_limit: int = TURN_LIMIT
    wild: bool = False  # side b can be caught and fled from
    caught_before: bool = False
    circle: int = 1
    mark: bool = False
    quicksilver: bool = False
    memo: Memo = field(default_factory=Memo)


class Battle(Struct):
    arena: Arena
    generator: Generator
    sides: tuple[Side, Side]
    events: list[Event] | None = None  # None when only the result is wanted
    weather: Weather | None = None
    weather_turns: int = 0  # 0 is for ever
    turn: int = 0
    moment: Moment = Moment.CLOSING
    queue: list[Action] = []
    replacing: list[int] = []  # the sides that must send someone in before anything else
    someone_fell: bool = False
    outcome: Outcome | None = None

    @property
    def mechanics(self) -> Mechanics:
        return self.arena.mechanics

    @property
    def is_choosing(self) -> bool:
        return self.moment is Moment.CHOOSING

    def foe(self, member: Member) -> Member:
        side = self.sides[1 - member.side]
        return side.team[side.place]

    def log(self, kind: Kind, member: Member, about: Named | str = "", amount: int = 0) -> None:
        if self.events is not None:
            if isinstance(about, Named):
                about = f"{type(about).__name__.lower()}:{about.slug}"
            event = Event(self.turn, kind, member.side, member.place, member.hp, about, amount)
            self.events.append(event)

    def heal(self, member: Member, amount: int, about: Named | str) -> int:
        """Restores at least 1 HP to one that stands and is hurt, and returns what it gained."""
        gained = min(member.max_hp - member.hp, max(1, amount)) if member.hp else 0
        if gained:
            member.hp += gained
            self.log("heal", member, about, gained)
        return gained
