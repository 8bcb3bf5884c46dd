"""Short phrases about one move that several pages share."""

from msgspec import Struct

from battlecalc.engine.damage.immunity import Block
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.odds.knockout import TURNS, Verdict
from battlecalc.engine.odds.uncounted import Uncounted
from battlecalc.engine.pokemon import Pokemon
from battlecalc.presenters.omissions import omission_names
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES, ONCE_ONLY
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.charts import Bar
from dex.web.numbers import chance, span, with_decimal_mark

_DISTANT = 4
_MARK_WIDTH = 0.012
_MULTIPLIERS = {0.25: "×¼", 0.5: "×½", 2.0: "×2", 4.0: "×4"}


def pokemon_name(pokemon: Pokemon) -> str:
    name = pokemon.species.name_in(active_language())
    return f"{pokemon.nickname} ({name})" if pokemon.nickname else name


def percent_span(low: int, high: int, max_hp: int) -> str:
    """Rounded down, so that 100% always knocks out."""
    if max_hp == 1:  # Shedinja's 45,000% says no more than this.
        return span(100 * bool(low), 100 * bool(high)) + "%"
    if high >= 10 * max_hp:
        return span(100 * low // max_hp, 100 * high // max_hp) + "%"
    least, most = 1000 * low // max_hp, 1000 * high // max_hp
    return with_decimal_mark(span(f"{least // 10}.{least % 10}", f"{most // 10}.{most % 10}")) + "%"


def effectiveness(multiplier: float) -> str:
    return _MULTIPLIERS.get(multiplier, "")


def damage_bar(exchange: Exchange) -> Bar:
    """As shares of the target's HP: the lowest roll, the highest, a critical hit, and a mark at
    what it has left."""
    hp, max_hp, use = exchange.target.hp, exchange.target.stats.hp, exchange.use
    low, high = use.usual_range[0] / max_hp, use.usual_range[1] / max_hp
    critical = use.critical_range[1] / max_hp
    parts = [(0, low, "sure"), (low, high, "roll"), (high, critical, "critical")]
    if hp < max_hp:
        left = hp / max_hp
        parts.append((max(0, left - _MARK_WIDTH), max(left, _MARK_WIDTH), "mark"))
    return [(start, end if end < 1 else 1, tone) for start, end, tone in parts if start < 1]


def capitalised(text: str) -> str:
    """Unlike `str.capitalize`, it leaves "2HKO" further on as it is."""
    return text[:1].upper() + text[1:]


def why_no_damage(exchange: Exchange) -> str:
    """Empty for a move that does damage."""
    hit = exchange.use.hit
    if not hit.strike.power:
        stopped = hit.strike.move.effect == "paralyze" and not hit.effectiveness
        return _("Immune") if stopped else _("No damage")
    if hit.strike.move.effect in DAMAGE_TAKEN_MOVES and not hit.block and not hit.strike.n:
        return _("Enter the damage taken")
    if not hit.block:
        return ""
    if hit.block in (Block.TARGETS_ABILITY, Block.USERS_ABILITY):
        holder = exchange.target if hit.block is Block.TARGETS_ABILITY else exchange.user
        return _("Stopped by %(ability)s") % {"ability": holder.ability.name_in(active_language())}
    return {
        Block.TYPE: _("Immune"),
        Block.TARGET_AWAKE: _("Fails unless the target is asleep"),
        Block.USER_AWAKE: _("Fails unless the user is asleep"),
        Block.HIGHER_LEVEL: _("Fails on a higher level"),
    }[hit.block]


def _rests(exchange: Exchange) -> bool:
    """Whether a turn passes between one use and the next."""
    recharges = exchange.use.hit.strike.move.effect == "recharge"
    return recharges or exchange.user.ability_effect == "truant"


def is_once_only(exchange: Exchange) -> bool:
    return exchange.use.hit.strike.move.effect in ONCE_ONLY


def knock_out(exchange: Exchange, turn: int) -> str:
    """ "2HKO" counts hits, so a move that does not hit every turn is told in turns."""
    if turn > 1 and (_rests(exchange) or exchange.turns_for_one_use > 1):
        return _("KO by turn %(turn)s") % {"turn": turn}
    return "OHKO" if turn == 1 else f"{turn}HKO"


def hedged(probability: float, uncounted: Uncounted) -> str:
    """A chance, which never reads 0% or 100% where something uncounted could change it."""
    if probability <= 0 and uncounted.sooner:
        return "?"
    if probability >= 1 and uncounted.later:
        return "<100%"
    return chance(probability)


class Odds(Struct, frozen=True):
    """A move's knock-out in words."""

    on_rolls: str  # Such as "guaranteed 2HKO".
    overall: str = ""  # The chance by then with misses and critical hits, where that differs.
    uncounted: str = ""  # What is left out that could change either.

    @property
    def short(self) -> str:
        if not self.overall:
            return self.on_rolls
        return self.on_rolls + " · " + _("%(chance)s overall") % {"chance": self.overall}


def uncounted_by(exchange: Exchange, verdict: Verdict | None) -> Uncounted:
    """What could change a verdict. Nothing can hasten a sure knock-out on the first turn."""
    uncounted = exchange.uncounted(verdict.turn if verdict else TURNS)
    if not verdict:
        return Uncounted(sooner=uncounted.sooner)
    is_sure_at_once = verdict.turn == 1 and verdict.on_rolls == 1
    return Uncounted(later=uncounted.later) if is_sure_at_once else uncounted


def odds(exchange: Exchange, verdict: Verdict | None) -> Odds:
    uncounted = uncounted_by(exchange, verdict)
    names = omission_names(uncounted.all)
    if not verdict and is_once_only(exchange):
        return Odds(_("no KO, and it works only once"), "", names)
    if not verdict:
        return Odds(_("no KO in %(turns)s turns") % {"turns": TURNS}, "", names)
    ko = knock_out(exchange, verdict.turn)
    if verdict.on_rolls < 1:
        on_rolls = _("%(chance)s chance to %(ko)s") % {"chance": chance(verdict.on_rolls), "ko": ko}
    elif uncounted.later:
        on_rolls = _("possible %(ko)s") % {"ko": ko}
    else:
        on_rolls = _("guaranteed %(ko)s") % {"ko": ko}
    if verdict.with_everything == verdict.on_rolls:
        return Odds(on_rolls, "", names)
    overall = hedged(verdict.with_everything, uncounted)
    return Odds(on_rolls, overall if overall != chance(verdict.on_rolls) else "", names)


def brief_odds(exchange: Exchange) -> Odds:
    """As `odds`, except that a distant knock-out, which says little, is only counted in hits."""
    if not exchange.use.blows:
        return Odds("")
    if is_once_only(exchange):
        return odds(exchange, exchange.verdict())
    known = exchange.turns_on_rolls()
    if known is None:
        uses = _DISTANT - 1
        turns = min(TURNS, uses * exchange.turns_for_one_use + (uses - 1) * _rests(exchange))
        if verdict := exchange.verdict(within=turns):
            return odds(exchange, verdict)
        names = omission_names(exchange.uncounted(turns).sooner)
        if turns == uses:
            return Odds(f"{_DISTANT}+HKO", "", names)
        return Odds(_("%(ko)s at best") % {"ko": knock_out(exchange, turns + 1)}, "", names)
    soonest, latest = known
    if not _DISTANT <= soonest <= TURNS:
        return odds(exchange, None if soonest > TURNS else exchange.verdict())
    hits = f"{soonest}+" if latest > TURNS else span(soonest, latest)
    names = omission_names(exchange.uncounted(soonest).all)
    return Odds(f"{hits}HKO", "", names)
