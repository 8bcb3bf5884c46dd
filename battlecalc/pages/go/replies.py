"""The shapes of GO's JSON replies. Those with the key `def` cannot be written as classes."""

from datetime import date
from typing import Literal, TypedDict

Winner = Literal["a", "b", "tie"]

GoIVs = TypedDict("GoIVs", {"atk": int, "def": int, "hp": int})
GoStages = TypedDict("GoStages", {"atk": int, "def": int})
GoPokemon = TypedDict(
    "GoPokemon",
    {
        "species": str,
        "level": float,
        "ivs": GoIVs,
        "cp": int,
        "atk": float,
        "def": float,
        "hp": int,
        "stat_product": float,
    },
)


class GoMoveset(TypedDict):
    fast: str
    charged1: str | None
    charged2: str | None


class GoFastMove(TypedDict):
    move: str
    damage: int
    turns: int
    energy_gain: int
    cycle_damage_per_turn: float


class GoChargedMove(TypedDict):
    move: str
    damage: int
    energy_cost: int
    damage_per_energy: float
    damage_per_energy_squared: float
    role: Literal["main", "secondary"] | None


class GoSide(GoPokemon, GoMoveset):
    iv_rank: int | None
    shields: int
    damage: dict[str, int]
    hp_left: int
    rating: int
    fast_moves: list[GoFastMove]
    charged_moves: list[GoChargedMove]


class GoState(TypedDict):
    hp: int
    energy: int
    shields: int
    stages: GoStages


class GoHit(TypedDict):
    turn: int
    side: Literal["a", "b"]
    kind: Literal["fast", "charged"]
    move: str
    damage: int
    shielded: bool
    knockout: bool
    reason: str | None
    a: GoState
    b: GoState


class GoOutcome(TypedDict):
    winner: Winner
    turns: int
    a_rating: int
    b_rating: int


class GoReply(TypedDict):
    league: int
    data_date: date | None
    warnings: list[str]


class GoBattle(GoReply):
    winner: Winner
    turns: int
    seconds: float
    a: GoSide
    b: GoSide
    timeline: list[GoHit]
    shield_grid: list[list[GoOutcome]]


class GoTrial(GoMoveset):
    rating: int
    turns: int


class GoSearch(TypedDict):
    automatic: GoTrial
    best: GoTrial
    gain: int
    tried: int
    possible: int
    top: list[GoTrial]


class GoBestMoves(GoReply):
    a: GoSearch
    b: GoSearch


class GoBand(TypedDict):
    low: int
    high: int
    count: int


class GoBout(GoOutcome):
    opponent: str
    a_moves: GoMoveset
    b_moves: GoMoveset


class GoLeague(GoReply):
    a: GoPokemon
    wins: int
    losses: int
    ties: int
    mean_rating: float | None
    histogram: list[GoBand]
    results: list[GoBout]


class GoSpread(GoPokemon):
    rank: int | None


class GoRanking(GoReply):
    count: int
    pages: int
    chosen: GoSpread
    results: list[GoSpread]


class GoBreakPoint(TypedDict):
    damage: int
    stat: float
    level: float | None
    spreads: int
    best: GoSpread | None


class GoBreakPointTable(TypedDict):
    move: str
    damage: int
    stat: float
    points: list[GoBreakPoint]


class GoSideBreakPoints(TypedDict):
    dealt: GoBreakPointTable
    taken: GoBreakPointTable


class GoBreakPoints(GoReply):
    a: GoSideBreakPoints
    b: GoSideBreakPoints
