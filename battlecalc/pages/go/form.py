"""GO's forms: a battle, one Pokémon against a league, and a species' IV ranking."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from battlecalc.engine.go.battle import Entry, GoEntrant, meet
from battlecalc.engine.go.league import Survey, survey
from battlecalc.engine.go.ranking import Ranking, Rankings
from battlecalc.engine.go.selection import AUTO, Slots
from battlecalc.engine.go.stats import MAX_LEVEL, GoPokemon, IVs, League, highest_level, raise_to
from battlecalc.pages.go.params import (
    AUTOMATIC,
    IV_NAMES,
    NO_MOVE,
    SLOT_NAMES,
    SPREADS_PER_PAGE,
    GoBattleInputs,
    GoInputs,
    GoSideInputs,
    LeagueInputs,
    RankingInputs,
)
from dex.go.catalog import GoCatalog, go_catalog
from dex.go.records import GoMove, GoSpecies
from dex.records import Named
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.query import QueryForm

_SLOT_VALUES: dict[Any, Any] = {AUTOMATIC: AUTO, NO_MOVE: None}
# What belongs to a side's species, and means nothing for another.
_OF_ONE_SPECIES = ("level", *SLOT_NAMES)
# A link to a ranked spread says whose it is, and `side` which side the ranking shows.
_ONLY_CARRIED = ("floor", "side", "a-ivs_of", "b-ivs_of")
_NO_IVS = (None,) * len(IV_NAMES)


def spread_mark(slug: str, ivs: Iterable[int | None]) -> str:
    """Names a species' spread in a link, so that IVs which were typed since can be told apart."""
    return ".".join([slug, *map(str, ivs)])


class GoForm(QueryForm):
    inputs: GoInputs

    @property
    def go(self) -> GoCatalog:
        return go_catalog(self.catalog)

    @property
    def league(self) -> League:
        return League(self.inputs.league)

    @property
    def rankings(self) -> Rankings:
        return self.catalog.site_catalog.memo("go rankings", Rankings)

    def label(self, name: str) -> str:
        side, dash, _rest = name.partition("-")
        return f"{super().label(name)} ({side.upper()})" if dash else super().label(name)

    def ranking(self, species: GoSpecies, floor: int = 0) -> Ranking:
        return self.rankings.of(species, self.league, floor)

    @cached_property
    def carried(self) -> dict[str, str]:
        """What was set up on another of GO's pages. This one only hands it on."""
        others = {*BattleForm.params, *LeagueForm.params, *_ONLY_CARRIED} - self.params.keys()
        return {name: text[:100] for name, text in self.data.items() if name in others and text}

    def link_params(self) -> dict[str, str]:
        return super().link_params() | self.carried

    def let_go(self, name: str) -> None:
        """Of something that was carried."""
        self.carried.pop(name, None)
        self.patch[name] = {"value": ""}

    def has_anothers_ivs(self, side: str, species: GoSpecies, ivs: Sequence[int | None]) -> bool:
        """Whether the IVs came from the last species' ranking. Those that were typed stay."""
        name = f"{side}-ivs_of"
        picked = self.carried.get(name)
        if picked is None or picked == spread_mark(species.slug, ivs):
            return False
        self.let_go(name)
        return picked == spread_mark(picked.partition(".")[0], ivs)

    def given_ivs(self, ivs: Sequence[int | None], prefix: str) -> IVs | None:
        given = [iv for iv in ivs if iv is not None]
        for name, iv in zip(IV_NAMES, ivs, strict=True):
            if given and iv is None:
                self.add_error(prefix + name, _("Give all three IVs, or none."))
        return IVs(*given) if len(given) == len(ivs) else None

    def warn_if_unobtainable(self, pokemon: GoPokemon) -> None:
        species = pokemon.species
        if pokemon.level < species.level_floor:
            message = _(
                "%(name)s cannot be had under level %(floor)g, so this one, at level %(level)g, "
                "does not exist in the game."
            )
            name = species.name_in(active_language())
            self.warnings.append(
                message % {"name": name, "floor": species.level_floor, "level": pokemon.level}
            )

    def suggest(self, name: str, placeholder: object) -> None:
        """Shows, in an empty input, the value that it stands for."""
        self.patch.setdefault(name, {})["placeholder"] = str(placeholder)

    def suggest_ivs(self, prefix: str, ivs: IVs) -> None:
        for name, iv in zip(IV_NAMES, ivs, strict=True):
            self.suggest(prefix + name, iv)


class GoSidesForm(GoForm):
    """Sets up each side that it has as an entry."""

    entries: dict[str, Entry]

    def enter(self, **sides: GoSideInputs) -> None:
        self.entries = {}
        for side, inputs in sides.items():
            self._offer_moves(side, inputs.species)
            pokemon, slots = self._pokemon(side, inputs), self._slots(side, inputs)
            self.entries[side] = Entry(pokemon, slots, inputs.shields)
        self.warnings = list(dict.fromkeys(self.warnings))

    def following_species(self, side: str, inputs: GoSideInputs) -> GoSideInputs:
        """Lets go of the last species' moves. A hidden input says which species that was."""
        species = inputs.species
        self.patch[f"{side}-was"] = {"value": species.slug}
        if self.has_anothers_ivs(side, species, inputs.ivs):
            inputs = replace(inputs, ivs=_NO_IVS)
        if self.data.get(f"{side}-was", "") in (species.slug, ""):
            return inputs
        slots = zip(SLOT_NAMES, inputs.moves, strict=True)
        moves = (AUTOMATIC if _is_foreign(move, species, slot) else move for slot, move in slots)
        return replace(inputs, moves=tuple(moves))

    def _offer_moves(self, side: str, species: GoSpecies) -> None:
        for slot in SLOT_NAMES:
            first = " ".join(each.slug for each in (AUTOMATIC, NO_MOVE, *_own_moves(species, slot)))
            self.patch.setdefault(f"{side}-{slot}", {})["data-first"] = first
            self.suggest(f"{side}-{slot}", AUTOMATIC.name_in(active_language()))
        if species.changes_form:
            self.warnings.append(
                _("%(name)s changes form during a battle in the game. Here it keeps this one.")
                % {"name": species.name_in(active_language())}
            )
        if species.extra_moves:
            self.warnings.append(
                _("In the game, %(name)s also has %(moves)s. Battles here leave that out.")
                % {
                    "name": species.name_in(active_language()),
                    "moves": ", ".join(species.extra_moves),
                }
            )

    def _pokemon(self, side: str, inputs: GoSideInputs) -> GoPokemon:
        species, level_name = inputs.species, f"{side}-level"
        default = self.rankings.default(species, self.league)
        ivs = self.given_ivs(inputs.ivs, f"{side}-") or default.ivs
        league_level = highest_level(species, ivs, self.league)
        pokemon = raise_to(species, inputs.level or league_level, ivs)
        self.suggest_ivs(f"{side}-", default.ivs)
        self.suggest(level_name, f"{league_level:g}")
        self.warn_if_unobtainable(pokemon)
        if pokemon.cp > self.league:
            fits = highest_level(species, ivs, self.league, MAX_LEVEL)
            self.add_error(
                level_name,
                _(
                    "CP %(cp)d is over the cap of %(cap)d. With IVs %(ivs)s, the highest level "
                    "that fits is %(level)s."
                )
                % {"cp": pokemon.cp, "cap": self.league, "ivs": ivs, "level": f"{fits:g}"},
            )
        return pokemon

    def _slots(self, side: str, inputs: GoSideInputs) -> Slots:
        species, chosen = inputs.species, inputs.moves
        if isinstance(chosen[1], GoMove) and chosen[1] is chosen[2]:
            self.add_error(f"{side}-charged2", _("The two charged moves must be different."))
        for slot, move in zip(SLOT_NAMES, chosen, strict=True):
            if _is_foreign(move, species, slot):
                language = active_language()
                self.warnings.append(
                    _("%(move)s is not among the listed moves of %(name)s.")
                    % {"move": move.name_in(language), "name": species.name_in(language)}
                )
        return Slots(*(_SLOT_VALUES.get(move, move) for move in chosen))


def _own_moves(species: GoSpecies, slot: str) -> tuple[GoMove, ...]:
    return species.fast_moves if slot == "fast" else species.charged_moves


def _is_foreign(move: Named, species: GoSpecies, slot: str) -> bool:
    return isinstance(move, GoMove) and move not in _own_moves(species, slot)


class BattleForm(GoSidesForm):
    inputs: GoBattleInputs
    example = {"a-species": "azumarill", "b-species": "altaria"}

    entrants: tuple[GoEntrant, GoEntrant]

    def clean(self) -> None:
        a = self.following_species("a", self.inputs.a)
        b = self.following_species("b", self.inputs.b)
        self.update(replace(self.inputs, a=a, b=b))
        self.enter(a=a, b=b)
        self.entrants = meet(self.entries["a"], self.entries["b"])
        language = active_language()
        for side, entrant, _foe in self.corners():
            slots = zip(SLOT_NAMES, self.entries[side].slots, entrant.moves, strict=True)
            for slot, chosen, move in slots:
                if chosen is AUTO:
                    self.suggest(f"{side}-{slot}", f"Auto: {(move or NO_MOVE).name_in(language)}")

    def name_of(self, side: str) -> str:
        """Its species' name, with the side's letter in a mirror match."""
        language = active_language()
        a, b = (each.species.name_in(language) for each in (self.inputs.a, self.inputs.b))
        if a == b:
            return f"{a} ({side.upper()})"
        return a if side == "a" else b

    def corners(self) -> list[tuple[str, GoEntrant, GoEntrant]]:
        """Each side's letter, its entrant, and its opponent."""
        a, b = self.entrants
        return [("a", a, b), ("b", b, a)]


class LeagueForm(GoSidesForm):
    inputs: LeagueInputs
    example = {"a-species": "azumarill"}

    def clean(self) -> None:
        self.update(replace(self.inputs, a=self.following_species("a", self.inputs.a)))
        self.enter(a=self.inputs.a)

    def survey(self) -> Survey:
        default, league, least = self.rankings.default, self.league, self.inputs.min_cp
        everyone = (default(species, league) for species in self.go.roster)
        opponents = (
            each for each in everyone if each.cp >= least and each.level >= each.species.level_floor
        )
        return survey(self.entries["a"], opponents, self.inputs.opponent_shields)


class RankingForm(GoForm):
    inputs: RankingInputs
    example = {"species": "azumarill"}

    ivs: IVs

    @property
    def side(self) -> str:
        """The side of the match-up whose spreads these are."""
        return "b" if self.carried.get("side") == "b" else "a"

    def clean(self) -> None:
        if self.has_anothers_ivs(self.side, self.inputs.species, self.inputs.ivs):
            self.update(replace(self.inputs, ivs=_NO_IVS))
        default = self.rankings.default(self.inputs.species, self.league)
        self.suggest_ivs("", default.ivs)
        self.ivs = self.given_ivs(self.inputs.ivs, "") or default.ivs
        self.warn_if_unobtainable(self.chosen)
        if self.inputs.page > self.pages:
            self.add_error("page", _("The last page is %(last)d.") % {"last": self.pages})
        self._drop_what_was_another_species()

    def _drop_what_was_another_species(self) -> None:
        slug = self.inputs.species.slug
        self.patch[f"{self.side}-was"] = {"value": slug}
        if self.data.get(f"{self.side}-was", "") not in (slug, ""):
            for name in _OF_ONE_SPECIES:
                self.let_go(f"{self.side}-{name}")

    @cached_property
    def spreads(self) -> Ranking:
        return self.ranking(self.inputs.species, self.inputs.floor)

    @property
    def pages(self) -> int:
        return -(-len(self.spreads) // SPREADS_PER_PAGE)

    @property
    def page_ranks(self) -> range:
        start = (self.inputs.page - 1) * SPREADS_PER_PAGE
        return range(1, len(self.spreads) + 1)[start : start + SPREADS_PER_PAGE]

    @property
    def chosen(self) -> GoPokemon:
        """The given spread, or the default one, at its league level."""
        species = self.inputs.species
        return raise_to(species, highest_level(species, self.ivs, self.league), self.ivs)
