"""What I can choose now and what the foe will, each with the numbers that bear on it."""

from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.risk import Risk, risks
from battlecalc.engine.analysis.simulate import human_position
from battlecalc.engine.battle import bag, choices, replacements, targets
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents import foresight
from battlecalc.engine.opponents.cartridge.reasons import Reason
from battlecalc.engine.rules.capture import is_ball
from battlecalc.presenters.move_previews import MovePreview, preview_move, worst_hit
from battlecalc.presenters.narration import Narrator
from dex.translation import gettext as _


@dataclass
class Option:
    """A choice that is not a move."""

    choice: str
    kind: str
    name: str
    member: int | None = None  # from 1
    left: int | None = None  # in the bag
    chance: float | None = None  # of a catch or an escape
    worst_hit: int | None = None  # for a switch: the most that one move would take, if not critical


class FoeForecast(NamedTuple):
    member: Member
    moves: list[tuple[MovePreview, list[Reason]]]
    others: list[tuple[str, float, list[Reason]]]  # a switch or an item: its name, and its chance


class Decision:
    """For the position of mine that chooses next. It is empty if there is none."""

    def __init__(self, battle: Battle) -> None:
        self.battle, self.narrator = battle, Narrator(battle)
        self.position = human_position(battle)
        self.legal = [] if self.position is None else choices.legal(battle, self.position)
        self.member = battle.battlers[self.position or 0]
        self.is_for_a_move = bool(self.legal) and not battle.replacing

    @cached_property
    def risks(self) -> dict[str, Risk]:
        """By the choice's name."""
        if self.position is None:
            return {}
        found = risks(self.battle, self.position, self.legal, budget.RISKS_ON_A_PAGE)
        return {choice.name: risk for choice, risk in found.items()}

    def moves(self) -> list[MovePreview]:
        """In a double battle, one for each target that a move may have."""
        battle, user, found = self.battle, self.member, []
        if not self.is_for_a_move:
            return []
        for place, slot in enumerate(user.slots):
            for letter in choices.target_letters(battle, user, slot.move):
                choice = Choice("move", place, target=letter)
                target = (
                    battle.battlers[targets.lettered(user, letter)] if letter else battle.foe(user)
                )
                found.append(preview_move(battle, user, target, slot.move, slot))
                found[-1].name = self.narrator.choice(user, choice)
                found[-1].choice = choice.name if choice in self.legal else None
                found[-1].barred_by = self.narrator.subject(
                    choices.why_unusable(battle, user, slot)
                )
        if choices.STRUGGLE in self.legal:
            found.append(
                preview_move(battle, user, battle.foe(user), choices.struggle(battle), None)
            )
            found[-1].choice = choices.STRUGGLE.name
        return found

    def others(self) -> list[Option]:
        return [
            self._option(each)
            for each in self.legal
            if each.kind in ("stay", "switch", "item", "flee")
        ]

    def foes(self) -> list[FoeForecast]:
        """Their moves are shown against the one that chooses now."""
        if not self.is_for_a_move:
            return []
        return [self._foes_plan(intent) for intent in foresight.intents(self.battle)]

    def _foes_plan(self, intent: foresight.Intent) -> FoeForecast:
        battle, foe, moves = self.battle, intent.member, []
        going_on = foe.volatile.locked
        for place, slot in enumerate(foe.slots):
            found = preview_move(battle, foe, self.member, slot.move, slot)
            found.chance = 1.0 if slot.move is going_on else intent.chance_of("move", place)
            bar = f"move:{going_on.slug}" if going_on else choices.why_unusable(battle, foe, slot)
            found.barred_by = "" if slot.move is going_on else self.narrator.subject(bar)
            own = [each for each in intent.reasons if each.kind == "move" and each.slot == place]
            likeliest = max(own, key=lambda each: intent.chances.get(each, 0), default=None)
            moves.append((found, intent.reasons[likeliest] if likeliest else []))
        if struggling := intent.chance_of("struggle"):
            moves.append(
                (preview_move(battle, foe, self.member, choices.struggle(battle), None), [])
            )
            moves[-1][0].chance = struggling
        others = [
            (self.narrator.choice(foe, choice), chance, intent.reasons.get(choice, []))
            for choice, chance in intent.chances.items()
            if choice.kind in ("switch", "item", "flee")
        ]
        return FoeForecast(foe, moves, others)

    def _free_switch_option(self, choice: Choice) -> Option:
        """The worst hit is that of the foe that is about to come in."""
        ahead = replacements.with_next_foe_in(self.battle)
        place = self.member.place if choice.kind == "stay" else choice.member
        name = self.narrator.choice(self.member, choice)
        worst = worst_hit(ahead, ahead.sides[0].team[place])
        return Option(choice.name, choice.kind, name, place + 1, worst_hit=worst)

    def _option(self, choice: Choice) -> Option:
        battle, side = self.battle, self.battle.sides[self.member.side]
        if choice.kind == "flee":
            chance = bag.escape_odds(battle, self.member).chance
            return Option(choice.name, "flee", _("Flee"), chance=chance)
        if battle.offers_free_switch:
            return self._free_switch_option(choice)
        if choice.kind == "switch":
            worst, name = (
                worst_hit(battle, side.team[choice.member]),
                self.narrator.names[0][choice.member],
            )
            return Option(choice.name, "switch", name, choice.member + 1, worst_hit=worst)
        item, left = battle.arena.catalog.items[choice.item], side.bag[choice.item]
        title = self.narrator.choice(self.member, choice)
        if is_ball(item):
            chance = bag.capture_odds(battle, item).chance
            return Option(choice.name, "ball", title, left=left, chance=chance)
        return Option(choice.name, "item", title, choice.member + 1, left)
