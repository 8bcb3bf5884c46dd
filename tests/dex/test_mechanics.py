from dataclasses import replace

import pytest

from battlecalc.engine.damage.special import SET_DAMAGES
from dex.catalog.shipped import shipped_catalog
from dex.mechanics import abilities, attacks, items, status_moves
from dex.mechanics.species import effect_for, stages_of
from dex.shipped.effects import Power, effects

CATALOG = shipped_catalog()


def test_every_row_of_the_attacks_is_a_described_attack():
    described = {key for key, effect in effects("moves").items() if effect.power is not Power.NONE}
    assert set(attacks.ATTACKS) - described == {"confusion-self-hit"}


@pytest.mark.parametrize(
    ("kind", "table"),
    [
        ("moves", status_moves.USER_RAISES),
        ("moves", status_moves.TARGET_DROPS),
        ("moves", status_moves.INFLICTED_STATUSES),
        ("moves", status_moves.WEATHER_MOVES),
        ("moves", status_moves.ENDS_A_WILD_BATTLE),
        ("moves", status_moves.CALLS_A_RANDOM_MOVE),
        ("abilities", abilities.TYPE_BLOCKERS),
        ("abilities", abilities.STATUS_PROOF_ABILITIES),
        ("abilities", abilities.GUARDED_STAGES),
        ("abilities", abilities.CONTACT_STATUSES),
        ("held-items", items.FLAVOURS),
        ("held-items", items.STAT_BERRIES),
        ("held-items", items.CURED_STATUSES),
    ],
)
def test_a_table_names_only_described_effects(kind, table):
    assert set(table) <= set(effects(kind))


def test_each_set_damage_has_its_sum():
    assert set(SET_DAMAGES) == attacks.SET_DAMAGE


def test_what_is_limited_to_a_species_works_for_its_forms():
    club = replace(CATALOG.items["thick-club"], holders=frozenset({"deoxys"}))
    assert effect_for(club, CATALOG.species["deoxys-attack"]) == "thick-club"
    assert effect_for(club, CATALOG.species["marowak"]) == ""


def test_stages_go_back_to_the_baby():
    assert stages_of("raichu", CATALOG) == ["raichu", "pikachu", "pichu"]
