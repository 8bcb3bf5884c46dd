"""One cell of the grid in words: who wins the exchange, and how mine can faint."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import NamedTuple

from battlecalc.engine.analysis.dangers import dangers
from battlecalc.engine.analysis.double_target import double_target
from battlecalc.engine.analysis.duel import Duel, DuelOdds
from battlecalc.engine.analysis.duel import duel as duel_of
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.presenters import move_wording
from battlecalc.presenters.best_move import BestLine, best_line, pace
from battlecalc.presenters.dangers import danger_in_words
from battlecalc.presenters.omissions import omission_names
from dex.mechanics.conditions import Weather
from dex.mechanics.status_moves import CALLS_A_RANDOM_MOVE
from dex.records import Move
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.numbers import chance

# A cell is green only below the first chance of fainting, and red from the second.
SLIGHT_RISK = 0.01
GRAVE_RISK = 0.5
_LIKELY = 0.9

# Status moves that make their target faint, whatever its HP.
_FATAL_EFFECTS = frozenset({"destiny-bond", "perish-song"})


class Judgement(NamedTuple):
    outcome: DuelOdds
    tone: str
    verdict: str
    risk: str
    dealt: BestLine
    taken: BestLine
    cautions: list[str]
    pace: str


def judged(duel: Duel, weathers: Sequence[Weather], partners: Sequence[Duel]) -> Judgement:
    """`weathers` are those that the foe's team can bring. `partners` may be out beside the foe."""
    outcome, cautions = duel.outcome(), cautions_of(duel, weathers, partners)
    is_lethal = bool(duel.taken and duel.taken.is_lethal)
    if is_lethal or outcome.faints >= GRAVE_RISK:
        tone = "bad"
    elif cautions or outcome.faints >= SLIGHT_RISK:
        tone = "warn"
    else:
        tone = "good" if outcome.wins >= _LIKELY else "muted"
    if is_lethal:
        risk = _("One hit can knock mine out")
    elif outcome.faints:
        risk = _("Mine faints %(chance)s of the time") % {"chance": chance(outcome.faints)}
    else:
        risk = ""
    dealt, taken = best_line(duel.dealt), best_line(duel.taken)
    order = move_wording.capitalised(pace(duel.first_chance))
    return Judgement(outcome, tone, _verdict(outcome, tone), risk, dealt, taken, cautions, order)


def _verdict(outcome: DuelOdds, tone: str) -> str:
    if outcome.wins >= _LIKELY:
        return _("Wins") if tone == "good" else _("Risky win")
    if outcome.faints >= _LIKELY:
        return _("Loses")
    if outcome.wins + outcome.faints < 0.5:
        return _("Stalemate")
    return _("Likely wins") if outcome.wins > outcome.faints else _("Likely loses")


def cautions_of(duel: Duel, weathers: Sequence[Weather], partners: Sequence[Duel]) -> list[str]:
    """Every way to faint that the foe's most feared move does not show."""
    cautions = []
    if move := duel.quick_kill:
        cautions.append(_("%(move)s goes first and can knock mine out") % _named(move))
    if duel.taken and duel.taken.critical_danger:
        cautions.append(_("A critical hit can knock mine out"))
    if move := duel.retaliation:
        cautions.append(_("%(move)s returns twice the damage") % _named(move))
    cautions += _of_other_moves(duel)
    cautions += map(
        danger_in_words, dangers(duel.calculation, duel.own_moves, duel.foes_moves, weathers)
    )
    if not (duel.taken and duel.taken.is_lethal):
        pincers = (double_target(duel.foes_moves, other.foes_moves) for other in partners)
        if any(each and each.is_lethal for each in pincers):
            cautions.append(_("Two foes together can knock mine out"))
    return cautions + _of_intimidate(duel)


def _of_intimidate(now: Duel) -> list[str]:
    """A foe's Intimidate that was not applied must not leave a cell green that it would turn."""
    foe = now.calculation.b
    if foe.intimidate or foe.fighter.ability_effect != "intimidate":
        return []
    faints = duel_of(replace(now.calculation, b=replace(foe, intimidate=True))).outcome().faints
    if faints < now.outcome().faints + SLIGHT_RISK:
        return []
    return [_("After Intimidate, mine faints %(chance)s of the time") % {"chance": chance(faints)}]


def _of_other_moves(duel: Duel) -> Iterator[str]:
    taken = duel.taken
    is_known = bool(taken and (taken.is_lethal or taken.critical_danger))
    for slot, exchange in duel.foes_moves.items():
        move, facts = exchange.attack.move, _named(exchange.attack.move)
        if move.effect in _FATAL_EFFECTS:
            yield _("%(move)s can make mine faint") % facts
        elif move.effect in CALLS_A_RANDOM_MOVE - {"sleep-talk"}:
            yield _("%(move)s can call another move, which is not counted") % facts
        elif exchange.is_lethal:
            if taken and slot != taken.slot and move is not duel.quick_kill:
                low, high = exchange.use.damage_range()
                facts["percent"] = move_wording.percent_span(low, high, exchange.target.stats.hp)
                yield _("%(move)s can knock mine out too: %(percent)s") % facts
        elif not is_known and exchange.use.blows and _is_nearly_lethal(exchange):
            omitted = exchange.uncounted(exchange.turns_for_one_use).sooner
            if omitted:
                facts["names"] = omission_names(omitted)
                yield _("%(move)s may knock mine out through %(names)s") % facts


def _is_nearly_lethal(exchange: Exchange) -> bool:
    return exchange.hp_left(critical=True) <= exchange.target.stats.hp // 4


def _named(move: Move) -> dict[str, str]:
    return {"move": move.name_in(active_language())}
