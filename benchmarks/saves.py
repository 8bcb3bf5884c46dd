"""Reading a save file whose PC is full."""

from collections.abc import Iterator

from benchmarks.harness import Figure, times_bare, upload
from dex.catalog.shipped import shipped_catalog
from tests.saves import record, save


def full_save(seed: int) -> bytes:
    catalog = shipped_catalog()
    species = [each.slug for each in catalog.species.values() if not each.form_of]
    moves = list(catalog.moves)
    pokemon = [
        record(
            species[(seed + n) % len(species)], 5 + n % 90, moves[n % 350 :][:4], seed + 7919 * n
        )
        for n in range(426)
    ]
    return save(pokemon[:6], dict(enumerate(pokemon[6:])), badges=8)


def run() -> Iterator[Figure]:
    reads = [upload("/api/v1/save", full_save(seed)) for seed in range(3)]
    yield Figure("A save with a full PC", times_bare(reads), at_most=150)
