"""A plan as short text, such as `p1_l1_f1.1-1u4_f3.o2.1b`. docs/planning.md has the format."""

import re

from battlecalc.engine.battle.players import Line
from battlecalc.engine.opponents.lines import BadLine, read_line, write_line
from battlecalc.engine.policies.plan import (
    EVERY_ATTACK,
    MAX_ROLES,
    MAX_STEPS,
    Answer,
    Caution,
    Plan,
    PlanStep,
    Role,
    Shuttle,
    Temper,
    When,
)

_FORMAT = "p1"
_TEMPERS = {f"m{temper}": temper for temper in Temper if temper}
_PERCENT = "[1-9][0-9]?"
_PLACES = re.compile(r"(?P<key>[lke])(?P<places>[1-6]{1,6})")
_ANSWER = re.compile(r"f(?P<foe>[1-6])\.(?P<roles>.+?)(?:\.(?P<shuttle>d[0-4]|i[1-6]))?")
_ROLE = re.compile(r"(?P<member>[1-6])(?P<caution>[bs]?)")
_STEP = re.compile(
    rf"(?:(?P<slot>[1-4])(?P<when>k|u[1-6]|t[1-9]|h{_PERCENT})?|(?P<stat>[1-7])(?P<item>x[1-6]))"
    rf"(?:a(?P<above>{_PERCENT}))?"
)


class BadPlan(ValueError):
    def __init__(self, text: str) -> None:
        super().__init__(f"{text!r} is no part of a plan")
        self.text = text


def write_plan(plan: Plan) -> str:
    marked = {"l": plan.leads, "k": plan.precious, "e": plan.expendable}
    parts = [
        key + "".join(str(at + 1) for at in places) for key, places in marked.items() if places
    ]
    if plan.temper:
        parts.append(f"m{plan.temper}")
    if plan.first_turns:
        parts.append("t" + write_line(plan.first_turns))
    for foe, answer in enumerate(plan.answers, 1):
        if answer.roles:
            parts.append(f"f{foe}.{_answer_text(answer)}")
    return "_".join([_FORMAT, *parts])


def read_plan(text: str) -> Plan:
    first, *parts = "".join(text.lower().split()).split("_")
    if first != _FORMAT:
        raise BadPlan(first)
    marked: dict[str, tuple[int, ...]] = {"l": (), "k": (), "e": ()}
    answered, first_turns, temper = Plan(), None, Temper.USUAL
    for part in parts:
        if match := _PLACES.fullmatch(part):
            marked[match["key"]] = tuple(dict.fromkeys(int(each) - 1 for each in match["places"]))
        elif match := _ANSWER.fullmatch(part):
            answered = answered.with_answer(int(match["foe"]) - 1, _read_answer(match))
        elif part in _TEMPERS:
            temper = _TEMPERS[part]
        else:
            first_turns = _read_turns(part)
    return Plan(marked["l"], answered.answers, first_turns, marked["k"], marked["e"], temper)


def _answer_text(answer: Answer) -> str:
    parts = [_role_text(role) for role in answer.roles]
    if answer.opener:
        parts.insert(0, "o" + _role_text(answer.opener))
    if shuttle := answer.shuttle:
        drains = shuttle.drains
        parts.append(f"i{shuttle.attack_drops}" if drains is None else f"d{drains + 1}")
    return ".".join(parts)


def _role_text(role: Role) -> str:
    steps = [
        f"{step.slot + 1}{step.when}{step.amount or ''}" + (f"a{step.above}" if step.above else "")
        for step in role.steps
    ]
    return "-".join([f"{role.member + 1}{role.caution}", *steps])


def _read_turns(part: str) -> Line:
    try:
        if part.startswith("t"):
            return read_line(part[1:])
    except BadLine:
        pass
    raise BadPlan(part)


def _read_answer(match: re.Match[str]) -> Answer:
    texts = match["roles"].split(".")
    opener = _read_role(texts.pop(0)[1:]) if texts[0].startswith("o") else None
    if not 1 <= len(texts) <= MAX_ROLES or (match["shuttle"] and not opener):
        raise BadPlan(match.string)
    shuttle = None
    if written := match["shuttle"]:
        number = int(written[1])
        drained = number - 1 if number else EVERY_ATTACK
        shuttle = Shuttle(drains=drained) if written[0] == "d" else Shuttle(attack_drops=number)
    answer = Answer(tuple(map(_read_role, texts)), opener, shuttle)
    if len({role.member for role in answer.cast}) < len(answer.cast):
        raise BadPlan(match.string)
    return answer


def _read_role(text: str) -> Role:
    head, *steps = text.split("-")
    match = _ROLE.fullmatch(head)
    if not match or len(steps) > MAX_STEPS:
        raise BadPlan(text)
    return Role(int(match["member"]) - 1, tuple(map(_read_step, steps)), Caution(match["caution"]))


def _read_step(text: str) -> PlanStep:
    if not (match := _STEP.fullmatch(text)):
        raise BadPlan(text)
    condition = match["when"] or match["item"] or ""
    slot = int(match["slot"] or match["stat"]) - 1
    return PlanStep(slot, When(condition[:1]), int(condition[1:] or 0), int(match["above"] or 0))
