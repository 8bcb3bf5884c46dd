"""A playthrough, as the browser stores it and as its download holds it. See docs/run.md.

Records are named by slug, and a slug that the catalog lacks is kept, so that nothing is lost.
"""

from typing import Annotated

from msgspec import Meta, Struct

from battlecalc.engine.conditions import BattleStyle
from battlecalc.formats.saves.reading import BOXES
from dex.mechanics.conditions import Status
from dex.stats import MAX_LEVEL

MOST_POKEMON = 1000  # A full PC has 420, and those that have left it are remembered.
BY_HAND = "hand-"  # The prefix of the key of a Pokémon that was entered by hand.
ANY_BOX = 0  # In the PC, but in no box in particular.

Slug = Annotated[str, Meta(max_length=100)]
Name = Annotated[str, Meta(max_length=60)]
SetText = Annotated[str, Meta(max_length=1000)]
BoxNumber = Annotated[int, Meta(ge=ANY_BOX, le=BOXES)]
Badges = Annotated[list[Annotated[int, Meta(ge=1, le=8)]], Meta(max_length=8)]
Slugs = Annotated[list[Slug], Meta(max_length=5000)]
BoxNames = Annotated[list[Name], Meta(max_length=BOXES)]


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

    @property
    def is_by_hand(self) -> bool:
        return self.key.startswith(BY_HAND)


Catches = Annotated[list[Catch], Meta(max_length=MOST_POKEMON)]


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
    repel_level: Annotated[int, Meta(ge=1, le=MAX_LEVEL)] | None = None
    style: BattleStyle | None = None  # None until a save or the visitor says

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
