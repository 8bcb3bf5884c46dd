"""What Pokémon learn, how they evolve, where they live and what they hold, beside the cartridge."""

from collections import defaultdict
from collections.abc import Iterable, Iterator

from dex.catalog import Catalog
from dex.catalog.shipped import shipped_catalog
from dex.games.encounter_tables import TABLE_METHODS
from dex.pages.changes.entry import Entry, changed, lost_and_gained, name_of, page_of
from dex.presenters.differences import FieldChange
from dex.records import Evolution, Game, Named
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary import terms


def _originals(catalog: Catalog) -> dict[str, str]:
    """Each species' slug in the fixtures, by its slug today."""
    return {catalog.species.renamed(slug): slug for slug in shipped_catalog().species}


def learnset_entries(catalog: Catalog) -> Iterator[Entry]:
    """Games that changed alike share their lines, and so do a species and its forms."""
    originals, told = _originals(catalog), {}
    for slug, species in catalog.species.items():
        by_change = defaultdict(list)
        for game in catalog.games.values():
            if fields := tuple(_learnset_changes(catalog, slug, originals.get(slug, ""), game)):
                by_change[fields].append(game.name_in(active_language()))
        told[slug] = [
            field
            if len(games) == len(catalog.games)
            else field._replace(label=f"{field.label} ({', '.join(games)})")
            for fields, games in by_change.items()
            for field in fields
        ]
        if lines := [
            each for each in told[slug] if each not in told.get(species.form_of or "", ())
        ]:
            title = species.name_in(active_language())
            yield Entry("learnsets", "learnsets", title, page_of(species), "changed", lines)


def _learnset_changes(catalog: Catalog, slug: str, original: str, game: Game) -> list[FieldChange]:
    shipped, renamed = shipped_catalog(), catalog.moves.renamed
    usual = shipped.learnsets.get(original, ())
    before = {(e.method, e.level or 0, renamed(e.move)) for e in usual if game.base in e.games}
    after = {
        (e.method, e.level or 0, e.move) for e in catalog.learnsets[slug] if game.slug in e.games
    }

    def listed(learned: set[tuple[str, int, str]], method: str) -> str:
        own = (
            (level, name_of(move, catalog.moves, shipped.moves))
            for how, level, move in learned
            if how == method
        )
        return ", ".join(f"{move} {level or ''}".strip() for level, move in sorted(own))

    lost, gained = before - after, after - before
    methods = terms.LEARNING_METHODS.items() if lost or gained else ()
    return changed(
        FieldChange(str(label), listed(lost, method), listed(gained, method))
        for method, label in methods
    )


def evolution_entries(catalog: Catalog) -> Iterator[Entry]:
    shipped = shipped_catalog()

    def words(each: Evolution) -> str:
        target = name_of(catalog.species.renamed(each.target), catalog.species, shipped.species)
        item = name_of(catalog.items.renamed(each.item or ""), catalog.items, shipped.items)
        how = str(terms.EVOLUTION_METHODS[each.method])
        if each.method == "level":
            how = _("Level %(level)s") % {"level": each.level}
        elif each.method == "item":
            how = item
        elif needed := item or each.level or each.beauty:
            how = f"{how}: {needed}"
        return f"{target} ({how})"

    def by_source(evolutions: Iterable[Evolution]) -> dict[str, list[str]]:
        found = defaultdict(list)
        for each in evolutions:
            found[catalog.species.renamed(each.source)].append(words(each))
        return found

    before, after = by_source(shipped.evolutions), by_source(catalog.evolutions)
    for slug, species in catalog.species.items():
        if fields := changed([lost_and_gained(_("Evolves into"), before[slug], after[slug])]):
            title = species.name_in(active_language())
            yield Entry("evolutions", "evolutions", title, page_of(species), "changed", fields)


def wild_entries(catalog: Catalog, game: Game) -> Iterator[Entry]:
    shipped = shipped_catalog()
    versions = set(shipped.games[game.base].versions)
    # A pack may have only one of its cartridge's versions.
    usual = versions & set(game.versions) or versions

    def by_place(source: Catalog, wanted: Iterable[str]) -> dict[str, dict[str, list[str]]]:
        found: dict[str, dict[str, list[str]]] = defaultdict(lambda: defaultdict(list))
        for each in source.encounters:
            if each.version in wanted and each.method in TABLE_METHODS:
                name = name_of(
                    catalog.species.renamed(each.species), catalog.species, shipped.species
                )
                found[catalog.locations.renamed(each.location)][each.method].append(name)
        return found

    before, after = by_place(shipped, usual), by_place(catalog, game.versions)
    for place in after | before if after else ():
        fields = changed(
            lost_and_gained(
                terms.ENCOUNTER_METHODS[how],
                *(sorted(set(each[place][how])) for each in (before, after)),
            )
            for how in TABLE_METHODS
        )
        if fields and (location := catalog.locations.get(place)):
            title = _titled(location, game, catalog)
            yield Entry("encounters", "encounters", title, page_of(location), "changed", fields)


def held_item_entries(catalog: Catalog, game: Game) -> Iterator[Entry]:
    def held(source: Catalog, slug: str) -> dict[str, str]:
        found = defaultdict(list)
        for each in sorted(source.wild_items, key=lambda each: (-each.percent, each.item)):
            if each.game == slug:
                found[each.species].append(f"{name_of(each.item, catalog.items)} {each.percent}%")
        return {species: ", ".join(items) for species, items in found.items()}

    before, after = held(shipped_catalog(), game.base), held(catalog, game.slug)
    for slug, species in catalog.species.items() if after else ():
        if before.get(slug) != after.get(slug):
            fields = [FieldChange(_("Held in the wild"), before.get(slug, ""), after.get(slug, ""))]
            title = _titled(species, game, catalog)
            yield Entry("details", "wild-items", title, page_of(species), "changed", fields)


def _titled(record: Named, game: Game, catalog: Catalog) -> str:
    name = record.name_in(active_language())
    return name if len(catalog.games) == 1 else f"{name} · {game.name_in(active_language())}"
