"""The course of a turn. A battle runs until somebody must choose, and stops there."""

from collections.abc import Mapping

from battlecalc.engine.battle import bag, choices, end_of_turn, formulas, moving, switching
from battlecalc.engine.battle.state import Action, Battle, Choice, Member, Moment, Outcome
from battlecalc.engine.conditions import Status


def begin(battle: Battle) -> None:
    """The first two enter."""
    leads = [side.active for side in battle.sides]
    for member in leads:
        switching.step_in(battle, member)
    switching.announce(battle, leads)
    _run(battle)


def play(battle: Battle, chosen: Mapping[int, Choice]) -> None:
    """Goes on from a legal choice for each side that `choices.waiting_for` names."""
    if battle.replacing:
        _replace(battle, chosen)
    else:
        _line_up(battle, chosen)
    _run(battle)


def _run(battle: Battle) -> None:
    while True:
        if battle.someone_fell:
            _count_the_fallen(battle)
        if battle.outcome or battle.replacing:
            return
        if battle.queue:
            _act(battle, battle.queue.pop(0))
        elif battle.moment is Moment.ACTING:
            battle.moment = Moment.ENDING
            for side in battle.sides:
                side.active.volatile.protected = side.active.volatile.enduring = False
            end_of_turn.run(battle)
        elif battle.moment is Moment.ENDING:
            battle.moment = Moment.CLOSING
            end_of_turn.run_late(battle, battle.arena.rules.turn_end.late_rounds)
        else:
            _open_turn(battle)
            return


def _count_the_fallen(battle: Battle) -> None:
    battle.someone_fell = False
    a_lost, b_lost = (side.is_beaten() for side in battle.sides)
    if a_lost or b_lost:
        _finish(battle, Outcome.TIE if a_lost and b_lost else Outcome.B if a_lost else Outcome.A)
    elif fallen := [number for number, side in enumerate(battle.sides) if not side.active.hp]:
        # In this generation the replacement comes in at once, and nobody else moves this turn.
        battle.queue.clear()
        battle.replacing = fallen


def _finish(battle: Battle, outcome: Outcome) -> None:
    battle.outcome = outcome
    battle.log(
        "tie" if outcome is Outcome.TIE else "win", battle.sides[outcome is Outcome.B].active
    )


def _open_turn(battle: Battle) -> None:
    if battle.turn >= battle.arena.turn_limit:
        _finish(battle, Outcome.TIE)
        return
    switching.settle(battle)
    battle.moment = Moment.CHOOSING
    for side in battle.sides:
        member = side.active
        volatile = member.volatile
        truant = volatile.turns_out > 0 and member.ability_effect == "truant"
        volatile.loafing = truant and not volatile.loafing
        volatile.turns_out += 1
        volatile.was_hit = volatile.flinched = volatile.magic_coat = volatile.snatching = False
        volatile.physical_damage = volatile.special_damage = 0


def _replace(battle: Battle, chosen: Mapping[int, Choice]) -> None:
    numbers, battle.replacing = battle.replacing, []
    for number in numbers:
        leaver = battle.sides[number].active
        if passing := leaver.hp > 0:
            battle.log("withdraw", leaver)
        switching.switch(battle, number, chosen[number].member, baton=passing)
    switching.announce(battle, [battle.sides[number].active for number in numbers])


def _line_up(battle: Battle, chosen: Mapping[int, Choice]) -> None:
    battle.turn += 1
    battle.moment = Moment.ACTING
    a, b = _action(battle, 0, chosen[0]), _action(battle, 1, chosen[1])
    battle.queue = [a, b] if _a_goes_first(battle, a, b) else [b, a]
    for action in battle.queue:
        member, effect = battle.sides[action.side].active, action.move and action.move.effect
        if effect != "rage":
            member.volatile.raging = False
        if effect == "focus-punch" and _is_alert(member):
            battle.log("focusing", member)


def _action(battle: Battle, number: int, choice: Choice) -> Action:
    member = battle.sides[number].active
    if choice.kind == "move":
        return Action(number, choice, member.slots[choice.slot].move)
    if choice.kind in ("continue", "struggle"):
        volatile = member.volatile
        going_on = choice.kind == "continue" and (volatile.locked or volatile.last_move)
        return Action(number, choice, going_on or choices.struggle(battle))
    return Action(number, choice)


def _a_goes_first(battle: Battle, a: Action, b: Action) -> bool:
    if a.move is None or b.move is None:
        if a.move or b.move or a.choice.kind == "flee":
            return a.move is None
        return not battle.mechanics.switches_by_speed or formulas.by_speed(battle)[0].side == 0
    if a.move.priority != b.move.priority:
        return a.move.priority > b.move.priority
    a_claw, b_claw = _claw(battle.sides[0].active), _claw(battle.sides[1].active)
    if a_claw or b_claw:
        roll = battle.generator.below(100)  # one roll, which both sides share
        if roll < a_claw or roll < b_claw:
            first = battle.generator.one_in(2) if roll < min(a_claw, b_claw) else roll < a_claw
            winner = battle.sides[0 if first else 1].active
            battle.log("activate", winner, winner.item)
            return first
    return formulas.by_speed(battle)[0].side == 0


def _claw(member: Member) -> int:
    return member.item.amount if member.item_effect == "quick-claw" else 0


def _is_alert(member: Member) -> bool:
    return member.status not in (Status.SLEEP, Status.FREEZE) and not member.volatile.loafing


def _act(battle: Battle, action: Action) -> None:
    side = battle.sides[action.side]
    member = side.active
    if action.move:
        moving.make_move(battle, member, action.move)
    elif action.choice.kind == "switch":
        battle.log("withdraw", member)
        _let_pursuer_strike(battle, member)
        if battle.foe(member).hp or not battle.sides[1 - action.side].is_beaten():
            switching.switch(battle, action.side, action.choice.member)
            switching.announce(battle, [side.active])
    else:
        member.volatile.destiny_bond = member.volatile.grudge = False
        member.volatile.streak = member.volatile.guards_in_a_row = 0
        if action.choice.kind == "item":
            bag.use_item(battle, side, action.choice)
        else:
            bag.flee(battle, member)


def _let_pursuer_strike(battle: Battle, leaver: Member) -> None:
    move = battle.queue[0].move if battle.queue else None
    foe = battle.foe(leaver)
    if move and move.effect == "pursuit" and _is_alert(foe):
        battle.queue.clear()
        moving.make_move(battle, foe, move, chasing=True)
