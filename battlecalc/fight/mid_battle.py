"""What a battle under way has besides its fight, as far as a player can know it.

The fight keeps the teams with their HP, status and PP, the stages and the weather, so that every
page shows and edits the same ones. Links hold these fields by name: give a new one a default, and
never rename one. Records are named by slug, and "" is none.
"""

import zlib
from collections.abc import Iterable
from typing import Annotated, Literal

from msgspec import Meta, Struct

from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.setup import MAX_SHARED_TEAM, MAX_TEAM
from battlecalc.engine.battle.state import FIELD_TURNS, Moment
from battlecalc.engine.pokemon import MAX_MOVES, MAX_STAT, Pokemon
from dex.mechanics.attacks import MAX_STREAK
from dex.mechanics.conditions import Hiding
from dex.mechanics.end_of_turn import MAX_TOXIC_COUNT
from dex.stats import MAX_IV

MAX_AI_ITEMS = 4
POSITIONS = 4

Slug = Annotated[str, Meta(max_length=100)]
Byte = Annotated[int, Meta(ge=0, le=255)]
Damage = Annotated[int, Meta(ge=0, le=65535)]
PositionNumber = Annotated[int, Meta(ge=0, lt=POSITIONS)]
Place = Annotated[int, Meta(ge=0, lt=MAX_TEAM)]
Turns = Annotated[int, Meta(ge=0, le=FIELD_TURNS)]
Streak = Annotated[int, Meta(ge=0, lt=MAX_STREAK)]
SixStats = Annotated[
    tuple[Annotated[int, Meta(ge=1, le=MAX_STAT)], ...], Meta(min_length=6, max_length=6)
]
SixIvs = Annotated[
    tuple[Annotated[int, Meta(ge=0, le=MAX_IV)], ...], Meta(min_length=6, max_length=6)
]
# The game draws how long each of these lasts, and does not tell.
Timed = Literal["binding", "confusion", "disable", "encore", "rampage", "uproar"]


class LinkedValue(Struct, frozen=True, omit_defaults=True, forbid_unknown_fields=True):
    """A link leaves out what is at its default."""


class Conditions(LinkedValue, frozen=True):
    """Each field is the `Volatile`'s of the same name."""

    turns_out: Turns = 1
    toxic_count: Annotated[int, Meta(ge=1, le=MAX_TOXIC_COUNT)] = 1
    entry_due: bool = False
    guarded_last: bool = False
    guards_in_a_row: Byte = 0
    landed_by: PositionNumber = 0
    physical_damage: Damage = 0
    physical_damage_by: PositionNumber = 0
    special_damage: Damage = 0
    special_damage_by: PositionNumber = 0
    protected: bool = False
    enduring: bool = False
    magic_coat: bool = False
    snatching: bool = False
    helped: bool = False
    met_immunity: bool = False
    hiding: Hiding | None = None
    recharging: Turns = 0
    bide: Turns = 0
    bide_damage: Damage = 0
    bide_damage_by: PositionNumber = 0
    rollout: Streak = 0
    fury_cutter: Streak = 0
    substitute: Byte = 0
    stockpile: Annotated[int, Meta(ge=0, le=3)] = 0
    charge: Turns = 0
    loafing: bool = False
    raging: bool = False
    curled: bool = False
    minimized: bool = False
    focus_energy: bool = False
    flash_fire: bool = False
    rooted: bool = False
    imprisoning: bool = False
    destiny_bond: bool = False
    grudge: bool = False
    mud_sport: bool = False
    water_sport: bool = False
    cursed: bool = False
    nightmare: bool = False
    identified: bool = False
    tormented: bool = False
    yawn: Turns = 0
    perish: Turns = 0
    infatuated: bool = False
    infatuated_by: PositionNumber = 0
    seeded: bool = False
    seeded_by: PositionNumber = 0
    cornered: bool = False
    cornered_by: PositionNumber = 0
    locked_on: Turns = 0
    locked_on_by: PositionNumber = 0
    binding_by: PositionNumber = 0


class RememberedMoves(LinkedValue, frozen=True):
    """Each field is the move in the `Volatile`'s of the same name."""

    last_move: Slug = ""
    last_named_move: Slug = ""
    landed_move: Slug = ""
    mirrored_move: Slug = ""
    locked: Slug = ""
    recharged_move: Slug = ""
    choice_lock: Slug = ""
    disabled: Slug = ""
    encored: Slug = ""
    binding_move: Slug = ""


class Changes(LinkedValue, frozen=True):
    """Where one that is out differs from its set, until it leaves the field."""

    species: Slug = ""  # Whom it has transformed into,
    ivs: SixIvs | None = None  # and that one's IVs.
    stats: SixStats | None = None
    types: Annotated[tuple[Slug, ...], Meta(max_length=2)] = ()
    ability: Slug = ""
    slots: Annotated[tuple[tuple[Slug, Byte], ...], Meta(max_length=MAX_MOVES)] = ()  # with PP


class ComingHit(LinkedValue, frozen=True):
    """Future Sight or Doom Desire."""

    move: Slug
    damage: Damage  # Before the random roll.
    user: PositionNumber
    turns: Turns


class Battler(LinkedValue, frozen=True):
    """One position of the field, and who is in it."""

    place: Place
    has_fainted: bool = False
    conditions: Conditions = Conditions()
    timed: Annotated[tuple[Timed, ...], Meta(max_length=6)] = ()
    taunt: Turns = 0
    moves: RememberedMoves = RememberedMoves()
    landed_type: Slug = ""
    # The last move of each other position at it.
    aimed_moves: Annotated[tuple[tuple[PositionNumber, Slug], ...], Meta(max_length=POSITIONS)] = ()
    changes: Changes = Changes()
    # What Emerald's trainers have learned of it.
    shown_ability: Slug = ""
    noted_moves: Annotated[tuple[Slug, ...], Meta(max_length=MAX_MOVES)] = ()
    # What stays in the position.
    aim: PositionNumber | None = None  # Of a move that goes on. None if nobody has seen it.
    wish: Turns = 0
    coming_hit: ComingHit | None = None
    used_item: Slug = ""
    faced_by: Annotated[tuple[Place, ...], Meta(max_length=MAX_TEAM)] = ()
    is_to_come: bool = False  # In mid-turn, it has yet to go through this moment.
    # What the player has chosen for it. The game has already applied an item.
    choice: Choice | None = None


class MidBattleSide(LinkedValue, frozen=True):
    second_team_from: Annotated[int, Meta(ge=0, le=MAX_SHARED_TEAM)] = 0
    reflect: Turns = 0
    light_screen: Turns = 0
    mist: Turns = 0
    safeguard: Turns = 0
    follow_me: PositionNumber | None = None
    flee_attempts: Byte = 0
    knocked_off: Annotated[tuple[tuple[Place, Slug], ...], Meta(max_length=MAX_TEAM)] = ()
    # What the earlier games' trainers have learned, as effects.
    shown_ability: Slug = ""
    shown_item: Slug = ""


class MidBattle(LinkedValue, frozen=True):
    line_ups: int  # Of the teams that it goes with: see `line_ups_of`.
    battlers: Annotated[tuple[Battler, ...], Meta(min_length=2, max_length=POSITIONS)]
    sides: tuple[MidBattleSide, MidBattleSide] = (MidBattleSide(), MidBattleSide())
    turns_played: Byte = 0
    moment: Moment = Moment.CHOOSING  # At any other, a fainted one is being replaced.
    weather_turns: Turns = 0
    is_wild: bool = False
    caught_before: bool = False
    dodges_balls: bool = False  # A ghost of the Pokémon Tower, even once it is identified.
    is_unidentified: bool = False  # Such a ghost, without the Silph Scope.
    no_escape: bool = False  # The battle that rescues Hoenn's professor.
    foe_items: Annotated[tuple[Slug, ...], Meta(max_length=MAX_AI_ITEMS)] = ()  # Those left.
    has_hit: bool = False  # These two end the luck of FireRed's first battle.
    has_lowered_a_stat: bool = False

    def __post_init__(self) -> None:
        if len(self.battlers) % 2:
            raise ValueError("The field has two or four positions")
        for number, side in enumerate(self.sides):
            first, *second = (each.place for each in self.battlers[number::2])
            split = side.second_team_from
            if first in second or (split and not (second and first < split <= second[0])):
                raise ValueError("A position has a Pokémon that cannot be there")

    @property
    def doubles(self) -> bool:
        return len(self.battlers) == POSITIONS

    @property
    def has_unseen_moves(self) -> bool:
        """Whether a computer's Pokémon has yet to move, in the turn that is under way."""
        to_move = self.battlers if self.moment is Moment.ACTING else ()
        return any(each.is_to_come and not each.choice for each in to_move)


def line_ups_of(*teams: Iterable[Pokemon]) -> int:
    """A digest of each team's species, in their order."""
    text = "/".join(" ".join(each.species.slug for each in team) for team in teams)
    return zlib.crc32(text.encode())
