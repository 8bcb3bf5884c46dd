"""Who teaches moves in each cartridge, and from when. No Django.

A `split` counts as a trainer's does: the gym that comes next, 9 for the League and 10 after it.
The splits are model-written, from knowledge of the games.
"""

from typing import NamedTuple

from dex.catalog import Catalog


class Tutor(NamedTuple):
    """Each teaches one move, once."""

    location: str
    split: int
    flag: int  # The save's flag that says that the lesson has been given.


class MoveExperts(NamedTuple):
    relearner_split: int
    relearner_fees: tuple[tuple[str, int], ...]  # Any one of these items, in that number.
    deleter_split: int


_IN_KANTO = (
    *("mega-punch", "swords-dance", "mega-kick", "body-slam", "double-edge", "counter"),
    *("seismic-toss", "mimic", "metronome", "soft-boiled", "dream-eater", "thunder-wave"),
    *("explosion", "rock-slide", "substitute"),
)
# Each cartridge's table of tutors' moves. A tutor teaches whatever a game has in their place of it.
LESSONS = {
    "ruby-sapphire": (),
    "firered-leafgreen": _IN_KANTO,
    "emerald": (
        *_IN_KANTO,
        *("dynamic-punch", "rollout", "psych-up", "snore", "icy-wind", "endure", "mud-slap"),
        *("ice-punch", "swagger", "sleep-talk", "swift", "defense-curl", "thunder-punch"),
        *("fire-punch", "fury-cutter"),
    ),
}
# By cartridge and by move. Ruby and Sapphire have none.
_TUTORS: dict[str, dict[str, Tutor]] = {
    "ruby-sapphire": {},
    "emerald": {
        "swagger": Tutor("slateport-city", 3, 0x1B1),
        "rollout": Tutor("mauville-city", 3, 0x1B2),
        "fury-cutter": Tutor("verdanturf-town", 3, 0x1B3),
        "mimic": Tutor("lavaridge-town", 4, 0x1B4),
        "metronome": Tutor("fallarbor-town", 4, 0x1B5),
        "sleep-talk": Tutor("fortree-city", 6, 0x1B6),
        "substitute": Tutor("lilycove-city", 6, 0x1B7),
        "dynamic-punch": Tutor("mossdeep-city", 7, 0x1B8),
        "double-edge": Tutor("sootopolis-city", 8, 0x1B9),
        "explosion": Tutor("pacifidlog-town", 7, 0x1BA),
    },
    "firered-leafgreen": {
        "double-edge": Tutor("kanto-victory-road-2", 9, 0x2C0),
        "thunder-wave": Tutor("silph-co", 5, 0x2C1),
        "rock-slide": Tutor("rock-tunnel", 4, 0x2C2),
        "explosion": Tutor("mt-ember", 8, 0x2C3),
        "mega-punch": Tutor("kanto-route-4", 2, 0x2C4),
        "mega-kick": Tutor("kanto-route-4", 2, 0x2C5),
        "dream-eater": Tutor("viridian-city", 3, 0x2C6),
        "soft-boiled": Tutor("celadon-city", 6, 0x2C7),
        "substitute": Tutor("fuchsia-city", 5, 0x2C8),
        "swords-dance": Tutor("seven-island", 10, 0x2C9),
        "seismic-toss": Tutor("pewter-city", 3, 0x2CA),
        "counter": Tutor("celadon-city", 4, 0x2CB),
        "metronome": Tutor("cinnabar-island", 6, 0x2CC),
        "mimic": Tutor("saffron-city", 5, 0x2CD),
        "body-slam": Tutor("four-island", 10, 0x2CE),
        "frenzy-plant": Tutor("cape-brink", 8, 0x2DE),
        "blast-burn": Tutor("cape-brink", 8, 0x2DF),
        "hydro-cannon": Tutor("cape-brink", 8, 0x2E0),
    },
}

_IN_HOENN = MoveExperts(4, (("heart-scale", 1),), 6)
MOVE_EXPERTS = {
    "ruby-sapphire": _IN_HOENN,
    "emerald": _IN_HOENN,
    "firered-leafgreen": MoveExperts(8, (("big-mushroom", 1), ("tiny-mushroom", 2)), 5),
}


def tutors_in(catalog: Catalog, game: str) -> dict[str, Tutor]:
    """By the move that each teaches in that game, which a randomiser may have changed."""
    cartridge = catalog.games[game].base if game in catalog.games else game
    numbered = catalog.save_numbers.get(game, {}).get("tutor", {})
    own = {usual: numbered.get(n, usual) for n, usual in enumerate(LESSONS[cartridge])}
    return {own.get(usual, usual): tutor for usual, tutor in _TUTORS[cartridge].items()}
