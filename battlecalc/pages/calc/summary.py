"""The one line that players share. It names all that changed the number."""

from battlecalc import labels
from battlecalc.engine.calculation import Side
from battlecalc.engine.damage.trace import Cause, Quantity, Step
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.rules import CARTRIDGE, Feature
from battlecalc.pages.calc.steps import CAUSES, screen_name, stats_used
from dex.mechanics.abilities import WEATHER_CANCELLERS
from dex.records import Ability, Item
from dex.stats import MAX_IV, MAX_LEVEL, Stat
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.labels import STAT_ABBREVIATIONS

_ATTACKERS_OWN = frozenset({Cause.BURN, Cause.FLASH_FIRE, Cause.CHARGE, Cause.HELPING_HAND})
_FIELDS_OWN = frozenset({Cause.MUD_SPORT, Cause.WATER_SPORT, Cause.SPREAD})


def summary(exchange: Exchange, user: Side, target: Side, steps: list[Step], result: str) -> str:
    """`252+ Atk Choice Band Salamence Earthquake vs. 252 HP / 0 Def Metagross: <result>`."""
    language = active_language()
    left, right, field = _named_modifiers(exchange, steps, language)
    attack, defense = stats_used(exchange)
    bulk = _investment(exchange, target, Stat.HP)
    if any(step.cause is Cause.BASE for step in steps):
        left.insert(0, _investment(exchange, user, attack))
        bulk += f" / {_investment(exchange, target, defense)}"
        was_lowered = exchange.user.stages.atk < user.fighter.stages.atk
        if target.intimidate and attack is Stat.ATK and was_lowered:
            right.append(_("Intimidate"))
    right.insert(0, bulk)
    for step in steps:
        if step.cause is Cause.STAGE:
            (left if step.quantity is Quantity.ATTACK else right).insert(0, f"{step.operands[0]:+}")
    if (exchange.user.level, exchange.target.level) != (MAX_LEVEL, MAX_LEVEL):
        left.insert(0, _("Lvl %(level)s") % {"level": exchange.user.level})
        right.insert(0, _("Lvl %(level)s") % {"level": exchange.target.level})
    if exchange.rules is not CARTRIDGE:
        field.append(exchange.rules.name)
    left += [exchange.user.species.name_in(language), _move(exchange, language)]
    right.append(exchange.target.species.name_in(language))
    where = f" [{', '.join(field)}]" if field else ""
    return f"{' '.join(left)} vs. {' '.join(right)}{where}: {result}"


def _investment(exchange: Exchange, side: Side, stat: Stat) -> str:
    pokemon, name = side.pokemon, str(STAT_ABBREVIATIONS[stat])
    if pokemon.typed_stats[stat] or Feature.EVS in exchange.rules.ignores:
        return f"{name} {side.fighter.stats[stat]}"
    sign = {110: "+", 90: "-"}.get(pokemon.nature.percent(stat), "")
    iv = "" if pokemon.ivs[stat] == MAX_IV else f" ({pokemon.ivs[stat]} IV)"
    return f"{pokemon.evs[stat]}{sign} {name}{iv}"


def _move(exchange: Exchange, language: str) -> str:
    strike, listed = exchange.use.hit.strike, exchange.attack.move
    notes = []
    if strike.type and strike.type != listed.type:
        notes.append(exchange.field.catalog.types[strike.type].name_in(language))
    if strike.power != listed.power and not any(len(b.outcomes) > 1 for b in exchange.use.blows):
        notes.append(_("%(power)s BP") % {"power": strike.power})
    if strike.multiplier != 1:
        notes.append(f"×{strike.multiplier}")
    if len(exchange.use.blows) > 1:
        notes.append(hit_count(exchange))
    name = strike.move.name_in(language)
    return f"{name} ({' '.join(notes)})" if notes else name


def hit_count(exchange: Exchange) -> str:
    blows = exchange.use.blows
    fewest = sum(blow.follows == 1 or blow.can_miss for blow in blows)
    count = str(fewest) if fewest == len(blows) else f"{fewest}–{len(blows)}"
    return _("%(count)s hits") % {"count": count}


def _named_modifiers(
    exchange: Exchange, steps: list[Step], language: str
) -> tuple[list[str], list[str], list[str]]:
    """The attacker's, the target's and the field's."""
    left: list[str] = []
    right: list[str] = []
    field: list[str] = []
    for step in steps:
        cause, source = step.cause, step.source
        side = right if step.quantity is Quantity.DEFENSE else left
        if isinstance(source, Ability | Item):
            (right if source.effect == "thick-fat" else side).append(source.name_in(language))
        elif cause is Cause.BADGE or cause in _ATTACKERS_OWN:
            side.append(str(CAUSES[cause]))
        elif cause in _FIELDS_OWN:
            field.append(str(CAUSES[cause]))
        elif cause is Cause.SCREEN:
            field.append(screen_name(exchange))
        elif cause is Cause.WEATHER and exchange.field.weather:
            field.append(str(labels.WEATHERS[exchange.field.weather]))
    for side, fighter in ((left, exchange.user), (right, exchange.target)):
        cancels = exchange.field.weather and fighter.ability_effect in WEATHER_CANCELLERS
        if cancels or fighter.ability_effect == "forecast":
            side.append(fighter.ability.name_in(language))
    if exchange.target.identified:
        right.append(_("Foresight"))
    return left, right, list(dict.fromkeys(field))
