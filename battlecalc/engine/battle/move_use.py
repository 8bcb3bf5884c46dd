"""One use of a move, and whether it gets to its target."""

from msgspec import Struct

from battlecalc.engine.battle.formulas import Blow, standoff
from battlecalc.engine.battle.state import Battle, Hiding, Member, Side
from dex.records import Move

# The moves that find a hidden target, by effect.
_DOUBLED_ON = {
    Hiding.SKY: frozenset({"gust", "twister"}),
    Hiding.GROUND: frozenset({"earthquake", "magnitude"}),
    Hiding.WATER: frozenset({"surf", "whirlpool"}),
}
_FINDS = {**_DOUBLED_ON, Hiding.SKY: _DOUBLED_ON[Hiding.SKY] | {"thunder", "sky-uppercut"}}


class Use(Struct, gc=False):
    battle: Battle
    user: Member
    target: Member
    move: Move
    chasing: bool = False  # Pursuit on a target that is leaving
    count: int | None = None  # the move's own number, as the calculator takes it
    dealt: int = 0  # by the latest hit
    hit_substitute: bool = False

    @property
    def own_side(self) -> Side:
        return self.battle.sides[self.user.side]

    @property
    def foe_side(self) -> Side:
        return self.battle.sides[self.target.side]

    @property
    def touched_target(self) -> bool:
        """Whether the latest hit reached the target itself, and left it standing."""
        return self.target.hp > 0 and not self.hit_substitute

    def blow(self) -> Blow:
        striker, count = self.user, self.count
        if self.move.effect == "beat-up" and count is not None:
            striker, count = self.own_side.team[count], None
        facing = standoff(self.battle, striker, self.target, self.move)
        return facing.blow(self.move, count, self.doubled())

    def hit_chance(self, blow: Blow) -> float:
        return 1.0 if self.target.volatile.locked_on else blow.hit_percent / 100

    def fail(self) -> None:
        self.battle.log("fail", self.user)

    def doubled(self) -> bool:
        """Whether the move's own doubling condition holds."""
        effect, target = self.move.effect, self.target.volatile
        if target.hiding and effect in _DOUBLED_ON[target.hiding]:
            return True
        if effect == "hit-flinch-stomp":
            return target.minimized
        if effect == "revenge":
            return self.user.volatile.was_hit
        return self.chasing or (effect == "rollout" and self.user.volatile.curled)


def is_warded_off(use: Use) -> bool:
    """Whether Soundproof or Protect stops the move, which is then said."""
    target, flags = use.target, use.move.flags
    if "sound" in flags and target.ability_effect == "soundproof":
        use.battle.log("blocked", target, target.ability)
    elif target.volatile.protected and "protect" in flags:
        use.battle.log("protected", target)
    else:
        return False
    return True


def is_out_of_reach(use: Use) -> bool:
    target = use.target.volatile
    if not target.hiding or use.move.effect in _FINDS[target.hiding]:
        return False
    if target.locked_on and use.battle.mechanics.lock_on_finds_the_hidden:
        return False
    use.battle.log("miss", use.user)
    return True


def is_on_target(use: Use, blow: Blow) -> bool:
    """The accuracy check."""
    battle, target = use.battle, use.target.volatile
    if target.locked_on:
        if battle.mechanics.lock_on_is_used_up:
            target.locked_on = 0
        return True
    if use.chasing or battle.generator.percent(blow.hit_percent):
        return True
    battle.log("miss", use.user)
    return False
