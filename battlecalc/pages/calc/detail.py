"""All that the calculator shows of the chosen move."""

from msgspec import Struct

from battlecalc.engine.calculation import Side
from battlecalc.engine.damage import aftermath
from battlecalc.engine.damage.trace import Step
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.odds.knockout import verdict_from
from battlecalc.pages.calc.counted import counted
from battlecalc.pages.calc.steps import StepRow, step_rows
from battlecalc.pages.calc.summary import summary
from battlecalc.presenters import move_wording
from battlecalc.presenters.omissions import omission_names
from dex.mechanics.abilities import WEATHER_CANCELLERS
from dex.mechanics.end_of_turn import share
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.numbers import chance, span


class TurnOdds(Struct, frozen=True):
    turn: int
    on_rolls: float
    with_everything: float
    exchange: Exchange

    def in_words(self, probability: float) -> str:
        if 0 < probability < 1:
            return chance(probability)
        return move_wording.hedged(probability, self.exchange.uncounted(self.turn))


class DamageDetail(Struct, frozen=True):
    odds: move_wording.Odds
    sentence: str  # The odds in full.
    turns: list[TurnOdds]  # From the first turn with a chance.
    counted: str
    uncounted: str
    target_hp: int
    rolls: tuple[int, ...]
    critical_rolls: tuple[int, ...]  # Empty for a move that cannot land a critical hit.
    critical_chance: float
    steps: list[StepRow]


class Detail(Struct, frozen=True):
    name: str
    slug: str
    summary: str
    notes: list[str]
    damage: DamageDetail | None


def detail(exchange: Exchange, user: Side, target: Side, critical: bool) -> Detail:
    """With `critical`, the steps are those of a critical hit."""
    move, steps = exchange.use.hit.strike.move, exchange.steps()
    damage, result = None, move_wording.why_no_damage(exchange)
    if not result:
        is_critical = critical and exchange.use.hit.critical_chance
        damage = _damage(exchange, user, exchange.steps(critical=True) if is_critical else steps)
        low, high = exchange.use.damage_range()
        percents = move_wording.percent_span(low, high, exchange.target.stats.hp)
        # Players paste this line into forums, where plain hyphens are the custom.
        numbers = f"{span(low, high)} ({percents})".replace("–", "-")
        odds = damage.odds
        result = f"{numbers} -- {odds.on_rolls}"
        if odds.uncounted:
            result += " (" + _("not counted: %(names)s") % {"names": odds.uncounted} + ")"
    line = summary(exchange, user, target, steps, result)
    return Detail(move.name_in(active_language()), move.slug, line, _notes(exchange), damage)


def _damage(exchange: Exchange, user: Side, steps: list[Step]) -> DamageDetail:
    hit = exchange.use.hit
    on_rolls, with_everything = exchange.chances_until_certain()
    verdict = verdict_from(on_rolls, with_everything)
    by_turn = enumerate(zip(on_rolls, with_everything, strict=True), 1)
    turns = [TurnOdds(turn, *chances, exchange) for turn, chances in by_turn if any(chances)]
    omitted = exchange.uncounted(len(on_rolls))
    if on_rolls[0] == with_everything[0] == 1:
        omitted = move_wording.uncounted_by(exchange, verdict)
    intimidated = exchange.user.stages.atk < user.fighter.stages.atk
    odds = move_wording.odds(exchange, verdict)
    overall = verdict.with_everything if verdict else with_everything[-1]
    sentence = _("%(on_rolls)s on rolls; %(chance)s with misses and critical hits") % {
        "on_rolls": odds.on_rolls,
        "chance": move_wording.hedged(overall, move_wording.uncounted_by(exchange, verdict)),
    }
    return DamageDetail(
        odds=odds,
        sentence=move_wording.capitalised(sentence),
        turns=turns,
        counted=", ".join(counted(exchange)),
        uncounted=omission_names(omitted.all),
        target_hp=exchange.target.hp,
        rolls=hit.rolls,
        critical_rolls=hit.critical_rolls if hit.critical_chance else (),
        critical_chance=hit.critical_chance,
        steps=step_rows(exchange, steps, intimidated),
    )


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
    if use.blows and use.hit.critical_chance:
        facts = {
            "chance": chance(use.hit.critical_chance),
            "range": span(*use.damage_range(critical=True)),
        }
        notes.append(_("If it is critical (%(chance)s), it does %(range)s HP.") % facts)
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
        return {
            "hp": span(low, high),
            "percent": move_wording.percent_span(low, high, user.stats.hp),
        }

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
