"""What I can choose now and what the foe will, each with the numbers that bear on it."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import NamedTuple

from battlecalc.engine.analysis import budget, hp_ranges
from battlecalc.engine.analysis.risk import Risk, risks
from battlecalc.engine.analysis.simulate import human_position
from battlecalc.engine.battle import bag, choices, replacements, targets, turn
from battlecalc.engine.battle.member import Member, Slot
from battlecalc.engine.battle.players import Choice, TargetLetter
from battlecalc.engine.battle.state import UNSEEN_AIM, Battle
from battlecalc.engine.opponents import foresight
from battlecalc.engine.opponents.cartridge.reasons import Reason
from battlecalc.engine.rules.capture import is_ball
from battlecalc.presenters.move_previews import MovePreview, preview_on_each, worst_hit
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

    @property
    def shows_risks(self) -> bool:
        """A replacement's 0% would read as safe, though the foe has yet to move against it."""
        return self.is_for_a_move or any(
            each.lose or each.knock_out for each in self.risks.values()
        )

    def moves(self) -> list[MovePreview]:
        """In a double battle, one for each target that a move may have."""
        battle, user, found = self.battle, self.member, []
        if not self.is_for_a_move:
            return []
        for place, slot in enumerate(user.slots):
            for letter in choices.target_letters(battle, user, slot.move):
                choice = Choice("move", place, target=letter)
                found.append(self._preview(user, slot, {letter: 1.0}))
                found[-1].name = self.narrator.choice(user, choice)
                found[-1].choice = choice.name if choice in self.legal else None
                found[-1].barred_by = self.narrator.subject(
                    choices.why_unusable(battle, user, slot)
                )
        if choices.STRUGGLE in self.legal:
            found.append(self._preview(user, None, {"": 1.0}))
            found[-1].choice = choices.STRUGGLE.name
        return found

    def others(self) -> list[Option]:
        return [
            self._option(each)
            for each in self.legal
            if each.kind in ("stay", "switch", "item", "flee")
        ]

    def foes(self) -> list[FoeForecast]:
        if not self.is_for_a_move:
            return []
        return [self._foes_plan(intent) for intent in hp_ranges.intents(self.battle)]

    @property
    def first_choice(self) -> str:
        """In a double battle, the choice that can still be taken back, in words."""
        choice, user = self.battle.positions[0].choice, self.battle.battlers[0]
        if not (choice and turn.may_take_back(self.battle)):
            return ""
        return f"{self.narrator.names[0][user.place]}: {self.narrator.choice(user, choice)}"

    def _preview(
        self, user: Member, slot: Slot | None, aims: Mapping[TargetLetter, float]
    ) -> MovePreview:
        """With no slot, it is of Struggle. `aims` has the chance of each target being chosen."""
        battle = self.battle
        move = slot.move if slot else choices.struggle(battle)
        chances: dict[int, float] = defaultdict(float)
        for letter, chance in aims.items() if battle.arena.doubles else ():
            for position, share in targets.foreseen(battle, user, move, letter).items():
                chances[position] += chance * share
        return preview_on_each(battle, user, move, slot, chances)

    def _aims(self, intent: foresight.Intent, place: int) -> dict[TargetLetter, float]:
        """A move that the foe will not pick is shown against all of mine."""
        foe = intent.member
        if foe.slots[place].move is foe.volatile.locked:
            aim = self.battle.positions[foe.position].aim
            aimed_at = self.battle.battlers[aim]
            is_seen = aim != UNSEEN_AIM and aimed_at.hp
            is_aimed = is_seen and targets.takes_a_target(foe, foe.slots[place].move)
            return {targets.letter_for(foe, aimed_at) if is_aimed else "": 1.0}
        picks = intent.chances.items()
        aims = {
            each.target: p for each, p in picks if (each.kind, each.slot) == ("move", place) and p
        }
        return aims or {"": 0.0}

    def _foes_plan(self, intent: foresight.Intent) -> FoeForecast:
        battle, foe, moves = self.battle, intent.member, []
        going_on = foe.volatile.locked
        for place, slot in enumerate(foe.slots):
            found = self._preview(foe, slot, self._aims(intent, place))
            found.chance = 1.0 if slot.move is going_on else intent.chance_of("move", place)
            bar = f"move:{going_on.slug}" if going_on else choices.why_unusable(battle, foe, slot)
            found.barred_by = "" if slot.move is going_on else self.narrator.subject(bar)
            own = [each for each in intent.reasons if each.kind == "move" and each.slot == place]
            likeliest = max(own, key=lambda each: intent.chances.get(each, 0), default=None)
            moves.append((found, intent.reasons[likeliest] if likeliest else []))
        if struggling := intent.chance_of("struggle"):
            moves.append((self._preview(foe, None, {"": struggling}), []))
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
