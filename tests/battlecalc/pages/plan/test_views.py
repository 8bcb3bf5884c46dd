import re
from html import unescape

import pytest
from django.utils.html import strip_tags

from battlecalc.pages.plan.form import PlanForm

TEAM = "Taillow\nLevel: 14\n- Wing Attack\n- Growl\n\nMarshtomp\nLevel: 16\n- Water Gun\n"
GYM = {"a-team": TEAM, "b-trainer": "emerald-roxanne-1"}
A_TURN = "move:1,move:1,luck:0"
LIVE = {"HTTP_HX_REQUEST": "true"}


@pytest.fixture
def plan(catalog):
    return lambda **params: PlanForm(GYM | params, catalog)


def text_of(response):
    return " ".join(unescape(strip_tags(response.content.decode())).split())


def offered(response, name="steps"):
    return re.findall(rf'<button[^>]*name="{name}"\s+value="([^"]*)"', response.content.decode())


def test_a_turn_is_my_choice_and_then_what_happened(client):
    assert "move:1" in offered(client.get("/plan/", GYM))
    outcomes = client.get("/plan/", GYM | {"steps": "move:1"})
    assert "What happened?" in text_of(outcomes)
    steps = next(each for each in offered(outcomes) if "luck" in each)
    after = client.get("/plan/", GYM | {"steps": steps})
    assert "Turn 1" in text_of(after)
    assert "Taillow uses Wing Attack." in text_of(after)


def test_any_fight_can_be_followed_to_its_end_by_clicking(client):
    for trainer in ("emerald-calvin-1", "emerald-gina-and-mia-1"):
        steps, response = "", client.get("/plan/", GYM | {"b-trainer": trainer})
        while onward := [each for each in offered(response) if len(each) > len(steps)]:
            steps = onward[0]
            response = client.get("/plan/", GYM | {"b-trainer": trainer, "steps": steps}, **LIVE)
        assert "Victory" in text_of(response)


def test_corrections_become_steps(plan):
    form = plan(steps=A_TURN, fix0_hp="11", fix0_status="sleep", fix1_def="2", fix1_status="none")
    assert form.inputs.steps == f"{A_TURN},status:0:sleep,hp:0:11,stage:1:def:2"
    mine, foe = plan(steps=form.inputs.steps).journal.battle.battlers
    assert (mine.hp, mine.sleep_counter, foe.volatile.stages[1]) == (11, (2, 3, 4, 5), 2)
    assert "fix" not in form.link()


def test_a_correction_to_no_hp_is_a_faint(plan):
    assert plan(steps=A_TURN, fix1_hp="0").journal.battle.replacing == [1]


@pytest.mark.parametrize("typed", ["x", "999"])
def test_a_bad_correction_is_named_and_loses_nothing(plan, typed):
    form = plan(steps=A_TURN, fix0_hp=typed)
    assert (form.is_valid(), form.inputs.steps, form.warnings[0][:3]) == (True, A_TURN, "HP:")


def test_it_keeps_what_the_ai_has_seen(plan):
    mine = plan(steps=f"{A_TURN},move:2,move:1,luck:0").journal.battle.battlers[0]
    assert [move.slug for move in mine.volatile.noted_moves] == ["wing-attack"]


@pytest.mark.parametrize(
    ("steps", "back"),
    [
        ("move:1", ""),
        (A_TURN, ""),
        (f"{A_TURN},hp:0:9", ""),
        (f"{A_TURN},hp:0:30,move:2", f"{A_TURN},hp:0:30"),
        (f"{A_TURN},hp:0:30,{A_TURN}", f"{A_TURN},hp:0:30"),
    ],
)
def test_going_back_undoes_one_turn(plan, steps, back):
    assert ",".join(plan(steps=steps).journal.before_this_turn()) == back


@pytest.mark.parametrize("bad", ["move:4", "luck:1", "hp:3:1", "hp:0:9999", "<b>"])
def test_steps_that_cannot_be_followed_are_named_and_kept(plan, bad):
    form = plan(steps=f"{A_TURN},{bad}")
    assert (len(form.journal.steps), form.inputs.steps) == (3, f"{A_TURN},{bad}")
    assert bad in form.warnings[0]


def test_a_line_shows_the_risk_after_each_turn_and_offers_its_next_step(client):
    response = client.get("/plan/", GYM | {"view": "line", "a-line": "2.2.2.2.2.s2"})
    risks = re.findall(r"A loss so far: ([\d.]+%)", text_of(response))
    shares = [float(each.removesuffix("%")) for each in risks]
    assert (len(shares), sorted(shares)) == (6, shares)
    assert shares[0] < 10 < shares[-1]
    assert offered(response, "a-line") == ["2.2.2.2.2.s2.1", "2.2.2.2.2.s2.s1", "2.2.2.2.2"]


def test_the_leads_are_ranked(client):
    assert "Lead with Marshtomp" in text_of(client.post("/plan/leads/", GYM, **LIVE))


@pytest.mark.parametrize("path", ["/plan/", "/plan/recruits/"])
def test_an_old_link_with_a_box_opens_the_planner(client, path):
    old = client.get(path, GYM | {"box": "Lombre\nLevel: 30\n- Surf"})
    assert text_of(old) == text_of(client.get("/plan/", GYM))
    assert "Choose a team from my box in My run" in text_of(old)


def test_advice_comes_in_parts_and_only_for_the_inputs_that_it_began_with(client):
    def part(**more):
        return client.post("/plan/advice/", GYM | more, **LIVE)

    def runs(response):
        return int(re.search(r"(\d+) runs", text_of(response))[1])

    first = part()
    progress = re.search(r'"progress": "([^"]+)"', unescape(first.content.decode()))[1]
    assert runs(part(progress=progress)) > runs(first) == runs(part(progress=progress, stop=1))
    assert part(progress=progress, steps=A_TURN).status_code == 204
