"""The recorded steps of a formula, as the rows of a table."""

from typing import NamedTuple

from battlecalc import labels
from battlecalc.engine.damage.trace import Cause, Number, Quantity, Step
from battlecalc.engine.odds.exchange import Exchange
from dex.lazy_translation import gettext_lazy
from dex.records import Matchup
from dex.stats import Stat
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.labels import STAT_NAMES
from dex.web.numbers import decimal, span, with_decimal_mark
from dex.web.params import Label

CAUSES: dict[Cause, Label] = {
    Cause.BADGE: gettext_lazy("Badge"),
    Cause.EXPLOSION: gettext_lazy("Halved against an explosion"),
    Cause.MUD_SPORT: gettext_lazy("Mud Sport"),
    Cause.WATER_SPORT: gettext_lazy("Water Sport"),
    Cause.BASE: gettext_lazy("Base damage"),
    Cause.BURN: gettext_lazy("Burn"),
    Cause.SPREAD: gettext_lazy("Hits both foes"),
    Cause.MINIMUM: gettext_lazy("At least 1"),
    Cause.FLASH_FIRE: gettext_lazy("Flash Fire"),
    Cause.PLUS_TWO: gettext_lazy("Always added"),
    Cause.CRITICAL: gettext_lazy("Critical hit"),
    Cause.OWN_MULTIPLIER: gettext_lazy("The move’s own multiplier"),
    Cause.CHARGE: gettext_lazy("Charge"),
    Cause.HELPING_HAND: gettext_lazy("Helping Hand"),
    Cause.SAME_TYPE: gettext_lazy("Same-type bonus"),
    Cause.EFFECTIVENESS: gettext_lazy("Effectiveness"),
    Cause.ROLL: gettext_lazy("Random roll"),
    Cause.FIXED_ROLL: gettext_lazy("Fixed factor"),
    Cause.DIFFICULTY: gettext_lazy("Difficulty"),
    Cause.FLOOR: gettext_lazy("Rounded down, at least 1"),
    Cause.SET_DAMAGE: gettext_lazy("Set by the move, not by the formula"),
}
_UNPUBLISHED = frozenset({Cause.ABILITY, Cause.ITEM, Cause.WEATHER, Cause.FLASH_FIRE})


class StepRow(NamedTuple):
    title: str
    sum: str
    value: str
    starts: bool  # the first row of a quantity


def step_rows(exchange: Exchange, steps: list[Step], intimidated: bool) -> list[StepRow]:
    rows = []
    before = ""
    for step in steps:
        value = _number(step.value) if step.lowest is None else span(step.lowest, step.value)
        title = _title(step, exchange, intimidated)
        if exchange.rules.assumes_modifiers and step.cause in _UNPUBLISHED:
            title = _("%(step)s (assumed amount)") % {"step": title}
        starts = step.cause in (Cause.START, Cause.BASE)
        rows.append(StepRow(title, _sum(step, before), value, starts))
        before = value
    return rows


def stats_used(exchange: Exchange) -> tuple[Stat, Stat]:
    physical = exchange.use.hit.strike.physical or exchange.attack.move.effect == "beat-up"
    return (Stat.ATK, Stat.DEF) if physical else (Stat.SPA, Stat.SPD)


def screen_name(exchange: Exchange) -> str:
    return _("Reflect") if exchange.use.hit.strike.physical else _("Light Screen")


def _title(step: Step, exchange: Exchange, intimidated: bool) -> str:
    cause, source, strike = step.cause, step.source, exchange.use.hit.strike
    if cause in CAUSES:
        return str(CAUSES[cause])
    language = active_language()
    if isinstance(source, Matchup):
        types = exchange.field.catalog.types
        return _("%(attacking)s against %(defending)s") % {
            "attacking": types[source.attacking].name_in(language),
            "defending": types[source.defending].name_in(language),
        }
    if source and cause is Cause.ATTACKERS_STATUS:
        message = _("%(ability)s (in Limbo, the attacker’s status counts)")
        return message % {"ability": source.name_in(language)}
    if source:
        return source.name_in(language)
    if cause is Cause.STAGE:
        stage = {"stage": f"{step.operands[0]:+}"}
        if intimidated and strike.physical and step.quantity is Quantity.ATTACK:
            return _("Stage %(stage)s, with Intimidate") % stage
        return _("Stage %(stage)s") % stage
    if cause is Cause.WEATHER and strike.weather:
        return str(labels.WEATHERS[strike.weather])
    return screen_name(exchange) if cause is Cause.SCREEN else _start(step, exchange, language)


def _start(step: Step, exchange: Exchange, language: str) -> str:
    if step.quantity is Quantity.POWER:
        return _("Power of %(move)s") % {"move": exchange.use.hit.strike.move.name_in(language)}
    attacking = step.quantity is Quantity.ATTACK
    words = {
        "stat": str(STAT_NAMES[stats_used(exchange)[not attacking]]),
        "name": (exchange.user if attacking else exchange.target).species.name_in(language),
    }
    if exchange.attack.move.effect == "beat-up":
        return _("%(name)s’s base %(stat)s") % words
    return _("%(name)s’s %(stat)s") % words


def _sum(step: Step, before: str) -> str:
    if step.cause is Cause.BASE:
        attack, power, level_factor, defense = map(_number, step.operands)
        return f"{attack} × {power} × {level_factor} ÷ {defense} ÷ 50"
    if step.cause is Cause.PLUS_TWO:
        return f"{before} + 2"
    if step.cause is Cause.ROLL:
        return f"{before} × 85…100%"
    if not step.ratio:
        return ""
    numerator, denominator = step.ratio
    if denominator % numerator == 0 and denominator > numerator:
        return f"{before} ÷ {denominator // numerator}"
    if 100 * numerator % denominator:
        return f"{before} × {numerator}/{denominator}"
    return f"{before} × " + with_decimal_mark(f"{numerator / denominator:g}")


def _number(value: Number) -> str:
    if value.denominator == 1:
        return str(value.numerator)
    text = decimal(1000 * value // 1 / 1000, 3)
    return text.rstrip("0") if 1000 % value.denominator == 0 else f"{text}…"
