"""All that the calculator shows of the chosen move."""

from typing import Any

from battlecalc.engine.calculation import Side
from battlecalc.engine.damage import aftermath
from battlecalc.engine.exchange import Exchange
from battlecalc.engine.odds.knockout import Verdict, verdict_from
from battlecalc.pages.calc import markup
from battlecalc.pages.calc.counted import counted
from battlecalc.pages.calc.steps import step_rows
from battlecalc.pages.calc.summary import summary
from battlecalc.pages.shared import wording
from dex.mechanics.abilities import WEATHER_CANCELLERS
from dex.mechanics.end_of_turn import share
from dex.web.language import active_language
from dex.web.language import gettext as _
from dex.web.numbers import chance, span


def detail(
    exchange: Exchange, user: Side, target: Side, critical: bool
) -> tuple[dict[str, Any], Verdict | None]:
    """The template's context, and the verdict that its odds give."""
    hit = exchange.use.hit
    steps = exchange.steps()
    shown: dict[str, Any] = {
        "name": hit.strike.move.name_in(active_language()),
        "slug": hit.strike.move.slug,
        "notes": _notes(exchange),
    }
    if result := wording.why_no_damage(exchange):
        return shown | {"summary": summary(exchange, user, target, steps, result)}, None

    on_rolls, with_everything = exchange.odds_worth_telling()
    verdict = verdict_from(on_rolls, with_everything)
    low, high = exchange.use.damage_range()
    percents = wording.percent_span(low, high, exchange.target.stats.hp)
    result = f"{span(low, high)} ({percents})".replace("–", "-")
    intimidated = exchange.user.stages != user.fighter.stages
    explained = exchange.steps(critical=True) if critical and hit.critical_chance else steps
    shown |= {
        "summary": summary(
            exchange, user, target, steps, f"{result} -- {wording.on_rolls(exchange, verdict)}"
        ),
        "odds": wording.odds_sentence(exchange, verdict, with_everything[-1]),
        "odds_table": markup.odds_table(on_rolls, with_everything),
        "counted": ", ".join(counted(exchange)),
        "rolls": markup.roll_list(hit.rolls, exchange.target.hp),
        "critical_rolls": markup.roll_list(hit.critical_rolls, exchange.target.hp)
        if hit.critical_chance
        else "",
        "critical_chance": chance(hit.critical_chance),
        "steps": markup.step_table(step_rows(exchange, explained, intimidated)),
    }
    return shown, verdict


def _notes(exchange: Exchange) -> list[str]:
    notes = _aftermath(exchange) if exchange.use.blows else []
    use, language = exchange.use, active_language()
    if len(use.blows) > 1 or (use.blows and len(use.blows[0].outcomes) > 1):
        notes.append(
            _(
                "The range covers every outcome. "
                "The rolls and steps are for one hit, the first or likeliest."
            )
        )
    if use.heal_chance:
        healing = {"chance": chance(use.heal_chance), "hp": share(exchange.target.stats.hp, 4)}
        notes.append(
            _("%(chance)s of the time it heals the target by %(hp)s HP instead.") % healing
        )
    if use.hit.strike.move.effect == "false-swipe":
        notes.append(_("It always leaves 1 HP."))
    for fighter in (exchange.user, exchange.target):
        if fighter.ability_effect == "forecast":
            type_name = exchange.field.catalog.types[fighter.types[0]].name_in(language)
            notes.append(_("Forecast makes it %(type)s type.") % {"type": type_name})
        elif exchange.field.weather and fighter.ability_effect in WEATHER_CANCELLERS:
            ability = fighter.ability.name_in(language)
            notes.append(_("%(ability)s cancels the weather.") % {"ability": ability})
    return notes


def _aftermath(exchange: Exchange) -> list[str]:
    user, target = exchange.user, exchange.target
    effect = exchange.use.hit.strike.move.effect
    damages = exchange.use.damage_range()
    taken = [min(damage, target.hp) for damage in damages]
    recoil = [aftermath.recoil(effect, user.ability_effect, each) for each in taken]
    drain = [aftermath.drain(effect, each) for each in taken]

    def amount(low: int, high: int) -> dict[str, str]:
        return {"hp": span(low, high), "percent": wording.percent_span(low, high, user.stats.hp)}

    notes = []
    if recoil[1]:
        notes.append(_("Recoil: %(hp)s HP (%(percent)s).") % amount(*recoil))
    if drain[1] and aftermath.oozes(effect, target.ability_effect):
        notes.append(
            _("Liquid Ooze turns the drain into a loss of %(hp)s HP (%(percent)s).")
            % amount(*drain)
        )
    elif drain[1]:
        notes.append(_("Drain: restores %(hp)s HP (%(percent)s).") % amount(*drain))
    if effect == "crash-on-miss":
        crash = [
            exchange.rules.crash_damage(each, user.stats.hp, target.stats.hp) for each in damages
        ]
        notes.append(_("A miss costs %(hp)s HP (%(percent)s).") % amount(*crash))
    if user.item_effect == "shell-bell" and taken[1]:
        healed = [share(each, user.item.amount or 1) for each in taken]
        notes.append(_("Shell Bell restores %(hp)s HP (%(percent)s).") % amount(*healed))
    return notes
