"""One use of a move: what it costs, and whether it gets to its target."""

from collections.abc import Callable

from msgspec import Struct
from msgspec.structs import replace

from battlecalc.engine.battle.formulas import Impact, damage_cache
from battlecalc.engine.battle.member import Member, Slot
from battlecalc.engine.battle.state import Battle, BattleSide
from dex.mechanics.attacks import traits_of
from dex.records import Move


class MoveUse(Struct, gc=False):
    battle: Battle
    user: Member
    target: Member  # the user, for a move on itself; of several, the one being hit now
    move: Move  # what is really made, after Metronome and its like
    chosen: Move | None = None  # what the user will be remembered to have used
    unpaid: Slot | None = None  # whose PP is yet to be spent
    count: int | None = None  # the move's own number, as the calculator takes it
    on_switch: bool = False  # Pursuit on a target that is leaving
    is_continuation: bool = False  # a later turn of a move that leaves no choice
    began: bool = False  # the user got as far as making the move
    named: bool = True  # the game says its name, which it does not on a charging turn
    remembered: bool = True  # as the last move; false if Safeguard stops it
    # For the present target.
    failed: bool = False
    dealt: int = 0  # by the latest hit
    hit_substitute: bool = False
    focus_band_holds: bool = False  # the target's Focus Band has worked

    @property
    def own_side(self) -> BattleSide:
        return self.battle.sides[self.user.side]

    @property
    def foe_side(self) -> BattleSide:
        return self.battle.sides[1 - self.user.side]

    @property
    def touched_target(self) -> bool:
        """Whether the latest hit reached the target itself, and left it standing."""
        return self.target.hp > 0 and not self.hit_substitute

    @property
    def is_locked_on(self) -> bool:
        volatile = self.target.volatile
        return volatile.locked_on > 0 and volatile.locked_on_by == self.user.position

    def set_target(self, target: Member) -> None:
        self.target, self.dealt = target, 0
        self.failed = self.hit_substitute = self.focus_band_holds = False

    def impact(self) -> Impact:
        if self.count is not None and self.move.effect == "beat-up":
            return self._beat_up_impact(self.own_side.team[self.count])
        cache = damage_cache(self.battle, self.user, self.target, self.move)
        impact = cache.impact(self.move, self.count, self.doubled())
        return self._in_the_first_battle(impact) if self.battle.arena.first_battle else impact

    def hit_chance(self, impact: Impact) -> float:
        return 1.0 if self.is_locked_on else impact.hit_percent / 100

    def fail(self) -> None:
        self.failed = True
        self.battle.log("fail", self.user)

    def miss(self) -> None:
        self.failed = True
        if self.battle.arena.doubles:
            self.battle.log("avoided", self.target)
        else:
            self.battle.log("miss", self.user)

    def doubled(self) -> bool:
        """Whether the move's own doubling condition holds."""
        effect = self.move.effect
        if effect in DOUBLING_CONDITIONS:
            return DOUBLING_CONDITIONS[effect](self)
        hiding = self.target.volatile.hiding
        if hiding is None:
            return False
        traits = traits_of(effect)
        return traits.may_double and traits.reaches is hiding

    def pay(self, *, pressured: bool = True) -> None:
        """Spends the move's PP, once."""
        if slot := self.unpaid:
            self.unpaid = None
            slot.pp = max(0, slot.pp - 1 - (self._pressure() if pressured else 0))

    def pay_again(self) -> None:
        """Some moves that are paid for already cost PP once more when they miss."""
        place = self.battle.positions[self.user.position].slot
        if place < len(self.user.slots):
            self.unpaid = self.user.slots[place]
            self.pay()

    def _pressure(self) -> int:
        user, move = self.user, self.move
        if move.target == "all-others" or move.effect == "perish-song":
            pressing = [each for each in self.battle.battlers if each is not user]
        elif move.target in ("both-foes", "foe-side") or move.effect == "imprison":
            pressing = self.battle.battlers[1 - user.side :: 2]
        else:
            return self.target is not user and self.target.ability_effect == "pressure"
        return sum([each.ability_effect == "pressure" for each in pressing])

    def _in_the_first_battle(self, impact: Impact) -> Impact:
        battle = self.battle
        if battle.awaits_first_hit:
            impact = replace(impact, critical_odds=0)
        is_sure = battle.awaits_first_hit if self.move.power else battle.awaits_first_drop
        return replace(impact, hit_percent=100) if is_sure and self.user.side == 0 else impact

    def _beat_up_impact(self, striker: Member) -> Impact:
        """The hit uses the striker's species and level, and everything else of the user's."""
        stand_in = replace(self.user, pokemon=striker.own)
        return damage_cache(self.battle, stand_in, self.target).impact(self.move)


def _was_hurt_by_target(use: MoveUse) -> bool:
    volatile, position = use.user.volatile, use.target.position
    return (volatile.physical_damage > 0 and volatile.physical_damage_by == position) or (
        volatile.special_damage > 0 and volatile.special_damage_by == position
    )


DOUBLING_CONDITIONS: dict[str, Callable[[MoveUse], bool]] = {
    "pursuit": lambda use: use.on_switch,
    "revenge": _was_hurt_by_target,
    "hit-flinch-stomp": lambda use: use.target.volatile.minimized,
    "rollout": lambda use: use.user.volatile.curled,
    "smelling-salts": lambda use: not use.target.volatile.substitute,
}


def is_protected_against(use: MoveUse) -> bool:
    """Whether Protect stops the move, which also ends one that spans turns."""
    if not (use.target.volatile.protected and "protect" in use.move.flags):
        return False
    use.failed = True
    use.battle.log("protected", use.target)
    use.user.volatile.interrupt()
    return True


def fails_on_the_hidden(use: MoveUse) -> bool:
    """In Ruby and Sapphire these moves check for Fly, Dig and Dive themselves, despite Lock-On."""
    is_early_game = use.battle.arena.game == "ruby-sapphire"
    return is_early_game and use.move.effect in ("curse", "attract", "spite")


def is_out_of_reach(use: MoveUse) -> bool:
    hiding = use.target.volatile.hiding
    if not hiding or traits_of(use.move.effect).reaches is hiding:
        return False
    is_found = use.is_locked_on and use.battle.mechanics.lock_on_finds_the_hidden
    if is_found and not fails_on_the_hidden(use):
        return False
    use.miss()
    return True


def is_on_target(use: MoveUse, impact: Impact) -> bool:
    """The accuracy check."""
    if use.target.volatile.locked_on and use.is_locked_on:
        if use.battle.mechanics.lock_on_is_used_up:
            use.target.volatile.locked_on = 0
        return True
    if use.battle.chance.percent(impact.hit_percent):
        return True
    use.miss()
    return False
