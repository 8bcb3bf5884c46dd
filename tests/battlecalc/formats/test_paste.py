import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from battlecalc.engine.damage.hidden_power import TYPES, hidden_power_power, hidden_power_type
from battlecalc.engine.pokemon import Pokemon
from battlecalc.fight.member import PartyMember
from battlecalc.formats.paste import Paste, read_paste, write_paste
from dex.models import Ability, Item, Species
from dex.records import NO_ABILITY, NO_ITEM, Gender
from dex.stats import STAT_KEYS, Stats
from tests.reference import cases, differences, needs_reference

CLEAN = """Tyranitar (M) @ Leftovers
Ability: Sand Stream
Level: 55
EVs: 4 HP / 252 Atk / 252 Spe
Jolly Nature
- Dragon Dance
- Rock Slide

Starmie
- Surf
"""


@pytest.fixture
def post(client):
    return lambda body: client.post("/api/v1/paste", body, content_type="text/plain")


@needs_reference
def test_every_reference_case_matches(post):
    for case in cases("pastes"):
        reply = post(case["text"]).json()
        for each in reply["sets"]:
            ivs = Stats._make(each[f"iv_{key}"] for key in STAT_KEYS)
            each["hidden_power_type"] = hidden_power_type(ivs)
        assert differences(case["expect"], reply | {"warns": bool(reply["warnings"])}) == [], case[
            "id"
        ]


@pytest.mark.parametrize(
    "body",
    [
        CLEAN.replace("\n", "\r\n").encode("utf-8-sig"),
        CLEAN.replace("\n", "\r").encode(),
        CLEAN.encode("utf-16"),
        CLEAN.replace(" ", "\xa0").encode("cp1252"),
        CLEAN.replace("\n", "  \n\n").encode(),
        CLEAN.replace("\n\n", "\n").encode(),
        CLEAN.upper().encode(),
        CLEAN.replace("- ", "\t• ").encode(),
        CLEAN.replace("- ", "").encode(),
        f"```\n{CLEAN}```".encode(),
        CLEAN.replace("4 HP / 252 Atk / 252 Spe", "HP 4, Attack 252, Speed 252").encode(),
        "Tyranitar (M) @ Restos\nHabilidad: Chorro Arena\nNivel: 55\n"
        "EVs: 4 PS / 252 Atq / 252 Vel\n"
        "Naturaleza Alegre\n- Danza Dragón\n- Avalancha\n\nStarmie\n- Surf".encode("cp1252"),
    ],
)
def test_a_paste_as_people_save_it_reads_like_a_clean_one(post, body):
    assert post(body).json() == post(CLEAN).json()


def test_what_cannot_be_used_names_its_line_and_the_rest_loads(post):
    reply = post(
        "Flygon @ Life Orb\nLevel: 101\nEVs: 300 Atk / 252 Spe / x\nTera Type: Fire\n"
        "- Earthquak\n- Fly\n\nGarchomp\n- Dig\n\nMew"
    ).json()
    assert [each["species"] for each in reply["sets"]] == ["flygon", "mew"]
    assert (
        reply["sets"][0].items()
        >= {"level": 100, "ev_atk": 0, "ev_spe": 252, "move1": "fly"}.items()
    )
    assert "move2" not in reply["sets"][0]
    lines = [warning.partition(":")[0] for warning in reply["warnings"]]
    assert lines == [f"Line {number}" for number in (1, 2, 3, 3, 4, 5, 8)]
    assert "Did you mean Earthquake?" in reply["warnings"][5]


@pytest.mark.parametrize(
    ("line", "stat"),
    [("EVs: 252 Spd", "ev_spd"), ("EVs: 252 Spd\nModest Nature (+SAtk, -Atk)", "ev_spe")],
)
def test_spd_is_speed_only_in_a_set_with_the_old_names(post, line, stat):
    assert post(f"Mew\n{line}").json()["sets"][0][stat] == 252


@pytest.mark.parametrize(
    ("line", "species"),
    [
        ("Unown-Question", "unown"),
        ("Nidoran (M)", "nidoran-m"),
        ("Deoxys-S", "deoxys-speed"),
        ("a@b (Mew)", "mew"),
        ("Mudkip Lv. 14 @ Oran Berry", "mudkip"),
    ],
)
def test_other_ways_to_name_a_species(post, line, species):
    assert post(line).json()["sets"][0]["species"] == species


@pytest.mark.parametrize("wanted", TYPES)
def test_a_typed_hidden_power_gets_that_type_at_full_power(catalog, wanted):
    (pasted,), warnings, _rest = read_paste(f"Mew\n- HP {wanted}", catalog)
    ivs = pasted.pokemon.ivs
    assert (hidden_power_type(ivs), hidden_power_power(ivs), warnings) == (wanted, 70, [])


@pytest.mark.parametrize(
    ("body", "cause"),
    [
        ("", "No set"),
        ("hello", "Line 1"),
        ("x" * (1024 * 1024 + 1), "1 MB"),
        ("a\n" * 90_000, "lines"),
    ],
    ids=["empty", "prose", "too-large", "too-many-lines"],
)
def test_a_paste_with_no_set_or_past_a_limit_is_refused(post, body, cause):
    response = post(body)
    assert response.status_code == 400
    assert cause in response.json()["errors"]["body"][0]


def test_export_then_import_loses_nothing(catalog):
    chance = random.Random(3)

    def pick(index, *more):
        return chance.choice([*index.values(), *more])

    def six(low, high):
        return Stats._make(chance.randint(low, high) for _ in range(6))

    nicknames = [
        "",
        "",
        "Big (Mo)",
        "- Surf",
        "Level: 5",
        "a @ b",
        "Gengar",
        "(F)",
        "=== x ===",
        "ピカ",
    ]
    sets = []
    for place, species in enumerate(catalog.species.values()):
        pokemon = Pokemon(
            species,
            chance.randint(1, 100),
            pick(catalog.natures),
            pick(catalog.abilities, NO_ABILITY),
            chance.choice([pick(catalog.items), NO_ITEM]),
            six(0, 31),
            six(0, 255),
            (pick(catalog.moves), catalog.moves["hidden-power"])[: place % 3],
            chance.choice([None, *Gender]),
            chance.randint(0, 255),
            nickname=chance.choice(nicknames),
            shiny=place % 7 == 0,
        )
        if place % 2:
            pokemon = replace(pokemon, typed_stats=six(0, 999), rivs=six(0, 9), ntvs=six(1, 10))
        sets.append(
            PartyMember(
                pokemon, *[("", ""), ("Rain (Kingdra)", "gen3ou"), ("A/B", "")][place // 6 % 3]
            )
        )
    assert read_paste(write_paste(sets), catalog) == Paste(sets, [])


SNORLAX = """Snorlax @ Leftovers
Ability: Thick Fat
EVs: 252 HP / 252 Atk / 4 SpD
Adamant Nature
Shiny: Yes
Level: 14
- Body Slam
- Hidden Power [Ice]
"""
MOVES = "- Body Slam\n- Hidden Power Ice"
PACKED = "Snorlax||leftovers|thickfat|bodyslam,hiddenpowerice|Adamant|252,252,,,4,|||S|14|"
NEWER = "Snorlax\n[Thick Fat] @ Leftovers\nEVs: 252 HP / 252+ Atk / - SpA / 4 SpD"


@pytest.mark.parametrize(
    "text",
    [
        f"{NEWER} (Adamant)\nShiny\nLevel: 14\n{MOVES}",
        f"{NEWER}\nShiny\nLv. 14\n{MOVES}",
        SNORLAX.replace("Level: 14", "Lv 14"),
        SNORLAX.replace("Level: 14", "Level 14\nBall: Poké Ball"),
        SNORLAX.replace("Level: 14\n", "").replace("Leftovers", "Leftovers Lv. 14"),
        "Lv. 14 " + SNORLAX.replace("Level: 14\n", ""),
        PACKED,
        PACKED.replace("thickfat", "1") + "]",
        PACKED.replace("hiddenpowerice", "HiddenPower") + ",pokeball,Ice",
    ],
)
def test_showdowns_other_forms_read_like_the_usual_one(catalog, text):
    assert read_paste(text, catalog) == read_paste(SNORLAX, catalog)


def test_a_packed_team_has_its_name_and_is_read_no_further_than_asked(catalog):
    text = "gen3ou]Rain|" + "]".join([PACKED, "Zap|Zapdos|||thunder|||F|,0,,,,|||70", PACKED])
    paste = read_paste(text, catalog, most=2)
    zap = paste.sets[1]
    assert (zap.team, zap.format, zap.pokemon.nickname) == ("Rain", "gen3ou", "Zap")
    assert (zap.pokemon.ivs.atk, zap.pokemon.friendship, paste.rest) == (0, 70, PACKED)


def test_frustration_has_no_friendship_unless_the_set_says_so(api, post, catalog):
    (snorlax,) = post("Snorlax\n- Frustration").json()["sets"]
    query = {"a-paste": snorlax["text"], "b-species": "mew"}
    assert api("calc", query)["a"]["moves"][0]["range"] == [119, 141]
    happy = read_paste("Snorlax\nHappiness: 255\n- Frustration", catalog).sets
    assert read_paste(write_paste(happy), catalog).sets[0].pokemon.friendship == 255


def test_overrides_and_a_members_state_survive_an_export(catalog):
    text = "Mew\n- Surf\n- Ember\nBase stats: 5 Atk\nTypes: Fire / Ice\nMove 2 override: 120 Dark\n"
    paste = read_paste(text + "Current HP: 7\nStatus: Burned\nLoaded from: box-x", catalog)
    (pasted,) = paste.sets
    mew = pasted.overridden()
    assert (mew.species.types, mew.species.base_stats[:2]) == (("fire", "ice"), (100, 5))
    assert [(move.power, move.type) for move in mew.moves] == [(95, "water"), (120, "dark")]
    assert (pasted.hp, pasted.status, pasted.origin) == (7, "burn", "box-x")
    assert read_paste(write_paste(paste.sets), catalog) == paste == Paste([pasted], [])


def test_names_with_an_at_sign_survive(post):
    Species.objects.filter(slug="mew").update(name="M@w")
    Item.objects.filter(slug="leftovers").update(name="Left @ Home")
    Ability.objects.filter(slug="static").update(name="St@tic")
    for first in ("M@w", "a@b (M@w) @ Left @ Home", "M@w @ Left @ Home"):
        text = f"{first}\nAbility: St@tic\nHardy Nature\n"
        reply = post(text).json()
        assert (reply["sets"][0]["text"], reply["warnings"]) == (text, [])


PIECES = [
    *CLEAN.split(),
    *"\n\n\n()[]@:/-=+| \x00",
    "|" * 11,
    "Hidden Power",
    "IVs:",
    "===",
    "9" * 30,
    "²",
]


@settings(max_examples=300)
@given(pieces=st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=30))
def test_whatever_is_read_can_be_written_and_read_again(catalog, pieces):
    sets = read_paste("Mew\n" + "".join(pieces), catalog).sets
    again = read_paste(write_paste(sets), catalog).sets
    assert [each.pokemon for each in again] == [each.pokemon for each in sets]
