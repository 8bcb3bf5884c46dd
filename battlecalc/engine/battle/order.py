"""Who goes first: by priority, then Quick Claw, then Speed, then a coin."""

from itertools import combinations

from battlecalc.engine.battle import formulas
from battlecalc.engine.battle.member import Member
from battlecalc.engine.battle.state import Battle
from dex.mechanics.items import percent_chance

_CLAW_SPEED = 2**32
_BEFORE_MOVES = ("flee", "switch", "item")
_PAIRS = [tuple(combinations(range(count), 2)) for count in range(5)]  # By how many are sorted.

Rank = tuple[int, int]  # priority, then Speed


def of_actions(battle: Battle) -> list[int]:
    """My fleeing goes first, then items and switches, then moves and a roamer's fleeing."""
    early: list[int] = []
    late: list[int] = []
    for number, position in enumerate(battle.positions):
        kind = position.choice and position.choice.kind
        is_early = kind in _BEFORE_MOVES and not (kind == "flee" and number & 1)
        (early if is_early else late).append(number)
    if len(early) > 1 and battle.mechanics.switches_by_speed and not _is_fleeing(battle):
        early = by_speed(battle)
    return early + _by_rank(battle, late)


def of_the_turns_end(battle: Battle) -> list[int]:
    if not battle.mechanics.ends_turns_by_priority:
        return by_speed(battle)
    return _by_rank(battle, list(range(len(battle.battlers))))


def by_speed(battle: Battle) -> list[int]:
    ranks = [(0, formulas.speed(battle, member)) for member in battle.battlers]
    return _sorted(battle, list(range(len(ranks))), ranks)


def claw_works(battle: Battle, member: Member) -> bool:
    """All Quick Claws share one roll a turn. Each check narrows the range in which it lies."""
    if member.item_effect != "quick-claw":
        return False
    (least, limit), needed = battle.claw_roll, percent_chance(member.item)
    if not least < needed < limit:
        return needed >= limit
    works = battle.chance.happens(needed - least, limit - least)
    battle.claw_roll = (least, needed) if works else (needed, limit)
    return works


def _is_fleeing(battle: Battle) -> bool:
    choice = battle.positions[0].choice
    return choice is not None and choice.kind == "flee"


def _by_rank(battle: Battle, numbers: list[int]) -> list[int]:
    ranks = []
    for number in numbers:
        ranks.append(_rank(battle, number))
    return _sorted(battle, numbers, ranks)


def _rank(battle: Battle, number: int) -> Rank:
    position, member = battle.positions[number], battle.battlers[number]
    choice, priority = position.choice, 0
    # The cartridge reads the chosen slot again, even if another Pokémon has come in since.
    if choice and choice.kind in ("move", "continue") and position.slot < len(member.slots):
        priority = member.slots[position.slot].move.priority
    if member.item.effect == "quick-claw" and claw_works(battle, member):
        return priority, _CLAW_SPEED
    return priority, formulas.speed(battle, member)


def _sorted(battle: Battle, numbers: list[int], ranks: list[Rank]) -> list[int]:
    """The cartridge's exchange sort, in which a tie of three is not quite fair."""
    for one, other in _PAIRS[len(numbers)]:
        first, second = ranks[one], ranks[other]
        if first < second or (first == second and not battle.chance.one_in(2)):
            numbers[one], numbers[other] = numbers[other], numbers[one]
            ranks[one], ranks[other] = second, first
    return numbers
