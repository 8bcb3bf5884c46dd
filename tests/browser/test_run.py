"""My run in the browser: files, storage, two tabs, and the way to the box and the calculator."""

import base64
import json

import pytest
from playwright.sync_api import expect

from tests.browser.scripts import call, fill_storage
from tests.saves import record, save

pytestmark = pytest.mark.slow

BEATEN = ["emerald-may-route-103-mudkip"]
EARLY = save([record("mudkip", 14, ("water-gun",), 100), record("taillow", 9)], beaten=BEATEN)
LATER = save([record("marshtomp", 17, ("water-gun",), 100)], badges=1, beaten=BEATEN)

# Playwright cannot answer the system's dialog, so it "picks" a file of the origin's own storage.
PICK_OWN_FILE = """window.showOpenFilePicker = async () =>
  [await (await navigator.storage.getDirectory()).getFileHandle("emerald.sav")]"""
WRITE_OWN_FILE = """async (bytes) => {
  const folder = await navigator.storage.getDirectory();
  const file = await folder.getFileHandle("emerald.sav", { create: true });
  const writer = await file.createWritable();
  await writer.write(Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0)));
  await writer.close();
}"""
DROP_FILE = """(bytes) => {
  const dataTransfer = new DataTransfer();
  const content = Uint8Array.from(atob(bytes), (letter) => letter.charCodeAt(0));
  dataTransfer.items.add(new File([content], "a.sav"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""
DELETE_OWN_FILE = "async () => (await navigator.storage.getDirectory()).removeEntry('emerald.sav')"
TAKE_PERMISSION_BACK = """() => {
  let state = "prompt";
  FileSystemHandle.prototype.queryPermission = async () => state;
  FileSystemHandle.prototype.requestPermission = async () => (state = "granted");
}"""


def choose(page, content, field="#save-input"):
    page.set_input_files(field, {"name": "a.sav", "mimeType": "", "buffer": content})


def drop(page, content):
    page.evaluate(DROP_FILE, base64.b64encode(content).decode())


def follow(page):
    page.context.add_init_script(PICK_OWN_FILE)
    page.goto("/run/")
    write_own_file(page, EARLY)
    page.click("#save-choose")
    expect(page.locator("#save-state")).to_contain_text("Following emerald.sav")


def write_own_file(page, content):
    page.evaluate(WRITE_OWN_FILE, base64.b64encode(content).decode())


def add_by_hand(page, species, level):
    expect(page.locator("#by-hand")).to_be_visible()
    page.evaluate("document.getElementById('by-hand').open = true")
    page.fill("#new-species", species)
    page.fill("#new-level", str(level))
    page.get_by_role("button", name="Add", exact=True).dblclick()


def box_of(page):
    return call(page, "roster", "fighters()")


def test_a_followed_save_updates_the_calculator_with_no_click(page):
    follow(page)
    expect(page.locator("#boss-title")).to_have_text("Roxanne, Rustboro City")
    identity = box_of(page)[0]["id"]
    page.click("#raise")
    expect(page.locator("#team tbody th").first).to_contain_text("Lv. 14 → 15")
    assert "Level: 14" in box_of(page)[0]["text"]
    page.click("#raise")
    expect(page.locator("#team tbody th").first).not_to_contain_text("→")
    page.locator("#match-ups .cell").first.click()
    expect(page.locator("#a-species")).to_have_value("Mudkip")
    write_own_file(page, LATER)
    expect(page.locator("#a-species")).to_have_value("Marshtomp")
    expect(page.locator("#b-species")).to_have_value("Geodude")
    expect(page.locator("#a-badge_atk")).to_be_checked()
    assert [each["id"] for each in box_of(page)] == [identity]


def test_the_next_fights_verdicts_arrive_and_its_party_follows_the_roster(page):
    page.goto("/run/")
    choose(page, EARLY)
    expect(page.locator("#match-ups .outcome")).to_have_count(6)
    page.get_by_role("link", name="Open in the calculator").click()
    expect(page.locator("#a-level")).to_have_value("14")
    page.wait_for_load_state()
    mudkip = box_of(page)[0]
    edit = json.dumps({"text": mudkip["text"].replace("Level: 14", "Level: 15")})
    call(page, "roster", f"rewrite({json.dumps(mudkip['id'])}, {edit})")
    expect(page.locator("#a-level")).to_have_value("15")


def test_the_box_takes_a_save_beside_its_sets_of_version_1(page):
    old = {"version": 1, "sets": [{"text": "Mew\n- Surf\n", "team": "OU", "format": ""}]}
    page.goto("/box/")
    page.evaluate("box => localStorage.setItem('calcsite.box', box)", json.dumps(old))
    choose(page, b"\x89PNG and so on")
    expect(page.locator("#run-report")).to_contain_text("save state")
    choose(page, EARLY)
    expect(page.locator("#box-count")).to_have_text("3")
    choose(page, LATER)
    expect(page.locator("#run-report")).to_contain_text("Mudkip: evolved into Marshtomp")
    assert [each["text"].split()[0] for each in box_of(page)] == ["Marshtomp", "Mew"]


def test_a_run_by_hand_on_a_phone_is_tracked_downloaded_and_loaded(new_page, violations):
    page = new_page(360)
    page.goto("/run/places/")
    page.select_option("#run-version", "firered")
    page.click("#place-kanto-route-1 summary")
    page.locator("#place-kanto-route-1").get_by_role("button", name="Caught").first.dblclick()
    expect(page.locator("#at-kanto-route-1 .met")).to_have_count(1)
    page.select_option("#at-kanto-route-1 [name=fate]", "dead")
    expect(page.locator("#tally")).to_contain_text("Dead 1")
    page.click("#run-undo")
    expect(page.locator("#tally")).to_contain_text("Alive 1")
    page.click("#place-kanto-route-2 summary")
    for name in ("Encounters", "Next fight"):
        if name == "Next fight":
            page.get_by_role("link", name=name).click()
            expect(page.locator("#match-ups .outcome")).to_have_count(1)
        assert page.evaluate("document.documentElement.scrollWidth") <= 360
        assert violations(page) == []
    expect(page.locator("#run-copy")).to_contain_text("never been downloaded")
    with page.expect_download() as download:
        page.click("#run-download")
    expect(page.locator("#run-copy")).to_contain_text("Last downloaded")
    page.click("#run-delete")
    expect(page.locator(".member")).to_have_count(0)
    assert box_of(page) == []
    choose(page, b"[1]", "#run-file")
    expect(page.locator("#run-report")).to_contain_text("not a run")
    page.set_input_files("#run-file", download.value.path())
    expect(page.locator(".member")).to_have_count(1)
    page.click("#run-deleted summary")
    page.get_by_role("button", name="Put back").click()
    expect(page.locator("#run-choice option")).to_have_count(2)


def test_two_tabs_lose_nothing_and_an_edit_in_the_box_is_kept(page):
    page.goto("/run/")
    add_by_hand(page, "Mudkip", 5)
    expect(page.locator(".member")).to_have_count(1)
    other, held = page.context.new_page(), []
    other.goto("/run/")
    expect(other.locator(".member")).to_have_count(1)
    page.route("**/run/step/", lambda route: held.append(route), times=1)
    add_by_hand(page, "Ralts", 4)
    add_by_hand(other, "Zubat", 6)
    expect(other.locator(".member")).to_have_count(2)
    mudkip = box_of(other)[0]
    edit = json.dumps({"text": mudkip["text"] + "- Surf\n"})
    call(other, "roster", f"rewrite('{mudkip['id']}', {edit})")
    held[0].continue_()
    for tab in (page, other):
        expect(tab.locator(".member .head b")).to_have_text(["Mudkip", "Zubat", "Ralts"])
        expect(tab.locator("#match-ups")).to_be_visible()
    assert "- Surf" in box_of(page)[0]["text"]


def test_full_storage_and_a_silent_server_are_reported(page):
    page.goto("/run/")
    expect(page.locator("#by-hand")).to_be_visible()
    page.context.set_offline(True)
    add_by_hand(page, "Mudkip", 5)
    expect(page.locator("#run-report")).to_contain_text("the server did not answer")
    page.context.set_offline(False)
    fill_storage(page)
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator("#run-report")).to_contain_text("storage is full")
    expect(page.locator("#new-species")).to_have_value("Mudkip")


def test_the_pokedex_follows_the_runs_game(page):
    page.goto("/run/")
    choose(page, EARLY)
    expect(page.locator("#match-ups")).to_be_visible()
    page.goto("/dex/marill/")
    expect(page.locator("#places")).to_contain_text("Only Emerald is shown")
    page.locator("#places").get_by_role("link", name="All games").click()
    expect(page.locator("#places")).to_contain_text("Ruby")
    page.get_by_role("link", name="Trainers", exact=True).click()
    expect(page.locator("#starter")).to_have_value("Mudkip")
    page.select_option("#my-game", "leafgreen")
    expect(page.locator("#results")).to_contain_text("Viridian Forest")
    expect(page.locator("#clear-filters")).to_have_attribute("href", "/trainers/?version=leafgreen")
    expect(page.locator("#version")).to_have_value("leafgreen")


def test_a_file_that_can_no_longer_be_followed_is_reported_on_any_page(page):
    follow(page)
    page.evaluate(DELETE_OWN_FILE)
    expect(page.locator("#save-state")).to_contain_text("moved or deleted")
    write_own_file(page, EARLY)
    expect(page.locator("#save-state")).to_contain_text("Following")
    page.goto("/moves/surf/")
    page.evaluate(TAKE_PERMISSION_BACK)
    expect(page.locator("#run-report")).to_contain_text("needs your permission")
    write_own_file(page, LATER)
    page.click("#report-resume")
    page.wait_for_function("() => localStorage['calcsite.roster'].includes('Marshtomp')")


def test_a_refused_folder_brings_the_plain_input_and_lasting_storage_is_asked_for(page):
    page.add_init_script(
        """window.showOpenFilePicker = async () => { throw new DOMException("", "AbortError") };
        navigator.storage.persist = async () => (window.wasAsked = true)"""
    )
    page.goto("/run/")
    page.click("#save-choose")
    expect(page.locator("#save-plain")).to_contain_text("AppData")
    expect(page.locator("#save-input")).to_be_visible()
    choose(page, EARLY)
    expect(page.locator("#run-may-be-cleared")).to_be_visible()
    assert page.evaluate("window.wasAsked")


def test_a_save_is_read_on_any_page_and_an_older_one_is_asked_about(page):
    page.goto("/types/")
    drop(page, LATER)
    page.click("#report-open")
    expect(page.locator(".member .head b")).to_have_text(["Marshtomp"])
    drop(page, EARLY)
    expect(page.locator("#run-report")).to_contain_text("older than your run")
    page.click("#report-go-back")
    expect(page.locator(".member .head b")).to_have_text(["Mudkip", "Taillow"])
    expect(page.locator("#run-report")).to_have_css("position", "static")
    page.click("#run-undo")
    expect(page.locator(".member .head b")).to_have_text(["Marshtomp"])
    drop(page, EARLY)
    page.click("#report-new-run")
    expect(page.locator("#run-choice option")).to_have_count(2)


def test_a_dropped_save_brings_its_next_boss_and_a_hacks_warning(page):
    page.goto("/")
    drop(page, save([record("mudkip", stats=(300,) * 6)], beaten=BEATEN))
    expect(page.locator("#a-species")).to_have_value("Mudkip")
    expect(page.locator("#b-species")).to_have_value("Geodude")
    expect(page.locator("#results")).to_contain_text("may be the wrong ones")
    page.locator("nav a[href^='/grid/']:visible").first.click()
    expect(page.locator(".grid .cell")).to_have_count(3)
    expect(page.locator("#results")).to_contain_text("may be the wrong ones")
    expect(page.locator(".judgement")).to_have_count(0)
    drop(page, EARLY)
    expect(page.locator(".grid .outcome")).to_have_count(6)
    expect(page.locator("#results")).not_to_contain_text("hack")


def test_the_example_tries_a_boxed_pokemon_with_a_tm_in_three_clicks(page, violations):
    page.goto("/")
    page.get_by_role("link", name="Try an example run").click()
    page.click("#raise")
    expect(page.locator("#living-box")).to_contain_text("Graveler")
    expect(page.locator(".pending")).to_have_count(0)
    asked = []
    page.on("request", lambda request: asked.append(request.url.endswith("/verdicts/")))
    page.get_by_role("button", name="Put in: Numel").dblclick()
    page.locator(".member").last.get_by_role("button", name="TM39").click()
    expect(page.locator("#chores")).to_contain_text("teach Rock Tomb (TM39)")
    expect(page.locator(".pending")).to_have_count(0)
    assert sum(asked) <= 2  # The box keeps its verdicts.
    assert violations(page) == []
    page.reload()
    expect(page.locator(".member")).to_have_count(6)
    page.get_by_role("button", name="Send it out first: Numel").click()
    expect(page.locator(".member").first).to_contain_text("Numel")
    page.locator(".pages").get_by_role("link", name="Plan the fight").click()
    expect(page.locator("#results")).to_contain_text("Rock Tomb")
    drop(page, EARLY)
    page.click("#report-open")
    expect(page.locator(".member")).to_have_count(2)
    expect(page.locator("#example")).to_have_count(0)


def test_a_set_is_edited_in_a_form_that_keeps_what_was_typed(page, violations):
    page.goto("/run/")
    add_by_hand(page, "Mudkip", 5)
    page.get_by_role("button", name="Edit: Mudkip").click()
    editor = page.locator(".editor")
    editor.get_by_label("Move 3").fill("Surf")
    editor.get_by_label("IVs: Speed").fill("40")
    editor.get_by_role("button", name="Save").click()
    expect(page.locator("#run-report")).to_contain_text("IVs, Spe")
    assert violations(page) == []
    editor.get_by_label("IVs: Speed").fill("30")
    editor.get_by_role("button", name="Save").click()
    expect(editor).to_have_count(0)
    assert "30 Spe\n- Tackle\n- Growl\n- Surf" in box_of(page)[0]["text"]


def test_a_picked_team_is_set_and_leads_to_its_plan(page):
    page.goto("/run/")
    boxed = {0: record("swampert", 15, ("surf",), 7)}
    choose(page, save([record("wurmple", 12, ("tackle",), 100)], boxed, beaten=BEATEN))
    page.get_by_role("button", name="Pick a team for me").click()
    page.get_by_role("button", name="Stop").click()
    page.get_by_role("button", name="Go on").click()
    expect(page.locator("#team-chance")).to_contain_text("Your party’s own", timeout=90_000)
    expect(page.locator("#team")).to_contain_text("Swampert")
    address = page.get_by_role("link", name="See the plan").get_attribute("href")
    page.reload()
    expect(page.get_by_role("link", name="See the plan")).to_have_attribute("href", address)
    page.get_by_role("button", name="Back to my party").click()
    expect(page.locator("#team-chance")).to_have_count(0)
    page.goto(address)
    expect(page.locator("#search .leads")).to_contain_text("Swampert")


def test_the_bag_waits_for_the_planner_while_other_tabs_are_open(page):
    page.goto("/plan/?a-species=mudkip&b-trainer=emerald-roxanne-1&bag=potion:2&items=1")
    for path in ("/calc/", "/grid/", "/battle/", "/play/", "/plan/"):
        page.locator(f"nav a[href^='{path}']:visible").last.click()
        page.wait_for_url(f"**{path}?*")
    expect(page.locator("#bag")).to_have_value("Potion ×2")
    expect(page.locator("#items")).to_be_checked()
