"""Builds the records of named things from rows, whichever source the rows came from."""

from collections import defaultdict
from collections.abc import Iterable
from fractions import Fraction
from typing import Any

from dex.catalog import descriptions
from dex.catalog.index import Index, R
from dex.records import (
    CARTRIDGE_TUNING,
    Ability,
    Category,
    Game,
    Item,
    Location,
    Matchup,
    Move,
    Named,
    Nature,
    Site,
    Species,
    Tuning,
    Type,
    TypeChart,
    Version,
)
from dex.shipped.fixture_files import LANGUAGES, Row, split_list
from dex.stats import STAT_KEYS, Stat, Stats

_NAME_COLUMNS = [(language, f"name_{language}") for language in LANGUAGES]
_EV_COLUMNS = [f"ev_{key}" for key in STAT_KEYS]
_STATS = {stat.key: stat for stat in Stat}


def number_or_none(cell: str) -> int | None:
    return int(cell) if cell else None


def named(row: Row) -> dict[str, Any]:
    """The fields that every `Named` record has."""
    return {
        "slug": row["slug"],
        "name": row["name"],
        "names": {code: name for code, column in _NAME_COLUMNS if (name := row.get(column))},
        "edited": "edited" in row,
    }


def translations(row: Row, column: str) -> dict[str, str]:
    both = {"en": row[column], "es": row[f"{column}_es"]}
    return {language: text for language, text in both.items() if text}


def index(records: Iterable[R], rows: list[Row]) -> Index[R]:
    former = {old: row["slug"] for row in rows for old in split_list(row["former_slugs"])}
    return Index(records, former)


def site(row: Row) -> Site:
    return Site(
        row.get("title", ""),
        row.get("tagline", ""),
        row.get("logo_version", ""),
        split_list(row.get("hidden_rules", "")),
        split_list(row.get("hidden_sections", "")),
    )


def tuning(row: Row) -> Tuning:
    if not row:
        return CARTRIDGE_TUNING
    return Tuning(
        Fraction(row["critical_multiplier"]).limit_denominator(100),
        tuple(map(int, row["critical_odds"].split("/"))),
        row["badge_boosts"] == "1",
        row["explosion_halves_defense"] == "1",
    )


def versions(rows: list[Row], game_rows: list[Row]) -> Index[Version]:
    """A game with no versions of its own is its one version."""
    built = (
        Version(**named(row), game=game["slug"])
        for game in game_rows
        for row in [each for each in rows if each["game"] == game["slug"]] or [game]
    )
    return index(built, rows)


def games(rows: list[Row], all_versions: Index[Version]) -> Index[Game]:
    def build(row: Row) -> Game:
        own = (slug for slug, each in all_versions.items() if each.game == row["slug"])
        return Game(**named(row), base=row["base"], versions=tuple(own))

    return index(map(build, rows), rows)


def types(rows: list[Row]) -> Index[Type]:
    shown = [row for row in rows if row["hidden"] != "1"]
    built = (
        Type(**named(row), category=Category(row["category"]), colour=row["colour"])
        for row in shown
    )
    return index(built, shown)


def chart(rows: list[Row], all_types: Index[Type]) -> TypeChart:
    by_attacker: dict[str, dict[str, tuple[int, Matchup]]] = defaultdict(dict)
    for place, row in enumerate(sorted(rows, key=lambda row: int(row["position"]))):
        attacking, defending = row["attacking"], row["defending"]
        halves = round(float(row["multiplier"]) * 2)
        if halves != 2:
            lifts = row["foresight_lifts"] == "1"
            matchup = Matchup(attacking, defending, halves, lifts, "edited" in row)
            by_attacker[attacking][defending] = (place, matchup)
    physical = (slug for slug, each in all_types.items() if each.category is Category.PHYSICAL)
    return TypeChart(dict(by_attacker), frozenset(physical))


def natures(rows: list[Row]) -> Index[Nature]:
    built = (
        Nature(**named(row), raises=_STATS.get(row["raises"]), lowers=_STATS.get(row["lowers"]))
        for row in rows
    )
    return index(built, rows)


def locations(rows: list[Row]) -> Index[Location]:
    return index((Location(**named(row), region=row["region"]) for row in rows), rows)


def species(rows: list[Row]) -> Index[Species]:
    built = map(_one_species, rows)
    return index(sorted(built, key=lambda each: (each.number, bool(each.form_of))), rows)


def _one_species(row: Row) -> Species:
    return Species(
        **named(row),
        number=int(row["number"]),
        form_of=row["form_of"] or None,
        types=_distinct(row["type1"], row["type2"]),
        base_stats=Stats(*[int(row[key]) for key in STAT_KEYS]),
        abilities=_distinct(row["ability1"], row["ability2"]),
        catch_rate=int(row["catch_rate"]),
        weight_hg=int(row["weight_hg"]),
        height_dm=int(row["height_dm"]),
        genera=translations(row, "genus"),
        base_exp=int(row["base_exp"]),
        growth=row["growth"],
        ev_yield=Stats(*[int(row[column]) for column in _EV_COLUMNS]),
        percent_female=float(row["percent_female"]) if row["percent_female"] else None,
        egg_groups=_distinct(row["egg_group1"], row["egg_group2"]),
        egg_cycles=int(row["egg_cycles"]),
        friendship=int(row["friendship"]),
        sprite_version=row.get("sprite_version", ""),
        is_pictured="unpictured" not in row,
    )


def _distinct(first: str, second: str) -> tuple[str, ...]:
    return (first, second) if second and second != first else (first,)


def moves(rows: list[Row]) -> Index[Move]:
    return index(sorted(map(_one_move, rows), key=lambda move: move.number), rows)


def _one_move(row: Row) -> Move:
    return Move(
        **named(row),
        descriptions=descriptions.of_move(row),
        unknown_effect=row.get("unknown_effect", ""),
        number=int(row["number"]),
        type=row["type"] or None,
        power=int(row["power"]),
        accuracy=number_or_none(row["accuracy"]),
        pp=int(row["pp"]),
        priority=int(row["priority"]),
        target=row["target"],
        effect=row["effect"],
        effect_chance=int(row["effect_chance"]),
        flags=frozenset(split_list(row["flags"])),
        category=Category(row["category"]),
    )


def abilities(rows: list[Row], all_species: Index[Species]) -> Index[Ability]:
    def build(row: Row) -> Ability:
        holders, named_holders = _holders(row, all_species)
        return Ability(
            **named(row),
            descriptions=descriptions.of_ability(row, named_holders),
            unknown_effect=row.get("unknown_effect", ""),
            effect=row["effect"],
            holders=holders,
        )

    return index(map(build, rows), rows)


def items(
    rows: list[Row], all_species: Index[Species], all_moves: Index[Move], all_types: Index[Type]
) -> Index[Item]:
    def build(row: Row) -> Item:
        holders, named_holders = _holders(row, all_species)
        boosted, taught = all_types.get(row["boosted_type"]), all_moves.get(row["teaches"])
        return Item(
            **named(row),
            descriptions=descriptions.of_item(row, named_holders, boosted, taught),
            unknown_effect=row.get("unknown_effect", ""),
            effect=row["effect"],
            amount=int(row["amount"]),
            boosted_type=row["boosted_type"] or None,
            holders=holders,
            bag_effect=row["bag_effect"],
            pocket=row["pocket"],
            price=int(row["price"]),
            teaches=row["teaches"] or None,
            fan_game=row["fan_game"],
        )

    return index(map(build, rows), rows)


def _holders(row: Row, all_species: Index[Species]) -> tuple[frozenset[str], list[Named]]:
    """The holders' slugs and records. A deleted holder's slug stays, as empty means all."""
    slugs = [
        slug if slug in all_species else all_species.former_slugs.get(slug, slug)
        for slug in split_list(row["holders"])
    ]
    return frozenset(slugs), [all_species[slug] for slug in slugs if slug in all_species]
