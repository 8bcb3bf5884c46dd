"""One move of one fighter against another: its damage, its knock-out odds and their caveats."""

from dataclasses import dataclass
from dataclasses import field as attribute
from itertools import islice

from battlecalc.engine.calculation import Calculation
from battlecalc.engine.damage.hit import explain
from battlecalc.engine.damage.residual import spikes_damage
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.damage.trace import Step
from battlecalc.engine.odds import knockout
from battlecalc.engine.odds.attacker import LaterUses
from battlecalc.engine.odds.changes import turns_before_it_hits
from battlecalc.engine.odds.knockout import TurnRange, Verdict
from battlecalc.engine.odds.situation import Situation
from battlecalc.engine.odds.target import total_loss
from battlecalc.engine.odds.uncounted import Omission, Uncounted, uncounted
from battlecalc.engine.pokemon import Fighter
from dex.mechanics.attacks import side_effect_of, traits_of
from dex.mechanics.end_of_turn import Phase, hp_change

_AFTER_THE_HIT = {Omission.SIDE_EFFECT, Omission.BINDING}


@dataclass(slots=True, eq=False)  # Only its caches change, but a frozen one is slow to make.
class Exchange(Situation):
    _uncounted: dict[int, Uncounted] = attribute(default_factory=dict, init=False)
    _turns: TurnRange | None = attribute(default=None, init=False)

    def steps(self, critical: bool = False) -> list[Step]:
        return explain(self.rules, self.user, self.target, self.use.hit, self.field, critical)

    def ko_chances(self, rolls_only: bool = False, turns: int = knockout.TURNS) -> list[float]:
        """The chance that the target is down after 1, 2, … `turns` turns of this attack."""
        return list(islice(knockout.chances_by_turn(self, rolls_only), turns))

    def chances_until_certain(self) -> tuple[list[float], list[float]]:
        """The chances by turn, on rolls alone and with everything, until both are near certain."""
        later: LaterUses = {}
        on_rolls: list[float] = []
        with_everything: list[float] = []
        for rolls, everything in zip(
            knockout.chances_on_rolls(self, self.turns_on_rolls(), later),
            knockout.chances_by_turn(self, later_uses=later),
            strict=False,
        ):
            on_rolls.append(rolls)
            with_everything.append(everything)
            if rolls == 1 and everything > 0.95:
                break
        return on_rolls, with_everything

    def verdict(self, within: int = knockout.TURNS) -> Verdict | None:
        """None for a move that does no damage, or takes more than `within` turns."""
        return knockout.verdict(self, self.turns_on_rolls(), within) if self.use.blows else None

    def turns_on_rolls(self) -> TurnRange | None:
        self._turns = self._turns or knockout.turns_on_rolls(self)
        return self._turns

    def uncounted(self, turns: int) -> Uncounted:
        """What the odds leave out that could change their figure for this turn."""
        if turns not in self._uncounted:
            self._uncounted[turns] = self._find_uncounted(turns)
        return self._uncounted[turns]

    def _find_uncounted(self, turns: int) -> Uncounted:
        found = uncounted(self, turns)
        if turns == 1 and found.sooner and not self._is_within_a_side_effect():
            sooner = tuple(each for each in found.sooner if each not in _AFTER_THE_HIT)
            return Uncounted(sooner, found.later)
        return found

    def _is_within_a_side_effect(self) -> bool:
        """Whether a critical hit leaves so little that a burn, poison or binding could end it."""
        traits = side_effect_of(self.use.hit.strike.move.effect, self.field.terrain)
        # A confused target hurts itself by its own stats, which can be any share of its HP.
        return traits.confuses or self.hp_left(critical=True) <= self.target.stats.hp // 8 + 1

    def hp_left(self, critical: bool = False) -> int:
        """The least that one use can leave the target, with Spikes and that turn's end."""
        target = self.target
        left = target.hp - spikes_damage(target) - self.use.damage_range(critical)[1]
        if traits_of(self.use.hit.strike.move.effect).spares:
            left = max(1, left)
        return left - total_loss(self.passives())

    def _may_be_worn_down(self, critical: bool = False) -> bool:
        """A quick bound: whether Spikes and the end of the turn could finish what a hit leaves."""
        target = self.target
        if target.status or target.spikes or target.seeded or target.cursed:
            return True
        left = target.hp - self.use.damage_range(critical)[1]
        return bool(self.field.weather) and left <= hp_change(Phase.WEATHER, target.stats.hp)

    @property
    def turns_for_one_use(self) -> int:
        return 1 + turns_before_it_hits(self.use.hit.strike)

    @property
    def is_lethal(self) -> bool:
        """Whether one use can knock out with no critical hit, however long it takes to land."""
        if not self.use.blows:
            return False
        reaches = self.use.usual_range[1] >= self.target.hp
        if reaches and not traits_of(self.use.hit.strike.move.effect).spares:
            return True
        if not self._may_be_worn_down() or self.hp_left() > 0:
            return False
        return bool(self.ko_chances(rolls_only=True, turns=self.turns_for_one_use)[-1])

    @property
    def critical_danger(self) -> bool:
        """Whether a critical hit can knock out, alone or with the end of that turn, where no
        normal one can."""
        if self.use.only_critical_knocks_out(self.target):
            return True
        if not (self.use.blows and self._may_be_worn_down(True)) or self.hp_left(True) > 0:
            return False
        return not self.is_lethal and bool(self.ko_chances(turns=self.turns_for_one_use)[-1])


def exchanges(calculation: Calculation) -> tuple[dict[int, Exchange], dict[int, Exchange]]:
    """Each side's moves against the other, by slot from 1."""
    rules, field = calculation.rules, calculation.field
    a, b = calculation.fighters()

    def of(
        user: Fighter, target: Fighter, attacks: tuple[Attack | None, ...]
    ) -> dict[int, Exchange]:
        return {
            slot: Exchange.of(rules, field, user, target, attack)
            for slot, attack in enumerate(attacks, 1)
            if attack
        }

    return of(a, b, calculation.a.attacks), of(b, a, calculation.b.attacks)
