"""The Chromium on PATH, driven through Playwright."""

import shutil

HOW_TO_GET_IT = (
    "Chromium is not on PATH. Install it: `apt-get install chromium` on Debian, "
    "`snap install chromium` on Ubuntu, `brew install chromium` on macOS."
)
QUIET = ["--disable-gpu", "--disable-quic", "--disable-background-networking"]


def find_chromium():
    names = ("chromium", "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


def launch(playwright, *args):
    return playwright.chromium.launch(executable_path=find_chromium(), args=[*QUIET, *args])
