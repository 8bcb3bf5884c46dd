"""A plan for a whole fight: the leads, and for each foe who meets it and what that one does.

Members and foes go by their places in their teams, and moves by their slots.
"""

from enum import StrEnum

from msgspec import Struct
from msgspec.structs import replace

from battlecalc.engine.battle.players import Line

MAX_ROLES = 3
MAX_STEPS = 4
EVERY_ATTACK = -1  # In place of a slot, for a shuttle that drains them all.


class When(StrEnum):
    """When a step applies. The values are the letters of a plan's text."""

    ALWAYS = ""  # Whenever its move would work.
    STAGE = "u"  # Until the stage that it changes is `amount` away from 0.
    HP = "h"  # At or below `amount` percent of its HP.
    TURNS = "t"  # On the first `amount` turns of the two facing each other.
    FINISH = "k"  # When it is sure to knock the foe out.
    ITEM = "x"  # X items, until the stage is `amount`. `slot` is the stat's index.


class PlanStep(Struct, frozen=True):
    slot: int
    when: When = When.ALWAYS
    amount: int = 0
    above: int = 0  # It applies only above this percentage of HP.

    @property
    def subject(self) -> tuple[int, bool]:
        """Equal for two steps with the same move, or the same item."""
        return self.slot, self.when is When.ITEM


class Caution(StrEnum):
    """How much danger a Pokémon stays in."""

    CAREFUL = ""
    BOLD = "b"  # It risks a critical hit.
    TO_THE_END = "s"


class Temper(StrEnum):
    """How the careful policy weighs whatever the plan leaves open. No one way suits every fight."""

    USUAL = ""
    SPENDING = "s"  # It minds only the danger of fainting, and saves nobody for later.
    RESERVING = "r"  # It goes far to save each of mine for the foe that needs it.
    HURRIED = "h"  # It values a quick knock-out.


class Role(Struct, frozen=True):
    """On each turn it takes the first step that applies and is safe, and otherwise attacks."""

    member: int
    steps: tuple[PlanStep, ...] = ()
    caution: Caution = Caution.CAREFUL


class Shuttle(Struct, frozen=True):
    """The opener and the first role switch to each other, until one of these two is reached."""

    drains: int | None = None  # The foe's slot that runs out of PP.
    attack_drops: int = 0  # The stages of Attack that Intimidate has taken from it.


class Answer(Struct, frozen=True):
    """In a single battle the roles relieve each other in order. In a double one they all act."""

    roles: tuple[Role, ...] = ()
    opener: Role | None = None  # It meets the foe as it comes in, takes its steps, and leaves.
    shuttle: Shuttle | None = None

    @property
    def cast(self) -> tuple[Role, ...]:
        return (self.opener, *self.roles) if self.opener else self.roles

    def with_role(self, old: Role, new: Role) -> "Answer":
        if old == self.opener:
            return replace(self, opener=new)
        return replace(self, roles=tuple(new if role == old else role for role in self.roles))


NO_ANSWER = Answer()  # The careful policy plays that foe.


class Plan(Struct, frozen=True):
    leads: tuple[int, ...] = ()  # Empty where they are given, or the fight is under way.
    answers: tuple[Answer, ...] = ()
    first_turns: Line | None = None  # They are played as written, before anything else.
    precious: tuple[int, ...] = ()
    expendable: tuple[int, ...] = ()
    temper: Temper = Temper.USUAL

    @property
    def size(self) -> int:
        """How many things a player has to keep in mind."""
        roles = [role for answer in self.answers for role in answer.cast]
        steps = [step for role in roles for step in role.steps]
        return len(roles) + sum([1 + bool(step.above) for step in steps])

    def answer_to(self, foe: int) -> Answer:
        return self.answers[foe] if foe < len(self.answers) else NO_ANSWER

    def with_answer(self, foe: int, answer: Answer) -> "Plan":
        answers = [self.answer_to(place) for place in range(max(foe + 1, len(self.answers)))]
        answers[foe] = answer
        while answers and answers[-1] == NO_ANSWER:
            answers.pop()
        return replace(self, answers=tuple(answers))


NO_PLAN = Plan()
