"""The Pokédex's tables. `base` says how another app adds tables of its own."""

from dex.models.base import Fact, NamedFact, Revisioned
from dex.models.bookkeeping import PendingImport, Revision, SeededTable
from dex.models.games import Game, SaveNumber, Version
from dex.models.moves import Ability, Item, Move
from dex.models.packs import PublishedPack, VisitorsPack
from dex.models.places import Encounter, ItemPlace, Location, WildItem
from dex.models.rules import Matchup, Nature, Type
from dex.models.site import Logo, Settings
from dex.models.species import DeletedSprite, Evolution, LearnedMove, Species, Sprite
from dex.models.teams import ReadySet, TeamMember, Trainer

__all__ = [
    "Ability",
    "DeletedSprite",
    "Encounter",
    "Evolution",
    "Fact",
    "Game",
    "Item",
    "ItemPlace",
    "LearnedMove",
    "Location",
    "Logo",
    "Matchup",
    "Move",
    "NamedFact",
    "Nature",
    "PendingImport",
    "PublishedPack",
    "ReadySet",
    "Revision",
    "Revisioned",
    "SaveNumber",
    "SeededTable",
    "Settings",
    "Species",
    "Sprite",
    "TeamMember",
    "Trainer",
    "Type",
    "Version",
    "VisitorsPack",
    "WildItem",
]
