"""Facts that the source tables have wrong, as pret's decompilations have them."""

import pytest

from dex.games.encounter_slots import slots_of
from dex.games.numbering import numbering


def met(catalog, **wanted):
    return [
        each
        for each in catalog.encounters
        if all(getattr(each, name) == value for name, value in wanted.items())
    ]


def test_altering_cave_has_only_zubat(catalog):
    (zubat,) = met(catalog, version="firered", location="kanto-altering-cave")
    assert (zubat.species, zubat.area, len(slots_of(zubat))) == ("zubat", "", 6)
    assert not met(catalog, version="firered", species="mareep")


def test_wild_wynaut_is_only_on_mirage_island(catalog):
    found = met(catalog, species="wynaut", method="walk")
    assert {(each.location, each.area) for each in found} == {("mirage-island", "rare-days")}
    assert all(map(slots_of, found))


def test_a_version_has_only_its_own_places(catalog):
    assert {each.version for each in met(catalog, location="team-magma-hideout")} == {"ruby"}
    floors = {each.area for each in met(catalog, version="emerald", location="cave-of-origin")}
    assert floors == {"entrance", "1f"}
    assert met(catalog, version="ruby", location="cave-of-origin", area="b3f")


def test_gifts_and_fixed_encounters_are_where_the_scripts_have_them(catalog):
    def places(**wanted):
        return {each.location for each in met(catalog, **wanted)}

    assert places(species="lapras", method="gift") == {"silph-co"}
    assert places(species="magikarp", method="gift") == {"kanto-route-4"}
    assert "new-mauville" not in places(species="electrode", method="static")
    assert {each.version: each.species for each in met(catalog, location="birth-island")} == {
        "emerald": "deoxys-speed",
        "firered": "deoxys-attack",
        "leafgreen": "deoxys-defense",
    }


def test_every_map_section_that_a_player_can_walk_in_has_a_place(catalog):
    places = numbering(catalog, "emerald").places
    # Ruby's hideout goes by the game of origin. Then the truck, unused isles and the link rooms.
    assert set(range(213)) - places.keys() == {66, 84, 155, 156, 157, 158, 171, 172, 173, 184, 196}
    assert (places[134].name, places[9].name) == ("Silph Co.", "Mauville City")


@pytest.mark.parametrize(
    ("item", "game", "costs"),
    [
        ("tm24", "firered-leafgreen", {(4000, "coins")}),
        ("tm32", "ruby-sapphire", {(1500, "coins")}),
        ("leftovers", "emerald", {(48, "battle-points")}),
        ("white-flute", "emerald", {(1000, "ash")}),
        ("protein", "emerald", {(None, ""), (1, "battle-points"), (1000, "powder")}),
        ("pp-up", "emerald", {(3000, "powder")}),
    ],
)
def test_a_shop_that_takes_no_money_says_what_it_takes(catalog, item, game, costs):
    sold = [each for each in catalog.item_places if (each.item, each.game) == (item, game)]
    assert {(each.cost, each.currency) for each in sold if each.how == "shop"} == costs
