import re
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from battlecalc.engine.damage.hidden_power import hidden_power_type
from battlecalc.engine.damage.reloaded import final_stat
from battlecalc.engine.raising import talents
from battlecalc.engine.raising.ivs import Evidence, Reading, find_ivs
from battlecalc.engine.raising.talents import GrowthEvent, iv_chances
from battlecalc.pages.ivs.form import IvsForm
from dex.catalog.shipped import shipped_catalog
from dex.stats import Stat, Stats, all_stats
from tests.editing import form_values
from tests.pages import query_of, text_of

SPECIES = st.sampled_from(list(shipped_catalog().species.values()))
NATURES = st.sampled_from(list(shipped_catalog().natures.values()))
LEVELS = st.lists(st.integers(1, 100), min_size=1, max_size=4).map(sorted)
RAYQUAZA = dict(IvsForm.opening(shipped_catalog()))


def six(low, high):
    return st.builds(Stats, *[st.integers(low, high)] * 6)


@given(SPECIES, NATURES, six(0, 31), six(0, 255), LEVELS, st.booleans(), st.booleans())
def test_the_finder_always_contains_the_true_iv(species, nature, ivs, evs, levels, unknown, typed):
    evs = Stats._make(ev * 510 // max(510, sum(evs)) for ev in evs)
    readings = []
    for level in levels:
        so_far = Stats._make(ev * level // levels[-1] for ev in evs)
        stats = all_stats(species.base_stats, ivs, so_far, level, nature.percents)
        readings.append(Reading(species, level, stats, Stats.all(0) if unknown else so_far))
    hidden_power = hidden_power_type(ivs) if typed else None
    finding = find_ivs(Evidence(tuple(readings), nature, unknown, hidden_power))

    assert all(iv in found for iv, found in zip(ivs, finding.ivs, strict=True))
    sent_ivs, sent_evs = finding.spread
    assert all_stats(species.base_stats, *finding.spread, levels[-1], nature.percents) == stats
    assert sum(sent_evs) <= 510
    assert hidden_power in (None, hidden_power_type(sent_ivs))


def test_another_level_and_hidden_power_each_narrow_it(api):
    assert api("ivs", RAYQUAZA)["ivs"]["def"] == [13, 14]
    assert api("ivs", RAYQUAZA | {"level2": 100, "stat2_def": 199})["ivs"]["def"] == [14]
    assert api("ivs", RAYQUAZA | {"hidden_power": "ice"})["ivs"]["def"] == [13]


def test_a_later_reading_may_be_of_an_evolution_and_keeps_the_evs(api):
    query = {"species": "bagon", "level": 20, "ev_atk": 40, "species2": "salamence", "level2": 100}
    assert api("ivs", query | {"stat2_atk": 300})["ivs"]["atk"] == [15]


def test_two_stats_that_take_every_ev_leave_none_for_the_rest(api):
    query = {"species": "mew", "evs_unknown": 1, "stat_def": 220}
    assert api("ivs", query)["ivs"]["def"] == list(range(16))
    assert api("ivs", query | {"stat_atk": 299, "stat_spe": 299})["ivs"]["def"] == [14, 15]


@pytest.mark.parametrize(
    ("change", "said"),
    [
        ({"nature": "hardy"}, "Attack: at level 70 it can be 215–236, not 258."),
        ({"nature": "hardy"}, "Check the nature: every stat fits with Adamant"),
        ({"level": 69}, "Check the level: every stat fits at 70."),
        ({"stat_spe": 170}, "It may have 60 EVs or more there."),
        ({"ev_def": 252}, "It may have fewer EVs there"),
        ({"stat_hp": 24}, "HP: at level 70 it can be 227–248, not 24. Check the number"),
        ({"stat_atk": 252}, "a nature that raises it can never give 252"),
        ({"level2": 100, "stat2_def": 210}, "Defense: the readings disagree."),
        ({"hidden_power": "fighting"}, "no IVs among them give this type"),
        ({"evs_unknown": 1, "stat_def": 190, "stat_spd": 190, "stat_spe": 190}, "more than 510"),
    ],
)
def test_when_none_fits_it_says_which_stat_and_why(api, change, said):
    reply = api("ivs", RAYQUAZA | change)
    assert not all(reply["ivs"].values())
    assert said in " ".join(reply["problems"])


def test_stats_without_their_level_are_refused(client):
    errors = client.get("/api/v1/ivs", RAYQUAZA | {"stat3_hp": 250}).json()["errors"]
    assert errors == {"level3": ["Enter the level of these stats."]}


@pytest.mark.parametrize("path", ["/ivs/", "/ntvs/"])
def test_the_calculator_gets_the_stats_that_were_read(client, api, path):
    response = client.get(path)
    link = query_of(re.search(r'href="(/calc/\?[^"]*)"', response.content.decode())[1])
    stats = api("calc", link | {"b-species": "mew"})["a"]["stats"]
    assert stats == {key: int(form_values(response)[f"stat_{key}"]) for key in stats}


@given(SPECIES, six(0, 9), six(1, 10), LEVELS, st.booleans())
def test_the_ntv_finder_always_contains_the_true_ntv(species, rivs, ntvs, levels, known):
    def reading(level):
        stats = (final_stat(s, species.base_stats[s], rivs[s], ntvs[s], level) for s in Stat)
        return talents.TalentReading(species, level, Stats._make(stats), rivs if known else None)

    readings = [reading(level) for level in levels]
    assert all(ntvs[stat] in talents.find_ntvs(readings, stat) for stat in Stat)


def test_the_published_reloaded_stat_gives_its_ntv(api):
    query = {"species": "squirtle", "level": 52, "riv_def": 1, "stat_def": 80}
    assert api("ntvs", query)["ntvs"]["def"] == [8, 9]
    assert "Another IV would explain it" in api("ntvs", query | {"stat_def": 88})["problems"][0]


def after_one(rivs, event, aided):
    """Every equally likely spread after one event, straight from the rule."""
    step, end = (-1, 0) if event is GrowthEvent.RARE_CANDY else (1, 9)
    spreads = [rivs.with_stat(s, rivs[s] + step) for s in Stat if rivs[s] != end] or [rivs]
    if event is GrowthEvent.VITAMIN:
        spreads = [rivs]
    if aided is None or event is GrowthEvent.RARE_CANDY:
        return spreads
    return [each.with_stat(aided, min(9, each[aided] + 1)) for each in spreads]


NEAR_THE_ENDS = st.builds(Stats, *[st.sampled_from([0, 1, 5, 7, 8, 9])] * 6)


@given(
    NEAR_THE_ENDS, st.sampled_from(GrowthEvent), st.integers(1, 6), st.sampled_from([None, *Stat])
)
def test_the_iv_outlook_agrees_with_plain_enumeration(rivs, event, count, aided):
    chances = {rivs: 1.0}
    for _ in range(count):
        before, chances = chances, Counter()
        for spread, chance in before.items():
            for each in (options := after_one(spread, event, aided)):
                chances[each] += chance / len(options)
    for stat, found in zip(Stat, iv_chances(rivs, event, count, aided), strict=True):
        expected = [sum(c for s, c in chances.items() if s[stat] == iv) for iv in range(10)]
        assert found == pytest.approx(expected)


def test_a_power_item_and_a_vitamin_raise_their_own_iv(api):
    def hp(**query):
        return api("ntvs", {"species": "mew", "riv_hp": 3, "riv_atk": 0} | query)["iv_chances"][
            "hp"
        ]

    assert hp()[3:6] == [0.5, 0.5, 0]
    assert hp(power_item="hp")[3:6] == [0, 0.5, 0.5]
    assert hp(event="vitamin", count=10)[9] == 1


def test_hidden_powers_power_is_given_as_far_as_it_is_known(client):
    stats = {f"stat_{key}": 236 for key in ("atk", "def", "spa", "spd", "spe")} | {"species": "mew"}
    assert "Dark power 70" in text_of(client.get("/ivs/", stats | {"stat_hp": 341}))
    assert "power 69–70" in text_of(client.get("/ivs/", stats))


@pytest.mark.parametrize(
    ("path", "field", "default"), [("/ntvs/", "riv_hp", 9), ("/breed/", "a-iv_hp", 31)]
)
def test_an_iv_that_is_cleared_shows_what_it_counts_as(client, path, field, default):
    page = client.get(path).content.decode()
    assert re.search(f'placeholder="{default}"[^>]* name="{field}"', page)
    assert f"An empty IV counts as {default}." in page
