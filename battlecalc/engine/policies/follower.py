"""The policy that follows a plan, and leaves to the careful policy whatever the plan does not say.

It keeps no memory: each choice follows from what a player can see. So it can join a fight midway.
"""

from battlecalc.engine.battle import choices, switching
from battlecalc.engine.battle.member import BENCHED, Member
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.stages import total_boosts
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents import lines
from battlecalc.engine.policies import reserves, tactics, worth
from battlecalc.engine.policies.careful import NEGLIGIBLE, Careful
from battlecalc.engine.policies.interface import Judgement
from battlecalc.engine.policies.plan import EVERY_ATTACK, Answer, Caution, Plan, Role, Shuttle
from battlecalc.engine.policies.stakes import Stakes, stake
from dex.mechanics.conditions import ATK

# The chance of fainting in one turn that each accepts.
TOLERANCES = {Caution.CAREFUL: NEGLIGIBLE, Caution.BOLD: 0.1, Caution.TO_THE_END: 1.0}
_STAGES_WORTH_KEEPING = 2


class Follower:
    """A `Policy`. The plan's first turns are counted from `start`."""

    def __init__(self, plan: Plan, start: Battle) -> None:
        self._plan, self._first_turn = plan, start.turn
        self._loss_costs = worth.loss_costs(start.sides[0].team, plan)
        self._prospects = reserves.prospects(start)
        self._answered = {foe for foe, answer in enumerate(plan.answers) if answer.roles}
        self._stakes: dict[tuple[int, ...], Stakes] = {}
        self._rankings = [
            sorted((own.costs[foe], place) for place, own in enumerate(self._prospects))
            for foe in range(len(start.sides[1].team))
        ]

    def __call__(self, battle: Battle, position: int) -> Choice:
        if not battle.replacing and choices.is_forced(battle.battlers[position]):
            return choices.CONTINUE
        line, played = self._plan.first_turns, battle.turn - self._first_turn
        if line and not battle.replacing and played < len(line.turns):
            return lines.choose_turn(battle, position, line.turns[played])
        judgement = Careful(battle, position, self._stakes_in(battle))
        return self._planned(judgement, position, bool(battle.replacing)) or judgement.choice()

    def _stakes_in(self, battle: Battle) -> Stakes:
        """Each of mine is saved for the foes that are yet to come."""
        foes = battle.sides[1].team
        ahead = tuple([each.place for each in foes if each.hp and each.position == BENCHED])
        return self._stakes.get(ahead) or self._new_stakes(ahead)

    def _new_stakes(self, ahead: tuple[int, ...]) -> Stakes:
        by_member = [
            stake(loss, [own.needs[foe] for foe in ahead], self._plan.temper)
            for loss, own in zip(self._loss_costs, self._prospects, strict=True)
        ]
        return self._stakes.setdefault(ahead, Stakes(by_member, self._rankings))

    def _planned(self, judgement: Judgement, position: int, is_replacing: bool) -> Choice | None:
        battle = judgement.battle
        member = battle.battlers[position]
        if self._answered.isdisjoint([foe.place for foe in battle.battlers[1::2]]):
            return None
        answered = [(foe, self._plan.answer_to(foe.place)) for foe in battle.foes(member)]
        if is_replacing:
            wanted = (_Meeting(judgement, member, *pair).replacement() for pair in answered)
            return next(filter(None, wanted), None)
        # In a double battle, the foe that it has a role against comes first.
        answered.sort(key=lambda pair: (_role_in(pair[1], member) is None, pair[0].place))
        for foe, answer in answered:
            if answer.roles and (choice := _Meeting(judgement, member, foe, answer).choice()):
                return choice
        return None


class _Meeting:
    """One of mine that is out, with one foe and the plan's answer to it."""

    def __init__(self, judgement: Judgement, member: Member, foe: Member, answer: Answer) -> None:
        self._judgement, self._battle = judgement, judgement.battle
        self._member, self._foe, self._answer = member, foe, answer
        self._role = _role_in(answer, member)
        self._is_new = foe.volatile.turns_out <= 1
        self._is_shuttling = answer.shuttle is not None and not _is_over(answer.shuttle, foe)

    def replacement(self) -> Choice | None:
        """After a faint or a Baton Pass, or with a free switch on offer."""
        answer, may_stay = self._answer, self._judgement.may_stay
        if may_stay and not self._role and is_boosted(self._member):
            return None
        for role in answer.cast if self._is_new or self._is_shuttling else answer.roles:
            if role is self._role and may_stay:
                return choices.STAY
            if choice := self._call_in(role):
                return choice
        return None

    def choice(self) -> Choice | None:
        answer, role = self._answer, self._role
        if role is None:
            return None if self._is_better_left_in() else self._call_first(self._earlier_roles())
        if role is answer.opener:
            step = None if self._is_shuttling else self._steps(role)[0]
            return step or self._call_first(answer.roles)
        if not (self._battle.arena.doubles or is_boosted(self._member)):
            # Once the foe has been met, only the opener of a shuttle is called back.
            earlier = self._earlier_roles()
            due = earlier if self._is_new else earlier[:1] if self._is_shuttling else ()
            if choice := self._call_first(due):
                return choice
        return self._play(role)

    def _earlier_roles(self) -> tuple[Role, ...]:
        """Those that come before that of the one that is out."""
        answer = self._answer
        roles = answer.cast if self._is_new or self._is_shuttling else answer.roles
        return roles[: roles.index(self._role)] if self._role in roles else roles

    def _is_better_left_in(self) -> bool:
        if is_boosted(self._member):
            return True
        if self._is_new:
            return False
        staying = self._judgement.staying()
        return staying.finish >= tactics.SURE and staying.danger <= NEGLIGIBLE

    def _play(self, role: Role) -> Choice:
        judgement = self._judgement
        safe, unsafe = self._steps(role)
        if safe:
            return safe
        staying = judgement.staying()
        if staying.danger <= TOLERANCES[role.caution]:
            return judgement.attack(self._foe)
        relief = self._answer.roles[self._answer.roles.index(role) + 1 :]
        if way_out := self._call_first(relief):
            return way_out
        # Where staying is the best there is, the plan's own step still comes before an attack.
        choice = judgement.choice()
        is_attack = choice.kind == "move" and choice.slot == staying.slot
        return unsafe if unsafe and is_attack and staying.finish < 0.5 else choice

    def _steps(self, role: Role) -> tuple[Choice | None, Choice | None]:
        """The first step that applies and is safe enough, and the first that applies but is not."""
        unsafe = None
        for step in role.steps:
            if attempt := tactics.attempt(step, self._judgement, self._foe):
                choice, danger = attempt
                if danger <= TOLERANCES[role.caution]:
                    return choice, unsafe
                unsafe = unsafe or choice
        return None, unsafe

    def _call_first(self, roles: tuple[Role, ...]) -> Choice | None:
        if not roles or switching.is_trapped(self._battle, self._member):
            return None
        return next(filter(None, map(self._call_in, roles)), None)

    def _call_in(self, role: Role) -> Choice | None:
        """A switch to it, if it can come in and do its part within its caution."""
        for member in self._battle.bench(self._member.position):
            if member.place == role.member:
                entering = self._judgement.entering(member)
                only_passes = self._is_shuttling or (role is self._answer.opener and not role.steps)
                danger = entering.entry_danger if only_passes else entering.danger
                if danger <= TOLERANCES[role.caution] + NEGLIGIBLE:
                    return Choice("switch", member=member.place)
        return None


def _role_in(answer: Answer, member: Member) -> Role | None:
    for role in answer.cast:
        if role.member == member.place:
            return role
    return None


def is_boosted(member: Member) -> bool:
    """A plan does not call away one that has set up."""
    return total_boosts(member) >= _STAGES_WORTH_KEEPING


def _is_over(shuttle: Shuttle, foe: Member) -> bool:
    if shuttle.drains is None:
        return foe.volatile.stages[ATK] <= -shuttle.attack_drops
    drained = foe.slots if shuttle.drains == EVERY_ATTACK else foe.slots[shuttle.drains :][:1]
    return not any(slot.pp and (slot.move.power or len(drained) == 1) for slot in drained)
