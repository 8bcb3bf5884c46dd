"""What the player has to be asked next. What is certain is filled in."""

from itertools import product
from typing import NamedTuple

from battlecalc.engine.analysis import hp_ranges
from battlecalc.engine.battle import choices
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.opponents import foresight
from battlecalc.engine.record import finding
from battlecalc.engine.record.courses import Course, Leg, make_choice
from battlecalc.engine.record.journal import UNSEEN, Journal


class Answers(NamedTuple):
    """What the computer's Pokémon may have been seen to do."""

    possible: dict[Choice, float]  # With the chance that it chose so, the likeliest first.
    unseen: str | None  # The step for a move that it has not made, if that could be.
    fell_first: bool  # Whether a faint is the likeliest cause of that.
    unexpected: list[Choice]  # The game allows them, though they should not have been seen.

    @property
    def steps(self) -> list[str]:
        return [*(each.name for each in self.possible), *filter(None, [self.unseen])]


def answers(journal: Journal, position: int) -> Answers:
    battle = journal.battle
    chances, member = hp_ranges.intent(battle, position).chances, battle.battlers[position]
    legal = sorted(choices.legal(battle, position), key=lambda each: -chances.get(each, 0))
    who, possible, unseen, cause = (member.side, member.place), {}, None, None
    # One that has not moved yet may well do so by the turn's end.
    movers = {each: True for each, was_seen in journal.moved.items() if was_seen}
    tried_priorities = set()
    for choice in [each for each in legal if chances.get(each)]:
        if choice.kind not in ("move", "struggle"):
            possible[choice] = chances[choice]
            continue
        legs = _legs_with(journal, position, choice)
        if _first_course([leg._replace(fills_gaps=True) for leg in legs], movers | {who: True}):
            possible[choice] = chances[choice]
        priority = member.slots[choice.slot].move.priority if choice.kind == "move" else 0
        if unseen or priority in tried_priorities:
            continue
        tried_priorities.add(priority)
        if course := _first_course(legs, journal.moved | {who: False}):
            unseen, cause = choice.name + UNSEEN, finding.obstacle_in(course, {who: True})
    if len(possible) == 1 and not cause:  # It may have to wait for a replacement, but no more.
        unseen = None
    fell_first = bool(cause and cause.event.kind == "faint")
    return Answers(possible, unseen, fell_first, [each for each in legal if each not in possible])


class LateAnswer(NamedTuple):
    choice: Choice
    is_expected: bool
    steps: list[str]  # The whole record, with that choice.


class LateAnswers(NamedTuple):
    """What one may have done that had not been seen to move, and now has."""

    member: Member  # As it was when it chose.
    answers: list[LateAnswer]


def late_answers(journal: Journal) -> LateAnswers | None:
    course, move = journal.course, journal.guessed_move
    if not (course and move):
        return None
    leg, before = course.leg, course.sightings.index(move)
    member = leg.start.sides[move.who[0]].team[move.who[1]]
    index = next(at for at, each in enumerate(leg.chosen) if each[0] == member.position)
    chances = hp_ranges.intent(leg.start, member.position).chances
    found: dict[tuple[str, ...], LateAnswer] = {}
    for choice in sorted(choices.moves(leg.start, member), key=lambda each: -chances.get(each, 0)):
        chosen = (*leg.chosen[:index], (member.position, choice), *leg.chosen[index + 1 :])
        other = Course(Leg(leg.start, chosen), course.luck)
        if other.seen[:before] == course.seen[:before]:
            steps = journal.steps_with(other, named=index)
            # A move whose target has gone looks the same whichever it was aimed at.
            found.setdefault(other.seen, LateAnswer(choice, chances.get(choice, 0) > 0, steps))
    return LateAnswers(member, list(found.values()))


def make_forced_choices(journal: Journal) -> None:
    """Mine, such as recharging."""
    while journal.position is not None and not journal.battle.computer_at(journal.position):
        if not journal.add(choices.CONTINUE.name):
            return


def fill_in(journal: Journal) -> None:
    """Adds whatever is certain, and the likeliest course of each leg, until the turn is over."""
    while not (journal.is_between_turns or journal.battle.outcome):
        if journal.is_pending:
            journal.take_the_likeliest()
            continue
        step = None if late_answers(journal) else _certain_step(journal)
        if step is None or not journal.add(step):
            return


def _certain_step(journal: Journal) -> str | None:
    battle, position = journal.battle, journal.position
    if position is None:
        return None
    if battle.computer_at(position):
        steps = answers(journal, position).steps
    else:
        # One with a single move could still be given an item.
        legal = choices.legal(battle, position)
        is_bound = battle.replacing or legal == [choices.CONTINUE]
        steps = [each.name for each in legal] if is_bound else []
    return steps[0] if len(steps) == 1 else None


def _legs_with(journal: Journal, position: int, choice: Choice) -> list[Leg]:
    """With that choice, and each that the others may yet make, the likeliest first."""
    battle, leg, others = journal.battle, journal.leg, []
    if len(battle.waiting) > 1:
        battle = battle.clone(battle.chance)
        make_choice(battle, position, choice)
        for other in battle.waiting:
            chances = foresight.intent(battle, other).chances
            likely = sorted(filter(chances.get, chances), key=lambda each: -chances[each])
            others.append([(other, each) for each in likely])
    chosen = (*leg.chosen, (position, choice))
    return [leg._replace(chosen=chosen + rest) for rest in product(*others)]


def _first_course(legs: list[Leg], moved: finding.Moved) -> Course | None:
    return next(filter(None, (finding.likeliest(leg, moved) for leg in legs)), None)
