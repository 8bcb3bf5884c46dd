"""The calculator's results: both directions, who moves first, and the chosen move."""

from msgspec import Struct

from battlecalc.engine.analysis.speed_order import SpeedOrder, speed_order
from battlecalc.engine.calculation import Calculation, Side
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.pokemon import white_herb_acts
from battlecalc.pages.calc.detail import Detail, detail
from battlecalc.pages.calc.strongest import MovesBothWays
from battlecalc.pages.calc.summary import hit_count
from battlecalc.presenters import move_wording
from battlecalc.presenters.trainers_choice import TrainersChoice
from dex.catalog import Catalog
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.charts import Bar
from dex.web.macros import macros
from dex.web.numbers import chance, span


class MoveRow(Struct, frozen=True):
    name: str
    badge: str  # Its type's.
    tags: str  # Effectiveness, hits, priority and accuracy.
    picked: str  # The chance that a trainer picks it.
    damage: str  # Or why there is none.
    percent: str = ""
    bar: Bar = ()
    odds: move_wording.Odds = move_wording.Odds("")
    tone: str = ""  # "kills" or "may-kill", which is with a critical hit.
    warning: str = ""


class Direction(Struct, frozen=True):
    side: str
    title: str
    hp: str
    rows: dict[str, MoveRow]  # By side and slot, such as "a1".
    headline: MoveRow | None  # The chosen move if it is this side's, or else the strongest.


class Results(Struct, frozen=True):
    order: str
    directions: list[Direction]
    chosen: str  # Empty if neither side has a move.
    detail: Detail | None

    @property
    def uncounted(self) -> str:
        """All that the starred rows leave out, said once."""
        lists = (row.odds.uncounted for each in self.directions for row in each.rows.values())
        return ", ".join(dict.fromkeys(name for each in lists if each for name in each.split(", ")))


def calculator_results(
    calculation: Calculation, moves: MovesBothWays, critical: bool, trainer: TrainersChoice
) -> Results:
    own, foes, leading, chosen = moves
    by_side = {"a": own, "b": foes}
    sides = {"a": (calculation.a, calculation.b), "b": (calculation.b, calculation.a)}
    running = speed_order(calculation.rules, *calculation.fighters(), calculation.field)
    order = _order(calculation, running)
    if any(each.attack.move.priority for each in (*own.values(), *foes.values())):
        order += " " + _("A move’s priority comes before Speed.")

    directions, shown = [], None
    for side, slots in by_side.items():
        rows = {}
        for slot, exchange in slots.items():
            if f"{side}{slot}" == chosen:
                shown = detail(exchange, *sides[side], critical)
                own_race, replies = (running, foes) if side == "a" else (running.reversed(), own)
                shown.notes.extend(_priority_notes(exchange, replies, own_race))
                shown.notes.extend(_white_herb_notes(calculation))
                odds = shown.damage.odds if shown.damage else move_wording.Odds("")
            else:
                odds = move_wording.brief_odds(exchange)
            picked = trainer.by_slot.get(slot, "") if side == "b" else ""
            rows[f"{side}{slot}"] = _move_row(exchange, odds, picked)
        headline = rows.get(chosen) if side == "a" else None
        headline = headline or rows.get(leading.get(side, ""))
        directions.append(Direction(side, *_heading(*sides[side]), rows, headline))
    return Results(order, directions, chosen, shown)


def _move_row(exchange: Exchange, odds: move_wording.Odds, picked: str) -> MoveRow:
    use, move, strike = exchange.use, exchange.attack.move, exchange.use.hit.strike
    language = active_language()
    name = move.name_in(language)
    if strike.move is not move:
        name += f" → {strike.move.name_in(language)}"
    badge = _type_badge(exchange.field.catalog, strike.type, language)
    if why := move_wording.why_no_damage(exchange):
        return MoveRow(name, badge, _tags(exchange), picked, why)

    low, high = use.damage_range()
    tone = warning = ""
    if exchange.is_lethal:
        tone = "kills"
    elif exchange.critical_danger:
        tone, warning = "may-kill", _("a crit can KO")
    damage = _("%(range)s HP") % {"range": span(low, high)}
    percent = move_wording.percent_span(low, high, exchange.target.stats.hp)
    bar = move_wording.damage_bar(exchange)
    return MoveRow(name, badge, _tags(exchange), picked, damage, percent, bar, odds, tone, warning)


def _type_badge(catalog: Catalog, slug: str | None, language: str) -> str:
    def draw() -> str:
        html: str = macros("ui/parts.jinja").type_badge(catalog, slug)
        return html

    return catalog.memo(("type badge", slug, language), draw)


def _tags(exchange: Exchange) -> str:
    use, move = exchange.use, exchange.attack.move
    tags = []
    if use.hit.by_formula and (multiplier := move_wording.effectiveness(use.hit.effectiveness)):
        tags.append(multiplier)
    if len(use.blows) > 1:
        tags.append(hit_count(exchange))
    if move.priority:
        tags.append(_("priority %(priority)s") % {"priority": f"{move.priority:+}"})
    aims = use.hit.strike.power or (move.accuracy and use.hit.effectiveness)
    if aims and not use.hit.block and use.hit_chance < 1:
        # Accuracy is a whole percentage in every rule set.
        tags.append(_("%(chance)s accurate") % {"chance": f"{use.hit_chance:.0%}"})
    return " · ".join(tags)


def _heading(user: Side, target: Side) -> tuple[str, str]:
    names = (move_wording.pokemon_name(side.pokemon) for side in (user, target))
    hp = _("%(hp)s / %(max)s HP") % {"hp": target.fighter.hp, "max": target.fighter.stats.hp}
    return " → ".join(names), hp


def _order(calculation: Calculation, running: SpeedOrder) -> str:
    first = calculation.a
    if running.first_chance() < 0.5:
        first, running = calculation.b, running.reversed()
    share = running.first_chance()
    facts = {
        "name": move_wording.pokemon_name(first.pokemon),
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


def _priority_notes(
    exchange: Exchange, replies: dict[int, Exchange], running: SpeedOrder
) -> list[str]:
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
