from dataclasses import replace

import pytest

from battlecalc.engine.go import breakpoints
from battlecalc.engine.go.battle import Entry, fight, meet
from battlecalc.engine.go.damage import aim
from battlecalc.engine.go.league import survey
from battlecalc.engine.go.ranking import rank_spreads
from battlecalc.engine.go.search import MOST_MOVESETS, search_movesets
from battlecalc.engine.go.selection import Moveset, Slots
from battlecalc.engine.go.stats import League, raise_to
from tests.go import GO, entry


@pytest.mark.parametrize("slug", ["azumarill", "swampert_shadow", "medicham"])
def test_no_move_set_beats_the_best_one_found(slug):
    a, b = meet(entry(slug), entry("altaria"))
    search = search_movesets(a, b)
    pool = [*a.pokemon.species.charged_moves, None]
    ratings = [
        fight(a._replace(moves=Moveset(fast, first, second)), b).a_rating
        for fast in a.pokemon.species.fast_moves
        for first in pool
        for second in pool
        if first is not second
    ]
    assert search.exhaustive
    assert search.best.result.a_rating == max(ratings)
    assert search.gain == max(ratings) - fight(a, b).a_rating


def test_smeargles_million_move_sets_are_searched_in_part():
    search = search_movesets(*meet(entry("smeargle"), entry("azumarill")))
    assert not search.exhaustive
    assert len(search.trials) < MOST_MOVESETS < search.possible
    assert search.gain > 0


def test_a_survey_is_each_battle_as_it_would_be_fought_alone():
    opponents = [entry(species.slug).pokemon for species in GO.roster[::40]]
    result = survey(entry("azumarill"), opponents, opponent_shields=2)
    alone = [fight(*meet(entry("azumarill"), Entry(each, shields=2))) for each in opponents]
    ratings = sorted((battle.a_rating for battle in alone), reverse=True)
    assert [bout.result.a_rating for bout in result.matchups] == ratings
    assert result.outcomes["a"] == sum(battle.winner == "a" for battle in alone)
    for band, count in result.histogram:
        assert count == sum(rating in band for rating in ratings)
    assert 1000 in result.histogram[-1][0]


@pytest.mark.parametrize("slugs", [("swampert_shadow", "skarmory"), ("azumarill", "altaria")])
def test_a_break_point_is_the_least_stat_that_gives_its_damage(slugs):
    a, b = meet(*map(entry, slugs))
    ranking = rank_spreads(a.pokemon.species, League.GREAT)
    spreads = [ranking.at(rank) for rank in range(1, len(ranking) + 1)]

    def check(table, stat, merit, sign):
        assert table.damage * sign == merit(a.pokemon)
        assert len(table.points) >= 4
        for point in table.points:
            wanted = point.damage * sign
            enough = [each for each in spreads if merit(each) >= wanted]
            assert point.spreads == len(enough)
            assert (point.best and point.best[1]) == (enough[0] if enough else None)
            if point.stat:
                assert merit(replace(a.pokemon, **{stat: point.stat})) == wanted
                assert merit(replace(a.pokemon, **{stat: point.stat - 0.01})) == wanted - 1
            if point.level and point.level > 1:
                at, under = (
                    raise_to(a.pokemon.species, point.level - step, a.pokemon.ivs)
                    for step in (0, 0.5)
                )
                assert merit(at) >= wanted > merit(under)

    dealt = breakpoints.dealt(a, b, ranking, League.GREAT)
    check(dealt, "attack", lambda each: aim(each, b.pokemon).damage(a.moves.fast), 1)
    taken = breakpoints.taken(a, b, ranking, League.GREAT)
    check(taken, "defence", lambda each: -aim(b.pokemon, each).damage(b.moves.fast), -1)


def test_a_move_with_no_power_has_no_break_point():
    splash = Slots(fast=GO.moves["SPLASH"])
    a, b = meet(entry("magikarp", slots=splash), entry("magikarp", slots=splash))
    ranking = rank_spreads(a.pokemon.species, League.GREAT)
    for find in (breakpoints.dealt, breakpoints.taken):
        assert [point.damage for point in find(a, b, ranking, League.GREAT).points] == [1]
