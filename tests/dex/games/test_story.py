import pytest

from dex.games.story import PlayerChoices, neighbours, starters, story
from dex.pages.generic.search import search
from dex.presenters.trainer_labels import trainer_label
from dex.records import Gender


def slugs(trainers):
    return [each and each.slug for each in trainers]


def test_a_player_meets_one_team_of_the_rivals(catalog):
    mine = PlayerChoices(starter="mudkip", player="boy")
    assert slugs(story(catalog, "emerald", mine, bosses_only=True)[:3]) == [
        "emerald-may-route-103-mudkip",
        "emerald-roxanne-1",
        "emerald-may-rustboro-mudkip",
    ]
    assert starters(catalog, "emerald") == ["treecko", "torchic", "mudkip"]


def test_a_version_has_its_own_villains(catalog):
    names = {each.name for each in story(catalog, "ruby-sapphire", PlayerChoices(version="ruby"))}
    assert "Maxie" in names
    assert "Archie" not in names


def test_the_trainer_after_a_rival_is_not_another_team_of_that_fight(catalog):
    rival = catalog.trainers["emerald-may-route-103-treecko"]
    assert slugs(neighbours(catalog, rival)) == [None, "emerald-calvin-1"]
    assert neighbours(catalog, rival, bosses_only=True).next.slug == "emerald-roxanne-1"


def test_a_trainer_who_is_never_met_is_out_of_the_way(catalog):
    unused = catalog.trainers["emerald-may-placeholder"]
    assert unused not in story(catalog, "emerald")
    assert neighbours(catalog, unused) == (None, None)


@pytest.mark.parametrize(
    ("slug", "label"),
    [
        ("emerald-wally-vr-1", "Wally, Victory Road"),
        ("emerald-calvin-1", "Youngster Calvin, Route 102"),
        ("emerald-roxanne-2", "Roxanne, Rustboro City (rematch 1)"),
        ("emerald-may-route-110-mudkip", "May, Route 110 (you chose Mudkip)"),
    ],
)
def test_labels_are_a_players(catalog, slug, label):
    assert trainer_label(catalog.trainers[slug], catalog, "en") == label


@pytest.mark.parametrize("language", ["en", "es"])
def test_no_two_trainers_of_a_game_share_a_label(catalog, language):
    labels = {(t.game, trainer_label(t, catalog, language)) for t in catalog.trainers.values()}
    assert len(labels) == len(catalog.trainers)


def test_a_place_finds_its_trainers(catalog):
    assert "emerald-calvin-1" in slugs(search(catalog, "route 102", "en"))
    assert "emerald-roxanne-1" in slugs(search(catalog, "rustboro", "en"))


def test_a_trainer_has_its_flags_and_its_pokemon_their_genders(catalog):
    roxanne = catalog.trainers["emerald-roxanne-1"]
    assert roxanne.ai == ("check-bad-move", "try-to-faint", "check-viability")
    assert {member.gender for member in roxanne.members} == {Gender.FEMALE}
