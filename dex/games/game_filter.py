"""What one game has. Every list, page and tool that follows a game asks this."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace

from dex.catalog import Catalog
from dex.games.forms import DEOXYS_FORMS
from dex.games.relations import AreaEncounter, relations
from dex.games.story import PlayerChoices
from dex.records import (
    REGION_OF_GAME,
    ItemPlace,
    LearnedMove,
    Location,
    Move,
    Named,
    Species,
    Trainer,
    WildItem,
)
from dex.shipped.place_numbers import cartridge_places


@dataclass(frozen=True)
class GameFilter:
    """With no game, it lets through what any game has."""

    catalog: Catalog
    game: str | None
    choices: PlayerChoices

    @property
    def chosen(self) -> Named:
        """The version, or else the game. With neither, what stands for all that the site has."""
        if self.choices.version:
            return self.catalog.versions[self.choices.version]
        games = self.catalog.games.each(self.games)
        if len(games) == 1:
            return games[0]
        names = {code: " / ".join(each.name_in(code) for each in games) for code in ("en", "es")}
        return Named(slug="", name=names["en"], names=names)

    @property
    def shown(self) -> Named:
        """What to name as lacking something. With no choice, that can only be a site's one game."""
        return self.chosen or next(iter(self.catalog.games.values()))

    @property
    def params(self) -> dict[str, str]:
        """What keeps a link to the same game."""
        if self.choices.version:
            return {"version": self.choices.version}
        return {"game": self.game} if self.game else {}

    @property
    def versions(self) -> tuple[str, ...]:
        if self.choices.version:
            return (self.choices.version,)
        return self.catalog.games[self.game].versions if self.game else tuple(self.catalog.versions)

    @property
    def games(self) -> tuple[str, ...]:
        return (self.game,) if self.game else tuple(self.catalog.games)

    def has(self, record: Named) -> bool:
        return not set(versions_with(record, self.catalog)).isdisjoint(self.versions)

    def places(self) -> list[Location]:
        return list(filter(self.has, self.catalog.locations.values()))

    def forms_of(self, species: Species) -> list[Species]:
        """The species, or the forms that it takes in a game that lacks this one."""
        forms = relations(self.catalog).forms[species.form_of or species.slug]
        return [species] if self.has(species) else list(filter(self.has, forms)) or [species]

    def form_of(self, species: Species) -> Species:
        return self.forms_of(species)[0]

    def encounters_in_any_game(self, species: Species) -> list[AreaEncounter]:
        """A base species has all of its forms'. A form with none has the base species' own."""
        base = species.form_of or species.slug
        every = relations(self.catalog).encounters_of.get(base, ())
        if not species.form_of:
            return list(every)
        forms = {each.slug for each in self.forms_of(species)}
        own = [each for each in every if each.species in forms]
        return own or [each for each in every if each.species == base]

    def encounters(self, encounters: Iterable[AreaEncounter]) -> list[AreaEncounter]:
        if not self.game:
            return list(encounters)
        mine = self.versions
        shared = ((each, [v for v in each.versions if v in mine]) for each in encounters)
        return [replace(each, versions=tuple(versions)) for each, versions in shared if versions]

    def count_species_at(self, location: Location) -> int:
        encounters = relations(self.catalog).encounters_at.get(location.slug, ())
        return len({each.species for each in self.encounters(encounters)})

    def meets(self, trainer: Trainer) -> bool:
        return self.game in (None, trainer.game) and self.choices.meets(trainer)

    def wild_items(self, held: Iterable[WildItem]) -> list[WildItem]:
        return [each for each in held if self.game in (None, each.game)]

    def item_places(self, places: Iterable[ItemPlace]) -> list[ItemPlace]:
        in_game = (each for each in places if self.game in (None, each.game))
        return [each for each in in_game if self.has(self.catalog.locations[each.location])]

    def learnset(self, slug: str) -> list[LearnedMove]:
        pairs = ((slug, learned) for learned in self.catalog.learnsets[slug])
        return [learned for _slug, learned in self._learnings(pairs)]

    def learners(self, move: Move) -> list[tuple[str, LearnedMove]]:
        """Each species that learns it itself, and how."""
        return self._learnings(relations(self.catalog).learners.get(move.slug, ()))

    def can_know(self, move: Move) -> set[str]:
        """The species that learn it, at their own stage or an earlier one."""
        evolutions = relations(self.catalog).evolutions_from
        found = [slug for slug, _learned in self.learners(move)]
        known = set(found)
        for slug in found:
            later = {each.target for each in evolutions.get(slug, ())} - known
            known |= later
            found += later
        return known

    def known_by(self, species: Species) -> set[str]:
        """The moves that it learns, at its own stage or an earlier one."""
        stages = relations(self.catalog).stages(self.form_of(species).slug)
        return {each.move for stage in stages for each in self.learnset(stage)}

    def _learnings(self, pairs: Iterable[tuple[str, LearnedMove]]) -> list[tuple[str, LearnedMove]]:
        """A form learns nothing in a game that lacks it."""
        catalog, mine, found = self.catalog, self.versions, []
        forms = _versions_by_form(catalog)
        for slug, learned in pairs:
            games = learned.games
            if slug in forms:
                own = {catalog.versions[each].game for each in forms[slug] if each in mine}
                games = tuple(game for game in games if game in own)
            if self.game in games if self.game else games:
                is_whole = games == learned.games
                found.append((slug, learned if is_whole else replace(learned, games=games)))
        return found


def game_filter(
    catalog: Catalog,
    version: str | None = None,
    game: str | None = None,
    starter: str = "",
    player: str = "",
) -> GameFilter:
    """A version names its game, and another game that is chosen beside it wins."""
    if version and game not in (None, catalog.versions[version].game):
        version = None
    game = catalog.versions[version].game if version else game
    return GameFilter(catalog, game, PlayerChoices(starter, version or "", player))


def versions_with(record: Named, catalog: Catalog) -> tuple[str, ...]:
    """The versions that have a place, a trainer or a form. Anything else is in all of them."""
    if isinstance(record, Location):
        return catalog.memo("versions by place", lambda: _versions_by_place(catalog))[record.slug]
    if isinstance(record, Trainer):
        versions = catalog.games[record.game].versions
        return (record.version,) if record.version in versions else versions
    if isinstance(record, Species) and record.slug in (forms := _versions_by_form(catalog)):
        return forms[record.slug]
    return tuple(catalog.versions)


def _versions_by_form(catalog: Catalog) -> Mapping[str, tuple[str, ...]]:
    """A fan game has those of Deoxys's forms that learn moves by level in it."""

    def has(version: str, form: str) -> bool:
        game = catalog.versions[version].game
        # A pack has its cartridge's slug, but may give each form a number of its own.
        numbered = catalog.save_numbers.get(game, {}).get("species", {}).values()
        if version in DEOXYS_FORMS and "deoxys-speed" not in numbered:
            return catalog.species.renamed(DEOXYS_FORMS[version]) == form
        learnset = catalog.learnsets.get(form, ())
        return any(each.method == "level" and game in each.games for each in learnset)

    def build() -> dict[str, tuple[str, ...]]:
        forms = map(catalog.species.renamed, DEOXYS_FORMS.values())
        return {form: tuple(each for each in catalog.versions if has(each, form)) for form in forms}

    return catalog.memo("versions by form", build)


def _versions_by_place(catalog: Catalog) -> dict[str, tuple[str, ...]]:
    found: dict[str | None, set[str]] = defaultdict(set)
    for encounter in catalog.encounters:
        found[encounter.location].add(encounter.version)
    for trainer in catalog.trainers.values():
        found[trainer.location].update(versions_with(trainer, catalog))
    # These know only the game, so they count where nothing above has told its versions apart.
    by_game = [(each.location, each.game) for each in catalog.item_places] + [
        (catalog.locations.renamed(slug), game)
        for game, numbers in catalog.save_numbers.items()
        for slug in numbers.get("location", {}).values()
    ]
    for slug, game in by_game:
        if found[slug].isdisjoint(versions := catalog.games[game].versions):
            found[slug].update(versions)
    for version in catalog.versions.values():
        if version.game not in catalog.save_numbers:
            for slug in cartridge_places(catalog.games[version.game].base, version.slug):
                found[catalog.locations.renamed(slug)].add(version.slug)
    return {
        slug: tuple(each for each in catalog.versions if each in found[slug])
        if slug in found
        else _versions_in(place.region, catalog)
        for slug, place in catalog.locations.items()
    }


def _versions_in(region: str, catalog: Catalog) -> tuple[str, ...]:
    """For a place that no game names: the versions that are set in its region, or else all."""
    games = (each for each in catalog.games.values() if REGION_OF_GAME[each.base] == region)
    return tuple(version for game in games for version in game.versions) or tuple(catalog.versions)
