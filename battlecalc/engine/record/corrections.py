"""The steps that say how a Pokémon stands, whatever the turn made of it.

By position, from 0: `hp:1:35`, `bar:1:20` for the pixels of its HP bar, `status:0:burn` and
`stage:0:atk:-1`. By place in my team, from 0: `level:2:17`, and `learn:2:3:headbutt` for a slot.
"""

import re
from collections.abc import Callable

from battlecalc.engine.battle import doubts, experience, health, statuses, turn
from battlecalc.engine.battle.member import Member, Slot
from battlecalc.engine.battle.stages import MAX_STAGE
from battlecalc.engine.battle.state import Battle, Doubt
from battlecalc.engine.conditions import STAGE_KEYS, Status
from battlecalc.engine.pokemon import MAX_MOVES
from dex.mechanics.growth import experience_for
from dex.stats import MAX_LEVEL

HEALTHY = "none"
BAR_PIXELS = 48
_BAR_SLACK = 2  # The pixels by which an eye may be off.


def apply(battle: Battle, step: str) -> bool:
    """Returns whether the step is a correction that fits."""
    for pattern, correct, is_by_place in _CORRECTIONS:
        if match := pattern.fullmatch(step):
            members, index = battle.sides[0].team if is_by_place else battle.battlers, int(match[1])
            is_standing = index < len(members) and members[index].hp > 0
            return is_standing and correct(battle, members[index], *match.groups()[1:])
    return False


def bar_of(hp: int, max_hp: int) -> int:
    """The pixels that the game fills for one that stands."""
    return max(1, hp * BAR_PIXELS // max_hp)


def hp_for_bar(pixels: int, max_hp: int) -> tuple[int, int]:
    """The least and the most HP of a bar that looks about that long."""
    gaps = {hp: abs(bar_of(hp, max_hp) - pixels) for hp in range(1, max_hp + 1)}
    allowed = max(_BAR_SLACK, min(gaps.values()))
    near = [hp for hp, gap in gaps.items() if gap <= allowed]
    return near[0], near[-1]


def _hp(battle: Battle, member: Member, text: str) -> bool:
    hp = int(text)
    if hp > member.max_hp or not (hp or battle.is_choosing):
        return False
    if hp:
        doubts.take(battle, [Doubt(doubts.hp_gauge(member), hp, hp)])
    else:
        fallen = (member.side, member.place)
        battle.doubts = tuple(each for each in battle.doubts if each.gauge[:2] != fallen)
        health.hurt(battle, member, member.hp, kind="damage")
        turn.reopen(battle)
    return True


def _bar(battle: Battle, member: Member, pixels: str) -> bool:
    """It narrows the range. If the two do not meet, the bar is believed."""
    if int(pixels) > BAR_PIXELS:
        return False
    shown, known = hp_for_bar(int(pixels), member.max_hp), doubts.hp_range(battle, member)
    least, most = max(shown[0], known[0]), min(shown[1], known[1])
    if least > most:
        least, most = shown
    doubts.take(battle, [Doubt(doubts.hp_gauge(member), least, most)])
    return True


def _status(battle: Battle, member: Member, status: str) -> bool:
    statuses.cure(battle, member)
    if status != HEALTHY:
        statuses.give(battle, member, Status(status))
    return True


def _stage(_battle: Battle, member: Member, key: str, stage: str) -> bool:
    member.volatile.stages[STAGE_KEYS.index(key)] = int(stage)
    return True


def _level(battle: Battle, member: Member, text: str) -> bool:
    """A level that its experience has brought already is left as it is."""
    level, hp_before, (least, most) = int(text), member.hp, doubts.hp_range(battle, member)
    if level > MAX_LEVEL:
        return False
    while member.own.level < level:
        experience.level_up(battle, member)
    member.experience = max(member.experience, experience_for(level, member.own.species.growth))
    gained = member.hp - hp_before
    doubts.take(battle, [Doubt(doubts.hp_gauge(member), least + gained, most + gained)])
    return True


def _learn(battle: Battle, member: Member, place: str, slug: str) -> bool:
    move, slots, at = battle.arena.catalog.moves.get(slug), member.slots, int(place)
    if move is None or at > len(slots) or member.volatile.own_slots is not None:
        return False
    if not member.slot_of(move):
        member.slots = [*slots[:at], Slot(move, move.pp, move.pp), *slots[at + 1 :]]
        battle.log("learned", member, move)
    return True


# Each with whether it names a place in my team, and not a position.
_CORRECTIONS: list[tuple[re.Pattern[str], Callable[..., bool], bool]] = [
    (re.compile(r"hp:([0-3]):([0-9]{1,4})"), _hp, False),
    (re.compile(r"bar:([0-3]):([0-9]{1,2})"), _bar, False),
    (re.compile(rf"status:([0-3]):({'|'.join([*Status, HEALTHY])})"), _status, False),
    (re.compile(rf"stage:([0-3]):({'|'.join(STAGE_KEYS)}):(-?[0-{MAX_STAGE}])"), _stage, False),
    (re.compile(r"level:([0-5]):([0-9]{1,3})"), _level, True),
    (re.compile(rf"learn:([0-5]):([0-{MAX_MOVES - 1}]):(.+)"), _learn, True),
]
