"""A visitor's own game: the drop, its links and its run, and no spoilers."""

import json
import re
from functools import cache

import pytest
from playwright.sync_api import expect

from tests import saves
from tests.game_files import GameFile, game_file
from tests.packs import ROXANNE
from tests.routes import page_paths
from tests.states import gym

pytestmark = pytest.mark.slow

IN_A_PACK = re.compile(r"[?&]pack=\w+")


@cache
def secretive_game():
    """Every trainer and every patch of grass has only Unown, which it calls Zzyzx."""
    game = GameFile().randomise()
    game.species["unown"]["spelling"] = "ZZYZX"
    for team in game.teams.values():
        for member in team:
            member["species"] = "unown"
    game.wild = {spot: [("unown", 5, 5)] * len(slots) for spot, slots in game.wild.items()}
    return game.to_bytes()


def choose(page, selector, name, content):
    page.set_input_files(selector, {"name": name, "mimeType": "a/b", "buffer": content})


def drop_game(page, content):
    page.goto("/run/")
    expect(page.locator("#boss-title")).to_be_visible()
    with page.expect_navigation(url=re.compile("#game")):
        choose(page, "#save-input", "game.gba", content)
    expect(page.locator("#game-settings")).to_be_visible()
    expect(page.locator("#boss-title")).to_be_visible()
    return page.evaluate("document.body.dataset.pack")


def drop_save(page, **options):
    choose(page, "#save-input", "game.sav", saves.save([saves.record("mudkip", 12)], **options))
    expect(page.locator("#team")).to_contain_text("Mudkip")


def test_a_dropped_game_is_the_whole_site_until_it_is_left(page):
    drop_game(page, game_file())
    expect(page.locator("#game-settings")).to_contain_text("code cannot be seen")
    page.check("[name=physical][value=dark]")
    page.click("#game-settings button")
    expect(page).to_have_url(re.compile(r"pack=\w+\.tdark"))
    page.goto("/calc/?a-species=tyranitar&a-move1=crunch&b-species=blissey")
    expect(page.locator("#results")).to_contain_text("64–76")
    page.click("#not-my-game a")
    expect(page.locator("#results")).to_contain_text("466–549")
    page.fill("#b-level", "99")
    expect(page).to_have_url(re.compile(r"b-level=99.*pack=\w+\.tdark"))
    page.click(".pages a:has-text('Match-up grid')")
    expect(page).to_have_url(re.compile(r"/grid/.*tyranitar.*pack=\w+\.tdark"))
    page.goto("/dex/")
    expect(page).to_have_url(IN_A_PACK)
    page.select_option("#my-game", "ruby")
    expect(page).to_have_url(re.compile(r"/dex/\?version=ruby$"))
    expect(page.locator("#pack-bar")).to_have_count(0)


def test_a_run_under_way_moves_to_the_game_only_when_asked(page):
    page.goto("/run/")
    drop_save(page)
    drop_game(page, game_file())
    expect(page.locator("#run-choice option")).to_have_count(2)
    page.click("#report-same-game")
    expect(page.locator("#team")).to_contain_text("Mudkip")
    expect(page.locator("#run-choice option")).to_have_count(1)
    page.select_option("#run-version", "pack:")
    expect(page).not_to_have_url(IN_A_PACK)
    expect(page.locator("#team")).to_contain_text("Mudkip")


def test_a_save_states_battle_opens_in_my_game(page):
    pack = drop_game(page, game_file())
    choose(page, "#save-input", "game.ss1", gym().png())
    expect(page).to_have_url(re.compile(f"/plan/.*pack={pack}"))
    expect(page.locator("#results")).to_contain_text("Geodude")


def test_a_run_whose_pack_is_gone_loads_and_downloads(page):
    run = {"name": "Lost", "pack": "0" * 24, "pokemon": [{"key": "hand-1", "text": "Mudkip"}]}
    file = json.dumps({"format": "calcsite-run", "version": 1, "run": run}).encode()
    page.goto("/run/")
    choose(page, "#run-file", "run.json", file)
    expect(page).to_have_url(IN_A_PACK)
    expect(page.locator("#missing-pack")).to_contain_text("Your run is whole")
    with page.expect_download() as download:
        page.click("#run-download")
    assert run.items() <= json.loads(download.value.path().read_text())["run"].items()
    page.goto("/calc/")
    page.click("text=Use the site’s own games")
    expect(page.locator("#results")).to_contain_text("%")


def test_no_page_spoils_a_randomised_game(page):
    pack = drop_game(page, secretive_game())
    expect(page.locator("#spoilers-question")).to_be_in_viewport()
    drop_save(page)
    page.click("#spoilers-hide")
    files = re.compile(r"\.|/(csv|paste|export|healthz|language|verdicts|cards|labels|suggestions)")
    parts = re.compile(r"/run/(?!places)\w|/plan/\w|/odds/|/advice/|/join/|/new/|/to/|/swap/|^/go")
    paths = [each for each in page_paths() if not (files.search(each) or parts.search(each))]
    spoiled = []
    for path in paths:
        query = "q=roxanne" if path == "/search/" else f"b-trainer={ROXANNE}&a-species=mudkip"
        page.goto(f"{path}?pack={pack}&{query}")
        if path.startswith("/run/"):
            expect(page.locator("#run-head .card")).to_be_visible()
        shown = "[...document.querySelectorAll('input')].filter(e => e.checkVisibility())"
        typed = page.evaluate(f"{shown}.map(e => e.value).join()")
        spoiled += [path] * ("Zzyzx" in page.inner_text("body") + typed)
    assert spoiled == []


def test_no_tools_input_tells_of_a_species_that_is_not_met(page):
    other = GameFile().randomise()
    for row in other.species.values():
        row.update(dict.fromkeys(("hp", "atk", "spe"), "33"), ability1="stench", ability2="")
    packs = [drop_game(page, each) for each in (secretive_game(), other.to_bytes())]

    def inputs(path, pack):
        page.goto(f"{path}?pack={pack}")
        shown = "[...document.querySelectorAll('main input')].filter(e => e.checkVisibility())"
        return page.evaluate(f"{shown}.map(e => e.name + e.value + e.placeholder)")

    for path in ("/catch/", "/flee/", "/ivs/", "/ntvs/", "/stats/", "/breed/"):
        assert inputs(path, packs[0]) == inputs(path, packs[1]), path


def test_an_encounter_is_entered_with_its_place_still_hidden(page):
    drop_game(page, secretive_game())
    page.goto("/run/places/")
    place = page.locator("#at-hoenn-route-102")
    place.get_by_text("Enter my encounter").click()
    page.keyboard.type("Zubat")
    page.fill("#new-level", "4")
    page.keyboard.press("Enter")
    expect(place).to_contain_text("Zubat")
    assert "Zzyzx" not in page.inner_text("body")


def test_my_settings_outlast_a_second_drop_and_a_visit_to_another_game(page):
    with_mine = re.compile(r"pack=\w+\.tdark")
    bare = drop_game(page, game_file())
    page.check("[name=physical][value=dark]")
    page.click("#game-settings button")
    expect(page).to_have_url(with_mine)
    with page.expect_navigation(url=re.compile(f"pack={bare}#game")):
        choose(page, "#game-input", "game.gba", game_file())
    expect(page).to_have_url(with_mine)
    page.goto(f"/dex/?pack={bare}")
    page.click("#not-my-game a")
    expect(page).to_have_url(with_mine)
    page.select_option("#my-game", "ruby")
    expect(page).not_to_have_url(IN_A_PACK)
    page.select_option("#my-game", f"pack:{bare}")
    expect(page).to_have_url(with_mine)


def test_what_is_met_or_asked_for_is_shown(page):
    pack = drop_game(page, secretive_game())
    page.click("#spoilers-hide")
    page.goto(f"/calc/?pack={pack}&a-species=mudkip&b-trainer={ROXANNE}")
    page.click("#veils [data-part=a-species] [data-reveal]")
    expect(page.locator("#results")).to_be_hidden()
    page.click("[data-name-the-foe]")
    page.keyboard.type("Zubat")
    page.click("#picker-option-0")
    expect(page.locator("#results")).to_contain_text("Zubat")
    expect(page.locator("#results")).to_be_visible()
    assert "Zzyzx" not in page.inner_text("body")
    page.click("#b-defeat")
    page.click("[data-name-the-foe]")
    page.keyboard.type("Zzyzx")
    page.click("#picker-option-0")
    expect(page.locator("#results")).to_be_visible()
    expect(page.locator("#b-party")).to_be_hidden()
    page.goto("/run/")
    drop_save(page, beaten=[ROXANNE])
    page.goto(f"/trainers/{ROXANNE}/")
    expect(page.locator(".team")).to_be_visible()
    page.goto("/trainers/emerald-brawly-1/")
    expect(page.locator("#pack-bar")).to_be_visible()
    expect(page.locator(".team")).to_be_hidden()
    page.check("#show-spoilers")
    expect(page.locator(".team")).to_be_visible()


@pytest.mark.parametrize("width", [375, 1280])
def test_a_packs_pages_fit_and_are_accessible(new_page, violations, width):
    page = new_page(width)
    drop_game(page, secretive_game())
    for path in (None, "/calc/", "/dex/mudkip/"):
        if path:
            page.goto(path)
            expect(page.locator("#pack-bar")).to_be_visible()
        assert page.evaluate("document.documentElement.scrollWidth") <= width
        assert violations(page) == []
