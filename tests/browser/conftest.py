"""Chromium and a real server. Under `CI`, a missing Chromium fails instead of skipping."""

import os

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect, sync_playwright

from tests.chromium import HOW_TO_GET_IT, find_chromium, launch
from tests.server import Server

expect.set_options(timeout=15_000)

_UNWANTED_FEATURES = (
    # With these, each new window loads pages for its own address bar, which doubles its cost.
    *("WebUIOmniboxPopup", "WebUIOmniboxAimPopup", "PreloadTopChromeWebUI"),
    # Our list replaces Playwright's, from which these come.
    *("AimEnabled", "AvoidUnnecessaryBeforeUnloadCheckSync", "DestroyProfileOnBrowserClose"),
    *("HttpsUpgrades", "LensOverlay", "MediaRouter", "OptimizationHints", "PaintHolding"),
)


@pytest.fixture(scope="session")
def has_chromium():
    if not find_chromium():
        (pytest.fail if os.environ.get("CI") else pytest.skip)(HOW_TO_GET_IT)


@pytest.fixture(scope="package")
def browser(has_chromium):
    """It cannot last the session: Django refuses queries while Playwright's event loop runs."""
    with sync_playwright() as playwright:
        chromium = launch(playwright, f"--disable-features={','.join(_UNWANTED_FEATURES)}")
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def server(has_chromium, seeded_folder):
    """Shared by all browser tests: undo an edit that another could notice."""
    with Server(seeded_folder()) as running:
        yield running


@pytest.fixture
def new_page(browser, server):
    """Opens a page with a context's options. A script error or blocked resource fails the test."""
    contexts, faults = [], []

    def open_page(width=1280, **options):
        viewport = {"width": width, "height": 900}
        contexts.append(browser.new_context(base_url=server.url, viewport=viewport, **options))
        page = contexts[-1].new_page()
        page.on("pageerror", lambda error: faults.append(str(error)))
        page.on("console", lambda line: "Security Policy" in line.text and faults.append(line.text))
        return page

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def admin_account(server):
    return server.add_admin()


@pytest.fixture
def admin_page(new_page, admin_account):
    """A page that is logged in to the admin."""
    page = new_page()
    page.goto("/admin/")
    page.fill("#id_username", admin_account[0])
    page.fill("#id_password", admin_account[1])
    page.click("[type=submit]")
    page.wait_for_url("**/admin/")
    return page


@pytest.fixture
def violations():
    """What axe-core finds on a page, a line each."""

    def run(page):
        # Its preloading copies imported sheets into inline styles, which the policy forbids.
        options = {"resultTypes": ["violations"], "preload": False}
        found = Axe().run(page, options=options).response["violations"]
        return [f"{each['id']}: {node['html']}" for each in found for node in each["nodes"][:3]]

    return run
