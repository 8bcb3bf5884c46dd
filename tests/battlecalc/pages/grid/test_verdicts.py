"""The grid's verdicts are those of the battle engine."""

import html
import json
import random
import re

import pytest

from battlecalc.engine.analysis.simulate import next_choice
from battlecalc.engine.battle import turn
from battlecalc.engine.battle.players import Choice, Line
from battlecalc.engine.policies import careful
from battlecalc.fight.conversion import BattleOptions, setup_of
from battlecalc.fight.edits import facing_with
from battlecalc.pages.grid.form import GridForm
from tests.pages import live, patch_of, text_of


def one(species, level, *moves):
    return "\n".join([species, f"Level: {level}", *(f"- {move}" for move in moves)])


def cell_against(api, mine, trainer, foe, **more):
    reply = api("grid", {"a-team": mine, "b-trainer": trainer} | more)
    return reply["cells"][0][reply["b"]["species"].index(foe)]


def words_of(markup):
    return " ".join(html.unescape(re.sub("<[^>]*>", " ", markup)).split())


def verdicts_query(page):
    return json.loads(html.unescape(re.search(r'id="grid-verdicts"\s+hx-vals="(.*?)"', page)[1]))


def fetched(client, page, part=0):
    """The words of each verdict that the page goes on to ask for, by the id of its place."""
    reply = client.post("/grid/verdicts/", verdicts_query(page) | {"part": part})
    found = re.split(r'<span id="(verdict-[^"]+)"[^>]*>', reply.text)[1:]
    return dict(zip(found[::2], map(words_of, found[1::2]), strict=True))


def verdict_of(client, query):
    page = live(client, "/grid/", query | {"verdicts": 1}).text
    tone, markup = re.search(r'class="outcome (\w+)">(.*?)</a>', page, re.DOTALL).groups()
    return tone, words_of(markup)


@pytest.mark.parametrize(
    ("mine", "trainer", "foe", "faints"),
    [
        (one("Whiscash", 34, "Double-Edge"), "emerald-may-lilycove-torchic", "ludicolo", 0.6),
        (one("Steelix", 33, "Rock Slide"), "emerald-winona-1", "skarmory", 0.42),
        (one("Gyarados", 28, "Bite", "Tackle"), "emerald-flannery-1", "torkoal", 0.9),
        (one("Graveler", 28, "Rock Throw", "Self-Destruct"), "emerald-flannery-1", "slugma", 0),
    ],
)
def test_recoil_status_moves_and_the_foes_own_choices_count(api, mine, trainer, foe, faints):
    assert cell_against(api, mine, trainer, foe)["a_faint_chance"] == pytest.approx(faints, abs=0.2)


@pytest.mark.parametrize("tempting", ["Self-Destruct", "Explosion", "Focus Punch"])
def test_mine_is_not_made_to_repeat_a_move_that_no_player_would(client, api, tempting):
    mine = one("Graveler", 28, tempting, "Rock Throw")
    cell = cell_against(api, mine, "emerald-flannery-1", "numel")
    assert cell["a"]["move"] == "rock-throw"
    query = {"a-team": mine, "b-trainer": "emerald-flannery-1"}
    assert "Graveler Rock Throw vs." in text_of(live(client, "/calc/", query))


def test_one_that_can_do_no_damage_does_not_blow_itself_up(api):
    query = {
        "a-team": one("Golem", 60, "Explosion", "Harden"),
        "b-team": one("Gastly", 5, "Mean Look"),
    }
    assert api("grid", query)["cells"][0][0]["a_faint_chance"] == 0


def test_a_move_that_works_once_is_not_counted_in_hits(client):
    query = {"a-team": one("Combusken", 24, "Ember"), "b-trainer": "emerald-wattson-1"}
    assert re.search(
        r"Self-Destruct \d+[.\d]*–[.\d]+% ?, once", text_of(live(client, "/grid/", query))
    )


def test_entry_abilities_act_in_a_verdict_whatever_damage_is_shown(api):
    query = {"a-team": one("Tauros", 100, "Return"), "b-team": one("Arcanine", 96, "Flamethrower")}
    plain, entered = (api("grid", query | {"entry_abilities": on})["cells"][0][0] for on in (0, 1))
    assert plain["a"]["range"] > entered["a"]["range"]
    assert plain["a_faint_chance"] == entered["a_faint_chance"] > 0.5


def test_the_damage_comes_first_and_the_verdicts_fill_its_places(client):
    mine = "\n\n".join([one("Mudkip", 16, "Water Gun"), one("Taillow", 9, "Peck")])
    query = {"a-team": mine, "b-trainer": "emerald-roxanne-1"}
    page = live(client, "/grid/", query).text
    assert "Wins" not in page
    verdicts = fetched(client, page)
    assert list(verdicts) == re.findall(r'id="(verdict-[^"]+)"', page)
    at_once = words_of(live(client, "/grid/", query | {"verdicts": 1}).text)
    assert all(words in at_once for words in verdicts.values())
    other = live(client, "/grid/", query | {"weather": "rain"}).text
    assert not any(place in other for place in verdicts)


def test_a_page_of_a_whole_box_gets_the_verdicts_that_the_api_gives(client, catalog):
    species = list(catalog.species.values())[:300]
    box = "\n\n".join(one(each.name, 5 + each.number % 9, "Tackle") for each in species)
    query = {"a-team": box, "b-trainer": "emerald-roxanne-1", "a-page": 3}
    page = client.post("/grid/", query, headers={"HX-Request": "true"}).text
    cells = [cell for row in client.post("/api/v1/grid", query).json()["cells"] for cell in row]
    verdicts = [*fetched(client, page, 0).values(), *fetched(client, page, 1).values()]
    assert [words.startswith("Loses") for words in verdicts] == [
        cell["a_faint_chance"] >= 0.9 for cell in cells
    ]
    assert client.post("/grid/verdicts/", verdicts_query(page) | {"part": 2}).status_code == 400


def test_a_safe_cell_is_green_after_more_runs_and_never_reads_0(client, api):
    query = {"a-team": one("Swampert", 60, "Surf"), "b-team": one("Geodude", 10, "Tackle")}
    assert api("grid", query)["cells"][0][0]["runs"] == 200
    tone, words = verdict_of(client, query)
    assert (tone, words.startswith("Wins faints <2%")) == ("good", True)


def test_a_killing_critical_hit_shows_unless_the_foe_gets_no_turn(client):
    foe = one("Rattata", 30, "Hyper Fang", "Tail Whip")
    slow = verdict_of(client, {"a-team": one("Machop", 26, "Cross Chop"), "b-team": foe})
    assert (slow[0], "A critical hit can knock mine out" in slow[1]) == ("warn", True)
    quick = verdict_of(client, {"a-team": one("Alakazam", 40, "Psychic"), "b-team": foe})
    assert quick[0] == "good"


@pytest.mark.parametrize(
    "lingering", [{"a-status": "poison"}, {"a-status": "burn", "style": "shift"}, {"a-seeded": 1}]
)
def test_what_kills_at_the_end_of_the_winning_turn_counts(api, lingering):
    mine = one("Marshtomp", 25, "Water Gun") + "\n\n" + one("Zubat", 5, "Leech Life")
    cell = cell_against(api, mine, "emerald-roxanne-1", "geodude", **{"a-hp": 3} | lingering)
    assert (cell["a_win_chance"], cell["a_faint_chance"]) == (0, 1)


def test_a_move_that_hits_my_partner_is_never_green(client):
    mine = one("Swampert", 50, "Earthquake") + "\n\n" + one("Manectric", 30, "Spark")
    query = {"a-team": mine, "b-trainer": "emerald-gabby-and-ty-1"}
    tone, words = verdict_of(client, query)
    assert (tone, "Earthquake hits my partner too" in words) == ("warn", True)
    page = live(client, "/grid/", query | {"verdicts": 1})
    assert "My partner’s Earthquake hits it too" in text_of(page)


def test_a_move_with_no_pp_is_not_the_best(api):
    mine = one("Marshtomp", 18, "Water Gun", "Tackle")
    spent = {"a-slot": 1, "a-move1_pp": 0}
    cell = cell_against(api, mine, "emerald-roxanne-1", "geodude", **spent)
    assert cell["a"]["move"] == "tackle"


def test_the_grid_and_the_calculator_tell_of_a_level_on_the_way(client):
    query = {"a-team": one("Mudkip", 13, "Water Gun"), "b-trainer": "emerald-roxanne-1"}
    query["experience"] = 1
    assert "reaches level 14" in text_of(live(client, "/grid/", query))
    note = "Mudkip levels up if it beats Geodude first"
    assert note in text_of(live(client, "/calc/", query | {"b-slot": 3}))
    assert note not in text_of(live(client, "/calc/", query))


def test_beside_an_ally_the_calculator_shows_the_four_that_really_stand(client):
    mine = one("Swampert", 42, "Surf") + "\n\n" + one("Swellow", 40, "Peck")
    page = live(client, "/calc/", {"a-team": mine, "b-pick": "emerald-maxie-mossdeep"}).text
    card = words_of(re.search(r'class="card doubles".*?</table>', page, re.DOTALL)[0])
    shown = [name for name in ("Metang", "Camerupt", "Swellow", "Crobat") if name in card]
    assert shown == ["Metang", "Camerupt"]


@pytest.mark.parametrize(("hp", "shown"), [(1, "1"), (0, "0")])
def test_the_last_hp_is_a_number(client, hp, shown):
    query = {"a-team": one("Swampert", 50, "Surf"), "b-trainer": "emerald-winona-1", "a-hp": hp}
    patch = patch_of(live(client, "/calc/", query))
    assert str(patch["a-hp_percent"]["placeholder"]) == shown


def test_rules_without_battles_keep_their_sums(client, api):
    query = {"a-team": one("Mew", 50, "Psychic"), "b-team": one("Machop", 20, "Low Kick")}
    query["rules"] = "reloaded"
    cell = api("grid", query)["cells"][0][0]
    assert (cell["runs"], cell["a_win_chance"]) == (None, 1)
    assert "Wins" in text_of(live(client, "/grid/", query))


def engines_odds(fight, row, column, move, runs):
    """The shares of wins and faints, from whole battles with seeds of their own."""
    fight = facing_with(facing_with(fight, "a", row), "b", column)
    slot = [each.slug for each in fight.a.active.pokemon.moves].index(move)
    setup = setup_of(fight, BattleOptions(own_player=Line(((Choice("move", slot),),))))
    wins = faints = 0
    for seed in range(runs):
        battle = setup.battle(seed, logged=False)
        mine, foe = battle.battlers
        turn.begin(battle)
        while battle.waiting and all(m in battle.battlers and m.hp for m in (mine, foe)):
            turn.choose(battle, battle.waiting[0], next_choice(battle, careful.choose))
        faints += not mine.hp
        wins += bool(mine.hp and not foe.hp)
    return wins / runs, faints / runs


@pytest.mark.parametrize(
    "seed", [1, *(pytest.param(n, marks=pytest.mark.slow) for n in range(2, 9))]
)
def test_random_teams_against_bosses_agree_with_whole_battles(api, catalog, seed):
    chance = random.Random(seed)
    trainers = [
        t for t in catalog.trainers.values() if len(t.members) > 3 and t.bag and not t.double
    ]
    boss = chance.choice(trainers)
    level = max(member.level for member in boss.members)
    team = [
        one(species.name, min(100, level + chance.randint(-2, 12)))
        for species in chance.sample(list(catalog.species.values()), 2 if seed == 1 else 6)
    ]
    attacks = [move.name for move in catalog.moves.values() if move.power > 40]
    team = [each + "".join(f"\n- {m}" for m in chance.sample(attacks, 3)) for each in team]
    query = {"a-team": "\n\n".join(team), "b-trainer": boss.slug}
    fight, far_off = GridForm(query, catalog).fight, 0
    for row, cells in enumerate(api("grid", query)["cells"]):
        for column, cell in enumerate(cells):
            if cell["a"]:
                wins, faints = engines_odds(fight, row, column, cell["a"]["move"], 150)
                assert cell["a_faint_chance"] >= 0.01 or faints < 0.05
                errors = cell["a_faint_chance"] - faints, cell["a_win_chance"] - wins
                far_off += max(map(abs, errors)) > 0.2
    assert far_off <= 1
