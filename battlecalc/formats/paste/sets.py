"""One set of a paste, built up line by line."""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from battlecalc.builds import MAX_MOVES, first_ability
from battlecalc.engine.hidden_power import hidden_power_type, ivs_for_hidden_power
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, MAX_NTV, MAX_RIV, MAX_STAT, Pokemon
from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.records import NEUTRAL_NATURE, Move, Species, Type
from dex.stats import MAX_EV, MAX_IV, MAX_LEVEL, Stat, Stats
from dex.web.language import active_language
from dex.web.params import Integer, Invalid, quoted

Warn = Callable[[int, str], None]


class PastedSet(NamedTuple):
    pokemon: Pokemon
    team: str = ""
    format: str = ""  # Showdown's, such as "gen3ou"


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
_NUMBERS = {"level": Integer("", 1, MAX_LEVEL), "friendship": Integer("", 0, MAX_FRIENDSHIP)}
_STAT_WORDS = {
    word: stat
    for stat, words in {
        Stat.HP: "hp ps",
        Stat.ATK: "atk attack att atq ataque at",
        Stat.DEF: "def defense defence defensa",
        Stat.SPA: "spa satk spatk spattack specialattack ate atesp atqesp ataqueespecial",
        Stat.SPD: "spd sdef spdef spdefense specialdefense dfe defesp defensaespecial",
        Stat.SPE: "spe speed vel velocidad",
    }.items()
    for word in words.split()
}
_OLD_SPECIAL_STAT = re.compile(r"\bs(?:atk|def)\b", re.IGNORECASE)
_SPREAD_PART = re.compile(r"(\d+)\D*?([^\W\d][^\d]*)|([^\W\d][^\d]*)(\d+)")


@dataclass
class Draft:
    species: Species
    catalog: Catalog
    warn: Warn
    fields: dict[str, Any] = field(default_factory=dict)
    moves: list[Move] = field(default_factory=list)
    hidden_power: tuple[int, Type] | None = None  # with its line
    old_stat_names: bool = False
    _spread_lines: list[tuple[int, str, str]] = field(default_factory=list)

    def see(self, line: str) -> None:
        self.old_stat_names = self.old_stat_names or bool(_OLD_SPECIAL_STAT.search(line))

    def set_number(self, number: int, name: str, text: str) -> None:
        try:
            self.fields[name] = _NUMBERS[name].parse(text, self.catalog)
        except Invalid as error:
            self.warn(number, str(error))

    def add_spread(self, number: int, name: str, text: str) -> None:
        """Read at the end, since a later line may show that "Spd" means Speed."""
        self._spread_lines.append((number, name, text))

    def add_move(self, number: int, move: Move) -> None:
        if len(self.moves) < MAX_MOVES:
            self.moves.append(move)
        else:
            name = move.name_in(active_language())
            self.warn(number, _("A set has four moves, so %(move)s is left out.") % {"move": name})

    def finish(self) -> Pokemon:
        given: dict[str, dict[Stat, int]] = {}
        for number, name, text in self._spread_lines:
            self._read_spread(number, SPREADS[name], text, given.setdefault(name, {}))
        for name, values in given.items():
            self.fields[name] = Stats._make(
                values.get(stat, SPREADS[name].default) for stat in Stat
            )
        if self.hidden_power:
            self._fit_hidden_power(*self.hidden_power, given.get("ivs", {}))
        self.fields.setdefault("ability", first_ability(self.species, self.catalog))
        self.fields.setdefault("nature", self.catalog.natures.get("hardy", NEUTRAL_NATURE))
        return Pokemon(self.species, moves=tuple(self.moves), **self.fields)

    def _read_spread(self, number: int, spread: Spread, text: str, into: dict[Stat, int]) -> None:
        for part in filter(None, map(str.strip, re.split(r"[/,;|]", text))):
            match = _SPREAD_PART.fullmatch(part)
            word = fold(match[2] or match[3]) if match else ""
            stat = Stat.SPE if word == "spd" and self.old_stat_names else _STAT_WORDS.get(word)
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
