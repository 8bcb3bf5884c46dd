"""The calculator's results: both directions, who moves first, and the chosen move."""

from typing import NamedTuple

from battlecalc import labels
from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.exchange import Exchange, exchanges
from battlecalc.engine.order import Race, race
from battlecalc.engine.pokemon import white_herb_acts
from battlecalc.engine.rules import CARTRIDGE, LIMBO, RuleSet
from battlecalc.pages.calc.detail import Detail, detail
from battlecalc.pages.calc.summary import hit_count
from battlecalc.pages.shared import wording
from dex.web.charts import Segment
from dex.web.language import active_language
from dex.web.language import gettext as _
from dex.web.numbers import chance, span

_COMPARED_WITH = {CARTRIDGE: LIMBO, LIMBO: CARTRIDGE}


class MoveRow(NamedTuple):
    name: str
    type: str | None
    tags: str  # Effectiveness, hits and priority.
    damage: str  # Or why there is none.
    luck: str
    percent: str = ""
    bar: tuple[Segment, ...] = ()
    odds: wording.Odds = wording.Odds("")
    danger: bool = False


class Direction(NamedTuple):
    side: str
    title: str
    hp: str
    rows: dict[str, MoveRow]  # By side and slot, such as "a1".
    warning: str


class OtherRules(NamedTuple):
    slug: str
    line: str


class Results(NamedTuple):
    order: str
    directions: list[Direction]
    chosen: str  # Empty if neither side has a move.
    chosen_row: MoveRow | None
    detail: Detail | None
    other_rules: OtherRules | None


def calculator_results(calculation: Calculation, show: str, critical: bool) -> Results:
    by_side = dict(zip("ab", exchanges(calculation), strict=True))
    by_key = {f"{side}{slot}": each for side in "ab" for slot, each in by_side[side].items()}
    chosen = show if show in by_key else next(iter(by_key), "")
    sides = {"a": (calculation.a, calculation.b), "b": (calculation.b, calculation.a)}
    running = race(calculation.rules, *calculation.fighters(), calculation.field)
    order = _order(calculation, running)
    if any(each.attack.move.priority for each in by_key.values()):
        order += " " + _("A move’s priority comes before Speed.")

    rows, shown = {}, None
    for key, exchange in by_key.items():
        if key == chosen:
            shown = detail(exchange, *sides[key[0]], critical)
            own_race, foe = (running, "b") if key[0] == "a" else (running.reversed(), "a")
            shown.notes.extend(_priority_notes(exchange, by_side[foe], own_race))
            shown.notes.extend(_white_herb_notes(calculation))
            odds = wording.odds(exchange, shown.damage.verdict if shown.damage else None)
        else:
            odds = wording.brief_odds(exchange)
        rows[key] = _move_row(exchange, odds)

    directions = [
        _direction(side, *sides[side], {key: row for key, row in rows.items() if key[0] == side})
        for side in "ab"
    ]
    chosen_first = [by_key[key] for key in sorted(by_key, key=lambda key: key != chosen)]
    other = _COMPARED_WITH.get(calculation.rules)
    line = _difference(chosen_first, other) if other else ""
    other_rules = OtherRules(other.slug, line) if other and line else None
    return Results(order, directions, chosen, rows.get(chosen), shown, other_rules)


def _move_row(exchange: Exchange, odds: wording.Odds) -> MoveRow:
    use, move, strike = exchange.use, exchange.attack.move, exchange.use.hit.strike
    language = active_language()
    name = move.name_in(language)
    if strike.move is not move:
        name += f" → {strike.move.name_in(language)}"
    nothing_to_hit = use.hit.block or not (
        strike.power or (move.accuracy and use.hit.effectiveness)
    )
    # Accuracy is a whole percentage in every rule set.
    luck = "" if nothing_to_hit else _("hits %(chance)s") % {"chance": f"{use.hit_chance:.0%}"}
    if why := wording.why_no_damage(exchange):
        return MoveRow(name, strike.type, _tags(exchange), why, luck)

    low, high = use.damage_range()
    if use.hit.critical_chance:
        critical = _("crit %(range)s") % {"range": span(*use.damage_range(critical=True))}
        luck = f"{critical} · {luck}"
    return MoveRow(
        name=name,
        type=strike.type,
        tags=_tags(exchange),
        damage=span(low, high),
        luck=luck,
        percent=wording.percent_span(low, high, exchange.target.stats.hp),
        bar=wording.hp_bar(exchange.target, low, high),
        odds=odds,
        danger=exchange.critical_danger,
    )


def _tags(exchange: Exchange) -> str:
    use, priority = exchange.use, exchange.attack.move.priority
    tags = []
    if use.hit.by_formula and (multiplier := wording.effectiveness(use.hit.effectiveness)):
        tags.append(multiplier)
    if len(use.blows) > 1:
        tags.append(hit_count(exchange))
    if priority:
        tags.append(_("priority %(priority)s") % {"priority": f"{priority:+}"})
    return " · ".join(tags)


def _direction(side: str, user: Side, target: Side, rows: dict[str, MoveRow]) -> Direction:
    name = wording.pokemon_name(target.pokemon)
    warning = ""
    if dangerous := [row.name for row in rows.values() if row.danger]:
        message = _("A critical hit can knock out %(name)s where a normal one cannot: %(moves)s.")
        warning = message % {"name": name, "moves": ", ".join(dangerous)}
    hp = _("%(hp)s / %(max)s HP") % {"hp": target.fighter.hp, "max": target.fighter.stats.hp}
    return Direction(side, f"{wording.pokemon_name(user.pokemon)} → {name}", hp, rows, warning)


def _order(calculation: Calculation, running: Race) -> str:
    first = calculation.a
    if running.first_chance() < 0.5:
        first, running = calculation.b, running.reversed()
    share = running.first_chance()
    facts = {
        "name": wording.pokemon_name(first.pokemon),
        "speed": running.one.speed,
        "other": running.other.speed,
        "chance": chance(share),
    }
    if share == 1:
        return _("%(name)s moves first: Speed %(speed)s against %(other)s.") % facts
    if share == 0.5:
        return _("Speed tie at %(speed)s: each moves first half of the time.") % facts
    return (
        _(
            "With Quick Claw, %(name)s moves first %(chance)s of the time: "
            "Speed %(speed)s against %(other)s."
        )
        % facts
    )


def _white_herb_notes(calculation: Calculation) -> list[str]:
    language = active_language()
    return [
        _("%(name)s’s %(item)s undoes its lowered stages, and is used up.")
        % {"name": fighter.species.name_in(language), "item": fighter.item.name_in(language)}
        for fighter in calculation.intimidated()
        if white_herb_acts(fighter)
    ]


def _priority_notes(exchange: Exchange, replies: dict[int, Exchange], running: Race) -> list[str]:
    """Where priority, and not Speed, decides between the chosen move and the foe's."""
    own = exchange.attack.move.priority
    notes = []
    for outcome, message in (
        (1, _("By priority it goes before %(moves)s.")),
        (0, _("By priority it goes after %(moves)s.")),
    ):
        moves = [
            move.name_in(active_language())
            for move in (reply.attack.move for reply in replies.values())
            if move.priority != own and running.first_chance(own, move.priority) == outcome
        ]
        if moves:
            notes.append(message % {"moves": ", ".join(moves)})
    return notes


def _difference(ordered: list[Exchange], other: RuleSet) -> str:
    """A line about the first move for which the other rule set gives other numbers."""
    twins = []
    for each in ordered:
        twin = Exchange.of(other, each.field, each.user, each.target, each.attack)
        twins.append(twin)
        if _numbers(twin) != _numbers(each):
            return _says(each, twin)
    differing = (pair for pair in zip(ordered, twins, strict=True) if _odds_differ(*pair))
    return next((_says(*pair) for pair in differing), "")


def _numbers(exchange: Exchange) -> tuple[object, ...]:
    hit = exchange.use.hit
    return hit.rolls, hit.critical_rolls, hit.critical_chance, exchange.use.hit_chance


def _odds_differ(one: Exchange, twin: Exchange) -> bool:
    target = one.target
    may_differ = target.item_effect or target.status or target.seeded or one.field.weather
    return bool(may_differ) and one.verdict() != twin.verdict()


def _says(exchange: Exchange, twin: Exchange) -> str:
    facts = {
        "rules": labels.RULE_NAMES[twin.rules.slug],
        "move": exchange.attack.move.name_in(active_language()),
        "range": span(*twin.use.damage_range()),
    }
    if twin.use.damage_range() != exchange.use.damage_range():
        return _("Under %(rules)s rules, %(move)s does %(range)s.") % facts
    return _("Under %(rules)s rules, some of the numbers for %(move)s differ.") % facts
