"""Recording a fight by hand: what it takes, that it is never lost, and where victory leads."""

import re
from collections import Counter
from urllib.parse import urlencode

import pytest
from playwright.sync_api import expect

from battlecalc.engine.analysis.simulate import human_position
from battlecalc.engine.battle import choices, turn
from battlecalc.engine.opponents import chooser
from battlecalc.engine.policies import careful
from battlecalc.engine.record.sightings import agreement, sightings_of
from battlecalc.pages.plan.form import PlanForm
from tests.battles import CATALOG
from tests.browser.test_run import choose
from tests.plans import team
from tests.saves import record, save

pytestmark = pytest.mark.slow

GYM = {
    "a-team": team(24, ("Combusken", "Double Kick, Ember"), ("Swellow", "Wing Attack, Growl")),
    "b-trainer": "emerald-wattson-1",
}
TWINS = {
    "a-team": team(42, ("Sharpedo", "Crunch, Surf"), ("Absol", "Bite"), ("Swampert", "Surf")),
    "b-trainer": "emerald-tate-and-liza-1",
}
LATE = ".question [name=revised]"
RUN = save(
    [record("taillow", 5, ("peck",), 100), record("marshtomp", 25, ("water-gun",), 101)],
    beaten=["emerald-may-route-103-mudkip"],
)


def steps_on(page):
    return page.input_value("#steps")


def press(page, button):
    before = steps_on(page)
    button.click()
    expect(page.locator("#steps")).not_to_have_value(before)
    expect(page.locator(".htmx-settling")).to_have_count(0)


def seen_in(steps):
    return [text for each in re.findall("seen:([^,]+)", steps) for text in each.split(".")]


class Player:
    """Copies a battle that the engine plays, as one who watches the game would."""

    def __init__(self, page, fight, seed):
        self.page, self.efforts = page, []
        self.battle = PlanForm(fight, CATALOG).setup.battle(seed)
        turn.begin(self.battle)
        page.goto("/plan/?" + urlencode(fight))

    def play(self):
        while not self.battle.outcome:
            effort = self.efforts[-1] if self.battle.replacing else Counter()
            self.efforts += [] if self.battle.replacing else [effort]
            self._answer(self._run_on(), effort)
            self._set_switches(effort)
            if not self.battle.replacing:
                self._type_hp(effort)

    def _run_on(self):
        battle, made = self.battle, []
        for _each in battle.waiting.copy():
            position = human_position(battle)
            position = battle.waiting[0] if position is None else position
            computer = battle.computer_at(position)
            choice = (
                chooser.choose(battle, position, computer)
                if computer
                else careful.choose(battle, position)
            )
            made.append((battle.battlers[position], choice, bool(battle.replacing)))
            turn.choose(battle, position, choice)
        return made

    def _answer(self, made, effort):
        page, events = self.page, self.battle.events
        moved = {
            (e.side, e.member) for e in events if (e.turn, e.kind) == (self.battle.turn, "move")
        }
        for member, choice, is_replacing in made:
            name, title = member.own.species.name, page.locator("#next").inner_text()
            if is_replacing:
                is_asked = title == ("Who came in?" if member.side else "Who comes in?")
            else:
                is_asked = name in title if member.side else choice != choices.CONTINUE
            was_seen = choice.kind != "move" or not member.side or (1, member.place) in moved
            value = f'[value="{choice.name}"]' if was_seen else '[value$="~"]'
            button = page.locator(f".choices [name=step]{value}")
            if is_asked:
                if member.side:
                    effort["words"] += len(page.locator(".question").inner_text().split())
                press(page, button if button.count() else page.locator(".answers-of button").first)
                effort["replacements" if is_replacing else "choices"] += 1

    def _seen(self):
        played = [each for each in self.battle.events if each.turn]
        return [each.text for each in sightings_of(played, doubles=self.battle.arena.doubles)]

    def _set_switches(self, effort):
        """This also answers for a foe that moved only after a replacement."""
        page, seen = self.page, self._seen()
        # At a replacement, the page may have gone ahead with one that is certain.
        count = len(seen) if self.battle.replacing else None
        while seen_in(steps_on(page))[:count] != seen or (not count and page.locator(LATE).count()):
            buttons = page.locator("[name=revised]").all()
            ranks = [seen_in(each.get_attribute("value")) for each in buttons]
            ranks = [(agreement(each, seen), each == seen) for each in ranks]
            press(page, buttons[ranks.index(max(ranks))])
            effort["switches"] += 1
            assert effort["switches"] < 6

    def _type_hp(self, effort):
        effort["words"] += len(self.page.locator(".latest").inner_text().split())
        for member in [each for each in self.battle.battlers[::2] if each.hp]:
            gauge = self.page.locator(
                ".gauge", has=self.page.locator(f"[name=fix{member.position}_hp]")
            )
            if "–" in gauge.inner_text():
                gauge.locator("input").press_sequentially(str(member.hp))
                effort["typed"] += 1
            expect(gauge.locator(".hp b")).to_have_text(str(member.hp))


@pytest.mark.parametrize(("fight", "positions"), [(GYM, 2), (TWINS, 4)], ids=["single", "double"])
def test_a_turn_is_a_click_for_each_pokemon_and_my_hp(page, fight, positions):
    player = Player(page, fight, seed=1)
    player.play()
    won = player.battle.outcome == "a"
    expect(page.locator("#next")).to_have_text("Victory" if won else "Defeat")
    efforts = player.efforts
    assert len(efforts) >= 3
    assert all(each["choices"] <= positions and each["typed"] <= positions / 2 for each in efforts)
    assert sum(each["switches"] for each in efforts) <= len(efforts) * positions / 2
    words = sorted(each["words"] for each in efforts)
    assert words[len(words) // 2] < 30 * positions


@pytest.mark.parametrize(("width", "height"), [(1280, 800), (375, 667)])
def test_my_choices_are_on_the_first_screen_turn_after_turn(page, width, height):
    page.set_viewport_size({"width": width, "height": height})
    page.goto("/plan/?" + urlencode(GYM))
    for _turn in range(2):
        expect(page.locator('[id="move:2"]')).to_be_in_viewport(ratio=1)
        press(page, page.locator('[id="move:2"]'))
        if page.locator(".question").count():
            expect(page.locator(".answers-of button").first).to_be_in_viewport(ratio=1)
            press(page, page.locator(".answers-of button").first)


def record_a_turn(page):
    press(page, page.locator('[id="move:1"]'))
    while page.locator(".question").count():
        press(page, page.locator(".answers-of button").first)
    return steps_on(page)


def test_the_foes_bar_is_sent_once_when_it_is_let_go(page):
    page.goto("/plan/?" + urlencode(GYM))
    box, requests = page.locator(".gauge [type=range]").bounding_box(), []
    page.on("request", lambda request: "/plan/" in request.url and requests.append(request))
    page.mouse.move(box["x"] + box["width"] - 5, box["y"] + box["height"] / 2)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2, steps=10)
    page.mouse.up()
    expect(page.locator("#steps")).to_have_value("bar:1:24")
    assert len(requests) == 1


def test_typing_cannot_cancel_a_click_that_is_on_its_way(page):
    page.goto("/plan/?" + urlencode(GYM))
    box, held = page.locator(".gauge .number").bounding_box(), []
    page.route(re.compile("/plan/"), lambda route: held.append(route), times=1)
    page.locator('[id="move:1"]').click()
    page.mouse.click(box["x"] + 5, box["y"] + 5)
    page.keyboard.type("5")
    held[0].continue_()
    expect(page.locator("#steps")).to_have_value(re.compile("^move:1"))


def test_the_record_comes_back_after_a_tab_a_fresh_start_and_another_trainer(page):
    page.goto("/plan/?" + urlencode(GYM))
    steps = record_a_turn(page)
    page.get_by_role("link", name="Simulate").click()
    page.get_by_role("link", name="Plan the fight").click()
    expect(page.locator("#steps")).to_have_value(steps)
    page.get_by_text("More", exact=True).click()
    press(page, page.locator("#afresh"))
    expect(page.locator("#put-aside")).to_contain_text("Wattson, turn 1")
    page.goto("/plan/?" + urlencode(TWINS))
    page.get_by_role("button", name="Go back to it").click()
    expect(page.locator("#steps")).to_have_value(steps)
    expect(page.locator("#put-aside")).to_be_hidden()


def test_the_back_button_does_not_cost_the_later_turns(page):
    page.goto("/plan/?" + urlencode(GYM))
    earlier = record_a_turn(page)
    page.get_by_role("link", name="Simulate").click()
    page.get_by_role("link", name="Plan the fight").click()
    expect(page.locator("#steps")).to_have_value(earlier)
    later = record_a_turn(page)
    page.go_back()
    page.go_back()
    expect(page.locator("#steps")).to_have_value(earlier)
    page.get_by_role("button", name="Go back to it").click()
    expect(page.locator("#steps")).to_have_value(later)
    expect(page.locator("#put-aside")).to_be_hidden()


def test_a_reload_offers_back_a_record_that_outgrew_its_link(page):
    page.goto("/plan/?" + urlencode(GYM))
    steps = record_a_turn(page) + ",stage:0:atk:1" * 600
    page.locator("#steps").evaluate("(input, steps) => (input.value = steps)", steps)
    later = record_a_turn(page)
    page.reload()
    page.get_by_role("button", name="Go back to it").click()
    expect(page.locator("#steps")).to_have_value(later)


def test_a_choice_cannot_cancel_a_switch_that_is_on_its_way(page):
    page.goto("/plan/?" + urlencode(GYM))
    record_a_turn(page)
    box, held = page.locator('[id="move:1"]').bounding_box(), []
    page.route(re.compile("/plan/"), lambda route: held.append(route), times=1)
    page.get_by_role("button", name="Combusken: critical hit").click()
    page.mouse.click(box["x"] + 5, box["y"] + 5)
    held[0].continue_()
    expect(page.locator("#steps")).to_have_value(re.compile("critical-b1"))


def open_the_runs_fight(page):
    page.goto("/run/")
    choose(page, RUN)
    expect(page.locator("#run-body")).to_contain_text("Roxanne")
    page.get_by_role("link", name="Plan the fight").last.click()
    page.get_by_role("button", name="Follow it turn by turn").click()
    expect(page.locator("#next")).to_have_text("Your move")


def test_a_death_that_another_tab_marks_leaves_the_record_alone(page):
    open_the_runs_fight(page)
    steps = record_a_turn(page)
    lead = page.locator(".corner.side-a h2 span").last.inner_text().split()[0]
    other = page.context.new_page()
    other.goto("/run/")
    other.locator(f".fate select[aria-label={lead}]").select_option("dead")
    expect(other.locator("#run-report")).to_be_visible()
    page.wait_for_timeout(500)
    assert steps_on(page) == steps


def test_victory_goes_to_the_run_and_opens_the_next_fight(page):
    open_the_runs_fight(page)
    if "Taillow" not in page.locator(".corner.side-a h2").inner_text():
        press(page, page.get_by_role("button", name="Switch to Taillow"))
        press(page, page.locator(".answers-of button").first)
    if "Taillow" in page.locator(".corner.side-a h2").inner_text():
        page.fill("[name=fix0_hp]", "0")
        press(page, page.locator(".choices [name=step]").first)
    while not page.locator(".ending").count():
        press(page, page.locator(".choices [name=step]").first)
    page.fill("[name=fix0_hp]", "33")
    expect(page.locator(".side-a .hp b")).to_have_text("33")
    expect(page.locator(".ending")).to_contain_text("It marks these as dead: Taillow.")
    page.get_by_role("link", name="Keep this in my run, and go on").click()
    report = page.locator("#run-report")
    expect(report).to_contain_text("Roxanne is beaten.")
    expect(report).to_contain_text("Taillow is marked as dead.")
    expect(report).to_contain_text("33 HP left")
    expect(page.locator("#run-body h2").first).not_to_contain_text("Roxanne")
