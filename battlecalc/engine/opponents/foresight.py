"""What the computer's side will do now, and whom it would send in next."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from math import isclose

from battlecalc.engine.battle import health, turn
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.players import Choice, Computer
from battlecalc.engine.battle.state import ANY_CLAW_ROLL, Battle, partner_position
from battlecalc.engine.opponents import chooser
from battlecalc.engine.opponents.cartridge.moves import Reasons
from battlecalc.engine.opponents.cartridge.reasons import Reason
from dex.records import Move

Reply = Mapping[int, Choice]  # What one side chooses, by position.


@dataclass(frozen=True, slots=True)
class Intent:
    """The choices open to one Pokémon of the computer's."""

    member: Member
    chances: dict[Choice, float]  # they add up to 1
    reasons: Reasons  # also of moves that it will not pick

    def is_like(self, other: "Intent") -> bool:
        choices = self.chances.keys() | other.chances.keys()
        return all(
            isclose(self.chances.get(each, 0), other.chances.get(each, 0)) for each in choices
        )

    def chance_of(self, kind: str, slot: int | None = None) -> float:
        """Of a kind of choice, or of the move in one place, whatever the target."""
        return sum(
            chance
            for choice, chance in self.chances.items()
            if choice.kind == kind and slot in (None, choice.slot)
        )


@dataclass(frozen=True, slots=True)
class Successor:
    member: Member
    chance: float
    reasons: list[Reason]


def computer_positions(battle: Battle, side: int = 1) -> list[int]:
    """Those of that side for which a computer must choose now."""
    return [each for each in battle.waiting if each & 1 == side and battle.computer_at(each)]


def intents(battle: Battle, side: int = 1) -> list[Intent]:
    return [intent(battle, position) for position in computer_positions(battle, side)]


def intent(battle: Battle, position: int) -> Intent:
    """In a double battle, it allows for the item or the replacement that its partner takes."""
    computer = _computer(battle, position)
    chances: dict[Choice, float] = defaultdict(float)
    reasons: Reasons = {}
    partners = list(_partners_choices(battle, position, computer))
    states = [(chance, state) for _, chance, state in partners if state is not battle]
    if unchanged := sum(chance for _, chance, state in partners if state is battle):
        states.append((unchanged, battle))
    for chance, state in states:
        for choice, own in chooser.chances(state, position, computer, reasons).items():
            chances[choice] += chance * own
    return Intent(battle.battlers[position], dict(chances), reasons)


def replies(battle: Battle, side: int = 1) -> list[tuple[Reply, float]]:
    """Each combination of choices that this side's computer may make now, with its chance."""
    positions = computer_positions(battle, side)
    if not positions:
        return [({}, 1.0)]
    last, found = max(positions), []
    computer = _computer(battle, last)
    usual = chooser.chances(battle, last, computer)
    for partners, chance, state in _partners_choices(battle, last, computer):
        own = usual if state is battle else chooser.chances(state, last, computer)
        found += [({**partners, last: each}, chance * own[each]) for each in own]
    return [(reply, chance) for reply, chance in found if chance]


def has_claws(battle: Battle) -> bool:
    return any(member.item_effect == "quick-claw" for member in battle.battlers)


def with_claws_idle(battle: Battle) -> Battle:
    """The battle on a turn when no Quick Claw goes off. A trainer knows that before it chooses."""
    state = battle.clone(battle.chance)
    state.claw_roll = (ANY_CLAW_ROLL[1] - 1, ANY_CLAW_ROLL[1])
    return state


def _partners_choices(
    battle: Battle, position: int, computer: Computer
) -> Iterator[tuple[Reply, float, Battle]]:
    """Each choice of a partner who chooses first, its chance, and the state that it leaves.

    The state is `battle` itself unless the partner takes an item or a Pokémon from the bench.
    """
    partner = partner_position(position)
    is_its_own = battle.computer_at(partner) is computer
    if partner > position or partner not in battle.waiting or not is_its_own:
        yield {}, 1.0, battle
        return
    for choice, chance in chooser.chances(battle, partner, computer).items():
        state = battle
        if choice.kind in ("switch", "item"):
            state = battle.clone(battle.chance)
            turn.choose(state, partner, choice)
        yield {partner: choice}, chance, state


def successors(battle: Battle, move: Move, position: int = 1) -> list[Successor]:
    """Who comes in if `move` knocks out the one in that position now, the likeliest first."""
    if not battle.bench(position):
        return []
    state = battle.clone(battle.chance)
    fallen = state.battlers[position]
    health.sacrifice(state, fallen, move)
    state.move_under_way, state.replacing = move, [position]
    reasons: Reasons = {}
    chances = chooser.chances(state, position, _computer(battle, position), reasons)
    team = battle.sides[position & 1].team
    found = [Successor(team[each.member], p, reasons.get(each, [])) for each, p in chances.items()]
    return sorted(found, key=lambda each: -each.chance)


def _computer(battle: Battle, position: int) -> Computer:
    computer = battle.computer_at(position)
    if computer is None:
        raise ValueError("a human plays that side")
    return computer
