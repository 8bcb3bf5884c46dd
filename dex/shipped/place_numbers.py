"""Which places each cartridge's saves can name. No Django."""

from functools import cache

from dex.shipped.fixture_files import fixture_rows

# The cartridges share one list of numbers, and each has a part of it.
_NUMBERS = {
    "ruby-sapphire": (range(88),),
    "firered-leafgreen": (range(88, 197),),
    "emerald": (range(88), range(197, 213)),
}
# The places whose number means another in later games, by version and number.
OWN_PLACES = {
    ("ruby", 58): "battle-tower",
    ("sapphire", 58): "battle-tower",
    ("ruby", 66): "team-magma-hideout",
    ("sapphire", 66): "team-aqua-hideout",
}


@cache
def cartridge_places(base: str, version: str) -> frozenset[str]:
    """The slugs as they were shipped, for a version of the cartridge `base`."""
    slugs = {int(row["number"]): row["slug"] for row in fixture_rows("numbering/places")}
    slugs |= {number: slug for (own, number), slug in OWN_PLACES.items() if own == version}
    return frozenset(slugs[number] for part in _NUMBERS[base] for number in part if number in slugs)
