"""What a pack adds to a field change, and to a worker that serves a hundred of them."""

import statistics
import tempfile
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import requests

from benchmarks.harness import Figure, bare_seconds, cpu_seconds, request
from benchmarks.workloads import against_bosses, as_the_browser_sends, field_changes
from dex.packs import live, store
from dex.packs.pack import LAID_OVER, REPLACED, Pack, PackKind
from dex.shipped.fixture_files import Row, fixture_rows
from tests.server import Server, children_of

PACKS = 100
AT_ONCE = 8
_STORE = """
from pathlib import Path
from dex.packs import store
from dex.packs.pack import Pack
for file in Path({folder!r}).glob("*.pack"):
    store.keep(Pack.from_bytes(file.read_bytes()), file.stem)
"""


def whole_pack() -> Pack:
    """All of Emerald's tables with its own numbers, so that the calculations are the same ones."""

    def is_emeralds(row: Row) -> bool:
        owner = row.get("game") or row.get("version") or row.get("trainer") or "emerald"
        return owner.startswith("emerald")

    tables = {name: filter(is_emeralds, fixture_rows(name)) for name in (*LAID_OVER, *REPLACED)}
    del tables["save-numbers"]
    return Pack.of("emerald", "Randomised", PackKind.RANDOMISED, tables)


def run() -> Iterator[Figure]:
    pack = whole_pack()
    store.keep(pack, "")
    bosses = [each for each in against_bosses(40) if each["b-trainer"].startswith("emerald")]
    for name, queries in {"eight moves": field_changes(20), "against a boss": bosses}.items():
        # A trainer's label names the game only where there are several.
        sent = [as_the_browser_sends(e) | {"b-trainer": e.get("b-trainer", "")} for e in queries]
        own, packed = (
            [request("/calc/", each | more, htmx=True) for each in sent]
            for more in ({}, {"pack": pack.digest})
        )
        measure = f"a field change with a pack, {name}"
        yield Figure(measure, _ratio(packed, own), "× one without", at_most=1.2)
        yield Figure(f"the first after a change of packs, {name}", _first(packed[0]))
    yield Figure("a pack's stored size", len(pack.to_bytes()) / 1000, "KB")
    measure = f"a worker's peak memory, while visitors use {PACKS} packs"
    yield Figure(measure, _peak_megabytes(pack), "MB", at_most=200)


def _ratio(works, others) -> float:
    def seconds(all_of_them) -> float:
        return cpu_seconds(lambda: [each() for each in all_of_them], 2)

    seconds(works + others)
    return statistics.median(seconds(works) / seconds(others) for _ in range(9))


def _first(work) -> float:
    def once() -> float:
        live.forget_catalogs()
        return cpu_seconds(work) / bare_seconds()

    return statistics.median(once() for _ in range(5))


def _peak_megabytes(pack: Pack) -> float:
    """Each visitor opens the calculator against a boss, its list, a species and their run."""
    packs = [pack.replace(name=f"Game {number}") for number in range(PACKS)]
    with tempfile.TemporaryDirectory() as folder, Server(folder, workers=1) as server:
        for each in packs:
            (Path(folder) / f"{each.digest}.pack").write_bytes(each.to_bytes())
        stored = server.manage("shell", "--no-imports", "-c", _STORE.format(folder=folder))
        assert stored.returncode == 0, stored.stderr

        def visit(each: Pack) -> None:
            session = requests.Session()
            session.trust_env = False
            query = {"pack": each.digest, "a-species": "mudkip", "b-trainer": "emerald-winona-1"}
            for path in ("/calc/", "/calc/choices/en.json", "/dex/swampert/"):
                session.get(server.url + path, params=query).raise_for_status()
            step = {"run": {"pack": each.digest}, "page": "fight"}
            session.post(f"{server.url}/run/step/", json=step).raise_for_status()

        with ThreadPoolExecutor(AT_ONCE) as visitors:
            list(visitors.map(visit, packs))
        [worker] = children_of(server.process.pid)
        status = Path(f"/proc/{worker}/status").read_text()
    return int(status.partition("VmHWM:")[2].split()[0]) / 1024
