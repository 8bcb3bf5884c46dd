"""A playthrough, as the browser stores it and as its download holds it. See docs/run.md.

Records are named by slug, and a slug that the catalog lacks is kept, so that nothing is lost.
"""

from typing import Annotated

from msgspec import Meta, Struct

from battlecalc.engine.conditions import BattleStyle
from battlecalc.engine.pokemon import MAX_MOVES
from battlecalc.fight.circumstances import NO_CAP, Hack
from battlecalc.fight.model import PARTY_SIZE
from battlecalc.formats.saves.reading import BOXES
from dex.mechanics.conditions import Status
from dex.packs.ids import MAX_ID_LENGTH
from dex.stats import MAX_LEVEL

MOST_POKEMON = 1000  # A full PC has 420, and those that have left it are remembered.
BY_HAND = "hand-"  # The prefix of the key of a Pokémon that was entered by hand.
ANY_BOX = 0  # In the PC, but in no box in particular.
LONGEST_SET = 1000
MOST_OF_AN_ITEM = 999
MOST_DOUBTS = 6

Slug = Annotated[str, Meta(max_length=100)]
Name = Annotated[str, Meta(max_length=60)]
SetText = Annotated[str, Meta(max_length=LONGEST_SET)]
Level = Annotated[int, Meta(ge=1, le=MAX_LEVEL)]
BoxNumber = Annotated[int, Meta(ge=ANY_BOX, le=BOXES)]
Badges = Annotated[list[Annotated[int, Meta(ge=1, le=8)]], Meta(max_length=8)]
Slugs = Annotated[list[Slug], Meta(max_length=5000)]
BoxNames = Annotated[list[Name], Meta(max_length=BOXES)]
Tutors = Annotated[list[Slug], Meta(max_length=100)]  # each by its move
ItemCounts = Annotated[
    dict[Slug, Annotated[int, Meta(ge=0, le=MOST_OF_AN_ITEM)]], Meta(max_length=1000)
]
SaveTime = tuple[int, int]  # the seconds played, and the save counter


class Catch(Struct, omit_defaults=True):
    """One Pokémon of the playthrough."""

    key: Slug
    text: SetText  # its set, as a paste
    place: Slug = ""  # where it was met
    box: BoxNumber | None = None  # None in the party
    egg: bool = False
    dead: bool = False
    gone: bool = False  # A later save lacks it: it was released or traded.
    hp: Annotated[int, Meta(ge=0, le=65535)] | None = None  # None if it is full
    status: Status | None = None
    day_care: bool = False  # Its `box` is then `ANY_BOX`.
    # For one entered by hand: the keys of a save's Pokémon that it may be, until the player says.
    maybe: Annotated[list[Slug], Meta(max_length=MOST_DOUBTS)] = []

    @property
    def is_by_hand(self) -> bool:
        return self.key.startswith(BY_HAND)


Catches = Annotated[list[Catch], Meta(max_length=MOST_POKEMON)]


class Pick(Struct, frozen=True, omit_defaults=True):
    """One Pokémon of a team, and what was chosen for it. `line_up.py` makes it real."""

    key: Slug
    species: Slug = ""  # Empty to evolve by level alone.
    # Empty for its own, with the better level moves on the way.
    moves: Annotated[tuple[Slug, ...], Meta(max_length=MAX_MOVES)] = ()
    item: Slug | None = None  # None to keep its own, and "" to hold nothing.


class Team(Struct, frozen=True, omit_defaults=True):
    """The team for a boss, with its lead first."""

    picks: Annotated[tuple[Pick, ...], Meta(max_length=PARTY_SIZE)] = ()
    at_cap: bool = False

    def __post_init__(self) -> None:
        if len({pick.key for pick in self.picks}) < len(self.picks):
            raise ValueError("A Pokémon is picked twice")


class MyRules(Struct, frozen=True):
    """The rules that the player has set for themselves. No save changes them."""

    has_cap: bool = True
    cap_level: Level | None = None  # None to go by the next gym leader.
    style: BattleStyle | None = None  # None to go by the game's option.
    items_in_battle: bool = False

    @property
    def own_cap(self) -> int | None:
        """As a fight's circumstances have it."""
        return self.cap_level if self.has_cap else NO_CAP


class Playthrough(Struct):
    name: Name = ""
    version: Slug = ""
    starter: Slug = ""
    player: Slug = ""
    trainer_id: int | None = None  # of the save that it follows
    badges: Badges = []
    beaten: Slugs = []
    ticked: Slugs = []  # Those of `beaten` that were ticked by hand, which a save keeps.
    pokemon: Catches = []
    missed: Annotated[dict[Slug, Slug], Meta(max_length=1000)] = {}  # by place: a species, or ""
    box_names: BoxNames = []
    graveyard: BoxNumber | None = None  # 0 for no box, and None if not chosen yet
    duplicates_clause: bool = True
    repel_level: Level | None = None
    style: BattleStyle | None = None  # The game's option. None until a save says.
    rules: MyRules = MyRules()
    bag: ItemCounts = {}
    pc_items: ItemCounts = {}
    used_tutors: Tutors = []
    teams: Annotated[dict[Slug, Team], Meta(max_length=1000)] = {}  # by boss
    saved_at: SaveTime | None = None  # of the last save that it took
    version_in_save: Slug = ""  # What the saves have shown. The player may have set another.
    looks_like_a_hack: bool = False
    is_trusted: bool = False  # The player says that such a save was read correctly.
    is_example: bool = False
    pack: Annotated[str, Meta(max_length=MAX_ID_LENGTH)] = ""  # Empty for the site's own games.
    pack_name: Name = ""  # For when the site no longer has the pack.

    @property
    def hack(self) -> Hack | None:
        if not self.looks_like_a_hack:
            return None
        return Hack.TRUSTED if self.is_trusted else Hack.UNCHECKED

    def is_dead(self, catch: Catch) -> bool:
        return catch.dead or catch.gone or bool(self.graveyard and catch.box == self.graveyard)


class SaveSummary(Struct):
    """What a playthrough takes from a save file."""

    trainer_id: int
    player_name: Name
    version: Slug
    versions: Slugs  # all of its game's, since `version` is a guess
    player: Slug
    starter: Slug
    badges: Badges
    beaten: Slugs
    pokemon: Catches
    box_names: BoxNames
    warnings: list[str]
    style: BattleStyle | None = None
    bag: ItemCounts = {}
    pc_items: ItemCounts = {}
    used_tutors: Tutors = []
    saved_at: SaveTime | None = None
    is_version_sure: bool = False
    looks_like_a_hack: bool = False
