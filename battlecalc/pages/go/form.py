"""GO's forms: a battle, one Pokémon against a league, and a species' IV ranking."""

from functools import cached_property
from typing import Any

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _

from battlecalc.engine.go.battle import Entrant, Entry, meet
from battlecalc.engine.go.league import Survey, survey
from battlecalc.engine.go.ranking import SPREADS, Ranking, Rankings
from battlecalc.engine.go.selection import AUTO, Slots
from battlecalc.engine.go.stats import (
    MAX_IV,
    MAX_LEVEL,
    IVs,
    League,
    Pokemon,
    highest_level,
    raise_to,
)
from battlecalc.pages.go import params as go_params
from battlecalc.pages.go.params import AUTOMATIC, IV_NAMES, NO_MOVE, SLOT_NAMES, side_params
from dex.go.catalog import GoCatalog, go_catalog
from dex.go.records import GoMove, GoSpecies
from dex.web.language import active_language
from dex.web.params import Integer
from dex.web.query import QueryForm

SPREADS_PER_PAGE = 64
_SLOT_VALUES: dict[Any, Any] = {AUTOMATIC: AUTO, NO_MOVE: None}


class GoForm(QueryForm):
    @property
    def go(self) -> GoCatalog:
        return go_catalog(self.catalog)

    @property
    def league(self) -> League:
        return League(self["league"])

    @property
    def rankings(self) -> Rankings:
        return self.catalog.memo("go rankings", Rankings)

    def label(self, name: str) -> str:
        side, dash, _rest = name.partition("-")
        return f"{super().label(name)} ({side.upper()})" if dash else super().label(name)

    def ranking(self, species: GoSpecies, floor: int = 0) -> Ranking:
        return self.rankings.of(species, self.league, floor)

    def given_ivs(self, prefix: str) -> IVs | None:
        ivs = {prefix + name: self[prefix + name] for name in IV_NAMES}
        missing = [name for name, value in ivs.items() if value is None]
        if len(missing) < len(ivs):
            for name in missing:
                self.add_error(name, gettext("Give all three IVs, or none."))
        return None if missing else IVs(*ivs.values())

    def suggest(self, name: str, placeholder: object) -> None:
        """Shows, in an empty input, the value that it stands for."""
        self.patch.setdefault(name, {})["placeholder"] = str(placeholder)

    def suggest_ivs(self, prefix: str, ivs: IVs) -> None:
        for name, iv in zip(IV_NAMES, ivs, strict=True):
            self.suggest(prefix + name, iv)


class SidesForm(GoForm):
    """Sets up each of `sides` as an entry."""

    sides: tuple[str, ...]
    entries: dict[str, Entry]

    def clean(self) -> None:
        self.entries = {}
        for side in self.sides:
            self._follow_species(side)
            pokemon, slots = self._pokemon(side), self._slots(side)
            self.entries[side] = Entry(pokemon, slots, self[f"{side}-shields"])
        self.warnings = list(dict.fromkeys(self.warnings))

    def _follow_species(self, side: str) -> None:
        """Offers the species' moves first, and lets go of the last species' when it changes."""
        species: GoSpecies = self[f"{side}-species"]
        changed = self.data.get(f"{side}-was", species.slug) not in (species.slug, "")
        self.patch[f"{side}-was"] = {"value": species.slug}
        for slot in SLOT_NAMES:
            name, own = f"{side}-{slot}", _own_moves(species, slot)
            if changed and isinstance(self[name], GoMove) and self[name] not in own:
                self.replace(name, AUTOMATIC)
            first = " ".join(each.slug for each in (AUTOMATIC, NO_MOVE, *own))
            self.patch.setdefault(name, {})["data-first"] = first
            self.suggest(name, AUTOMATIC.name_in(active_language()))
        if species.changes_form:
            self.warnings.append(
                gettext(
                    "%(name)s changes form during a battle in the game. Here it keeps this one."
                )
                % {"name": species.name_in(active_language())}
            )

    def _pokemon(self, side: str) -> Pokemon:
        species, level_name = self[f"{side}-species"], f"{side}-level"
        default = self.rankings.default(species, self.league)
        ivs = self.given_ivs(f"{side}-") or default.ivs
        league_level = highest_level(species, ivs, self.league)
        pokemon = raise_to(species, self[level_name] or league_level, ivs)
        self.suggest_ivs(f"{side}-", default.ivs)
        self.suggest(level_name, f"{league_level:g}")
        if pokemon.cp > self.league:
            fits = highest_level(species, ivs, self.league, MAX_LEVEL)
            self.add_error(
                level_name,
                gettext(
                    "CP %(cp)d is over the cap of %(cap)d. With IVs %(ivs)s, the highest level "
                    "that fits is %(level)s."
                )
                % {"cp": pokemon.cp, "cap": self.league, "ivs": ivs, "level": f"{fits:g}"},
            )
        return pokemon

    def _slots(self, side: str) -> Slots:
        species: GoSpecies = self[f"{side}-species"]
        chosen = [self[f"{side}-{slot}"] for slot in SLOT_NAMES]
        if isinstance(chosen[1], GoMove) and chosen[1] is chosen[2]:
            self.add_error(f"{side}-charged2", gettext("The two charged moves must be different."))
        for slot, move in zip(SLOT_NAMES, chosen, strict=True):
            if isinstance(move, GoMove) and move not in _own_moves(species, slot):
                language = active_language()
                self.warnings.append(
                    gettext("%(move)s is not among the listed moves of %(name)s.")
                    % {"move": move.name_in(language), "name": species.name_in(language)}
                )
        return Slots(*(_SLOT_VALUES.get(move, move) for move in chosen))


def _own_moves(species: GoSpecies, slot: str) -> tuple[GoMove, ...]:
    return species.fast_moves if slot == "fast" else species.charged_moves


class BattleForm(SidesForm):
    params = {"league": go_params.LEAGUE, **side_params("a"), **side_params("b")}
    example = {"a-species": "azumarill", "b-species": "altaria"}
    sides = ("a", "b")

    entrants: tuple[Entrant, Entrant]

    def clean(self) -> None:
        super().clean()
        self.entrants = meet(self.entries["a"], self.entries["b"])
        language = active_language()
        for side, entrant, _foe in self.corners():
            for slot, move in entrant.moves._asdict().items():
                if self[f"{side}-{slot}"] is AUTOMATIC:
                    name = (move or NO_MOVE).name_in(language)
                    self.suggest(f"{side}-{slot}", f"Auto: {name}")

    def corners(self) -> list[tuple[str, Entrant, Entrant]]:
        """Each side's letter, its entrant, and its opponent."""
        a, b = self.entrants
        return [("a", a, b), ("b", b, a)]


class LeagueForm(SidesForm):
    params = {
        "league": go_params.LEAGUE,
        **side_params("a"),
        "b-shields": go_params.SHIELDS,
        "min_cp": Integer(
            _("Least CP"),
            0,
            League.MASTER.value,
            default=0,
            help=_("Leaves out opponents that cannot reach it."),
        ),
    }
    example = {"a-species": "azumarill"}
    sides = ("a",)

    def survey(self) -> Survey:
        default, league, least = self.rankings.default, self.league, self["min_cp"]
        everyone = (default(species, league) for species in self.go.roster)
        opponents = (pokemon for pokemon in everyone if pokemon.cp >= least)
        return survey(self.entries["a"], opponents, self["b-shields"])


class RankingForm(GoForm):
    params = {
        "league": go_params.LEAGUE,
        "species": go_params.POKEMON,
        **go_params.IVS,
        "floor": Integer(
            _("IV floor"),
            0,
            MAX_IV,
            default=0,
            help=_("Weather boost 4, best friends’ trade 5, raid or egg 10, lucky trade 12."),
        ),
        "page": Integer(_("Page"), 1, SPREADS // SPREADS_PER_PAGE, default=1),
    }
    example = {"species": "azumarill"}

    ivs: IVs

    def clean(self) -> None:
        default = self.rankings.default(self["species"], self.league)
        self.suggest_ivs("", default.ivs)
        self.ivs = self.given_ivs("") or default.ivs
        if self["page"] > self.pages:
            self.add_error("page", gettext("The last page is %(last)d.") % {"last": self.pages})

    @cached_property
    def spreads(self) -> Ranking:
        return self.ranking(self["species"], self["floor"])

    @property
    def pages(self) -> int:
        return -(-len(self.spreads) // SPREADS_PER_PAGE)

    @property
    def page_ranks(self) -> range:
        start = (self["page"] - 1) * SPREADS_PER_PAGE
        return range(1, len(self.spreads) + 1)[start : start + SPREADS_PER_PAGE]

    @property
    def chosen(self) -> Pokemon:
        """The given spread, or the default one, at its league level."""
        species = self["species"]
        return raise_to(species, highest_level(species, self.ivs, self.league), self.ivs)
