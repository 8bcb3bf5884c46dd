"""One set of a paste, built up line by line."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from battlecalc.builds import MAX_MOVES, first_ability, usual_friendship
from battlecalc.engine.battle.setup import max_pp
from battlecalc.engine.damage.hidden_power import hidden_power_type, ivs_for_hidden_power
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, MAX_NTV, MAX_RIV, MAX_STAT, Pokemon
from battlecalc.fight.member import NO_OVERRIDES, Overrides, PartyMember
from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.mechanics.growth import level_at
from dex.records import NEUTRAL_NATURE, Move, Nature, Species, Type
from dex.stats import MAX_EV, MAX_IV, MAX_LEVEL, Stat, Stats
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary.stat_words import OLD_STAT_WORDS, STAT_WORDS
from dex.web.params import Integer, Invalid, quoted

Warn = Callable[[int, str], None]


class Spread(NamedTuple):
    heading: str
    default: int
    low: int
    high: int


# By the field of `Pokemon` that each fills. The last three lines are ours; Showdown skips them.
SPREADS = {
    "evs": Spread("EVs", 0, 0, MAX_EV),
    "ivs": Spread("IVs", MAX_IV, 0, MAX_IV),
    "typed_stats": Spread("Stats", 0, 1, MAX_STAT),
    "rivs": Spread("Reloaded IVs", MAX_RIV, 0, MAX_RIV),
    "ntvs": Spread("NTVs", MAX_NTV, 1, MAX_NTV),
}
BASE_STATS = Spread("Base stats", 0, 1, 255)
MAX_HP = 9999
MAX_POWER = 999
MAX_EXPERIENCE = 1_640_000  # What the slowest to grow has at level 100.
MAX_PP = 999
FULL_PP = "-"
NUMBERS = {
    "level": Integer("", 1, MAX_LEVEL),
    "friendship": Integer("", 0, MAX_FRIENDSHIP),
    "hp": Integer("", 0, MAX_HP),
    "power": Integer("", 1, MAX_POWER),
    "experience": Integer("", 0, MAX_EXPERIENCE),
    "pp": Integer("", 0, MAX_PP),
}
_OLD_SPECIAL_STAT = re.compile(rf"\b(?:{'|'.join(sorted(OLD_STAT_WORDS))})\b", re.IGNORECASE)
# Showdown's newer export marks the nature among the EVs: "252+ Atk / - SpA (Adamant)".
_NATURE_SIGN = re.compile(r"(\d*) ?([+\-−–]) ?(\D+)")
_SPREAD_PART = re.compile(r"(\d+)\D*?([^\W\d][^\d]*)|([^\W\d][^\d]*)(\d+)")


@dataclass
class Draft:
    species: Species
    catalog: Catalog
    warn: Warn
    fields: dict[str, Any] = field(default_factory=dict)  # Of the `Pokemon`.
    extras: dict[str, Any] = field(default_factory=dict)  # Of the `PartyMember`.
    overrides: Overrides = NO_OVERRIDES
    moves: list[Move] = field(default_factory=list)
    hidden_power: tuple[int, Type] | None = None  # with its line
    experience: tuple[int, int] | None = None  # likewise
    pp: tuple[int, str] | None = None  # likewise
    old_stat_names: bool = False
    _spread_lines: list[tuple[int, str, str]] = field(default_factory=list)
    _signs: dict[bool, Stat] = field(default_factory=dict)  # By whether the sign is a plus.

    def note_stat_names(self, line: str) -> None:
        self.old_stat_names = self.old_stat_names or bool(_OLD_SPECIAL_STAT.search(line))

    def parse_number(self, number: int, name: str, text: str) -> int | None:
        """`text` as one of `NUMBERS`, or else None and a warning."""
        try:
            return NUMBERS[name].parse(text, self.catalog)
        except Invalid as error:
            self.warn(number, str(error))
            return None

    def set_number(self, number: int, name: str, text: str) -> None:
        if (value := self.parse_number(number, name, text)) is not None:
            if name == "experience":
                self.experience = (number, value)
            else:
                (self.extras if name == "hp" else self.fields)[name] = value

    def add_spread(self, number: int, name: str, text: str) -> None:
        """Read at the end, since a later line may show that "Spd" means Speed."""
        self._spread_lines.append((number, name, text))

    def add_move(self, number: int, move: Move) -> None:
        if len(self.moves) < MAX_MOVES:
            self.moves.append(move)
        else:
            name = move.name_in(active_language())
            self.warn(number, _("A set has four moves, so %(move)s is left out.") % {"move": name})

    def finish(self, team: str, format: str) -> PartyMember:
        spreads = SPREADS | {"base_stats": BASE_STATS}
        given: dict[str, dict[Stat, int]] = {}
        for number, name, text in self._spread_lines:
            self._read_spread(number, spreads[name], text, given.setdefault(name, {}))
        for name, values in given.items():
            stats = Stats._make(values.get(stat, spreads[name].default) for stat in Stat)
            if name in SPREADS:
                self.fields[name] = stats
            else:
                self.overrides = self.overrides._replace(base_stats=stats)
        if self.hidden_power:
            self._fit_hidden_power(*self.hidden_power, given.get("ivs", {}))
        self.fields.setdefault("ability", first_ability(self.species, self.catalog))
        self.fields.setdefault("nature", self._marked_nature())
        self.fields.setdefault("friendship", usual_friendship(self.moves))
        if self.experience:
            self._fit_experience(*self.experience)
        pokemon = Pokemon(self.species, moves=tuple(self.moves), **self.fields)
        hp = self.extras.pop("hp", None)
        member = PartyMember(pokemon, team, format, self.overrides, **self.extras).with_hp(hp)
        return member.with_pp(self._read_pp(*self.pp)) if self.pp else member

    def _fit_experience(self, number: int, points: int) -> None:
        """It also gives the level of a set that has none."""
        level = level_at(points, self.species.growth)
        if self.fields.setdefault("level", level) == level:
            self.extras["experience"] = points
        else:
            message = _("This is the experience of level %(level)s, so it is not used.")
            self.warn(number, message % {"level": level})

    def _read_pp(self, number: int, text: str) -> list[int | None]:
        parts = [part for part in re.split(r"[/,;|\s]+", text) if part]
        if any(part not in ("0", FULL_PP) for part in parts[len(self.moves) :]):
            self.warn(number, _("There are more PP here than moves."))
        left: list[int | None] = [None] * len(self.moves)
        for place, (move, part) in enumerate(zip(self.moves, parts, strict=False)):
            pp = None if part == FULL_PP else self.parse_number(number, "pp", part)
            most = max_pp(move, pp_ups=True)
            if pp and pp > most:
                facts = {"move": move.name_in(active_language()), "most": most}
                self.warn(number, _("%(move)s has at most %(most)s PP.") % facts)
            left[place] = pp and min(pp, most)
        return left

    def _marked_nature(self) -> Nature:
        neutral = self.catalog.natures.get("hardy", NEUTRAL_NATURE)
        if len(self._signs) < 2:
            return neutral
        wanted = (self._signs[True], self._signs[False])
        natures = self.catalog.natures.values()
        return next((each for each in natures if (each.raises, each.lowers) == wanted), neutral)

    def _stat(self, word: str) -> Stat | None:
        word = fold(word)
        return Stat.SPE if word == "spd" and self.old_stat_names else STAT_WORDS.get(word)

    def _read_spread(self, number: int, spread: Spread, text: str, into: dict[Stat, int]) -> None:
        for part in filter(None, map(str.strip, re.split(r"[/,;|]", text))):
            signed = _NATURE_SIGN.fullmatch(part) if spread is SPREADS["evs"] else None
            if signed and (marked := self._stat(signed[3])):
                self._signs[signed[2] == "+"] = marked
                if not signed[1]:
                    continue
            match = _SPREAD_PART.fullmatch(part)
            stat = self._stat(match[2] or match[3]) if match else None
            if not match or stat is None:
                self.warn(
                    number, _("%(text)s is not a number and a stat.") % {"text": quoted(part)}
                )
            elif stat in into:
                self.warn(number, _("%(text)s repeats a stat.") % {"text": quoted(part)})
            else:
                try:
                    limits = Integer("", spread.low, spread.high)
                    into[stat] = limits.parse(match[1] or match[4], self.catalog)
                except Invalid as error:
                    self.warn(number, str(error))

    def _fit_hidden_power(self, number: int, wanted: Type, given: dict[Stat, int]) -> None:
        ivs = self.fields.get("ivs", Stats.all(MAX_IV))
        if fitted := ivs_for_hidden_power(wanted.slug, ivs, given):
            self.fields["ivs"] = fitted
            return
        language = active_language()
        actual = self.catalog.types[hidden_power_type(ivs)]
        self.warn(
            number,
            _("These IVs cannot give Hidden Power %(wanted)s. They are kept, and give %(actual)s.")
            % {"wanted": wanted.name_in(language), "actual": actual.name_in(language)},
        )
