"""Status moves that act on a side or on the whole field."""

from battlecalc.engine.battle import abilities, statuses
from battlecalc.engine.battle.move_use import Use
from battlecalc.engine.battle.moves.status_move import StatusMove
from battlecalc.engine.battle.state import FIELD_TURNS, MAX_SPIKES, Member
from battlecalc.engine.conditions import Weather

WEATHER_MOVES = {f"weather-{weather}": weather for weather in Weather}


def _shields(counter: str, turns: int = FIELD_TURNS) -> StatusMove:
    def apply(use: Use) -> None:
        setattr(use.own_side, counter, turns)
        use.battle.log("side-begin", use.user, use.move)

    return StatusMove(apply, lambda use: not getattr(use.own_side, counter))


def _summons(weather: Weather) -> StatusMove:
    return StatusMove(
        lambda use: abilities.set_weather(use.battle, use.user, weather, FIELD_TURNS),
        lambda use: use.battle.weather is not weather,
    )


def _spikes(use: Use) -> None:
    use.foe_side.spikes += 1
    use.battle.log("side-begin", use.target, use.move, use.foe_side.spikes)


def _haze(use: Use) -> None:
    for member in (use.user, use.target):
        member.volatile.stages = [0] * len(member.volatile.stages)
    use.battle.log("stages-reset", use.user)


def _can_hear(member: Member) -> bool:
    return member.ability_effect != "soundproof"


def _listeners(use: Use) -> list[Member]:
    return [each for each in (use.user, use.target) if _can_hear(each) and not each.volatile.perish]


def _perish_song(use: Use) -> None:
    for member in _listeners(use):
        member.volatile.perish = 4
        use.battle.log("begin", member, use.move)


def _cures_team(*, by_sound: bool) -> StatusMove:
    def apply(use: Use) -> None:
        for member in use.own_side.team:
            if member.hp and (not by_sound or _can_hear(member)):
                statuses.cure(use.battle, member)

    return StatusMove(apply)


STATUS_MOVES = {
    **{effect: _summons(weather) for effect, weather in WEATHER_MOVES.items()},
    "reflect": _shields("reflect"),
    "light-screen": _shields("light_screen"),
    "mist": _shields("mist"),
    "safeguard": _shields("safeguard"),
    "wish": _shields("wish", 2),
    "spikes": StatusMove(_spikes, lambda use: use.foe_side.spikes < MAX_SPIKES),
    "haze": StatusMove(_haze),
    "perish-song": StatusMove(_perish_song, _listeners),
    "heal-bell": _cures_team(by_sound=True),
    "aromatherapy": _cures_team(by_sound=False),
}
