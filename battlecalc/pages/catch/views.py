"""The page for catching."""

from dataclasses import replace
from typing import Any

from django.http import HttpRequest, HttpResponse

from battlecalc import labels
from battlecalc.engine.conditions import Status
from battlecalc.engine.rules.capture import SHAKE_ROLLS, Capture, Throw
from battlecalc.engine.wild.catching import BAR_PERCENTS, BallOdds, CatchEstimate, best_balls
from battlecalc.engine.wild.weakening import Caveat, WeakeningRisk
from battlecalc.pages.catch.form import CatchForm
from battlecalc.pages.fight_form.costs import light_unless_many_sets
from battlecalc.pages.fight_form.page import fight_page
from battlecalc.presenters.move_wording import why_no_damage
from battlecalc.presenters.tool_numbers import factor, try_counts, whole
from dex.lazy_translation import gettext_lazy
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web import charts
from dex.web.costs import costs
from dex.web.live import computes_only
from dex.web.numbers import chance, span
from dex.web.params import Label

_CAVEATS: dict[Caveat | None, Label] = {
    Caveat.LINGERS: gettext_lazy("Can go on hurting it, which is not counted"),
    Caveat.LOCKS_IN: gettext_lazy("Repeats by itself, which is not counted"),
    Caveat.UNPREDICTABLE: gettext_lazy("Its damage cannot be foreseen"),
    Caveat.ENDS_ENCOUNTER: gettext_lazy("Ends the encounter"),
    Caveat.WORN_DOWN: gettext_lazy("It loses HP every turn all the same"),
}


@costs(light_unless_many_sets)
@computes_only
def catching(request: HttpRequest) -> HttpResponse:
    return fight_page(request, CatchForm.for_page(request), "catch/catch", _results)


def _results(form: CatchForm) -> dict[str, Any]:
    estimate, ball = form.estimate, form.estimate.throw.ball
    *break_free, caught = estimate.shake_chances()
    ranking = estimate.ranking(form.prices)
    chosen = next((each for each in ranking if each.ball is ball), None) or estimate.with_ball(ball)
    first, last = estimate.possible_hps[0], estimate.possible_hps[-1]
    low, high = map(chance, estimate.chance_span())
    risks = form.risks()
    return {
        "throw": estimate.throw,
        "chance": caught,
        "chance_span": "" if low == high else span(low, high),
        "hp": span(first.hp, last.hp),
        "max_hp": span(first.max_hp, last.max_hp),
        "is_averaged": len(estimate.possible_hps) > 1,
        "break_free": break_free,
        "counts": try_counts(chosen.throws),
        "balls": [_ball_row(each, each is chosen) for each in ranking],
        "chart": _chart(estimate),
        "steps": _steps(estimate.throw, estimate.rules.capture(estimate.throw)),
        "without_toxic": _without_toxic(form),
        "risks": [_risk_row(each) for each in risks],
        "best_balls": best_balls(ranking),
        "weathers": _weathers_assumed(form, risks),
        "wild_ability": risks[0].exchange.target.ability if risks else None,
    }


def _weathers_assumed(form: CatchForm, risks: list[WeakeningRisk]) -> str:
    brought = (each.exchange.field.weather for each in risks if not form.inputs.weather)
    return ", ".join(str(labels.WEATHERS[each]) for each in dict.fromkeys(brought) if each)


def _ball_row(odds: BallOdds, is_chosen: bool) -> dict[str, Any]:
    cost = odds.expected_cost
    return {
        "name": odds.ball.name_in(active_language()),
        "is_chosen": is_chosen,
        "bonus": "" if odds.bonus == 1 else f"×{factor(odds.bonus)}",
        "cells": [chance(odds.chance), *try_counts(odds.throws), whole(cost) if cost else "—"],
    }


def _risk_row(risk: WeakeningRisk) -> dict[str, Any]:
    use = risk.exchange.use
    critical = use.damage_range(critical=True)
    is_unknown = risk.caveat is Caveat.UNPREDICTABLE
    verdict, tone = _verdict(risk)
    return {
        "move": risk.exchange.attack.move,
        "no_damage": "?" if is_unknown else why_no_damage(risk.exchange),
        "damage": span(*use.damage_range()),
        "critical": span(*critical) if critical != use.damage_range() else "—",
        "caveat": _CAVEATS.get(risk.caveat),
        "verdict": verdict,
        "tone": tone,
    }


def _verdict(risk: WeakeningRisk) -> tuple[str, str]:
    """A move with a caveat reads neither "Safe" nor 0%."""
    if risk.caveat is Caveat.ENDS_ENCOUNTER:
        return _("Unsafe"), "bad"
    tone = "warn" if risk.ko_chance < 0.1 else "bad"
    if risk.caveat is Caveat.UNPREDICTABLE and risk.ko_chance < 1:
        return "?", tone
    if risk.ko_chance:
        return chance(risk.ko_chance), tone
    return (_("Risky"), "warn") if risk.caveat else (_("Safe"), "good")


def _without_toxic(form: CatchForm) -> str:
    """The chance in Ruby and Sapphire, where bad poison gives no bonus."""
    if form.inputs.status is not Status.TOXIC or form.inputs.rules != "cartridge":
        return ""
    healthy = replace(form.estimate, throw=replace(form.estimate.throw, status=None))
    return chance(healthy.shake_chances()[-1])


def _chart(estimate: CatchEstimate) -> str:
    kinds = (
        (_("Asleep or frozen"), Status.SLEEP, "series-1"),
        (_("Paralysed, burned or poisoned"), Status.PARALYSIS, "series-2"),
        (_("Healthy"), None, "series-4"),
    )
    percents = BAR_PERCENTS.tolist()
    curves = [
        charts.Line(name, list(zip(percents, estimate.along_the_bar(status), strict=True)), tone)
        for name, status, tone in kinds
    ]
    top = next(each for each in (4, 8, 20, 40, 60, 100) if each / 100 >= curves[0].points[0][1])
    return charts.lines(
        _("The chance of one throw against the HP left, for each status"),
        curves,
        [(0, _("1 HP")), *((each, f"{each}%") for each in (25, 50, 75, 100))],
        [(top * part / 400, f"{top * part // 4}%") for part in range(5)],
    )


def _steps(throw: Throw, capture: Capture) -> list[tuple[str, str, str]]:
    """Each step's name, sum and result."""
    if capture.never_fails:
        return [(_("This ball never fails"), "", "100%")]
    steps = _value_steps(throw, capture)
    a, b = capture.value, capture.threshold
    if capture.is_sure:
        return [*steps, (_("The catch is sure"), f"a = {a}", "100%")]
    floors_once = capture.after_ball is None
    root = f"(16711680 / {a})^¼" if floors_once else f"⌊√⌊√⌊16711680 / {a}⌋⌋⌋"
    return [
        *steps,
        (_("Shake threshold"), f"⌊1048560 / {root}⌋", str(b)),
        (_("Four shakes"), f"({b} / {SHAKE_ROLLS})⁴", chance(capture.chance)),
    ]


def _value_steps(throw: Throw, capture: Capture) -> list[tuple[str, str, str]]:
    rate, value = str(capture.catch_rate), str(capture.value)
    ball, status = factor(capture.ball_bonus), factor(capture.status_bonus)
    hp = f"(3 × {throw.max_hp} − 2 × {throw.hp}) / (3 × {throw.max_hp})"
    own_rate = throw.species.catch_rate
    rounded = "" if own_rate == capture.catch_rate else f"⌊⌊{own_rate} × 100 / 1275⌋ × 1275 / 100⌋"
    first = (_("Catch rate"), rounded, rate)
    if capture.after_ball is None:
        product = f"⌊{rate} × {ball} × {hp} × {status} × {factor(capture.mark_bonus)}⌋"
        return [first, (_("Ball, HP, status and mark; at least 1"), product, value)]
    return [
        first,
        (_("Ball"), f"⌊{rate} × {ball}⌋", str(capture.after_ball)),
        (_("HP"), f"⌊{capture.after_ball} × {hp}⌋", str(capture.after_hp)),
        (_("Status; at least 1"), f"⌊{capture.after_hp} × {status}⌋", value),
    ]
