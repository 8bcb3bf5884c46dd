import json
import re
from html import unescape

import pytest

from battlecalc.engine.battle.doubts import hp_range
from battlecalc.pages.plan.form import MAX_STEPS_LENGTH, PlanForm
from battlecalc.pages.plan.recording import mark_of
from tests.battlecalc.pages.plan.test_views import A_TURN, GYM, LIVE, TEAM, offered, text_of


@pytest.fixture
def plan(catalog):
    return lambda **params: PlanForm(GYM | params, catalog)


def ranges(form):
    battle = form.journal.battle
    return [hp_range(battle, member) for member in battle.battlers]


def typed(steps, **values):
    return {"steps": steps, "fix_at": mark_of(steps.split(","))} | values


def to_the_end(client, catalog, query):
    steps, response = "", client.get("/plan/", query)
    while clicks := [each for each in offered(response, "step") if each.startswith(("mo", "sw"))]:
        steps = PlanForm(query | {"steps": steps, "step": clicks[0]}, catalog).inputs.steps
        response = client.get("/plan/", query | {"steps": steps})
    return response


def test_a_turn_is_my_choice_and_then_the_foes(client, plan):
    asked = client.get("/plan/", GYM | {"step": "move:1"})
    assert "What did Geodude do?" in text_of(asked)
    steps = plan(steps="move:1", step="move:4").inputs.steps
    assert steps == "move:1,move:4,seen:a1-wing-attack.b1-rock-tomb.stage-down-a1-spe"
    assert (
        "Taillow uses Wing Attack. It is resisted. Geodude uses Rock Tomb. It is super effective."
        " Taillow’s Speed falls by 1. Taillow: critical hit Geodude misses Geodude: critical hit"
    ) in text_of(client.get("/plan/", GYM | {"steps": steps}))


@pytest.mark.parametrize("trainer", ["emerald-calvin-1", "emerald-gina-and-mia-1"])
def test_any_fight_can_be_followed_to_its_end_and_leads_on(client, catalog, trainer):
    response = to_the_end(client, catalog, GYM | {"b-trainer": trainer})
    assert "Victory" in text_of(response)
    fought = json.loads(unescape(re.search('data-fought="([^"]*)"', response.text)[1]))
    assert (fought["beaten"], len(fought["party"])) == ([trainer], 2)
    following = client.get(unescape(re.search('id="next-fight" href="([^"]*)"', response.text)[1]))
    assert "Your move" in text_of(following)
    assert re.search(r"Wing Attack Flying 3[0-4]/35", text_of(following))


def test_a_typed_hp_takes_the_place_of_the_last_and_comes_before_a_click(plan):
    form = plan(**typed(f"{A_TURN},hp:0:3", fix0_hp="31", step="move:2"))
    assert form.inputs.steps == f"{A_TURN},hp:0:31,move:2"
    assert plan(**typed(f"{A_TURN},hp:0:3")).inputs.steps == A_TURN


def test_an_hp_that_was_typed_for_another_moment_is_not_taken(plan):
    assert plan(**typed(A_TURN, fix0_hp="31") | {"steps": ""}).inputs.steps == ""


def test_an_hp_outside_the_range_counts_and_is_pointed_out(client, plan):
    least, most = ranges(plan(steps=A_TURN))[0]
    page = text_of(client.get("/plan/", GYM | typed(A_TURN, fix0_hp="5")))
    assert "5/39 HP" in page
    assert f"This turn would leave {least}–{most}." in page


def test_an_hp_that_a_switch_overtakes_is_kept_and_still_pointed_out(client, plan):
    critical = f"{A_TURN}.critical-a1"
    query = typed(f"{A_TURN},hp:0:3", fix0_hp="38", revised=f"{critical},hp:0:3")
    assert plan(**query).inputs.steps == f"{critical},hp:0:38"
    assert "Is a switch below wrong?" in text_of(client.get("/plan/", GYM | query))


def test_an_hp_does_not_pass_to_the_one_that_a_switch_brings_in(plan):
    fell = f"hp:0:5,{A_TURN}.critical-a1.faint-a1"
    steps = plan(**typed(f"hp:0:9,{A_TURN}", fix0_hp="3", revised=f"{fell},switch:2,seen:"))
    assert (steps.inputs.steps, steps.warnings) == (f"{fell},switch:2,seen:", [])


def test_my_hp_outlasts_a_switch_that_makes_the_foe_faint(plan):
    steps = f"hp:1:8,{A_TURN.partition('seen:')[0]}seen:a1-wing-attack"
    form = plan(
        **typed(
            f"{steps}.b1-rock-tomb.stage-down-a1-spe",
            fix0_hp="31",
            fix1_bar="3",
            revised=f"{steps}.critical-b1.faint-b1",
        )
    )
    assert (ranges(form), form.warnings) == ([(31, 31), (33, 33)], [])


def test_a_change_of_team_does_not_rewrite_the_past(plan):
    steps = plan(steps="move:1,move:1,luck:3").inputs.steps
    clawed = plan(steps=steps, **{"a-team": TEAM.replace("Taillow", "Taillow @ Quick Claw")})
    assert (clawed.inputs.steps, clawed.warnings) == (steps, [])
    assert ranges(clawed) == ranges(plan(steps=steps))


def test_a_team_that_could_not_have_fought_so_stops_the_record_and_keeps_it(plan):
    form = plan(steps=A_TURN, **{"a-team": TEAM.replace("Wing Attack", "Peck")})
    assert (form.journal.steps, form.inputs.steps) == ([], A_TURN)
    assert "in turn 1" in form.warnings[0]


def test_a_typed_hp_does_not_erase_the_rest_of_a_record_that_has_stopped(client, plan):
    steps = f"{A_TURN},hp:0:31"
    query = typed(steps, fix0_hp="31") | {"a-team": TEAM.replace("Wing Attack", "Peck")}
    assert plan(**query).inputs.steps == steps
    assert 'name="fix0_hp"' not in client.get("/plan/", GYM | query).text


def test_a_full_record_refuses_a_click_and_still_opens(plan):
    steps = ",".join(["stage:0:atk:1"] * (MAX_STEPS_LENGTH // 14))
    form = plan(steps=steps, step="stage:0:atk:2")
    assert (form.inputs.steps, len(form.journal.steps)) == (steps, MAX_STEPS_LENGTH // 14)
    assert "full" in form.warnings[0]


def test_only_the_first_of_two_choices_is_taken_back(plan):
    double = {"b-trainer": "emerald-gina-and-mia-1", "step": "back"}
    assert plan(**double, steps="hp:0:9,move:2").inputs.steps == "hp:0:9"
    assert plan(**double, steps="hp:0:9").inputs.steps == "hp:0:9"


def test_an_item_that_the_bag_does_not_list_can_be_recorded(client, plan):
    steps, potion = f"{A_TURN},hp:0:10", "item:potion:1:1"
    assert f'value="{potion}"' in client.get("/plan/", GYM | {"steps": steps}).text
    steps = plan(steps=steps, step="item_used", item_used=potion).inputs.steps
    assert ranges(plan(steps=steps, step="move:2"))[0] == (30, 30)


def test_a_level_and_its_move_can_be_recorded(client, plan):
    query = {"a-team": "Mudkip\nLevel: 14\n- Water Gun\n- Tackle\n- Growl\n- Mud-Slap"}
    steps = plan(**query, steps="hp:1:1", step="move:1").inputs.steps
    for step in ("level:0:15", "learn:0:2:bide"):
        assert step in offered(client.get("/plan/", GYM | query | {"steps": steps}), "step")
        steps += f",{step}"
    mine = plan(**query, steps=steps).journal.battle.battlers[0]
    assert (mine.own.level, mine.slots[2].move.slug) == (15, "bide")


@pytest.mark.parametrize("hp", [30, 41])
def test_a_level_adds_nothing_to_an_hp_that_was_typed(plan, hp):
    form = plan(**typed(A_TURN, fix0_hp=str(hp), step="level:0:15"))
    assert (ranges(form)[0], form.warnings) == ((hp, hp), [])


def test_a_level_is_offered_to_those_who_met_the_foe(client, plan):
    def levels(*clicks, **query):
        steps = "hp:1:1"
        for step in clicks:
            steps = plan(**query, steps=steps, step=step).inputs.steps
        response = client.get("/plan/", GYM | query | {"steps": steps})
        return [each for each in offered(response, "step") if each.startswith("level")]

    query = {"style": "shift", "b-trainer": "emerald-allen"}
    assert levels("move:1", "switch:2", **query) == ["level:0:15"]
    assert levels("switch:2", "move:1", "move:1", **query) == ["level:0:15", "level:1:17"]


def test_a_record_too_long_for_a_link_does_not_offer_one(client):
    short, long = (
        client.get("/plan/", GYM | {"steps": ",".join(["stage:0:atk:1"] * count)}).text
        for count in (1, 600)
    )
    assert ("Copy the link" in short, "Copy the link" in long) == (True, False)


def test_a_forced_choice_of_mine_takes_no_click(client, plan):
    query = {"a-team": "Taillow\nLevel: 14\n- Fly"}
    steps = plan(**query, steps="move:1", step="move:2").inputs.steps
    page = text_of(client.get("/plan/", GYM | query | {"steps": steps}))
    assert re.search(r"Taillow: Fly Mine faints [\d.]+% What did Geodude do\?", page)
    assert plan(**query, steps=steps, step="move:2").journal.battle.turn == 2


def test_the_corrections_of_an_old_link_become_steps(plan):
    form = plan(steps=A_TURN, fix0_hp="11", fix0_status="sleep", fix1_def="2", fix1_status="none")
    assert form.inputs.steps == f"{A_TURN},status:0:sleep,hp:0:11,stage:1:def:2"
    mine, foe = plan(steps=form.inputs.steps).journal.battle.battlers
    assert (mine.hp, mine.sleep_counter, foe.volatile.stages[1]) == (11, (2, 3, 4, 5), 2)
    assert "fix" not in form.link()


def test_a_correction_to_no_hp_is_a_faint(plan):
    assert plan(steps=A_TURN, fix1_hp="0").journal.battle.replacing == [1]


@pytest.mark.parametrize("text", ["x", "999"])
def test_a_bad_correction_is_named_and_loses_nothing(plan, text):
    form = plan(steps=A_TURN, fix0_hp=text)
    assert (form.is_valid(), form.inputs.steps, form.warnings[0][:3]) == (True, A_TURN, "HP:")


@pytest.mark.parametrize("text", ["31x", "311"])
def test_a_refused_hp_leaves_the_last_good_one_of_this_turn(plan, text):
    steps = f"{A_TURN},hp:0:31"
    assert plan(**typed(steps, fix0_hp=text)).inputs.steps == steps
    snapshot = plan(**typed("", fix0_hp="35")).next_snapshot()
    assert plan(**typed(A_TURN, fix0_hp=text, snapshot=snapshot)).inputs.steps == A_TURN


def test_it_keeps_what_the_ai_has_seen(plan):
    mine = plan(steps=f"{A_TURN},move:2,move:1").journal.battle.battlers[0]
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


@pytest.mark.parametrize(
    "bad", ["move:4", "luck:1", "seen:x", "hp:3:1", "hp:0:9999", "bar:1:49", "level:5:9", "<b>"]
)
def test_steps_that_cannot_be_followed_are_named_and_kept(client, plan, bad):
    form = plan(steps=f"{A_TURN},{bad}")
    assert (len(form.journal.steps), form.inputs.steps) == (3, f"{A_TURN},{bad}")
    assert bad in form.warnings[0]
    refused = client.get("/plan/", GYM | {"steps": A_TURN, "step": bad}, **LIVE)
    assert "cannot be recorded now" in text_of(refused)
