from typing import get_args

import pytest

from battlecalc.engine.analysis.simulate import simulate
from battlecalc.engine.battle.events import Kind
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.wild import wild_pokemon
from battlecalc.engine.rules import LIMBO
from battlecalc.presenters.narration import BY_SUBJECT, SENTENCES
from battlecalc.presenters.timeline import Timeline
from benchmarks.battle_teams import random_setup
from dex.translation import use_language
from tests.battles import assert_chance


def test_every_kind_of_event_has_a_sentence():
    assert {*SENTENCES, *(kind for kind, _about in BY_SUBJECT)} == set(get_args(Kind))


@pytest.mark.parametrize("language", ["en", "es"])
def test_random_battles_are_told_and_their_hp_adds_up(catalog, language):
    for seed in range(40):
        setup = random_setup(catalog, seed)
        with use_language(language):
            timeline = Timeline(simulate(setup, seed))
        start = tuple(sum(each.start.hp for each in team.entrants) for team in setup.teams)
        assert timeline.entries[0].totals == start
        assert sum(len(row.entries) for row in timeline.rows()) == len(timeline.entries)
        assert all(entry.text.endswith(".") for entry in timeline.entries)


def wild(catalog, species, level, seed):
    generator = Generator.from_seed(seed)
    return wild_pokemon(catalog.species[species], level, catalog, LIMBO.mechanics, generator)


def test_a_wild_pokemon_knows_its_last_four_level_moves(catalog):
    moves = [move.slug for move in wild(catalog, "pidgey", 19, 0).moves]
    assert moves == ["sand-attack", "gust", "quick-attack", "whirlwind"]


def test_a_wild_pokemon_is_shiny_one_time_in_350_in_limbo(catalog):
    assert_chance(1 / 350, lambda seed: wild(catalog, "unown", 5, seed).shiny, 7000)
