"""A plan in words that a player can follow beside the game.

What the plan leaves to the careful policy is told as it most often went in the survey.
"""

from collections.abc import Mapping
from typing import NamedTuple, TypeVar

from msgspec.structs import replace

from battlecalc.engine.battle.member import BENCHED, Member
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.conditions import STAGE_KEYS
from battlecalc.engine.policies import careful
from battlecalc.engine.policies.follower import TOLERANCES
from battlecalc.engine.policies.plan import (
    EVERY_ATTACK,
    Answer,
    Caution,
    PlanStep,
    Role,
    Shuttle,
    When,
)
from battlecalc.engine.policies.plan_text import read_plan
from battlecalc.engine.policies.tactics import Tactic, changed_stat, tactic_of
from battlecalc.engine.search.survey import FoeSurvey, Loss, PlanSurvey
from battlecalc.presenters.narration import STAGE_NAMES, Narrator
from dex.mechanics.attacks import traits_of
from dex.mechanics.status_moves import INFLICTED_STATUSES
from dex.records import Item
from dex.translation import active_language
from dex.translation import gettext as _

K = TypeVar("K")

_WORTH_TELLING = 0.1  # The share of a foe's rollouts in which something must happen to be told.
_MOST_RELIEFS = 2


class FoeWords(NamedTuple):
    foe: Member
    name: str
    cast: list[Member]  # Those of mine that the words name, in order.
    words: str
    lose: float
    is_met: bool  # In some rollout. If not, that nobody was lost to it means nothing.


class PlanWords:
    def __init__(self, start: Battle, plan_text: str, survey: PlanSurvey) -> None:
        self._start, self._plan, self._survey = start, read_plan(plan_text), survey
        self._narrator, self._mine = Narrator(start), start.sides[0].team
        self._names = self._narrator.names[0]

    def foes(self) -> list[FoeWords]:
        """For each that stands, in the order in which they usually come."""

        def order(foe: Member) -> float:
            sums = self._survey.foes.get(foe.place)
            return sums.order / sums.met if sums and sums.met else len(self._survey.foes)

        standing = [each for each in self._start.sides[1].team if each.hp]
        return [self.against(foe) for foe in sorted(standing, key=order)]

    def against(self, foe: Member) -> FoeWords:
        answer, seen = self._playable_answer(foe), self._survey.foes.get(foe.place, FoeSurvey())
        roles = self._roles(answer, seen)
        sentences = self._opening(answer, foe) or self._lead_leaving(foe, seen)
        if answer.opener and not answer.shuttle and self._stays_often(answer.opener, seen):
            facts = {"name": self._names[answer.opener.member]}
            sentences.append(_("If that switch is not safe, %(name)s fights on.") % facts)
        for role, relief in zip(roles, [*roles[1:], None], strict=False):
            sentences.append(self._role(role, foe, seen))
            sentences += self._leaving(role, None if self._start.arena.doubles else relief, foe)
        cast = list(dict.fromkeys(role.member for role in (*answer.cast, *roles)))
        for other in _often(seen.met_by, 2 * seen.met)[:2]:
            if other not in cast:
                sentences.append(self._instead(other, seen))
        return FoeWords(
            foe,
            self._narrator.names[1][foe.place],
            [self._mine[place] for place in cast],
            " ".join(sentences) or _("No run got to attack it."),
            self._survey.lose(foe.place),
            is_met=seen.met > 0,
        )

    def loss(self, foe: int, loss: Loss) -> str:
        facts = {"name": self._names[loss.member], "foe": self._narrator.names[1][foe]}
        kind, _colon, slug = loss.cause.partition(":")
        if kind == "event":
            if slug == "self-hit":
                return _("%(name)s hits itself in confusion, against %(foe)s.") % facts
            return _("%(name)s falls to its own attack’s recoil, against %(foe)s.") % facts
        facts["cause"] = self._narrator.subject(loss.cause)
        if loss.is_critical:
            return _("%(name)s falls to a critical %(cause)s, against %(foe)s.") % facts
        return _("%(name)s falls to %(cause)s, against %(foe)s.") % facts

    def step(self, member: Member, step: PlanStep, foe: Member) -> str:
        name = self.step_name(member, step)
        text = f"{name} {self.condition(member, step, foe)}".strip()
        if step.above:
            hp = member.max_hp * step.above // 100
            return _("%(step)s, while above %(hp)s HP") % {"step": text, "hp": hp}
        return text

    def step_name(self, member: Member, step: PlanStep) -> str:
        if step.when is not When.ITEM:
            return member.slots[step.slot].move.name_in(active_language())
        return self._x_items(step)[0].name_in(active_language())

    def condition(self, member: Member, step: PlanStep, foe: Member) -> str:
        """Empty for an attack that it always uses."""
        if step.when is When.ITEM:
            return _("until +%(stage)s") % {"stage": step.amount}
        if step.when is When.HP:
            return _("at %(hp)s HP or less") % {"hp": member.max_hp * step.amount // 100}
        if step.when is When.TURNS:
            if step.amount == 1:
                return _("on its first turn")
            return _("on its first %(turns)s turns") % {"turns": step.amount}
        if step.when is When.FINISH:
            return _("for the knock-out")
        move = member.slots[step.slot].move
        tactic = tactic_of(member, move)
        if step.when is When.STAGE:
            if tactic is Tactic.RAISE:
                return _("until +%(stage)s") % {"stage": step.amount}
            facts = {"stat": STAGE_NAMES[STAGE_KEYS[changed_stat(move)]], "stage": step.amount}
            return _("until the foe’s %(stat)s is at −%(stage)s") % facts
        if foe.ability_effect == "truant" and (
            tactic is Tactic.GUARD or traits_of(move.effect).hides
        ):
            return _("to dodge the turns on which the foe acts")
        if tactic is Tactic.GUARD:
            return _("on every other turn")
        if move.effect == "sleep":
            return _("whenever the foe is awake")
        if move.effect in INFLICTED_STATUSES or move.effect == "leech-seed":
            return _("until it takes hold")
        return "" if move.power else _("whenever it would work")

    def shuttle_end(self, shuttle: Shuttle, foe: Member) -> str:
        if shuttle.drains is None:
            facts = {"stat": STAGE_NAMES["atk"], "stage": shuttle.attack_drops}
            return _("until the foe’s %(stat)s is at −%(stage)s") % facts
        if shuttle.drains == EVERY_ATTACK:
            return _("until the foe’s attacks have no PP")
        move = foe.slots[shuttle.drains].move.name_in(active_language())
        return _("until %(move)s has no PP") % {"move": move}

    def _playable_answer(self, foe: Member) -> Answer:
        """Without those that have fainted, and the moves and items that are not there."""
        answer = self._plan.answer_to(foe.place)
        cast = [
            replace(role, steps=tuple(step for step in role.steps if self._has(role.member, step)))
            for role in answer.cast
            if self._mine[role.member].hp
        ]
        if not answer.opener or len(cast) < 2 or cast[0].member != answer.opener.member:
            return Answer(tuple(cast))
        is_drainable = answer.shuttle and (answer.shuttle.drains or 0) < len(foe.slots)
        return Answer(tuple(cast[1:]), cast[0], answer.shuttle if is_drainable else None)

    def _has(self, member: int, step: PlanStep) -> bool:
        """Transform changes how many moves one has."""
        if step.when is not When.ITEM:
            return step.slot < len(self._mine[member].slots)
        bag = self._start.sides[0].bag
        return any(bag.get(item.slug) for item in self._x_items(step))

    def _x_items(self, step: PlanStep) -> list[Item]:
        effect, items = f"x-{STAGE_KEYS[step.slot]}", self._start.arena.catalog.items.values()
        return [each for each in items if each.bag_effect == effect]

    def _roles(self, answer: Answer, seen: FoeSurvey) -> list[Role]:
        """The plan's own, and then those who most often took over."""
        roles = list(answer.roles)
        if self._start.arena.doubles:
            hits = {member: sum(moves.values()) for member, moves in seen.attacks.items()}
            return roles or [Role(member) for member in _often(hits, 2 * seen.met)[:2]]
        roles = roles or [Role(member) for member in _often(seen.met_by, 0)[:1]]
        for _each in range(_MOST_RELIEFS if roles else 0):
            told = {role.member for role in roles}
            reliefs = _often(seen.reliefs.get(roles[-1].member, {}), seen.met)
            if reliefs and reliefs[0] not in told:
                roles.append(Role(reliefs[0]))
        return roles

    def _opening(self, answer: Answer, foe: Member) -> list[str]:
        if not (opener := answer.opener):
            return []
        facts = {"name": self._names[opener.member], "other": self._names[answer.roles[0].member]}
        if answer.shuttle:
            facts["until"] = self.shuttle_end(answer.shuttle, foe)
            return [_("Switch between %(name)s and %(other)s %(until)s.") % facts]
        if not opener.steps:
            return [_("Meet it with %(name)s, and switch at once to %(other)s.") % facts]
        facts["steps"] = self._steps(opener, foe)
        return [_("%(name)s first uses %(steps)s. Then switch to %(other)s.") % facts]

    def _lead_leaving(self, foe: Member, seen: FoeSurvey) -> list[str]:
        """Where the lead only draws the first attack."""
        plan, battle, met_by = self._plan, self._start, _often(seen.met_by, 0)
        if not plan.leads or plan.first_turns or battle.arena.doubles or foe.position == BENCHED:
            return []
        if not met_by or plan.leads[0] in met_by:
            return []
        facts = {"name": self._names[plan.leads[0]], "other": self._names[met_by[0]]}
        return [_("Meet it with %(name)s, and switch at once to %(other)s.") % facts]

    def _stays_often(self, opener: Role, seen: FoeSurvey) -> bool:
        member = self._mine[opener.member]
        planned = [self.step_name(member, step) for step in opener.steps]
        hits = {
            self._narrator.subject(k): n for k, n in seen.attacks.get(opener.member, {}).items()
        }
        return any(move not in planned for move in _often(hits, 2 * seen.met))

    def _steps(self, role: Role, foe: Member) -> str:
        member = self._mine[role.member]
        return "; ".join(self.step(member, step, foe) for step in role.steps)

    def _role(self, role: Role, foe: Member, seen: FoeSurvey) -> str:
        member = self._mine[role.member]
        planned = [self.step_name(member, step) for step in role.steps]
        attacks = [each for each in self._attacks(role.member, seen) if each not in planned]
        facts = {"name": self._names[role.member], "steps": self._steps(role, foe)}
        facts["attack"] = _either(attacks)
        if role.steps and attacks:
            return _("%(name)s uses %(steps)s; otherwise %(attack)s.") % facts
        if role.steps:
            return _("%(name)s uses %(steps)s.") % facts
        return (_("%(name)s uses %(attack)s.") if attacks else _("%(name)s attacks.")) % facts

    def _instead(self, member: int, seen: FoeSurvey) -> str:
        facts = {"name": self._names[member], "attack": _either(self._attacks(member, seen))}
        if not facts["attack"]:
            return _("Sometimes %(name)s is better placed to meet it.") % facts
        return _("Sometimes %(name)s is better placed, and uses %(attack)s.") % facts

    def _attacks(self, member: int, seen: FoeSurvey) -> list[str]:
        hits = seen.attacks.get(member, {})
        return [self._narrator.subject(move) for move in _often(hits, 2.5 * sum(hits.values()))[:2]]

    def _leaving(self, role: Role, relief: Role | None, foe: Member) -> list[str]:
        if role.caution is Caution.TO_THE_END:
            return [_("It stays in, whatever happens.")]
        if relief is None:
            return [_("It risks a critical hit.")] if role.caution is Caution.BOLD else []
        member = self._mine[role.member]
        hp = careful.highest_hp_in_danger(self._start, member, foe, TOLERANCES[role.caution])
        facts = {"hp": hp, "other": self._names[relief.member]}
        if 0 < hp < member.max_hp and not any(step.when is When.STAGE for step in role.steps):
            return [
                _("At %(hp)s HP or less, switch to %(other)s, unless it can finish first.") % facts
            ]
        if role.caution is Caution.BOLD:
            return [_("If even a usual hit could knock it out, switch to %(other)s.") % facts]
        return [_("If it could be knocked out, switch to %(other)s.") % facts]


def _often(counts: Mapping[K, int], out_of: float) -> list[K]:
    """The keys that are worth telling, the commonest first."""
    often = [key for key, count in counts.items() if count >= _WORTH_TELLING * out_of]
    return sorted(often, key=lambda key: -counts[key])


def _either(names: list[str]) -> str:
    if len(names) < 2:
        return "".join(names)
    return _("%(one)s or %(other)s") % {"one": names[0], "other": names[1]}
