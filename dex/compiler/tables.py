"""Each fixture's rows, from the source tables."""

from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from operator import itemgetter

from dex.catalog.trainer_defaults import in_capitals, nature_of, personalities
from dex.compiler import additions, corrections
from dex.compiler.facts import Facts, numbered, own_table, pick
from dex.shipped.fixture_files import FORMER_KEYS, KEY_SEPARATOR, Row, split_list
from dex.stats import MAX_IV, STAT_KEYS
from dex.vocabulary.terms import AI_FLAGS, area_key

_DESCRIBED_BY_EFFECT = {"description": "", "description_es": ""}
_KEY_COLUMNS = {
    "encounters": ("version", "location", "area", "method", "species"),
    "item-places": ("item", "game", "location", "area", "how"),
}


def compile_tables(facts: Facts) -> dict[str, list[Row]]:
    """Rows by the name of their file."""
    encounters = [new for row in facts.table("encounters") for new in corrections.encounters(row)]
    return {
        "settings": [additions.SETTINGS],
        "games": [_plainly_named(facts, *each, base=each[0]) for each in additions.GAMES.items()],
        "versions": [
            _plainly_named(facts, slug, name, game=game)
            for slug, (name, game) in additions.VERSIONS.items()
        ],
        "types": list(_types(facts)),
        "type-chart": [
            {**row, "position": str(position)}
            for position, row in enumerate(facts.table("type-chart"), 1)
        ],
        "natures": [
            _named(facts, "nature", row, pick(row, "raises", "lowers"))
            for row in facts.table("natures")
        ],
        "abilities": list(_abilities(facts)),
        "moves": list(_moves(facts)),
        "species": list(_species(facts)),
        "items": list(_items(facts)),
        "locations": list(_locations(facts)),
        "evolutions": list(_evolutions(facts)),
        "wild-items": [
            pick(row, "species", "item", "game", "percent") for row in facts.table("wild-items")
        ],
        "trainers": _with_the_ally(list(_trainers(facts))),
        "item-places": [new for row in _item_places(facts) for new in corrections.item_places(row)],
        FORMER_KEYS: [
            *_former_keys("encounters", facts.table("encounters"), corrections.encounters),
            *_former_keys("item-places", _item_places(facts), corrections.item_places),
        ],
        **_numbering(facts),
        **_split("learnsets", "method", facts.table("learnsets")),
        **_split("encounters", "version", encounters),
        **_teams(facts),
    }


def _split(table: str, column: str, rows: Iterable[Row]) -> dict[str, list[Row]]:
    files = defaultdict(list)
    for row in rows:
        files[f"{table}/{row[column]}"].append(row)
    return files


def _named(facts: Facts, kind: str, row: Row, details: Row) -> Row:
    slug, name = row["slug"], row["name"]
    return {
        "slug": slug,
        "name": name,
        **details,
        **facts.translated_names(kind, slug, name),
        "former_slugs": additions.OTHER_SPELLINGS.get(slug, ""),
    }


def _plainly_named(facts: Facts, slug: str, name: str, **details: str) -> Row:
    spanish = facts.spanish("game", name)
    return {"slug": slug, "name": name, **details, "name_es": spanish, "former_slugs": ""}


def _types(facts: Facts) -> Iterator[Row]:
    for slug, colour in additions.TYPE_COLOURS.items():
        category = "special" if slug in additions.SPECIAL_TYPES else "physical"
        details = {"category": category, "colour": colour, "hidden": "0"}
        yield _named(facts, "type", {"slug": slug, "name": slug.title()}, details)
    details = {"category": "physical", "colour": "#68a090", "hidden": "1"}
    yield _named(facts, "type", {"slug": "???", "name": "???"}, details)


def _abilities(facts: Facts) -> Iterator[Row]:
    for row in facts.table("abilities"):
        slug = row["slug"]
        details = {"effect": slug, "holders": additions.HOLDERS.get(slug, "")}
        yield _named(facts, "ability", row, details | _DESCRIBED_BY_EFFECT)


def _moves(facts: Facts) -> Iterator[Row]:
    for row in facts.table("moves"):
        details = {
            "number": row["number"],
            "type": row["type"].replace("???", ""),
            "category": row["modern_category"],
            **pick(row, "power", "accuracy", "pp", "priority", "target", "effect"),
            "effect_chance": row["effect_chance"] or "0",
            "flags": "|".join(sorted(split_list(row["flags"]))),
        }
        yield _named(facts, "move", row, details | _DESCRIBED_BY_EFFECT)


def _species(facts: Facts) -> Iterator[Row]:
    all_details = {row["species"]: row for row in facts.table("species-details")}
    for row in facts.table("species"):
        more = all_details[row["form_of"] or row["slug"]]
        details = {
            **pick(row, "number", "form_of", "type1", "type2", *STAT_KEYS, "ability1", "ability2"),
            **pick(row, "catch_rate", "weight_hg", "height_dm"),
            **pick(more, "base_exp", "growth", *(f"ev_{key}" for key in STAT_KEYS)),
            "percent_female": more["percent_female"],
            **numbered("egg_group", more["egg_groups"].split("|"), 2),
            **pick(more, "egg_cycles", "friendship"),
            "genus": more["category"],
            "genus_es": facts.spanish("genus", more["category"]),
        }
        yield _named(facts, "species", row, details)


def _items(facts: Facts) -> Iterator[Row]:
    descriptions = {row["slug"]: row for row in own_table("item-descriptions")}
    for row in facts.table("items") + additions.FAN_GAME_ITEMS:
        slug, effect = row["slug"], row.get("hold_effect", "")
        description = descriptions.get(slug, _DESCRIBED_BY_EFFECT)
        boosts = effect.endswith("-power")
        details = {
            **pick(row, "pocket", "price"),
            "effect": "type-power" if boosts else effect,
            "bag_effect": row.get("bag_effect") or additions.BAG_EFFECTS.get(slug, ""),
            "amount": additions.AMOUNTS.get(slug) or row.get("amount") or "0",
            "boosted_type": effect.removesuffix("-power") if boosts else "",
            "holders": additions.HOLDERS.get(slug, ""),
            "teaches": row.get("teaches", ""),
            "fan_game": row.get("fan_game", ""),
        }
        yield _named(facts, "item", row, details | pick(description, *_DESCRIBED_BY_EFFECT))


def _locations(facts: Facts) -> Iterator[Row]:
    kanto = {
        row["location"]
        for row in facts.table("encounters")
        if row["version"] in ("firered", "leafgreen")
    }
    for (kind, slug), names in facts.names.items():
        if kind == "location":
            region = "kanto" if slug in kanto else "hoenn"
            yield _named(facts, kind, {"slug": slug, "name": names["en"]}, {"region": region})
    for region, places in additions.MORE_LOCATIONS.items():
        for slug, name in places.items():
            yield _named(facts, "location", {"slug": slug, "name": name}, {"region": region})


def _evolutions(facts: Facts) -> Iterator[Row]:
    for row in facts.table("evolutions"):
        method, value = row["method"], row["value"]
        yield {
            **pick(row, "from", "to", "method"),
            "level": value if method.startswith("level") else "",
            "item": value if method.endswith("item") else "",
            "beauty": value if method == "beauty" else "",
        }


def _item_places(facts: Facts) -> Iterator[Row]:
    for row in facts.table("item-places"):
        yield {
            **pick(row, "item", "game", "location"),
            "area": area_key(row["area"]),
            "how": row["how"],
        }


def _former_keys(
    table: str, rows: Iterable[Row], correct: Callable[[Row], Iterator[Row]]
) -> Iterator[Row]:
    """The rows whose key a correction changed, and which a release has shipped as they were."""

    def key(row: Row) -> str:
        return KEY_SEPARATOR.join(row[column] for column in _KEY_COLUMNS[table])

    for row in rows:
        keys = [key(new) for new in correct(row)]
        if keys and key(row) not in keys:
            yield {"table": table, "key": keys[0], "former": key(row)}


def _numbering(facts: Facts) -> dict[str, list[Row]]:
    """A file for each kind of thing that a save file knows by number."""
    files = defaultdict(list)
    for row in facts.table("indices"):
        kind, slug = row["kind"], row["slug"]
        if kind.startswith("trainer-"):
            game = kind.removeprefix("trainer-")
            name, slug = f"trainers-{game}", f"{game}-{slug}"
        else:
            name = {"species": "species", "item": "items", "map-section": "places"}[kind]
        files[f"numbering/{name}"].append({"number": row["index"], "slug": slug})
    places = files["numbering/places"]
    places += ({"number": str(n), "slug": s} for n, s in corrections.MORE_PLACE_NUMBERS.items())
    places.sort(key=lambda row: int(row["number"]))
    return files


def _trainer_slug(row: Row) -> str:
    return f"{row['game']}-{row['trainer']}"


def _trainer_details(facts: Facts) -> dict[str, Row]:
    return {_trainer_slug(row): row for row in facts.table("trainer-details")}


def _is_female(first: Row, species_name: str) -> bool:
    """The facts do not say, but the nature of her first Pokémon does."""
    if first["double"] == "1":  # There it tells nothing.
        return False
    (personality,) = personalities(first["name"].upper(), [in_capitals(species_name)], female=True)
    return nature_of(personality) == first["nature"]


def _trainers(facts: Facts) -> Iterator[Row]:
    all_details = _trainer_details(facts)
    names = {row["slug"]: row["name"] for row in facts.table("species")}
    firsts = [row for row in facts.table("trainers") if row["slot"] == "1"]
    person = itemgetter("game", "class", "name")
    women = {person(row) for row in firsts if _is_female(row, names[row["species"]])}
    for slug, row in {_trainer_slug(row): row for row in firsts}.items():
        more = all_details[slug]
        flags = split_list(more["ai"])
        is_her_double = row["double"] == "1" and person(row) in women
        yield {
            "slug": slug,
            **pick(row, "name", "game", "class", "double"),
            "female": str(int(is_her_double or _is_female(row, names[row["species"]]))),
            **numbered("bag", list(split_list(row["bag"])), 4),
            "ai": "|".join(flag for flag in AI_FLAGS if flag in flags),
            **corrections.place(more),
            **pick(more, "weather", "role", "order", "split", "rematch", "met"),
            "partner": more["partner"] and f"{row['game']}-{more['partner']}",
            "ally": additions.ALLY if slug in additions.ALLYS_FOES else "",
            **pick(more, "starter", "version", "player"),
            "name_es": facts.spanish("trainer", row["name"]),
            "class_es": facts.spanish("class", row["class"]),
            "former_slugs": "",
        }


def _with_the_ally(trainers: list[Row]) -> list[Row]:
    """He is never fought, so he has no place in the story. His AI is that of his foes."""
    by_slug = {row["slug"]: row for row in trainers}
    ally = {
        **by_slug[additions.ALLYS_NAMESAKE],
        **pick(by_slug[additions.ALLYS_FOES[0]], "ai", "location", "area"),
        **numbered("bag", [], 4),
        "slug": additions.ALLY,
        "order": "",
        "split": "",
        "met": "0",
    }
    return [*trainers, ally]


def _teams(facts: Facts) -> dict[str, list[Row]]:
    files = {
        f"team-members/{name.partition('/')[2]}": list(_team_members(facts, rows))
        for name, rows in _split("trainers", "game", facts.table("trainers")).items()
    }
    files["team-members/emerald"] += [
        {
            "trainer": additions.ALLY,
            "slot": str(slot),
            "iv": str(MAX_IV),
            "item": "",
            **pick(row, "species", "level", "nature", "ability", "gender", "evs"),
            **numbered("move", row["moves"].split("|"), 4),
        }
        for slot, row in enumerate(additions.ALLYS_TEAM, 1)
    ]
    return files


def _team_members(facts: Facts, rows: list[Row]) -> Iterator[Row]:
    all_details = _trainer_details(facts)
    for row in rows:
        slug = _trainer_slug(row)
        gender = split_list(all_details[slug]["genders"])[int(row["slot"]) - 1]
        yield {
            "trainer": slug,
            **pick(row, "slot", "species", "level", "iv", "nature", "ability", "item"),
            **numbered("move", row["moves"].split("|"), 4),
            "gender": {"m": "male", "f": "female", "-": ""}[gender],
            "evs": "",
        }
