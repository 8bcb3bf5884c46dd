"""`GET /api/v1/calc`."""

from typing import TypedDict

from battlecalc.engine.analysis.speed_order import SpeedOrder, speed_order
from battlecalc.engine.odds.exchange import Exchange, exchanges
from battlecalc.engine.odds.knockout import TURNS
from battlecalc.engine.pokemon import Fighter
from battlecalc.pages.calc.form import CalcForm
from battlecalc.pages.fight_form.costs import light_unless_many_sets
from dex.web.api import api
from dex.web.costs import costs


class MoveReply(TypedDict):
    slot: int
    move: str
    type: str | None
    category: str
    power: int
    rolls: list[int]
    critical_rolls: list[int]
    range: list[int]
    critical_range: list[int]
    effectiveness: float
    hit_chance: float
    critical_chance: float
    ko_chance: list[float]
    ko_chance_rolls_only: list[float]
    critical_danger: bool
    priority: int
    uncounted: list[str]


class SideReply(TypedDict):
    stats: dict[str, int]
    hp: int
    speed: int
    first_chance: float
    moves: list[MoveReply]


class CalcReply(TypedDict):
    rules: str
    a: SideReply
    b: SideReply
    warnings: list[str]


@costs(light_unless_many_sets)
@api(CalcForm)
def calc(form: CalcForm) -> CalcReply:
    """Damage, accuracy and knock-out odds for each side's moves against the other.

    `rolls` are for one hit, the 85 roll first, and are not capped at the target's HP; `range`
    covers all hits and outcomes. `ko_chance[n - 1]` is the chance that the target is down by the
    end of turn n. `speed` is the effective Speed, and `first_chance` holds at equal priority.
    `uncounted` names what the chances leave out that could change them in this match-up.
    """
    calculation = form.calculation
    a, b = calculation.fighters()
    running = speed_order(calculation.rules, a, b, calculation.field)
    a_moves, b_moves = exchanges(calculation)
    return CalcReply(
        rules=calculation.rules.slug,
        a=_side(a, a_moves, running),
        b=_side(b, b_moves, running.reversed()),
        warnings=form.warnings + form.notes,
    )


def _side(fighter: Fighter, moves: dict[int, Exchange], running: SpeedOrder) -> SideReply:
    return SideReply(
        stats=fighter.stats.by_key(),
        hp=fighter.hp,
        speed=running.one.speed,
        first_chance=running.first_chance(),
        moves=[_move(slot, exchange) for slot, exchange in moves.items()],
    )


def _move(slot: int, exchange: Exchange) -> MoveReply:
    use = exchange.use
    hit, strike = use.hit, use.hit.strike
    return MoveReply(
        slot=slot,
        move=exchange.attack.move.slug,
        type=strike.type,
        category=("physical" if strike.physical else "special") if strike.power else "status",
        power=strike.power,
        rolls=list(hit.rolls),
        critical_rolls=list(hit.critical_rolls),
        range=list(use.damage_range()),
        critical_range=list(use.damage_range(critical=True)),
        effectiveness=hit.effectiveness,
        hit_chance=use.hit_chance,
        critical_chance=hit.critical_chance,
        ko_chance=exchange.ko_chances(),
        ko_chance_rolls_only=exchange.ko_chances(rolls_only=True),
        critical_danger=exchange.critical_danger,
        priority=exchange.attack.move.priority,
        uncounted=list(exchange.uncounted(TURNS).all),
    )
