"""Everything that a battle is at one moment. Unlike the rest of the engine, it changes in place.

The field has two or four positions, numbered as the cartridge numbers them: side a's first, side
b's first, then their second ones. So a position's lowest bit is its side.

Stored battles hold these fields by name (see `codec.py`): give a new one a default, and never
rename one.
"""

from collections.abc import Hashable
from enum import StrEnum, auto
from typing import Any, NamedTuple

from msgspec import Struct, field
from msgspec.structs import astuple, replace

from battlecalc.engine.battle.chance import Chance
from battlecalc.engine.battle.events import Event, Kind
from battlecalc.engine.battle.member import BENCHED, Member
from battlecalc.engine.battle.meter import CLONE, Meter
from battlecalc.engine.battle.players import CartridgeAi, Choice, Computer
from battlecalc.engine.conditions import Terrain, Weather
from battlecalc.engine.rules import RuleSet
from battlecalc.engine.rules.battle_mechanics import Mechanics
from dex.catalog import Catalog
from dex.records import Item, Move, Named
from dex.stats import MAX_LEVEL

FIELD_TURNS = 5
TURN_LIMIT = 200
ANY_CLAW_ROLL = (0, 100)
ALLYS_POSITION = 2
UNSEEN_AIM = -1  # of a foe that was already winding up when the battle was joined


def partner_position(position: int) -> int:
    return position ^ 2


def opposite_position(position: int) -> int:
    return position ^ 1


class Outcome(StrEnum):
    A = auto()  # that side won
    B = auto()
    TIE = auto()
    FLED = auto()
    CAUGHT = auto()


class Moment(StrEnum):
    """How far the turn has come."""

    CHOOSING = auto()
    ACTING = auto()
    ENDING = auto()
    DELAYED_HITS = auto()
    PERISHING = auto()
    CLOSING = auto()


class DelayedHit(Struct, frozen=True, gc=False):
    move: Move
    rolls: tuple[int, ...]
    user_position: int
    turns: int = 3


class Position(Struct, gc=False):
    """A place on the field, with what stays there whoever stands in it."""

    choice: Choice | None = None  # for this turn
    # Its choice is yet to be carried out. With no choice, that is a move that nobody has seen.
    acts: bool = False
    incoming: int | None = None  # the place in the team of who was chosen to come in
    slot: int = 0  # the place of the move that was chosen last
    aim: int = 0  # the position that it was aimed at
    empty: bool = False  # its Pokémon fainted, and there was nobody to send in
    wish: int = 0
    delayed_hit: DelayedHit | None = None  # on its way here
    used_item: Item | None = None  # for Recycle
    faced_by: int = 0  # for experience: a bit for each place of side a's that has met this foe


class BattleSide(Struct, gc=False):
    team: list[Member]
    played_by: Computer | None  # None for a human
    bag: dict[str, int] = {}  # by slug
    badges: tuple[str, ...] = ()  # the names of `Fighter`'s flags that are on
    second_team_from: int = 0  # where two trainers share the side: the second one's first place
    reflect: int = 0
    light_screen: int = 0
    mist: int = 0
    safeguard: int = 0
    spikes: int = 0
    follow_me: int | None = None  # the position that draws this turn's attacks
    flee_attempts: int = 0
    shown_ability: str | None = None  # the effect of the last one that showed itself
    shown_item: str | None = None  # likewise
    ally: CartridgeAi | None = None  # plays side a's second position, with the second team
    idle_badges: tuple[str, ...] = ()  # those that the player has, and this battle ignores

    @property
    def own_team(self) -> list[Member]:
        """Without an ally's Pokémon, which neither keep the side going nor count as its losses."""
        return self.team[: self.second_team_from] if self.ally else self.team

    def is_beaten(self) -> bool:
        return not any(member.hp for member in self.own_team)

    def clone(self) -> "BattleSide":
        clone = replace(self)
        clone.team = [member.clone() for member in self.team]
        clone.bag = self.bag.copy()
        return clone

    def key(self) -> Hashable:
        team, _played_by, bag, *rest = astuple(self)
        return (*[member.key() for member in team], *bag.values(), *rest)


class Gauge(NamedTuple):
    """A number of one Pokémon's: its `hp`, or its `substitute` or `bide_damage`."""

    side: int
    place: int
    name: str


class Doubt(NamedTuple):
    gauge: Gauge
    least: int
    most: int


class Memo(dict[Any, Any]):
    """A cache of pure functions' results, keyed by all of their inputs."""

    def __init__(self) -> None:
        self.meter = Meter()  # What the cache saves is work not done, so the two are shared alike.


class Arena(Struct, frozen=True):
    """What stays the same throughout, and over many rollouts of one battle."""

    catalog: Catalog
    rules: RuleSet
    mechanics: Mechanics
    terrain: Terrain = Terrain.BUILDING
    turn_limit: int = TURN_LIMIT
    doubles: bool = False
    in_game: bool = False  # side b is the game's own, and not a linked player's
    wild: bool = False  # side b can be caught and fled from
    caught_before: bool = False
    no_escape: bool = False  # side a is held as if by a trap
    sure_escape: bool = False  # side a flees as if by Run Away
    circle: int = 1
    mark: bool = False
    quicksilver: bool = False
    game: str = "emerald"  # the cartridge, for the few rules in which they differ
    experience: bool = False  # side a earns it
    shift: bool = False  # side a may switch for free before the foe's next Pokémon comes in
    obedient_level: int = MAX_LEVEL  # above it, a traded Pokémon of side a's may disobey
    first_battle: bool = False  # FireRed and LeafGreen's first, which holds back some luck
    memo: Memo = field(default_factory=Memo)


class Battle(Struct):
    arena: Arena
    chance: Chance
    sides: tuple[BattleSide, BattleSide]
    positions: list[Position]
    battlers: list[Member]  # by position; each is also in its side's team
    events: list[Event] | None = None  # None when only the result is wanted
    weather: Weather | None = None
    weather_turns: int = 0  # 0 is for ever
    turn: int = 0
    moment: Moment = Moment.CLOSING
    waiting: list[int] = []  # the positions that must choose before anything else happens
    replacing: list[int] = []  # the positions whose choice is who comes in
    order: list[int] = []  # of the positions, for this turn's actions or for its end
    queue: list[int] = []  # those of them that have yet to go through this moment
    # The half-open range in which this turn's Quick Claw roll lies: see `order.py`.
    claw_roll: tuple[int, int] = ANY_CLAW_ROLL
    move_under_way: Move | None = None  # until its action is over or someone comes in
    someone_fell: bool = False
    someone_entered: bool = False
    outcome: Outcome | None = None
    both_fell: bool = False  # together, so no free switch is offered
    # In the first battle, side a's attacks cannot miss and nobody's are critical until the foe is
    # hurt. Its other moves cannot miss until one has lowered a stat.
    awaits_first_hit: bool = False
    awaits_first_drop: bool = False
    # In a fight that is recorded by hand, until the battle runs on: see `doubts.py`.
    doubts: tuple[Doubt, ...] = ()

    @property
    def mechanics(self) -> Mechanics:
        return self.arena.mechanics

    @property
    def is_choosing(self) -> bool:
        return self.moment is Moment.CHOOSING

    @property
    def turn_at_hand(self) -> int:
        """The number of the turn that is being chosen for, or else played."""
        return self.turn + self.is_choosing

    @property
    def offers_free_switch(self) -> bool:
        """The foe has named its next Pokémon, and side a may switch before that one comes in."""
        return len(self.replacing) == 2 and self.battlers[0].hp > 0

    def computer_at(self, position: int) -> Computer | None:
        """Who chooses for a position. None for a human."""
        side = self.sides[position & 1]
        return side.ally if side.ally and position == ALLYS_POSITION else side.played_by

    def foes(self, member: Member) -> list[Member]:
        """The other side's Pokémon that are on the field and have not fainted."""
        return [each for each in self.battlers[1 - member.side :: 2] if each.hp]

    def foe(self, member: Member) -> Member:
        """The first who stands on the other side, or else the one who fell there."""
        first = self.battlers[1 - member.side]
        return first if first.hp else next(iter(self.foes(member)), first)

    def partner(self, member: Member) -> Member | None:
        if not self.arena.doubles or member.position == BENCHED:
            return None
        partner = self.battlers[partner_position(member.position)]
        return partner if partner.hp else None

    def bench(self, position: int) -> list[Member]:
        """Those who could come in there. Each of two trainers sends only their own."""
        side = self.sides[position & 1]
        team = side.team
        if split := side.second_team_from:
            team = team[:split] if position < 2 else team[split:]
        partners = self.positions[partner_position(position)] if self.arena.doubles else None
        taken = partners.incoming if partners else None
        return [
            member
            for member in team
            if member.hp and member.position == BENCHED and member.place != taken
        ]

    def clone(self, chance: Chance) -> "Battle":
        """A copy with another source of rolls, and no log."""
        self.arena.memo.meter.ticks += CLONE
        clone = replace(self)
        clone.chance, clone.events = chance, None
        clone.sides = sides = (self.sides[0].clone(), self.sides[1].clone())
        clone.battlers = [sides[member.side].team[member.place] for member in self.battlers]
        clone.positions = [replace(position) for position in self.positions]
        clone.waiting, clone.replacing = self.waiting.copy(), self.replacing.copy()
        clone.queue = self.queue.copy()
        return clone

    def key(self) -> Hashable:
        """Equal for two states of one arena from which the battle would go on alike."""
        return (
            *[side.key() for side in self.sides],
            *[astuple(position) for position in self.positions],
            *map(tuple, (self.waiting, self.replacing, self.order, self.queue)),
            *(self.weather, self.weather_turns, self.turn, self.moment, self.claw_roll),
            *(self.move_under_way, self.someone_fell, self.someone_entered, self.outcome),
            *(self.both_fell, self.awaits_first_hit, self.awaits_first_drop, self.doubts),
        )

    def log(self, kind: Kind, member: Member, about: Named | str = "", amount: int = 0) -> None:
        if self.events is not None:
            if isinstance(about, Named):
                about = f"{type(about).__name__.lower()}:{about.slug}"
            event = Event(self.turn, kind, member.side, member.place, member.hp, about, amount)
            self.events.append(event)

    def reveal(self, member: Member, ability_effect: str | None = None) -> None:
        """Reveals its ability to the games' AI, or makes the AI believe in `ability_effect`."""
        shown = member.ability_effect if ability_effect is None else ability_effect
        member.volatile.shown_ability = self.sides[member.side].shown_ability = shown

    def show_ability(self, kind: Kind, member: Member) -> None:
        self.reveal(member)
        self.log(kind, member, member.ability)

    def heal(self, member: Member, amount: int, about: Named | str) -> int:
        """Restores at least 1 HP to one that stands and is hurt, and returns what it gained."""
        gained = min(member.max_hp - member.hp, amount or 1) if member.hp else 0
        if gained:
            member.hp += gained
            self.log("heal", member, about, gained)
        return gained
