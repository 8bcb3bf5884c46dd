"""Reading a save file, and a save state in a battle, whose PC is full."""

from collections.abc import Iterator

from benchmarks.harness import Figure, times_bare, upload
from dex.catalog.shipped import shipped_catalog
from tests.saves import record, save
from tests.states import FOES, State


def _full_pc(seed: int) -> list[bytes]:
    catalog = shipped_catalog()
    species = [each.slug for each in catalog.species.values() if not each.form_of]
    moves = list(catalog.moves)
    return [
        record(
            species[(seed + n) % len(species)], 5 + n % 90, moves[n % 350 :][:4], seed + 7919 * n
        )
        for n in range(426)
    ]


def full_save(seed: int) -> bytes:
    pokemon = _full_pc(seed)
    return save(pokemon[:6], dict(enumerate(pokemon[6:])), badges=8)


def full_state(seed: int) -> bytes:
    pokemon = _full_pc(seed)
    state = State(pokemon[:6], boxes=dict(enumerate(pokemon[6:])), badges=8)
    return state.fight(FOES, "emerald-roxanne-1", out=(0, 0, 1, 1)).png()


def run() -> Iterator[Figure]:
    reads = [upload("/api/v1/save", full_save(seed)) for seed in range(3)]
    yield Figure("A save with a full PC", times_bare(reads), at_most=150)
    reads = [upload("/api/v1/save", full_state(seed)) for seed in range(3)]
    yield Figure("A save state in a double battle, with a full PC", times_bare(reads), at_most=150)
