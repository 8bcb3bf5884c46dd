"""Where the source tables differ from the cartridges, as pret's decompilations show them."""

from collections.abc import Iterator

from dex.games.forms import DEOXYS_FORMS
from dex.shipped.fixture_files import Row
from dex.vocabulary.terms import RARE_DAYS, area_key

_SILPH_CO = "Silph Co. "
_POWDER_STALL = "Berry Powder Stall"

# An encounter that no player can have: one with all of the cells of any of these.
_NEVER_MET: list[dict[str, tuple[str, ...]]] = [
    # The tables for events that were never released.
    {"location": ("kanto-altering-cave",), "area": tuple("bcdefghi")},
    # Mirage Island's grass, which has a row of its own.
    {"location": ("hoenn-route-130",), "method": ("walk",)},
    # Ruby's floors, to which Emerald has no stairs.
    {"version": ("emerald",), "location": ("cave-of-origin",), "area": ("b1f", "b2f", "b3f")},
    {"version": ("emerald", "sapphire"), "location": ("team-magma-hideout",)},
    # The summit has Moltres, and boulders to push, but no rocks to smash.
    {"location": ("mt-ember",), "area": ("summit",), "method": ("rock-smash",)},
    # Its false item balls are all Voltorb.
    {"location": ("new-mauville",), "method": ("static",), "species": ("electrode",)},
    # The Magikarp salesman is on Route 4, which has him too.
    {"location": ("kanto-route-3",), "method": ("gift",)},
]

_VITAMINS = ("hp-up", "protein", "iron", "calcium", "zinc", "carbos")
_POWDER = {
    "energy-powder": 50,
    "energy-root": 80,
    "heal-powder": 50,
    "revival-herb": 300,
    **dict.fromkeys(_VITAMINS, 1000),
    "pp-up": 3000,
}
# The shops that take no money, by location and area: what they take, and how much for each item.
_EXCHANGES = {
    ("mauville-city", "Game Corner"): (
        "coins",
        {"tm13": 4000, "tm24": 4000, "tm29": 3500, "tm32": 1500, "tm35": 4000},
    ),
    ("celadon-city", "Game Corner Prize Room"): (
        "coins",
        {"tm13": 4000, "tm23": 3500, "tm24": 4000, "tm30": 4500, "tm35": 4000}
        | dict.fromkeys(("miracle-seed", "charcoal", "mystic-water"), 1000)
        | {"smoke-ball": 800, "yellow-flute": 1600},
    ),
    ("hoenn-battle-frontier", "Exchange Service Corner"): (
        "battle-points",
        dict.fromkeys(_VITAMINS, 1)
        | dict.fromkeys(("leftovers", "white-herb", "quick-claw", "mental-herb"), 48)
        | dict.fromkeys(
            ("bright-powder", "choice-band", "kings-rock", "focus-band", "scope-lens"), 64
        ),
    ),
    ("hoenn-route-113", "Glass Workshop"): (
        "ash",
        {"blue-flute": 250, "yellow-flute": 500, "red-flute": 500}
        | {"white-flute": 1000, "black-flute": 1000},
    ),
    ("cerulean-city", "House 5"): ("powder", _POWDER),
    ("slateport-city", _POWDER_STALL): ("powder", _POWDER),
}

# The map sections that the source leaves out. A part of a place counts as the place.
MORE_PLACE_NUMBERS = {
    1: "oldale-town",
    4: "fallarbor-town",
    5: "verdanturf-town",
    9: "mauville-city",
    54: "sootopolis-city",
    56: "mt-chimney",
    69: "seafloor-cavern",
    78: "sealed-chamber",
    79: "sealed-chamber",
    80: "scorched-slab",
    86: "secret-base",
    87: "ss-tidal",
    90: "pewter-city",
    92: "lavender-town",
    97: "indigo-plateau",
    133: "rocket-hideout",
    134: "silph-co",
    137: "indigo-plateau",
    144: "two-island",
    145: "three-island",
    148: "seven-island",
    149: "six-island",
    178: "rocket-warehouse",
    180: "dotted-hole",
    185: "three-isle-path",
    186: "tanoby-key",
    195: "kindle-road",
    204: "marine-cave",
    212: "trainer-hill",
}


def place(row: Row) -> Row:
    """A trainer's or an item's location and area. Silph Co. is a place of its own in a save."""
    if row["area"].startswith(_SILPH_CO):
        return {"location": "silph-co", "area": area_key(row["area"].removeprefix(_SILPH_CO))}
    return {"location": row["location"], "area": area_key(row["area"])}


def encounters(row: Row) -> Iterator[Row]:
    """What a source's encounter becomes: itself, a corrected one, or nothing."""
    if any(all(row[name] in cells for name, cells in each.items()) for each in _NEVER_MET):
        return
    if row["location"] == "kanto-altering-cave":
        yield row | {"area": ""}
    elif row["location"] == "mirage-island":
        yield row | {"area": RARE_DAYS}
    elif row["area"] == "silph-co-7f":
        yield row | {"location": "silph-co", "area": "7f"}
    elif row["species"] == "deoxys":
        yield row | {"species": DEOXYS_FORMS[row["version"]]}
    else:
        yield row


def item_places(row: Row) -> Iterator[Row]:
    """What a source's place of an item becomes. Slateport's market is two shops in Emerald."""
    row = row | place(row) | {"cost": "", "currency": ""}
    at_market = (row["game"], row["location"], row["area"]) == ("emerald", "slateport-city", "")
    if at_market and row["how"] == "shop" and row["item"] in _POWDER:
        if row["item"] in _VITAMINS:
            yield row
        row = row | {"area": _POWDER_STALL}
    if row["how"] == "shop" and (exchange := _EXCHANGES.get((row["location"], row["area"]))):
        currency, costs = exchange
        row = row | {"cost": str(costs[row["item"]]), "currency": currency}
    yield row
