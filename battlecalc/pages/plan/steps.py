"""What the planner offers next, each with the steps that it would lead to."""

from typing import Any, NamedTuple

from battlecalc.engine.analysis.journal import Journal
from battlecalc.engine.analysis.turn_outcomes import TurnOutcome, turn_outcomes
from battlecalc.engine.battle import choices
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.opponents import chooser
from battlecalc.presenters.narration import NOTABLE, Narrator
from battlecalc.presenters.options import Decision
from dex.web.numbers import span

_LIKELY = 0.05  # a choice of the foe's that is shown with its outcomes at once
_MAX_OUTCOMES = 40
# The HP at the end stand for these.
_HIDDEN_EVENTS = ("damage", "super-effective", "resisted", "substitute-damage", "withdraw")


class OutcomeRow(NamedTuple):
    steps: str
    share: float
    sentences: list[tuple[str, bool]]  # each with whether it stands out
    hps: list[tuple[str, str, int]]  # a name, its HP and its side
    is_a_loss: bool


class ChoiceRow(NamedTuple):
    name: str
    chance: float | None
    steps: str
    outcomes: list[OutcomeRow]


def next_step(journal: Journal) -> dict[str, Any]:
    battle, position, narrator = journal.battle, journal.position, Narrator(journal.battle)
    context: dict[str, Any] = {"decision": None, "choice_rows": []}
    if position is None:
        return context
    context["chooser"] = narrator.names[position & 1][battle.battlers[position].place]
    computer = battle.computer_at(position)
    if journal.pending:
        name = narrator.choice(battle.battlers[position], journal.pending)
        context["choice_rows"] = [
            ChoiceRow(
                name, None, "", _outcome_rows(journal, narrator, position, journal.pending, [])
            )
        ]
    elif computer:
        chances = chooser.chances(battle, position, computer)
        ranked = sorted(choices.legal(battle, position), key=lambda each: -chances.get(each, 0))
        context["choice_rows"] = _without_repeats(
            [
                _choice_row(journal, narrator, position, each, chances.get(each, 0))
                for each in ranked
            ]
        )
    else:
        decision = context["decision"] = Decision(battle)
        context["values"] = {
            each.name: _own_steps(journal, position, each) for each in decision.legal
        }
    return context


def _own_steps(journal: Journal, position: int, choice: Choice) -> str:
    """What can go only one way needs no second click."""
    is_last = len(journal.battle.waiting) == 1
    is_sure = is_last and len(turn_outcomes(journal.battle, position, choice)) == 1
    return ",".join([*journal.steps, choice.name, *(["luck:0"] if is_sure else [])])


def _without_repeats(choice_rows: list[ChoiceRow]) -> list[ChoiceRow]:
    """A foe that faints before it moves looks the same whatever it had chosen."""
    told: list[list[tuple[str, bool]]] = []
    kept = []
    for row in choice_rows:
        new = [each for each in row.outcomes if each.sentences not in told]
        told += [each.sentences for each in new]
        kept.append(row._replace(outcomes=new))
    return kept


def _choice_row(
    journal: Journal, narrator: Narrator, position: int, choice: Choice, chance: float
) -> ChoiceRow:
    battle = journal.battle
    name = narrator.choice(battle.battlers[position], choice)
    is_told = len(battle.waiting) == 1 and chance >= _LIKELY
    outcomes = _outcome_rows(journal, narrator, position, choice, [choice.name]) if is_told else []
    return ChoiceRow(name, chance, ",".join([*journal.steps, choice.name]), outcomes)


def _outcome_rows(
    journal: Journal, narrator: Narrator, position: int, choice: Choice, steps: list[str]
) -> list[OutcomeRow]:
    return [
        _outcome_row(
            outcome, ",".join([*journal.steps, *steps, f"luck:{outcome.sample}"]), narrator
        )
        for outcome in turn_outcomes(journal.battle, position, choice)[:_MAX_OUTCOMES]
    ]


def _outcome_row(outcome: TurnOutcome, steps: str, narrator: Narrator) -> OutcomeRow:
    return OutcomeRow(
        steps,
        outcome.share,
        [
            (narrator.sentence(each), each.kind in NOTABLE)
            for each in outcome.events
            if each.kind not in _HIDDEN_EVENTS
        ],
        [
            (narrator.names[side][place], span(*hps), side)
            for (side, place), hps in outcome.hps.items()
        ],
        any(event.kind == "faint" and event.side == 0 for event in outcome.events),
    )
