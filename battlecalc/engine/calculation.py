"""Two sides and a field, ready for the formulas."""

from dataclasses import dataclass, replace

from battlecalc.engine.conditions import Field
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.pokemon import Fighter, Pokemon, after_white_herb, facing, intimidated
from battlecalc.engine.rules import RuleSet
from dex.mechanics.abilities import WEATHER_ABILITIES
from dex.records import Move


@dataclass(frozen=True, slots=True)
class Side:
    pokemon: Pokemon
    fighter: Fighter  # before the foe's Intimidate, White Herb and Forecast
    attacks: tuple[Attack | None, ...]  # by slot
    intimidate: bool = False  # its Intimidate has fired

    @classmethod
    def fresh(cls, pokemon: Pokemon, rules: RuleSet, field: Field, **state: bool) -> "Side":
        """At full HP, with its own moves."""
        fighter = Fighter.of(pokemon, rules.stats(pokemon, field), None, **state)
        return cls(pokemon, fighter, tuple(map(Attack, pokemon.moves)))

    def attack_with(self, move: Move) -> Attack:
        """With the options of its own slot, if it knows the move."""
        return next((each for each in self.attacks if each and each.move is move), Attack(move))

    def rebuilt(self, pokemon: Pokemon, rules: RuleSet, field: Field) -> "Side":
        """With another level, nature or spread, and the same share of its HP."""
        stats, old = rules.stats(pokemon, field), self.fighter
        hp = max(1, old.hp * stats.hp // old.stats.hp)
        fighter = replace(old, level=pokemon.level, stats=stats, hp=hp, ivs=pokemon.ivs)
        return Side(pokemon, fighter, self.attacks, self.intimidate)


@dataclass(frozen=True, slots=True)
class Calculation:
    rules: RuleSet
    field: Field
    a: Side
    b: Side

    def fighters(self) -> tuple[Fighter, Fighter]:
        """Both sides as they face each other. A White Herb has undone any lowered stage."""
        a, b = self.intimidated()
        a, b = after_white_herb(a), after_white_herb(b)
        return facing(a, b, self.field), facing(b, a, self.field)

    def intimidated(self) -> tuple[Fighter, Fighter]:
        a, b = self.a.fighter, self.b.fighter
        if self.b.intimidate:
            a = intimidated(a, self.rules.max_stage)
        if self.a.intimidate:
            b = intimidated(b, self.rules.max_stage)
        return a, b

    def on_entry(self) -> "Calculation":
        """With both sides' entry abilities fired. It is the slower one's weather that stays."""
        a, b = (
            replace(side, intimidate=side.fighter.ability_effect == "intimidate")
            for side in (self.a, self.b)
        )
        weather = self.field.weather
        for side in sorted((a, b), key=lambda each: -self.rules.speed(each.fighter, None)):
            weather = WEATHER_ABILITIES.get(side.fighter.ability_effect, weather)
        return Calculation(self.rules, replace(self.field, weather=weather), a, b)

    def swapped(self) -> "Calculation":
        return Calculation(self.rules, self.field, self.b, self.a)
