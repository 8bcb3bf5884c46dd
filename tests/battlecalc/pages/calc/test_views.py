import random

import pytest

from dex.models import Species
from dex.web.numbers import chance
from tests.calculating import attack, params
from tests.pages import changed_on, link_of, live, patch_of, query_of, region_of, text_of

MEWS = params(a_species="mew", b_species="mew", a_move1="strength", b_move1="surf")


def changed(client, before, **changes):
    return changed_on(client, "/calc/", before, params(**changes))


def test_the_front_page_leads_to_an_example_with_its_summary_and_steps(client):
    text = text_of(client.get("/", follow=True))
    assert (
        "252+ Atk Choice Band Salamence Earthquake vs. 252 HP / 0 Def Metagross: "
        "295-348 (81.0-95.6%) -- guaranteed 2HKO"
    ) in text
    assert "Choice Band 405 × 1.5 607" in text
    assert "607 × 100 × 42 ÷ 296 ÷ 50 172" in text
    assert "Under Limbo rules" not in text
    assert "Salamence moves first: Speed 299 against 176." in text


def test_the_hosts_rules_open_the_page_but_never_change_a_link(client, settings):
    settings.OPENING_RULES = "limbo"
    assert 'name="rules" value="limbo" checked' in client.get("/calc/").text
    assert 'name="rules" value="cartridge" checked' in client.get("/calc/", MEWS).text


def test_a_field_change_is_one_query_and_only_the_results(client, django_assert_num_queries):
    changed(client, MEWS)
    with django_assert_num_queries(1):
        response = live(client, "/calc/", MEWS)
    assert b"<form" not in response.content
    assert "HX-Request" in response["Vary"]


def test_the_link_has_slugs_the_rules_and_the_abilities_and_no_defaults(client):
    typed = params(
        a_species="MR MIME", b_species="Nidoran♀", a_level=100, a_iv_hp=31, a_move1="Terremoto"
    )
    assert link_of(live(client, "/calc/", typed)) == params(
        rules="cartridge",
        a_species="mr-mime",
        a_ability="soundproof",
        b_species="nidoran-f",
        b_ability="poison-point",
        a_move1="earthquake",
    )


def test_a_new_species_brings_its_ability_and_moves_and_keeps_the_level(client):
    before = MEWS | params(a_level=12, a_hp=30, a_stat_atk=50)
    link = link_of(changed(client, before, a_species="Torchic"))
    assert link.items() >= params(a_ability="blaze", a_level=12, a_move1="ember").items()
    assert not {"a-hp", "a-stat_atk"} & link.keys()
    assert link["b-move1"] == "surf"


def test_a_move_changed_along_with_the_species_is_kept(client):
    assert (
        link_of(changed(client, MEWS, a_species="Torchic", a_move1="Splash"))["a-move1"] == "splash"
    )


def test_a_new_move_drops_the_last_ones_count(client):
    before = MEWS | params(a_move1="magnitude", a_move1_n=10)
    assert "a-move1_n" not in link_of(changed(client, before, a_move1="Rollout"))


def test_hidden_powers_type_sets_the_ivs_and_follows_them(client):
    picked = link_of(changed(client, MEWS | params(a_iv_atk=2), a_hidden_power="ice"))
    assert {name: iv for name, iv in picked.items() if "iv_" in name} == params(
        a_iv_atk=2, a_iv_def=30
    )
    edited = changed(client, MEWS | params(a_move1="Hidden Power Dark"), a_iv_spe=30)
    assert patch_of(edited)["a-move1"]["value"] == "Hidden Power Ice"


def test_a_trainer_brings_its_real_team_and_a_double_battle(client):
    response = changed(client, MEWS | params(b_badge_atk=1), b_trainer="Leader Tate&Liza (E 1)")
    link = link_of(response)
    assert link.items() >= params(b_species="claydol", b_level=41, b_iv_hp=30, doubles=1).items()
    assert "b-badge_atk" not in link
    assert "Solrock, Lvl 42" in region_of(response, "b-party")
    assert link_of(changed(client, link, b_slot=2))["b-species"] == "xatu"


def test_every_ready_made_opponent_is_found_by_the_text_that_offers_it(client):
    for name in ("trainers", "sets"):
        options = client.get(f"/lists/en/{name}.json").json()
        assert len({text for _slug, text, _hint, _english in options}) == len(options) > 1600


def test_a_paste_loads_a_side_and_the_side_exports_again(client):
    paste = "Zap (Zapdos) @ Leftovers\nAbility: Pressure\nLevel: 50\n"
    paste += "Timid Nature\nStats: 150 Spe\n- Thunder\n"
    link = link_of(changed(client, MEWS, b_paste=paste))
    assert "b-paste" not in link
    assert client.get("/calc/export/b/", link).content.decode() == paste


@pytest.mark.parametrize(
    ("name", "text", "cause"),
    [
        ("a-level", "101", "from 1 to 100"),
        ("a-ev_atk", "25x", "whole number"),
        ("a-stage_atk", "7", "from -6 to 6"),
        ("b-hp", "342", "maximum HP, 341"),
        ("b-species", "Salamense", "Did you mean Salamence?"),
        ("weather", "fog", "sun, rain, sand, hail"),
        ("a-type1", "???", "Nothing here is called"),
        ("doubles", "maybe", "1 for on"),
    ],
)
def test_a_bad_value_names_its_field_and_cause_and_stays(client, name, text, cause):
    query = MEWS | {name: text}
    reply = client.get("/api/v1/calc", query)
    assert reply.status_code == 400
    assert cause in reply.json()["errors"][name][0]
    fragment = live(client, "/calc/", query)
    assert fragment["HX-Retarget"] == "#notices"
    assert link_of(fragment)[name] == text
    assert cause in text_of(client.get("/calc/", query))


def test_a_count_must_suit_its_move(client):
    reply = client.get("/api/v1/calc", MEWS | params(a_move1="present", a_move1_n=50))
    assert "40, 80, 120" in reply.json()["errors"]["a-move1_n"][0]


def test_the_api_needs_both_species(client):
    assert client.get("/api/v1/calc").json()["errors"].keys() == {"a-species", "b-species"}


def test_the_impossible_is_computed_with_a_warning(api):
    evs = params(a_ev_hp=252, a_ev_atk=252, a_ev_spe=8, a_ability="huge-power", a_lvl=5)
    reply = api("calc", MEWS | evs)
    assert reply["a"]["moves"][0]["rolls"][0] > 140
    assert [word in " ".join(reply["warnings"]) for word in ("512 EVs", "Huge Power", "a-lvl")] == [
        True
    ] * 3


@pytest.mark.parametrize(
    ("rules", "name", "text"),
    [
        ("reloaded", "a-ev_atk", "999"),
        ("reloaded", "a-iv_hp", "x"),
        ("cartridge", "a-ntv_hp", "0"),
        ("limbo", "a-badge_atk", "1"),
    ],
)
def test_what_the_rules_do_not_use_is_kept_and_ignored_with_a_note(client, api, rules, name, text):
    plain = MEWS | {"rules": rules}
    reply = api("calc", plain | {name: text})
    assert reply["a"] == api("calc", plain)["a"]
    assert len(reply["warnings"]) == 1
    assert link_of(live(client, "/calc/", plain | {name: text}))[name] == text


@pytest.mark.parametrize(
    ("named", "shown"),
    [
        ({"a_move1": "double-edge", "b_hp": 60}, "Recoil: 20 HP"),
        ({"a_move1": "giga-drain", "b_hp": 20}, "Drain: restores 10 HP"),
        ({"a_move1": "counter"}, "Enter the damage taken"),
        ({"a_move1": "curse"}, "Curse No type"),
        ({"a_move1": "thunder-wave", "b_species": "golem"}, "Thunder Wave Electric Immune"),
        ({"b_ability": "sand-stream"}, "Mew has Sand Stream, but no weather is set."),
        ({"b_intimidate": 1}, "-1 0 Atk Mew Strength vs. 0 HP / 0 Def Intimidate Mew"),
        ({"a_move1": "ember", "b_ability": "thick-fat", "weather": "sun"}, "Thick Fat Mew [Sun]"),
        ({"b_hp": 100}, "a crit can KO"),
        ({"a_move1": "cross-chop", "b_hp": 60}, "Guaranteed 2HKO on rolls; 68.0% with misses"),
        ({"b_item": "sitrus-berry", "b_status": "burn"}, "critical hits, Sitrus Berry, Burn."),
        ({"a_move1": "quick-attack"}, "By priority it goes before Surf."),
        ({}, "Speed tie at 236"),
        ({"b_move1": "dragon-rage", "a_hp": 240}, "6HKO"),
        ({"b_move1": "strength"}, "5–6HKO"),
        ({"b_move1": "brick-break", "a_hp": 150}, "5–6HKO"),
        ({"b_move1": "fury-swipes"}, "4+HKO"),
        ({"a_item": "quick-claw", "b_ev_spe": 4}, "moves first 80.0% of the time"),
        ({"critical_steps": 1}, "Critical hit 69 × 2 138"),
        ({"rules": "reloaded", "a_item": "choice-band"}, "Choice Band (assumed amount)"),
        ({"a_nickname": "<b>x"}, "<b>x (Mew)"),
    ],
)
def test_the_page_says(client, named, shown):
    assert shown in text_of(live(client, "/calc/", MEWS | params(**named)))


@pytest.mark.parametrize(
    ("probability", "text"),
    [
        (0, "0%"),
        (1e-12, "<0.01%"),
        (0.0004, "0.04%"),
        (0.81, "81.0%"),
        (0.9996, "99.96%"),
        (1 - 1e-12, ">99.99%"),
        (1, "100%"),
    ],
)
def test_a_chance_reads_zero_or_a_hundred_only_when_it_is(probability, text):
    assert chance(probability) == text


def test_a_half_filled_side_computes_what_it_can(api):
    reply = api("calc", params(a_species="mew", b_species="mew", a_move3="surf"))
    assert [(move["slot"], move["move"]) for move in reply["a"]["moves"]] == [(3, "surf")]
    assert reply["b"]["moves"] == []


def test_swapping_sides_swaps_the_results(client, api):
    query = MEWS | params(a_level=50, b_reflect=1)
    before, after = api("calc", query), api("calc", query_of(client.get("/calc/swap/", query).url))
    assert (after["a"], after["b"]) == (before["b"], before["a"])


def test_solving_to_survive_a_move_builds_its_target(client):
    asked = query_of(client.get("/calc/to/survive/", MEWS | params(b_level=60, show="a1")).url)
    assert asked.items() >= params(a_level=60, goal1="survive", goal1_move="strength").items()


def test_a_link_means_the_same_in_spanish(client):
    spanish = client.get("/calc/", MEWS, headers={"Accept-Language": "es", "HX-Request": "true"})
    assert "Fuerza" in text_of(spanish)
    assert link_of(spanish) == link_of(live(client, "/calc/", MEWS))


def test_an_old_link_to_a_deleted_species_says_so(client):
    Species.objects.filter(slug="mew").delete()
    assert "Mew was deleted from this site" in text_of(client.get("/calc/", MEWS))


def test_the_next_of_a_trainers_team_comes_in_fresh(client):
    first = link_of(changed(client, MEWS, b_trainer="emerald-roxanne-1"))
    second = link_of(
        changed(client, first | params(b_stage_def=2, b_seeded=1, b_reflect=1), b_slot=3)
    )
    assert {"b-stage_def", "b-seeded", "b-reflect"} & second.keys() == {"b-reflect"}


def test_hidden_power_can_be_typed_with_its_type(client, api):
    link = link_of(changed(client, MEWS, a_move1="hp grass"))
    assert api("calc", link)["a"]["moves"][0]["type"] == "grass"


def test_a_misspelt_field_parameter_is_pointed_out(api):
    assert api("calc", MEWS | {"weathr": "sun", "utm_source": "x"})["warnings"] == [
        "There is no parameter “weathr”."
    ]


def test_a_verdicts_short_cuts_agree_with_the_odds_turn_by_turn(catalog):
    luck = random.Random(5)
    for move in (each for each in catalog.moves.values() if each.power):
        exchange = attack(
            move.slug,
            b_species=luck.choice(["mew", "kecleon", "blissey", "pikachu"]),
            b_ability=luck.choice(["none", "color-change"]),
            b_item=luck.choice(["", "sitrus-berry", "leftovers", "lum-berry"]),
            b_status=luck.choice(["", "", "toxic", "burn"]),
            a_item=luck.choice(["", "white-herb"]),
            weather=luck.choice(["", "sand"]),
        )
        chances = exchange.ko_chances(rolls_only=True)[:3] if exchange.use.blows else []
        first = next((turn for turn, each in enumerate(chances, 1) if each), None)
        verdict = exchange.verdict(within=3)
        assert (verdict and verdict.turn) == first, move.slug
