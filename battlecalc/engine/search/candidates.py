"""The answers that are worth trying against one foe: first ideas, and variations on good ones."""

from collections.abc import Iterator
from itertools import permutations
from random import Random

from msgspec.structs import replace

from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.moves.perform import STATUS_MOVES
from battlecalc.engine.battle.stages import MAX_STAGE
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies.plan import (
    EVERY_ATTACK,
    MAX_ROLES,
    MAX_STEPS,
    NO_ANSWER,
    Answer,
    Caution,
    PlanStep,
    Role,
    Shuttle,
    When,
)
from battlecalc.engine.policies.tactics import Tactic, tactic_of, would_help
from dex.mechanics.attacks import DAMAGE_TAKEN_MOVES, traits_of
from dex.mechanics.conditions import STAGE_KEYS
from dex.mechanics.status_moves import TARGET_DROPS, USER_RAISES

_NEVER_OF_USE = frozenset({"splash", "teleport"})
_HP_LEVELS = (50, 70, 35)
_FLOORS = (0, 45, 70)


class Candidates:
    def __init__(self, battle: Battle, foe: int) -> None:
        self._battle, self._foe = battle, battle.sides[1].team[foe]
        self._members = {each.place: each for each in battle.sides[0].own_team if each.hp}
        # By member and then by move, its steps, the likeliest to be right first.
        self.steps = {place: self._steps_of(member) for place, member in self._members.items()}

    def first_ideas(self) -> list[Answer]:
        """Each member by itself: plain, with each of its tactics, and with all of them."""
        ideas = [NO_ANSWER]
        for place, by_move in self.steps.items():
            tactics = [s for s in by_move if self._tactic(place, s[0]) is not Tactic.ATTACK]
            roles = [Role(place), Role(place, caution=Caution.BOLD)]
            for first, *others in tactics:
                # What takes longer is worth a risk, or it would seldom be completed.
                longer = [each for each in others[:2] if each.when is When.STAGE] or [first]
                roles += [Role(place, (first,)), *[Role(place, (e,), Caution.BOLD) for e in longer]]
            roles.append(Role(place, tuple(steps[0] for steps in tactics)[:MAX_STEPS]))
            ideas += [Answer((role,)) for role in roles]
        return list(dict.fromkeys(ideas))

    def shuttles(self) -> list[Answer]:
        """Those in which two of mine switch to each other."""
        pairs = () if self._battle.arena.doubles else permutations(self._members, 2)
        return [
            Answer((Role(one),), Role(other), shuttle)
            for one, other in pairs
            for shuttle in self.shuttles_of(one, other)
        ]

    def shuttles_of(self, one: int, other: int) -> list[Shuttle]:
        team = self._battle.sides[0].team
        abilities = (team[one].ability_effect, team[other].ability_effect)
        drops = [Shuttle(attack_drops=each) for each in (2, 4) if "intimidate" in abilities]
        slots = [at for at, slot in enumerate(self._foe.slots) if slot.move.power]
        return [*drops, *[Shuttle(drains=each) for each in (*slots, EVERY_ATTACK)]]

    def is_attack(self, member: int, step: PlanStep) -> bool:
        """Whether the careful policy may choose its move unasked."""
        return step.when is not When.ITEM and self._members[member].slots[step.slot].move.power > 0

    def with_step(self, role: Role, new: PlanStep) -> Role:
        """It goes before the first step that usually comes after it."""

        def rank(step: PlanStep) -> int:
            return (step.when is not When.TURNS) * self._tactic(role.member, step).value

        steps = role.steps
        at = next((at for at, step in enumerate(steps) if rank(step) > rank(new)), len(steps))
        return replace(role, steps=(*steps[:at], new, *steps[at:]))

    def variation(self, answer: Answer, rng: Random) -> Answer:
        """One that differs from it in one way. Each kind of change is as likely as the others."""
        if not answer.roles:
            return rng.choice(self.first_ideas())
        kinds = [
            self._with_a_step,
            self._with_a_step,
            self._with_a_step_changed,
            self._with_caution,
        ]
        kinds += [self._with_a_step_changed, self._with_an_opener, self._with_a_role, self._shorter]
        rng.shuffle(kinds)
        for kind in kinds:
            if options := list(kind(answer)):
                return rng.choice(options)
        return answer

    def _with_a_step(self, answer: Answer) -> Iterator[Answer]:
        for role in answer.cast:
            used = {step.subject for step in role.steps}
            for steps in self.steps.get(role.member, ()) if len(role.steps) < MAX_STEPS else ():
                for step in steps if steps[0].subject not in used else ():
                    longer = self.with_step(role, step)
                    if role != answer.opener or self._leaves_something_behind(longer):
                        yield answer.with_role(role, longer)

    def _with_a_step_changed(self, answer: Answer) -> Iterator[Answer]:
        for role in answer.cast:
            for at, step in enumerate(role.steps):
                before, after = role.steps[:at], role.steps[at + 1 :]
                changed = [(*before, each, *after) for each in self._like(role.member, step)]
                changed += [(step, *before, *after)] * 2 if at else []
                for steps in changed:
                    yield answer.with_role(role, replace(role, steps=steps))

    def _with_caution(self, answer: Answer) -> Iterator[Answer]:
        for role in answer.cast:
            for caution in Caution:
                if caution is not role.caution:
                    yield answer.with_role(role, replace(role, caution=caution))

    def _with_an_opener(self, answer: Answer) -> Iterator[Answer]:
        if self._battle.arena.doubles:
            return
        for role in self._newcomers(answer, (Tactic.AFFLICT, Tactic.SUPPORT, Tactic.LOWER)):
            yield replace(answer, opener=role)
        if not answer.opener and self._leaves_something_behind(answer.roles[0]):
            for role in self._newcomers(answer, ()):
                yield Answer((role,), opener=answer.roles[0])

    def _leaves_something_behind(self, role: Role) -> bool:
        """Whether its steps are still of use once it has left."""
        tactics = {self._tactic(role.member, step) for step in role.steps}
        slots = self._members[role.member].slots if role.member in self._members else []
        passes = any(slot.move.effect == "baton-pass" for slot in slots)
        return bool(tactics) and (passes or Tactic.RAISE not in tactics)

    def _with_a_role(self, answer: Answer) -> Iterator[Answer]:
        for role in self._newcomers(answer, (Tactic.AFFLICT, Tactic.LOWER, Tactic.RAISE)):
            if len(answer.roles) < MAX_ROLES:
                yield replace(answer, roles=(*answer.roles, role))
                yield replace(answer, roles=(role, *answer.roles))
            if answer.opener:
                yield replace(answer, roles=(role, *answer.roles[1:]))

    def _shorter(self, answer: Answer) -> Iterator[Answer]:
        if answer.opener:
            yield Answer(answer.roles)
        for role in answer.cast:
            if role in answer.roles and len(answer.roles) > 1:
                yield replace(answer, roles=tuple(each for each in answer.roles if each != role))
            for step in role.steps:
                steps = tuple(each for each in role.steps if each != step)
                yield answer.with_role(role, replace(role, steps=steps))

    def _newcomers(self, answer: Answer, tactics: tuple[Tactic, ...]) -> Iterator[Role]:
        for place in self._members.keys() - {role.member for role in answer.cast}:
            yield Role(place)
            for steps in self.steps[place]:
                if self._tactic(place, steps[0]) in tactics:
                    yield Role(place, (steps[0],))

    def _like(self, member: int, step: PlanStep) -> list[PlanStep]:
        """Other steps with the same move."""
        alike = [
            replace(each, above=step.above)
            for steps in self.steps.get(member, ())
            for each in steps
            if each.subject == step.subject
        ]
        if step.when in (When.STAGE, When.ITEM):
            alike += [replace(step, above=floor) for floor in _FLOORS]
        return [each for each in alike if each != step]

    def _tactic(self, place: int, step: PlanStep) -> Tactic:
        member = self._battle.sides[0].team[place]
        if step.when is When.ITEM or step.slot >= len(member.slots):
            return Tactic.RAISE
        return tactic_of(member, member.slots[step.slot].move)

    def _steps_of(self, member: Member) -> list[list[PlanStep]]:
        by_move = [self._steps_with(member, slot) for slot in range(len(member.slots))]
        by_move += self._steps_with_items(member)
        return sorted(filter(None, by_move), key=lambda s: self._tactic(member.place, s[0]).value)

    def _steps_with(self, member: Member, slot: int) -> list[PlanStep]:
        move = member.slots[slot].move
        tactic, once = tactic_of(member, move), PlanStep(slot, When.TURNS, 1)
        is_futile = tactic in (Tactic.AFFLICT, Tactic.LOWER, Tactic.ATTACK) and not self._may_help(
            member, slot
        )
        if not member.slots[slot].pp or move.effect in _NEVER_OF_USE or is_futile:
            return []
        if tactic is Tactic.HEAL:
            return [PlanStep(slot, When.HP, percent) for percent in _HP_LEVELS]
        if tactic in (Tactic.RAISE, Tactic.LOWER):
            changes = USER_RAISES.get(move.effect) or TARGET_DROPS.get(move.effect) or {0: 1}
            stride = MAX_STAGE if move.effect == "belly-drum" else abs(next(iter(changes.values())))
            amounts = [each for each in (2, 6, 4, 1, 3, 5) if each % stride == 0]
            return [PlanStep(slot, When.STAGE, amount) for amount in amounts]
        if tactic is Tactic.ATTACK:
            is_timed = move.effect in DAMAGE_TAKEN_MOVES or traits_of(move.effect).wind_up
            return [PlanStep(slot), once] + ([] if is_timed else [PlanStep(slot, When.FINISH)])
        effect = STATUS_MOVES.get(move.effect)
        ever_fails = effect is None or effect.works or effect.is_redundant or tactic is Tactic.GUARD
        return [PlanStep(slot), once] if ever_fails else [once]

    def _may_help(self, member: Member, slot: int) -> bool:
        """Moves such as Encore, and any move on a foe with a status, may come to work later."""
        foe, effect = self._foe, member.slots[slot].move.effect
        works_later = effect in ("encore", "disable", "spite", "nightmare", *DAMAGE_TAKEN_MOVES)
        is_changed = foe.status or foe.volatile.confusion or foe.volatile.substitute
        return bool(works_later or is_changed or would_help(self._battle, member, foe, slot))

    def _steps_with_items(self, member: Member) -> list[list[PlanStep]]:
        items, bag = self._battle.arena.catalog.items, self._battle.sides[0].bag
        counts = {items[slug].bag_effect: count for slug, count in bag.items() if slug in items}
        return [
            [
                PlanStep(stat, When.ITEM, amount)
                for amount in (2, 1, 4, 6)
                if amount <= counts[f"x-{key}"]
            ]
            for stat, key in enumerate(STAGE_KEYS)
            if f"x-{key}" in counts
        ]
