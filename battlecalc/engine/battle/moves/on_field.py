"""Status moves that act on a side or on the whole field."""

from battlecalc.engine.battle import abilities, statuses
from battlecalc.engine.battle.member import BENCHED, Member
from battlecalc.engine.battle.move_use import MoveUse
from battlecalc.engine.battle.moves.status_move import StatusMove
from battlecalc.engine.battle.state import FIELD_TURNS
from dex.mechanics.conditions import Weather
from dex.mechanics.end_of_turn import SPIKES_DIVISORS
from dex.mechanics.status_moves import WEATHER_MOVES

WISH_TURNS = 2
PERISH_TURNS = 4  # the turn of the song counts


def _side_condition(counter: str) -> StatusMove:
    def apply(use: MoveUse) -> None:
        setattr(use.own_side, counter, FIELD_TURNS)
        use.battle.log("side-begin", use.user, use.move)

    return StatusMove(apply, lambda use: not getattr(use.own_side, counter))


def _wish(use: MoveUse) -> None:
    use.battle.positions[use.user.position].wish = WISH_TURNS
    use.battle.log("side-begin", use.user, use.move)


def _summons(weather: Weather) -> StatusMove:
    return StatusMove(
        lambda use: abilities.set_weather(use.battle, use.user, weather, FIELD_TURNS),
        lambda use: use.battle.weather is not weather,
    )


def _spikes(use: MoveUse) -> None:
    use.foe_side.spikes += 1
    use.battle.log("side-begin", use.battle.foe(use.user), use.move, use.foe_side.spikes)


def _haze(use: MoveUse) -> None:
    for member in use.battle.battlers:
        member.volatile.stages = [0] * len(member.volatile.stages)
    use.battle.log("stages-reset", use.user)


def _can_hear(member: Member) -> bool:
    return member.ability_effect != "soundproof"


def _listeners(use: MoveUse) -> list[Member]:
    standing = [use.user, *[each for each in use.battle.battlers if each is not use.user]]
    return [each for each in standing if each.hp and _can_hear(each) and not each.volatile.perish]


def _perish_song(use: MoveUse) -> None:
    for member in _listeners(use):
        member.volatile.perish = PERISH_TURNS
        use.battle.log("begin", member, use.move)
    for member in use.battle.battlers:
        if not _can_hear(member):
            use.battle.reveal(member)


def _cures_team(*, by_sound: bool) -> StatusMove:
    def apply(use: MoveUse) -> None:
        for member in use.own_side.team:
            if not by_sound or _can_hear(member):
                statuses.cure(use.battle, member)
            elif member.position != BENCHED:
                use.battle.reveal(member)

    return StatusMove(apply)


def _follow_me(use: MoveUse) -> None:
    use.own_side.follow_me = use.user.position
    if use.battle.arena.doubles:
        use.battle.log("begin", use.user, use.move)
    else:
        use.battle.log("nothing", use.user)


def _can_help(use: MoveUse) -> bool:
    partner = use.battle.partner(use.user)
    return partner is not None and not partner.volatile.helped and not use.user.volatile.helped


def _help(use: MoveUse) -> None:
    if partner := use.battle.partner(use.user):
        partner.volatile.helped = True
        use.target = partner
        use.battle.log("begin", partner, use.move)


STATUS_MOVES = {
    **{effect: _summons(weather) for effect, weather in WEATHER_MOVES.items()},
    "reflect": _side_condition("reflect"),
    "light-screen": _side_condition("light_screen"),
    "mist": _side_condition("mist"),
    "safeguard": _side_condition("safeguard"),
    "wish": StatusMove(_wish, lambda use: not use.battle.positions[use.user.position].wish),
    "spikes": StatusMove(_spikes, lambda use: use.foe_side.spikes < max(SPIKES_DIVISORS)),
    "haze": StatusMove(_haze),
    "perish-song": StatusMove(_perish_song, _listeners),
    "heal-bell": _cures_team(by_sound=True),
    "aromatherapy": _cures_team(by_sound=False),
    "follow-me": StatusMove(_follow_me),
    "helping-hand": StatusMove(_help, _can_help),
}
