"""One cell of the grid in words: who wins the duel, and how mine can faint."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from math import ceil, floor
from typing import NamedTuple

from battlecalc.engine.analysis.dangers import Trigger, dangers
from battlecalc.engine.analysis.double_target import double_target
from battlecalc.engine.analysis.duel import Duel
from battlecalc.engine.analysis.duel_odds import FEWEST_ROLLOUTS_IF_SAFE, SLIGHT_RISK, DuelOdds
from battlecalc.engine.analysis.tally import interval
from battlecalc.engine.calculation import Side
from battlecalc.engine.odds.exchange import Exchange, exchanges
from battlecalc.presenters import move_wording
from battlecalc.presenters.dangers import danger_in_words
from battlecalc.presenters.omissions import omission_names
from dex.mechanics.conditions import Weather
from dex.mechanics.status_moves import CALLS_A_RANDOM_MOVE
from dex.records import Move
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.numbers import chance

_GRAVE_RISK = 0.5
_LIKELY = 0.9

# Status moves that make their target faint, whatever its HP.
_FATAL_EFFECTS = frozenset({"destiny-bond", "perish-song"})


class Caution(NamedTuple):
    text: str
    # Only a grave one has a label: one turn's bad luck, or what no duel of these two can show.
    label: str = ""


class Judgement(NamedTuple):
    odds: DuelOdds
    tone: str
    verdict: str
    risk: str  # How often mine faints.
    warning: Caution | None  # The gravest, unless the foe never gets a turn.
    cautions: list[str]  # Every way that the foe's most feared move does not show.


def judged(
    duel: Duel,
    odds: DuelOdds,
    weathers: Sequence[Weather],
    partners: Sequence[Duel],
    own_partner: Side | None,
) -> Judgement:
    """`weathers` are those that the foe's team can bring. `partners` may be out beside the foe."""
    cautions = list(_cautions(duel, weathers, partners))
    grave = [each for each in cautions if each.label]
    if duel.taken and duel.taken.is_lethal:
        grave.insert(0, Caution(_("One hit can knock mine out"), "OHKO"))
    strikes_first = duel.first_chance == 1 and not duel.quick_kill and not partners
    warning = grave[0] if grave and not (strikes_first and odds.wins_at_once == 1) else None
    if friendly_fire := list(_friendly_fire(duel, own_partner)) if own_partner else []:
        warning, cautions = friendly_fire[0], friendly_fire + cautions
    tone, verdict = _verdict(odds, has_a_warning=bool(warning))
    return Judgement(odds, tone, verdict, _risk(odds), warning, [each.text for each in cautions])


def _verdict(odds: DuelOdds, has_a_warning: bool) -> tuple[str, str]:
    """A tone and its words. Each word has one tone."""
    if odds.faints >= _GRAVE_RISK:
        return "bad", _("Loses") if odds.faints >= _LIKELY else _("Likely loses")
    is_well_tried = odds.rollouts is None or odds.rollouts >= FEWEST_ROLLOUTS_IF_SAFE
    is_safe = odds.faints < SLIGHT_RISK and is_well_tried and not has_a_warning
    if not is_safe:
        return "warn", _("Risky win") if odds.wins >= _GRAVE_RISK else _("At risk")
    if odds.wins >= _LIKELY:
        return "good", _("Wins")
    is_switch = odds.switches >= 1 - odds.wins - odds.faints - odds.switches
    return "muted", _("One leaves") if is_switch else _("Stalemate")


def _risk(odds: DuelOdds) -> str:
    """That no rollout or every one went one way does not make it certain."""
    if odds.rollouts is None:
        figure = chance(odds.faints)
    else:
        low, high = interval(round(odds.faints * odds.rollouts), odds.rollouts)
        if odds.faints < SLIGHT_RISK:
            figure = f"<{ceil(100 * high)}%"
        else:
            figure = f">{floor(100 * low)}%" if odds.faints == 1 else f"{odds.faints:.0%}"
    return _("faints %(chance)s") % {"chance": figure}


def _cautions(
    duel: Duel, weathers: Sequence[Weather], partners: Sequence[Duel]
) -> Iterator[Caution]:
    if move := duel.quick_kill:
        yield _of_move(_("%(move)s goes first and can knock mine out"), move)
    if duel.taken and duel.taken.critical_danger:
        yield Caution(_("A critical hit can knock mine out"), _("Crit KO"))
    if move := duel.retaliation:
        yield _of_move(_("%(move)s returns twice the damage"), move)
    yield from _of_other_moves(duel)
    for danger in dangers(duel.calculation, duel.own_moves, duel.foes_moves, weathers):
        label = _("Weather") if danger.trigger is Trigger.WEATHER else ""
        yield Caution(danger_in_words(danger), label)
    if not (duel.taken and duel.taken.is_lethal):
        pincers = (double_target(duel.foes_moves, other.foes_moves) for other in partners)
        if any(each and each.is_lethal for each in pincers):
            yield Caution(_("Two foes together can knock mine out"), _("2 on 1"))


def _friendly_fire(duel: Duel, partner: Side) -> Iterator[Caution]:
    """From the move that mine repeats, and from a partner that has no other attack."""
    mine, partners = exchanges(replace(duel.calculation, b=partner))
    repeated = mine[duel.dealt.slot] if duel.dealt else None
    if repeated and _hurts_a_partner(repeated):
        message = _("%(move)s hits my partner too") % _named(repeated.attack.move)
        yield Caution(message, _("Partner"))
    attacks = [each for each in partners.values() if each.attack.move.power]
    if attacks and all(map(_hurts_a_partner, attacks)):
        message = _("My partner’s %(move)s hits it too") % _named(attacks[0].attack.move)
        yield Caution(message, _("Partner"))


def _hurts_a_partner(exchange: Exchange) -> bool:
    return exchange.attack.move.target == "all-others" and exchange.use.usual_range[1] > 0


def _of_other_moves(duel: Duel) -> Iterator[Caution]:
    taken = duel.taken
    is_known = bool(taken and (taken.is_lethal or taken.critical_danger))
    for slot, exchange in duel.foes_moves.items():
        move, facts = exchange.attack.move, _named(exchange.attack.move)
        if move.effect in _FATAL_EFFECTS:
            yield _of_move(_("%(move)s can make mine faint"), move)
        elif move.effect in CALLS_A_RANDOM_MOVE - {"sleep-talk"}:
            yield _of_move(_("%(move)s can call another move"), move)
        elif exchange.is_lethal:
            if taken and slot != taken.slot and move is not duel.quick_kill:
                low, high = exchange.use.damage_range()
                facts["percent"] = move_wording.percent_span(low, high, exchange.target.stats.hp)
                yield Caution(_("%(move)s can knock mine out too: %(percent)s") % facts)
        elif not is_known and exchange.use.blows and _is_nearly_lethal(exchange):
            omitted = exchange.uncounted(exchange.turns_for_one_use).sooner
            if omitted:
                facts["names"] = omission_names(omitted)
                yield Caution(_("%(move)s may knock mine out through %(names)s") % facts)


def _is_nearly_lethal(exchange: Exchange) -> bool:
    return exchange.hp_left(critical=True) <= exchange.target.stats.hp // 4


def _of_move(message: str, move: Move) -> Caution:
    return Caution(message % _named(move), move.name_in(active_language()))


def _named(move: Move) -> dict[str, str]:
    return {"move": move.name_in(active_language())}
