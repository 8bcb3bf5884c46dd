"""From a save state's being written to its risks, odds and advice painted in Chromium."""

import base64
import os
import statistics
import time
from collections.abc import Iterator

from playwright.sync_api import Page, sync_playwright

from benchmarks.harness import Figure
from tests.chromium import launch
from tests.server import Server
from tests.states import State, pokemon

ONLY_WHEN_NAMED = True
TURNS = 8
_SCRIPTS_WAIT_MS = 100  # It lets a menu settle for six frames.
_THINKING_MS = 1500  # The last turn's advice is still being sharpened when the next state comes.

_MINE = [
    ("swampert", "surf earthquake ice-beam protect"),
    ("swellow", "aerial-ace facade quick-attack double-team"),
    ("breloom", "sky-uppercut mach-punch leech-seed stun-spore"),
    ("manectric", "thunderbolt bite thunder-wave roar"),
    ("gardevoir", "psychic calm-mind shadow-ball hypnosis"),
    ("torkoal", "flamethrower body-slam curse smokescreen"),
]
_FOES = [
    ("claydol", "earthquake ancient-power psychic light-screen"),
    ("xatu", "psychic sunny-day confuse-ray calm-mind"),
    ("lunatone", "light-screen psychic hypnosis calm-mind"),
    ("solrock", "sunny-day solar-beam psychic flamethrower"),
]
_BATTLES = {"single": ("emerald-winona-1", 2), "double": ("emerald-tate-and-liza-1", 4)}
_WATCH = """
window.showOpenFilePicker = async () =>
  [await (await navigator.storage.getDirectory()).getFileHandle("game.ss9")];
new MutationObserver((_changes, observer) => {
  if (![".risk", ".intents", "#advice .headline"].every((s) => document.querySelector(s))) return;
  observer.disconnect();
  requestAnimationFrame(() => setTimeout(() => (window.paintedAt = Date.now())));
}).observe(document, { childList: true, subtree: true });
"""
_WRITE = """async (bytes) => {
  const folder = await navigator.storage.getDirectory();
  const writer = await (await folder.getFileHandle("game.ss9", { create: true })).createWritable();
  await writer.write(Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)));
  await writer.close();
}"""


def _team(sets: list[tuple[str, str]], first: int) -> list[bytes]:
    return [pokemon(species, 41, moves, first + n) for n, (species, moves) in enumerate(sets)]


def _write(page: Page, state: State) -> float:
    page.evaluate(_WRITE, base64.b64encode(state.png()).decode())
    return 1000 * time.time()


def _delay(page: Page, trainer: str, positions: int, turn: int) -> float:
    out = (turn % 6, turn % 4, (turn + 1) % 6, (turn + 1) % 4)[:positions]
    written = _write(page, State(_team(_MINE, 1)).fight(_team(_FOES, 7), trainer, out, turns=turn))
    painted = page.wait_for_function("t => window.paintedAt > t && window.paintedAt", arg=written)
    delay: float = painted.json_value() - written + _SCRIPTS_WAIT_MS
    page.wait_for_timeout(_THINKING_MS)
    return delay


def run() -> Iterator[Figure]:
    with Server(os.environ["CALCSITE_DATA_DIR"]) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.add_init_script(_WATCH)
        page.goto(f"{server.url}/run/")
        _write(page, State(_team(_MINE, 1)))
        page.click("#save-choose")
        page.wait_for_selector("#save-state.good")
        for kind, (trainer, positions) in _BATTLES.items():
            delays = [_delay(page, trainer, positions, turn) for turn in range(TURNS)]
            measure = f"menu to advice in a {kind} battle"
            yield Figure(f"{measure}, median", statistics.median(delays), "ms", at_most=1500)
            yield Figure(f"{measure}, longest of {TURNS}", max(delays), "ms")
        browser.close()
