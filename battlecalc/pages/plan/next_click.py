"""What the planner asks next, and the rarer things that can be recorded."""

from collections.abc import Iterator
from typing import Any, NamedTuple

from battlecalc.builds import MAX_MOVES, learnset_in
from battlecalc.engine.battle import bag, choices
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.stages import MAX_STAGE
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.battle.wild import USUAL_GAME
from battlecalc.engine.conditions import STAGE_KEYS
from battlecalc.engine.record import questions
from battlecalc.engine.record.corrections import HEALTHY
from battlecalc.engine.record.journal import Journal
from battlecalc.pages.plan.recording import STATUSES, Recording
from battlecalc.presenters.narration import STAGE_NAMES, Narrator
from battlecalc.presenters.options import Decision
from dex.stats import MAX_LEVEL
from dex.translation import active_language
from dex.translation import gettext as _

_OF_ONE_THAT_IS_OUT = ("enter", "move", "damage", "withdraw", "dragged-out")


class Offer(NamedTuple):
    text: str
    step: str
    chance: float | None = None


class Question(NamedTuple):
    """What one of the computer's Pokémon did."""

    title: str
    my_choices: list[str]
    offers: list[Offer]
    unexpected: list[Offer]
    is_late: bool = False  # Each offer is then a whole record.


def next_click(recording: Recording, game: str | None) -> dict[str, Any]:
    journal, ahead = recording.journal, recording.ahead()
    battle, position, narrator = ahead.battle, ahead.position, Narrator(ahead.battle)
    context: dict[str, Any] = dict.fromkeys(("decision", "question", "forced", "rarities"))
    if late := questions.late_answers(journal):
        context["question"] = _late_question(late, narrator)
    elif position is not None and battle.computer_at(position):
        context["question"] = _question(ahead, position, narrator)
        if len(ahead.steps) > len(journal.steps):
            context["forced"] = Decision(journal.battle)
    elif position is not None:
        context |= {"decision": Decision(battle), "items": _items(battle, position, narrator)}
    context["growth"] = []
    if journal.is_at_rest and not late:
        context["growth"] = list(_growth(journal, game or USUAL_GAME, narrator))
        context["rarities"] = _rarities(journal.battle, narrator)
    has_foes_step = journal.foes_step is not None
    return context | {
        "before_the_foe": ",".join(journal.steps[: journal.foes_step]) if has_foes_step else None
    }


def _question(journal: Journal, position: int, narrator: Narrator) -> Question:
    battle, answers = journal.battle, questions.answers(journal, position)
    member = battle.battlers[position]

    def offer(choice: Choice, chance: float | None = None) -> Offer:
        is_entry = bool(battle.replacing) and choice.kind == "switch"
        text = narrator.names[member.side][choice.member] if is_entry else None
        return Offer(text or narrator.choice(member, choice), choice.name, chance)

    offers = [offer(choice, chance) for choice, chance in answers.possible.items()]
    if answers.unseen:
        text = _("It fainted, or could not move") if answers.fell_first else _("It could not move")
        if battle.arena.doubles:  # A replacement may have stopped the turn before its move.
            text = _("It has not moved")
        offers.append(Offer(text, answers.unseen))
    name = narrator.names[member.side][member.place]
    title = _("Who came in?") if battle.replacing else _("What did %(name)s do?") % {"name": name}
    mine = [
        f"{narrator.names[0][each.place]}: {narrator.choice(each, choice)}"
        for each in battle.battlers[::2]
        if battle.is_choosing and (choice := battle.positions[each.position].choice)
    ]
    return Question(title, mine, offers, list(map(offer, answers.unexpected)))


def _late_question(late: questions.LateAnswers, narrator: Narrator) -> Question:
    member = late.member
    offers, unexpected = (
        [
            Offer(narrator.choice(member, each.choice), ",".join(each.steps))
            for each in late.answers
            if each.is_expected is is_expected
        ]
        for is_expected in (True, False)
    )
    title = _("What did %(name)s do?") % {"name": narrator.names[member.side][member.place]}
    return Question(title, [], offers, unexpected, is_late=True)


def _items(battle: Battle, position: int, narrator: Narrator) -> list[tuple[str, list[Offer]]]:
    """By who gets it: any item that would work, and that the listed bag does not offer already."""
    if battle.replacing:
        return []
    stocked = battle.clone(battle.chance)
    usable = (each for each in battle.arena.catalog.items.values() if each.bag_effect)
    stocked.sides[0].bag = {item.slug: len(battle.battlers) for item in usable}
    user, listed = stocked.battlers[position], choices.legal(battle, position)
    offers: dict[int, list[Offer]] = {}
    for choice in bag.choices(stocked, user):
        if choice not in listed:
            offers.setdefault(choice.member, []).append(
                Offer(narrator.choice(user, choice), choice.name)
            )
    places = sorted(offers, key=lambda place: place != user.place)
    return [(narrator.names[0][place], sorted(offers[place])) for place in places]


def _growth(journal: Journal, game: str, narrator: Narrator) -> Iterator[Offer]:
    """After a knock-out: a level for those who share in it, and the moves of a new level."""
    battle, language = journal.battle, active_language()
    events, catalog = (battle.events or [])[journal.latest :], battle.arena.catalog
    grown = {each.member for each in events if each.kind == "level-up"}
    yield from filter(None, (_level(each, narrator) for each in _earners(journal)))
    for member in (battle.sides[0].team[place] for place in sorted(grown)):
        learnset, name = learnset_in(game, member.own.species, catalog), narrator.names[0]
        new = [catalog.moves[each.move] for each in learnset if each.level == member.own.level]
        for move in [each for each in new if member.hp and not member.slot_of(each)]:
            known = [slot.move.name_in(language) for slot in member.slots]
            words = {"name": name[member.place], "move": move.name_in(language)}
            step = f"learn:{member.place}:{{}}:{move.slug}".format
            if len(known) < MAX_MOVES:
                yield Offer(_("%(name)s learns %(move)s") % words, step(len(known)))
                continue
            for slot, old in enumerate(known):
                yield Offer(_("%(move)s in place of %(old)s") % (words | {"old": old}), step(slot))


def _earners(journal: Journal) -> list[Member]:
    """Mine that met a foe which fell in the last turn, or that hold an Exp. Share."""
    battle, places = journal.battle, set[int]()
    events = battle.events or []
    for at, fall in enumerate(events[journal.latest :], journal.latest):
        if fall.kind == "faint" and fall.side:
            entries = [
                index
                for index, each in enumerate(events[:at])
                if (each.kind, each.side, each.member) == ("enter", 1, fall.member)
            ]
            since = [each for each in events[max(entries, default=0) : at] if not each.side]
            later = {each.member for each in events[at:] if (each.kind, each.side) == ("enter", 0)}
            places |= {each.place for each in battle.battlers[::2]} - later
            places |= {each.member for each in since if each.kind in _OF_ONE_THAT_IS_OUT}
            places |= {
                each.place for each in battle.sides[0].team if each.item.effect == "exp-share"
            }
    return [each for each in battle.sides[0].own_team if each.place in places]


def _level(member: Member, narrator: Narrator) -> Offer | None:
    level, name = member.own.level + 1, narrator.names[0][member.place]
    if not member.hp or level > MAX_LEVEL:
        return None
    text = _("%(name)s reaches level %(level)s") % {"name": name, "level": level}
    return Offer(text, f"level:{member.place}:{level}")


def _rarities(battle: Battle, narrator: Narrator) -> list[tuple[str, list[Offer]]]:
    """By Pokémon: a status or a stage that the record has wrong. Then a level for any of mine."""
    groups = []
    for member in [each for each in battle.battlers if each.hp]:
        name, position = narrator.names[member.side][member.place], member.position
        offers = [
            Offer(f"{name}: {text}", f"status:{position}:{status}")
            for status, text in STATUSES.items()
            if status != (member.status or HEALTHY)
        ]
        offers += [
            Offer(f"{name}: {STAGE_NAMES[key]} {_signed(new)}", f"stage:{position}:{key}:{new}")
            for key, stage in zip(STAGE_KEYS, member.volatile.stages, strict=True)
            for new in (stage + 1, stage - 1)
            if abs(new) <= MAX_STAGE
        ]
        groups.append((name, offers))
    levels = filter(None, (_level(each, narrator) for each in battle.sides[0].own_team))
    return [*groups, (_("Level"), list(levels))]


def _signed(stage: int) -> str:
    return f"{stage:+}".replace("-", "−") if stage else "0"
