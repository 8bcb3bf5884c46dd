"""The default policy for my side in a rollout, which the pages call the careful player.

It attacks while that is safe, and otherwise heals or switches. A plan falls back on it.
"""

from collections.abc import Sequence
from math import inf

from msgspec.structs import replace

from battlecalc.engine.battle import bag, choices, replacements, switching
from battlecalc.engine.battle.member import BENCHED, Member, Volatile
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.stages import total_boosts
from battlecalc.engine.battle.state import Battle
from battlecalc.engine.policies.assessment import Foe, assess, danger_at
from battlecalc.engine.policies.interface import Assessment
from battlecalc.engine.policies.matchup import Matchups, Picks
from battlecalc.engine.policies.stakes import ALL_ALIKE, Stake, Stakes

NEGLIGIBLE = 0.004  # A chance of fainting.
_GOOD_ENOUGH = 0.1  # A cost at which it looks no further.
_SWITCH_BELOW = 0.95  # Another's cost, as a share of the cost of staying.
_LOOKS_AGAIN = 0.3  # A cost at which it thinks of switching on any turn, even when safe.
_WORN_OUT = 1.5  # What having no HP left is taken to add to the usual cost of coming in.
_PER_STAGE_AND_FOE = 0.01
_MOST_FOR_BOOSTS = 0.15
_FIT_ABOVE = 0.6  # The share of its HP with which one can relieve another.
_LEAST_RELIEF_COST = 0.05
_HEALING_MOVES = frozenset({"heal-half", "heal-by-weather"})


def choose(battle: Battle, position: int) -> Choice:
    return Careful(battle, position).choice()


def cost_ahead(battle: Battle, stakes: Sequence[Stake]) -> float:
    """Of the foes that still stand, if whichever of mine fares best takes each in turn."""
    mine = {each.place: each for each in battle.sides[0].own_team if each.hp}
    out, total = battle.battlers[0].place, 0.0
    standing = [each for each in battle.sides[1].team if each.hp]
    for member in sorted(standing, key=lambda each: each.position == BENCHED):
        foe, leaver = Foe(battle, member), mine.get(out) or next(iter(mine.values()))
        best = assess(battle, leaver, [foe], stakes[leaver.place])
        if best.cost > _GOOD_ENOUGH:
            picks = [foe.matchups.of(leaver).picks(leaver.hp)]
            for other in [each for each in mine.values() if each is not leaver]:
                entering = assess(battle, other, [foe], stakes[other.place], picks)
                best = entering if entering.cost < best.cost else best
        if best.member is not leaver:
            mine[leaver.place] = replace(leaver, volatile=Volatile())
        out, total = best.member.place, total + best.cost
        mine[out] = replace(best.member, hp=max(1, min(best.member.max_hp, round(best.hp_left))))
    return total


def highest_hp_in_danger(battle: Battle, member: Member, foe: Member, tolerance: float) -> int:
    """At or below it, the foe is likelier than that to knock this one out in a turn."""
    matchup = Matchups(battle, foe).of(member)
    in_danger = (hp for hp in range(matchup.most, 0, -1) if matchup.danger(hp) > tolerance)
    return next(in_danger, 0)


class Careful:
    """The `Judgement` of one choice."""

    def __init__(self, battle: Battle, position: int, stakes: Stakes = ALL_ALIKE) -> None:
        self._is_offered_a_switch = battle.offers_free_switch
        # A replacement comes in unhurt, but one that is passed the baton may be hit.
        self._enters_free = bool(battle.replacing) and (
            self._is_offered_a_switch or not battle.battlers[position].hp
        )
        self.may_stay = not battle.replacing or self._is_offered_a_switch
        if self._is_offered_a_switch:
            battle = replacements.with_next_foe_in(battle)
        self.battle, self._position, self._stakes = battle, position, stakes.by_member
        self._member = member = battle.battlers[position]
        self._foes = [Foe(battle, foe := battle.foe(member))]
        if other := battle.partner(foe):
            self._foes.append(Foe(battle, other))
        self._team = battle.sides[member.side].team
        self._best_first = stakes.rankings[self._foes[0].member.place][: len(self._team)]
        self._staying: Assessment | None = None
        self._aimed_picks: list[Picks] | None = None

    def choice(self) -> Choice:
        if not self.may_stay and (switch := self._best_switch()):
            return _switch_to(switch)
        if choices.is_forced(self._member) and not self._is_offered_a_switch:
            return choices.CONTINUE
        staying = self.staying()
        stay = choices.STAY if self._is_offered_a_switch else None
        if staying.danger <= NEGLIGIBLE and staying.cost <= self._contentment(staying):
            return stay or self.attack()
        if not stay and (healing := self._healing(staying.danger)):
            return healing
        to_beat = _SWITCH_BELOW * staying.cost - self._worth_of_boosts()
        if self._may_switch() and (switch := self._best_switch(to_beat)):
            return _switch_to(switch)
        return stay or self.attack()

    def staying(self) -> Assessment:
        if self._staying is None:
            self._staying = self._assess(self._member)
        return self._staying

    def entering(self, member: Member) -> Assessment:
        if self._aimed_picks is None and not self._enters_free:
            leaver = self._member
            self._aimed_picks = [foe.matchups.of(leaver).picks(leaver.hp) for foe in self._foes]
        return self._assess(member, self._aimed_picks)

    def attack(self, target: Member | None = None) -> Choice:
        battle, member, best = self.battle, self._member, self.staying()
        if target is not None and target is not best.target:
            best = self._assess(member, only=target)
        slot = best.slot
        if slot is None:
            if not (usable := choices.usable_slots(battle, member)):
                return choices.STRUGGLE
            harmless = [at for at in usable if not member.slots[at].move.power] or usable
            slot = harmless[battle.turn % len(harmless)]
        return choices.move_at(battle, member, slot, best.target)

    def danger_at(self, hp: int, *, is_hit: bool = True) -> float:
        return danger_at(self.battle, self._member, self._foes if is_hit else [], hp)

    def _assess(
        self, member: Member, aimed_picks: list[Picks] | None = None, only: Member | None = None
    ) -> Assessment:
        stake, relief_cost = self._stakes[member.place], self._relief_cost(member)
        return assess(self.battle, member, self._foes, stake, aimed_picks, only, relief_cost)

    def _relief_cost(self, member: Member) -> float:
        """Of leaving the foe to the best of the others that are fit."""
        for usual, place in self._best_first:
            other = self._team[place]
            if other is not member and other.hp > _FIT_ABOVE * other.max_hp:
                cost = _LEAST_RELIEF_COST + usual
                return cost if cost < 1 else 1.0
        return 1.0

    def _contentment(self, staying: Assessment) -> float:
        """It is harder to move once it has chosen to stay, and never leaves as soon as it is in."""
        if staying.target.volatile.turns_out <= 1:
            return _GOOD_ENOUGH
        return inf if self._member.volatile.turns_out <= 1 else _LOOKS_AGAIN

    def _worth_of_boosts(self) -> float:
        """Against the foes that are yet to come. A switch loses them."""
        if not (stages := total_boosts(self._member)):
            return 0.0
        foes = sum([each.hp > 0 for each in self.battle.sides[1 - self._member.side].team])
        return min(_MOST_FOR_BOOSTS, _PER_STAGE_AND_FOE * stages * max(0, foes - 1))

    def _may_switch(self) -> bool:
        return self._is_offered_a_switch or not switching.is_trapped(self.battle, self._member)

    def _best_switch(self, to_beat: float = inf) -> Assessment | None:
        """The bench is tried best first, until the usual cost for the foe's HP is too high."""
        foe, best = self._foes[0], None
        share = foe.hp / foe.member.max_hp if len(self._foes) == 1 else 0.0
        pursued = 0.0 if self._enters_free else self._danger_of_pursuit()
        is_in_danger = self.may_stay and self.staying().danger > NEGLIGIBLE
        bench = {each.place: each for each in self.battle.bench(self._position)}
        for usual, place in self._best_first:
            if usual * share >= to_beat:
                break
            if (other := bench.get(place)) is None:
                continue
            # While the one that is out is in danger, any may be the one that saves it.
            is_needed = is_in_danger and (best is None or best.danger > NEGLIGIBLE)
            if not is_needed and usual * share + self._wear(other) >= to_beat:
                continue
            entering = self.entering(other)
            entering.cost += self._stakes[self._member.place].loss * pursued
            if entering.cost < to_beat:
                best, to_beat = entering, entering.cost
        return best

    def _wear(self, member: Member) -> float:
        """A rough cost of its lost HP, which spares assessing those who are too hurt to help."""
        return _WORN_OUT * self._stakes[member.place].loss * (1 - member.hp / member.max_hp) ** 3

    def _danger_of_pursuit(self) -> float:
        """That the one that is out faints as it leaves."""
        member, danger = self._member, 0.0
        for foe in self._foes:
            if "pursuit" in foe.matchups.effects:
                matchup = foe.matchups.of(member)
                for threat in matchup.threats:
                    if foe.member.slots[threat.slot].move.effect == "pursuit":
                        picked = foe.acts[0] * matchup.picks(member.hp)[threat.slot]
                        danger += picked * threat.knock_out_chance(member.hp / 2)
        return danger

    def _healing(self, danger: float) -> Choice | None:
        """An item or a move, if it gains more than the turn costs and leaves it out of danger."""
        battle, member = self.battle, self._member
        missing = member.max_hp - member.hp
        if missing * 5 < member.max_hp * 2:
            return None
        options = self._healing_items(missing) if danger > NEGLIGIBLE else []
        for place, slot in enumerate(member.slots):
            if slot.move.effect in _HEALING_MOVES and not choices.why_unusable(
                battle, member, slot
            ):
                options.insert(0, (min(missing, member.max_hp // 2), Choice("move", place)))
        usual = options and sum([foe.matchups.of(member).usual for foe in self._foes])
        for gain, choice in options:
            is_in_time = choice.kind == "item" or self.staying().is_faster
            after = self.danger_at(member.hp + gain * is_in_time)
            if gain > 1.3 * (usual or 0) and after <= max(NEGLIGIBLE, danger / 4):
                return choice
        return None

    def _healing_items(self, missing: int) -> list[tuple[int, Choice]]:
        """Each with what it would restore, the least first."""
        battle, member, found = self.battle, self._member, []
        for choice in bag.choices(battle, member) if battle.sides[member.side].bag else ():
            item = battle.arena.catalog.items[choice.item]
            if choice.member == member.place and (gain := bag.hp_restored(item, missing)):
                found.append((gain, choice))
        return sorted(found, key=lambda each: each[0])


def _switch_to(assessment: Assessment) -> Choice:
    return Choice("switch", member=assessment.member.place)
