"""Every page fits a narrow phone in both languages, in a font that is wider than most."""

import pytest

from tests.routes import page_paths

WIDTH = 360
# Downloads, fragments and forms' targets.
NOT_PAGES = {
    *("/versus/csv/", "/calc/export/a/", "/paste/", "/box/cards/", "/search/suggestions/"),
    *("/battle/odds/more/", "/play/new/", "/plan/leads/", "/go/best-moves/advice/"),
    *(
        "/run/read/",
        "/run/step/",
        "/run/search/",
        "/box/labels/",
        "/box/paste/",
        "/language/",
        "/healthz",
    ),
    *("/fight/join/", "/grid/verdicts/", "/run/battle/"),
}

# The policy allows no inline style sheet, but a script may set an element's style.
_WIDEN_AND_UNFOLD = """() => {
  document.body.style.fontFamily = '"DejaVu Sans", Verdana, sans-serif';
  document.querySelectorAll("details").forEach((fold) => (fold.open = true));
}"""
_STICKING_OUT = """() => document.documentElement.scrollWidth <= innerWidth ? [] :
  [...document.querySelectorAll("body *:not(.scroll *, .pages *)")]
    .filter((each) => each.getBoundingClientRect().right > innerWidth)
    .slice(0, 3).map((each) => each.cloneNode().outerHTML).concat("too wide")"""


# Spanish is the wider of the two.
@pytest.mark.parametrize("language", ["en", "es"])
@pytest.mark.slow
def test_every_page_fits_a_narrow_phone_in_a_wide_font(new_page, language):
    page, faults = new_page(WIDTH, locale=language), {}
    for path in page_paths():
        if path in NOT_PAGES or "." in path:
            continue
        page.goto(path)
        # Otherwise the next page of the fight would leave at once for this one's fight.
        page.evaluate(
            "addEventListener('pagehide', () => (sessionStorage.clear(), localStorage.clear()))"
        )
        page.evaluate(_WIDEN_AND_UNFOLD)
        faults[path] = page.evaluate(_STICKING_OUT)
    assert len(faults) > 40
    assert {path: found for path, found in faults.items() if found} == {}
