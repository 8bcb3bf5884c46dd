"""What the knock-out odds took into account, by name."""

from battlecalc import labels
from battlecalc.engine.damage import residual
from battlecalc.engine.odds import changes
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.pages.calc.summary import hit_count
from dex.mechanics.attacks import ONCE_ONLY
from dex.mechanics.end_of_turn import Phase
from dex.mechanics.items import berry_healing
from dex.records import NO_ITEM
from dex.translation import active_language
from dex.translation import gettext as _


def counted(exchange: Exchange) -> list[str]:
    use = exchange.use
    found = [_("each roll")]
    if use.hit_chance < 1:
        found.append(_("misses"))
    if use.hit.critical_chance:
        found.append(_("critical hits"))
    if len(use.blows) > 1:
        found.append(hit_count(exchange))
    elif use.blows and len(use.blows[0].outcomes) > 1:
        found.append(_("the move’s own chances"))
    return found + _of_the_move(exchange) + _of_the_target(exchange)


def _of_the_move(exchange: Exchange) -> list[str]:
    user, strike = exchange.user, exchange.use.hit.strike
    found = []
    if changes.turns_before_it_hits(strike):
        found.append(_("the wait before it hits"))
    if strike.move.effect == "recharge":
        found.append(_("recharging"))
    if strike.move.effect in ONCE_ONLY:
        found.append(_("that it works once"))
    if user.ability_effect == "truant":
        found.append(user.ability.name_in(active_language()))
    if user.charge:
        found.append(_("Charge being spent"))
    unchanged, max_stage = changes.UNCHANGED, exchange.rules.max_stage
    after = changes.after_landing(unchanged, user, exchange.target, strike, max_stage)
    if after is not unchanged:
        found.append(_("what the move does to its next use"))
    if changes.after_any_move(after, user, exchange.target).item is NO_ITEM:
        found.append(user.item.name_in(active_language()))
    return found


def _of_the_target(exchange: Exchange) -> list[str]:
    target, field = exchange.target, exchange.field
    found = [_("Spikes")] if residual.spikes_damage(target) else []
    phases = dict(exchange.passives())
    berry = berry_healing(target.item_effect, target.item, target.stats.hp)
    cures = changes.cures_itself(target)
    by_item = cures and changes.after_any_move(changes.UNCHANGED, exchange.user, target).item_gone
    if berry or by_item or target.item_effect in ("focus-band", "leftovers"):
        found.append(target.item.name_in(active_language()))
    if Phase.WEATHER in phases and field.weather:
        found.append(str(labels.WEATHERS[field.weather]))
    acts = Phase.RAIN_DISH in phases or Phase.SHED_SKIN in phases or (cures and not by_item)
    if acts or target.ability_effect == "color-change":
        found.append(target.ability.name_in(active_language()))
    if Phase.LEECH_SEED in phases:
        found.append(_("Leech Seed"))
    if Phase.STATUS in phases:
        found.append(_("Burn") if target.status == "burn" else _("poison"))
    if Phase.CURSE in phases:
        found.append(_("Curse"))
    return found
