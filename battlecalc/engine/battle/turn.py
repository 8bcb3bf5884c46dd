"""The course of a turn. A battle runs until somebody must choose, and stops there."""

from collections.abc import Mapping

from battlecalc.engine.battle import (
    abilities,
    actions,
    choices,
    end_of_turn,
    experience,
    meter,
    order,
    replacements,
    switching,
)
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import ANY_CLAW_ROLL, Battle, Moment, Outcome
from dex.mechanics.end_of_turn import Phase


def begin(battle: Battle) -> None:
    """The first Pokémon enter."""
    for member in battle.battlers:
        switching.enter_field(battle, member)
    switching.trigger_entry_abilities(battle, list(range(len(battle.battlers))))
    _run(battle)


def resume(battle: Battle, *, first_turn: bool = False) -> None:
    """Replaces `begin` for a battle that is joined midway, so nothing acts on entry."""
    for member in battle.battlers:
        member.volatile.turns_out = 0 if first_turn else 2
        abilities.recall_entry(battle, member)
    battle.turn = 0 if first_turn else 2
    _open_turn(battle)


def reopen(battle: Battle) -> None:
    """After a correction by hand has knocked someone out, before anybody has chosen."""
    for member in battle.battlers:
        member.volatile.turns_out -= member.hp > 0
        member.volatile.recharging += member.volatile.recharging > 0
    battle.moment, battle.waiting = Moment.CLOSING, []
    _run(battle)


def carry_on(battle: Battle) -> None:
    """For a battle that is joined in mid-turn."""
    _run(battle)


def play(battle: Battle, chosen: Mapping[int, Choice]) -> None:
    """Takes a legal choice for some of the positions that must choose."""
    for position, choice in chosen.items():
        choose(battle, position, choice)


def choose(battle: Battle, number: int, choice: Choice) -> None:
    """Takes one position's choice. After the last one, the battle runs on."""
    take(battle, number, choice)
    _run(battle)


def take(battle: Battle, number: int, choice: Choice) -> None:
    """Like `choose`, but it leaves the running to `run_in_lockstep`."""
    battle.arena.memo.meter.ticks += meter.CHOICE
    choices.take(battle, number, choice)
    if not battle.replacing:
        position = battle.positions[number]
        position.choice, position.acts = choice, True
    battle.waiting.remove(number)
    if battle.waiting:
        return
    battle.doubts = ()
    if battle.replacing:
        replacements.send_in(battle)
    else:
        _order_actions(battle)


def run_in_lockstep(battles: list[Battle]) -> None:
    """Runs each on until somebody must choose. All take their actions before their other steps."""
    while battles := [each for each in battles if not (each.waiting or each.outcome)]:
        acting = [each for each in battles if each.queue and not each.someone_fell]
        for battle in acting or battles:
            _step(battle)


def may_take_back(battle: Battle) -> bool:
    """Whether the player has made only the first of a double battle's two choices."""
    first = battle.positions[0].choice
    is_halfway = battle.is_choosing and 2 in battle.waiting and not battle.computer_at(2)
    return is_halfway and first is not None and first.kind != "continue"


def take_back(battle: Battle) -> None:
    position = battle.positions[0]
    position.choice, position.acts, position.incoming = None, False, None
    battle.waiting.insert(0, 0)


def _order_actions(battle: Battle) -> None:
    battle.turn += 1
    battle.moment = Moment.ACTING
    battle.order = order.of_actions(battle)
    battle.queue = battle.order.copy()
    actions.prepare(battle)


def _run(battle: Battle) -> None:
    while not (battle.waiting or battle.outcome):
        _step(battle)


def _step(battle: Battle) -> None:
    if battle.someone_fell:
        _handle_faints(battle)
    elif battle.someone_entered:
        switching.after_entries(battle)
    elif not battle.queue:
        _go_to_next_moment(battle)
    elif battle.moment is Moment.ACTING:
        actions.act(battle, battle.queue.pop(0))
    elif battle.moment is Moment.DELAYED_HITS:
        end_of_turn.run_late(battle, battle.queue.pop(0), Phase.DELAYED_HIT)
    else:
        end_of_turn.run_late(battle, battle.queue.pop(0), Phase.PERISH_SONG)


def _go_to_next_moment(battle: Battle) -> None:
    if battle.moment is Moment.ACTING:
        battle.moment, battle.move_under_way = Moment.ENDING, None
        end_of_turn.run(battle)
    elif battle.moment is Moment.ENDING and end_of_turn.has_late_phases(battle):
        battle.moment, battle.queue = Moment.DELAYED_HITS, sorted(battle.order)
    elif battle.moment is Moment.DELAYED_HITS:
        battle.moment, battle.queue = Moment.PERISHING, battle.order.copy()
    elif outcome := _outcome(battle):
        _finish(battle, outcome)
    elif battle.turn >= battle.arena.turn_limit:
        _finish(battle, Outcome.TIE)
    else:
        _open_turn(battle)


def _handle_faints(battle: Battle) -> None:
    if battle.arena.experience:
        experience.award(battle)
    outcome = _outcome(battle)
    if outcome is None:
        replacements.ask(battle)
        return
    battle.someone_fell = False
    if battle.moment is Moment.ACTING or not battle.mechanics.plays_out_the_last_turn:
        _finish(battle, outcome)


def _outcome(battle: Battle) -> Outcome | None:
    a_side, b_side = battle.sides
    a_lost = not battle.battlers[0].hp and a_side.is_beaten()
    b_lost = not battle.battlers[1].hp and b_side.is_beaten()
    if a_lost and b_lost:
        return Outcome.TIE
    return Outcome.B if a_lost else Outcome.A if b_lost else None


def _finish(battle: Battle, outcome: Outcome) -> None:
    battle.outcome = outcome
    side = int(outcome is Outcome.B)
    standing = [member for member in battle.battlers[side::2] if member.hp]
    battle.log("tie" if outcome is Outcome.TIE else "win", (standing or [battle.battlers[side]])[0])


def _open_turn(battle: Battle) -> None:
    battle.moment, battle.claw_roll, battle.order = Moment.CHOOSING, ANY_CLAW_ROLL, []
    for number, member in enumerate(battle.battlers):
        position, volatile = battle.positions[number], member.volatile
        position.choice, position.acts = None, False
        if not position.empty:
            battle.waiting.append(number)
        volatile.clear_turn_effects()
        volatile.turns_out += 1
        if volatile.recharging:
            volatile.recharging -= 1
