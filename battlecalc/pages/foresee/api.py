"""`GET` or `POST /api/v1/foresee`."""

from typing import TypedDict

from battlecalc.engine.battle import targets
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents import foresight
from battlecalc.engine.opponents.foresight import Intent
from battlecalc.pages.fight_form.costs import light_unless_many_sets
from battlecalc.pages.foresee.form import ForeseeForm
from dex.records import Move
from dex.translation import gettext as _
from dex.web.api import api
from dex.web.costs import costs


class ReasonReply(TypedDict):
    why: str
    points: int  # 0 for a switch or an item
    chance: float  # that it applies
    target: str  # "a", "b" or "p" for a move that is aimed in a double battle; else empty


class MoveReply(TypedDict):
    move: str
    chance: float
    targets: dict[str, float]  # all 0 for a move that is not aimed
    reasons: list[ReasonReply]


class OtherChoiceReply(TypedDict):
    choice: str  # such as "switch:3", "item:potion:1:1" or "struggle"
    chance: float
    reasons: list[ReasonReply]


class FoeReply(TypedDict):
    slot: int
    switch: float
    item: float
    moves: list[MoveReply]
    others: list[OtherChoiceReply]


class NextReply(TypedDict):
    move: str
    slot: int | None
    chance: float  # below 1 only in a double battle, where it thinks of either of side a's


class ForeseeReply(TypedDict):
    foes: list[FoeReply]
    foes_with_quick_claw: list[FoeReply] | None
    next: list[NextReply]
    warnings: list[str]


@costs(light_unless_many_sets)
@api(ForeseeForm, methods=("GET", "POST"))
def foresee(form: ForeseeForm) -> ForeseeReply:
    """The exact chance of each of side b's choices now, and who comes in after a knock-out.

    A trainer knows before it chooses whether a Quick Claw will go off. `foes` counts that roll.
    Where it sways the choice, `foes_with_quick_claw` repeats `foes`, and otherwise it is null.
    """
    battle, warnings = form.now, form.warnings + form.notes
    idle = overall = foresight.intents(battle)
    if foresight.has_claws(battle):
        idle = foresight.intents(foresight.with_claws_idle(battle))
    claws_matter = any(not one.is_like(other) for one, other in zip(idle, overall, strict=True))
    if claws_matter:
        warnings.append(_("On a turn when a Quick Claw goes off, it chooses otherwise."))
    return ForeseeReply(
        foes=list(map(_foe, overall)),
        foes_with_quick_claw=list(map(_foe, overall)) if claws_matter else None,
        next=[_next(battle, slot.move) for slot in battle.battlers[0].slots],
        warnings=warnings,
    )


def _foe(intent: Intent) -> FoeReply:
    return FoeReply(
        slot=intent.member.place + 1,
        switch=intent.chance_of("switch"),
        item=intent.chance_of("item"),
        moves=[_move(intent, place) for place in range(len(intent.member.slots))],
        others=[
            OtherChoiceReply(choice=choice.name, chance=chance, reasons=_reasons(intent, choice))
            for choice, chance in intent.chances.items()
            if choice.kind != "move"
        ],
    )


def _move(intent: Intent, place: int) -> MoveReply:
    move = intent.member.slots[place].move
    aims = dict.fromkeys("abp", 0.0)
    for choice, chance in intent.chances.items():
        if (
            choice.kind == "move"
            and choice.slot == place
            and targets.takes_a_target(intent.member, move)
        ):
            aims[choice.target or "a"] += chance
    weighed = (each for each in intent.reasons if each.kind == "move" and each.slot == place)
    return MoveReply(
        move=move.slug,
        chance=intent.chance_of("move", place),
        targets=aims,
        reasons=[reason for choice in weighed for reason in _reasons(intent, choice)],
    )


def _reasons(intent: Intent, choice: Choice) -> list[ReasonReply]:
    return [
        ReasonReply(
            why=_(each.sentence), points=each.points, chance=each.chance, target=choice.target
        )
        for each in intent.reasons.get(choice, ())
    ]


def _next(battle: Battle, move: Move) -> NextReply:
    likeliest = foresight.successors(battle, move)[:1] if move.power else []
    if not likeliest:
        return NextReply(move=move.slug, slot=None, chance=1)
    return NextReply(move=move.slug, slot=likeliest[0].member.place + 1, chance=likeliest[0].chance)
