"""A real server under `wrk`, while an admin edits; under heavy requests; and during an import."""

import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from itertools import cycle
from pathlib import Path
from urllib.parse import urlencode

import requests

from battlecalc.pages.fight_form.team_paste import packed
from benchmarks.editing import new_learnset_rows
from benchmarks.harness import Figure
from benchmarks.workloads import field_changes
from dex.spreadsheets.files import MAX_ROWS
from tests.hosting.using import POUND, begin_battle, take_turn
from tests.server import Admin, Server, children_of

SECONDS = 60
PROBE = "/api/v1/calc?a-species=mew&a-move1=pound&b-species=mew"
HEAVY = (
    "/api/v1/battle/odds?{}&runs=5000",
    "/api/v1/versus?{}",
    "/battle/odds/?{}",
    "/api/v1/advise?{}&runs=5000",
    "/plan/advice/?{}",
)
FLOODED_PAGES = ("/calc/", "/play/", "/grid/")

_SCRIPT = """
local paths, n = {%s}, 0
request = function() n = n + 1; return wrk.format("GET", paths[n %% #paths + 1]) end
"""


class Load:
    def __init__(self, server: Server, paths: Iterable[str], seconds: int, connections: int = 64):
        script = server.log.with_suffix(".lua")
        script.write_text(_SCRIPT % ",".join(f'"{path}"' for path in paths))
        options = ["-t1", f"-c{connections}", f"-d{seconds}s", "--timeout=30s", f"-s{script}"]
        self._wrk = subprocess.Popen(
            ["wrk", *options, server.url], stdout=subprocess.PIPE, text=True
        )

    @property
    def is_running(self) -> bool:
        return self._wrk.poll() is None

    def result(self) -> tuple[float, int]:
        """Requests a second, and how many failed."""
        report = self._wrk.communicate()[0]
        faults = " ".join(re.findall(r"(?:Socket errors|3xx responses):(.*)", report))
        rate = float(re.findall(r"Requests/sec:\s*(\S+)", report)[0])
        return rate, sum(map(int, re.findall(r"\d+", faults)))


def run() -> Iterator[Figure]:
    if not shutil.which("wrk"):
        print("The load test needs wrk, which is not on PATH.", file=sys.stderr)
        return
    queries = [urlencode(each) for each in field_changes(2000)]
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        server.add_admin()
        yield from _calculations(server, [f"/api/v1/calc?{each}" for each in queries])
        yield from _floods(server, queries[:20])
        yield from _largest_import(server)
        print(f"The machine's load average was {os.getloadavg()[0]:.1f}.", file=sys.stderr)


def _calculations(server: Server, paths: list[str]) -> Iterator[Figure]:
    admin, powers = server.log_in(), cycle(range(41, 250))
    health, _ = Load(server, ["/healthz"], 10).result()
    _edit_during(Load(server, paths, 15), server, admin, powers)  # until the heaps have settled
    load = Load(server, paths, SECONDS)
    stale, memory = _edit_during(load, server, admin, powers)
    rate, errors = load.result()
    third = len(memory) // 3
    growth = statistics.median(memory[-third:]) - statistics.median(memory[:third])
    yield Figure("load: calculations, on 64 connections and 2 workers", rate, "a second")
    yield Figure("load: /healthz's throughput over theirs", health / rate, "×", at_most=25)
    yield Figure("load: errors", errors, "", at_most=0)
    yield Figure(f"load: stale results after {len(memory)} edits", stale, "", at_most=0)
    yield Figure("load: a worker's most memory", max(memory), "MB", at_most=150)
    yield Figure("load: its growth, first third to last", growth, "MB", at_most=5)


def _edit_during(
    load: Load, server: Server, admin: Admin, powers: Iterator[int]
) -> tuple[int, list[float]]:
    """How many results were stale, and the largest worker's megabytes after each edit."""
    stale, memory = 0, []
    while load.is_running:
        admin.set_power(POUND, power := next(powers))
        replies = [requests.get(server.url + PROBE).json() for _ in range(4)]
        stale += sum(reply["a"]["moves"][0]["power"] != power for reply in replies)
        memory.append(max(map(_megabytes, server.worker_pids())))
        time.sleep(1)
    return stale, memory


def _megabytes(pid: int, measure: str = "VmRSS") -> float:
    """Its resident memory now, or with "VmHWM" at its highest."""
    status = Path(f"/proc/{pid}/status").read_text()
    return int(re.findall(rf"{measure}:\s*(\d+)", status)[0]) / 1024


def _highest_megabytes(server: Server) -> float:
    """The most that any worker, or any process that one has started, has held so far."""
    workers, found = server.worker_pids(), []
    for pid in (*workers, *(child for worker in workers for child in children_of(worker))):
        with suppress(OSError, IndexError):  # It has just ended.
            found.append(_megabytes(pid, "VmHWM"))
    return max(found)


def _floods(server: Server, queries: list[str]) -> Iterator[Figure]:
    many_sets = urlencode({"a-team": packed("Mew\n- Surf\n\n" * 10_000), "b-species": "mew"})
    floods = {"heavy requests": [path.format(each) for each in queries for path in HEAVY]}
    floods |= {f"10,000 sets on {page}": [f"{page}?{many_sets}"] for page in FLOODED_PAGES}
    calm = statistics.median(_milliseconds(server) for _ in range(100))
    yield Figure("load: a calculation's median time, alone", calm, "ms")
    for name, paths in floods.items():
        load, flooded = Load(server, paths, 15, connections=32), []
        while load.is_running:
            flooded.append(_milliseconds(server))
        load.result()
        slowdown = statistics.median(flooded) / calm
        yield Figure(f"load: the same, under 32 visitors with {name}", slowdown, "×", at_most=25)


def _largest_import(server: Server) -> Iterator[Figure]:
    admin, content = server.log_in(), new_learnset_rows(MAX_ROWS)
    times, turns, peak = [], [], 0.0
    with ThreadPoolExecutor(1) as pool:
        imported = pool.submit(lambda: admin.preview_import("learnedmove", content)())
        battle = begin_battle(server)
        while not imported.done():  # a visitor's request that fails raises
            times.append(_milliseconds(server))
            start = time.perf_counter()
            battle = take_turn(server, battle) if battle["choices"] else begin_battle(server)
            turns.append(time.perf_counter() - start)
            peak = max(peak, _highest_megabytes(server))
            time.sleep(0.1)
    if imported.result().status_code != 302:
        raise RuntimeError("The import was refused.")
    yield Figure("load: the slowest calculation during the largest import", max(times), "ms")
    yield Figure("load: the slowest battle turn during it", max(turns), "s", at_most=30)
    yield Figure("load: a process's most memory during it", peak, "MB", at_most=300)
    memory = max(map(_megabytes, server.worker_pids()))
    yield Figure("load: a worker's memory after it", memory, "MB", at_most=150)


def _milliseconds(server: Server) -> float:
    time.sleep(0.02)
    response = requests.get(server.url + PROBE)
    response.raise_for_status()
    return response.elapsed.total_seconds() * 1000
