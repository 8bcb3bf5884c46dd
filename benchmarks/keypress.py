"""From a key press to the new result painted in Chromium, on loopback."""

import os
import statistics
from collections.abc import Iterator
from urllib.parse import urlencode

from playwright.sync_api import sync_playwright

from benchmarks.harness import Figure
from benchmarks.workloads import field_changes, with_parties
from tests.chromium import launch
from tests.server import Server

PRESSES = 200
# A task queued from an animation frame runs once that frame has been painted.
_WATCH = """() => {
  let pressed;
  addEventListener("keydown", (event) => (pressed = event.timeStamp), true);
  window.nextPaint = () => new Promise((resolve) => {
    const painted = () => resolve(performance.now() - pressed);
    const afterFrame = () => requestAnimationFrame(() => setTimeout(painted));
    addEventListener("live:updated", afterFrame, { once: true });
  });
}"""


def run() -> Iterator[Figure]:
    with Server(os.environ["CALCSITE_DATA_DIR"]) as server, sync_playwright() as playwright:
        browser = launch(playwright)
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        fight = with_parties(field_changes(1))[0] | {"a-ev_atk": "252"}
        page.goto(f"{server.url}/calc/?{urlencode(fight)}")
        page.evaluate(_WATCH)
        page.focus("#a-ev_atk")
        times = []
        for _ in range(PRESSES):
            page.evaluate("() => { window.painted = nextPaint(); }")
            page.keyboard.press("ArrowDown")
            times.append(page.evaluate("painted"))
        browser.close()
    p95 = statistics.quantiles(times, n=20)[-1]
    yield Figure("key press to painted result, p95", p95, "ms", at_most=45)
