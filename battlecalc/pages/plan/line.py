"""A plan's first turns, written by clicking, with what they come to after each one."""

from typing import Any, NamedTuple

from battlecalc.engine.analysis.line_forecast import HpPercentiles, TurnForecast, forecast_line
from battlecalc.engine.battle import targets
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice, Line, TargetLetter
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.opponents.lines import write_line
from battlecalc.presenters.narration import Narrator
from dex.translation import active_language

Turns = tuple[tuple[Choice, ...], ...]


class LineRow(NamedTuple):
    choices: list[str]
    spread: TurnForecast
    hps: list[tuple[str, Member, HpPercentiles]]


def whole_turns(battle: Battle, line: Line | None) -> Turns:
    """In a double battle, a last turn with one choice is still being written."""
    turns, width = (
        line.turns if line else (),
        1 if battle.sides[0].ally else len(battle.battlers) // 2,
    )
    return turns[:-1] if turns and len(turns[-1]) < width else turns


def line_context(battle: Battle, line: Line | None) -> dict[str, Any]:
    turns, narrator = line.turns if line else (), Narrator(battle)
    team = battle.sides[0].own_team
    whole = whole_turns(battle, line)
    half = turns[-1] if whole != turns else ()
    runs, spreads = forecast_line(battle, Line(whole)) if whole else (0, [])

    rows, out = [], battle.battlers[::2]
    for written, spread in zip(whole, spreads, strict=True):
        names = [_name(narrator, user, each) for user, each in zip(out, written, strict=False)]
        members = [battle.sides[at & 1].team[each.place] for at, each in enumerate(spread.hps)]
        hps = [
            (narrator.names[member.side][member.place], member, each)
            for member, each in zip(members, spread.hps, strict=True)
        ]
        rows.append(LineRow(names, spread, sorted(hps, key=lambda each: each[1].side)))
        out = members[::2]
    user = out[len(half)]
    switches = [Choice("switch", member=each.place) for each in team if each.hp and each not in out]
    return {
        "line_runs": runs,
        "line_rows": rows,
        "line_half": [_name(narrator, out[0], each) for each in half],
        "line_user": narrator.names[0][user.place],
        "line_next": [
            (_name(narrator, user, choice), write_line(Line((*whole, (*half, choice)))))
            for choice in (*_moves(battle, user), *switches)
        ],
        "line_shorter": write_line(Line(whole if half else whole[:-1])) if turns else None,
    }


def _moves(battle: Battle, user: Member) -> list[Choice]:
    found = []
    for place, slot in enumerate(user.slots):
        is_aimed = battle.arena.doubles and targets.takes_a_target(user, slot.move)
        letters: tuple[TargetLetter, ...] = ("a", "b") if is_aimed else ("",)
        found += [Choice("move", place, target=letter) for letter in letters]
    return found


def _name(narrator: Narrator, user: Member, choice: Choice) -> str:
    """A target goes by its position, since who stands there may change from run to run."""
    is_real = choice.member < len(narrator.names[0]) and choice.slot < len(user.slots)
    if not is_real:
        return write_line(Line(((choice,),)))
    if choice.kind == "switch":
        return narrator.choice(user, choice)
    name = user.slots[choice.slot].move.name_in(active_language())
    return name + {"": "", "a": " → 1", "b": " → 2", "p": " → ⇄"}[choice.target]
