"""A save state's battle, from the file to each page and route that starts from it."""

import json
import random
import re

import msgspec
import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from battlecalc.engine.analysis.simulate import play_until
from battlecalc.engine.battle import choices
from battlecalc.engine.battle.generator import Generator
from battlecalc.engine.battle.member import Volatile
from battlecalc.engine.battle.players import Choice
from battlecalc.engine.battle.state import Moment
from battlecalc.fight.conversion import battle_under_way
from battlecalc.fight.mid_battle import Conditions, RememberedMoves
from battlecalc.formats import packing
from battlecalc.pages.fight_form.joining import AnyFightForm
from dex.catalog.shipped import shipped_catalog
from dex.web.query import parse_query
from tests.packs import kept, make_pack
from tests.pages import changed_on, link_of, links_in, text_of
from tests.saves import TRAINER_ID, number_of
from tests.states import FOES, HEAP, MINE, ability, gym, move, pokemon, wild

DOUBLE = (0, 0, 1, 1)


@pytest.fixture
def reply_to(client):
    def post(state):
        reply = client.post("/api/v1/save", state.bare(), "application/octet-stream").json()
        assert "errors" not in reply, reply
        return reply

    return post


@pytest.fixture
def query_for(reply_to):
    return lambda state: parse_query(reply_to(state)["battle"]["query"])


def battle_of(query):
    form = AnyFightForm(query, shipped_catalog())
    assert form.is_valid(), form.errors
    return battle_under_way(form.fight)


@pytest.fixture
def battle_in(query_for):
    return lambda state: battle_of(query_for(state))


def names(battle, position=0):
    return [each.name for each in choices.legal(battle, position)]


def test_the_links_conditions_are_the_engines():
    own = {*Conditions.__struct_fields__, *RememberedMoves.__struct_fields__}
    assert own <= set(Volatile.__struct_fields__)


@pytest.mark.parametrize("version", ["emerald", "firered", "ruby"])
def test_the_battle_has_the_games_counters(battle_in, version):
    state = gym(version, out=(0, 1), items=("potion",), turns=7).words("weather", 0x01)
    state.put("delayed", 4, 0x28).put("sides", 2).put("sides", 3, 2 if version == "ruby" else 4)
    # Future Sight is on its way to me, and my Wish to me too.
    state.put("delayed", b"\2\0\0\0\1\0\0\0\x64").put("delayed", 1, 0x20)
    state.words("delayed", move("future-sight"), offset=0x18)
    state.conditions(0, 0x80000000, 0x420).counter(0, 0xF, 0x31).counter(0, 9, 2)
    state.counter(0, 4, move("tackle"), "H").counter(0, 0xB, 0x43).counter(0, 8, 2)
    state.words("resulting", move("protect")).words("last", move("protect"), 0xFFFF)
    state.counter(1, 0x13, 0x21).words("choice_lock", 0, move("tackle"))
    state.battler(1, 0x20, "BBB", ability("levitate"), 10, 10)
    battle = battle_in(state)
    mine, foe = (each.volatile for each in battle.battlers)
    assert (battle.turn, battle.weather, battle.weather_turns) == (7, "rain", 4)
    assert (battle.sides[0].reflect, battle.sides[0].mist) == (2, 3)
    hit = battle.positions[0].delayed_hit
    assert (hit.turns, hit.rolls[0], hit.rolls[-1], battle.positions[0].wish) == (2, 85, 100, 1)
    assert (mine.perish, mine.stockpile, mine.guards_in_a_row, mine.rooted) == (2, 2, 2, True)
    assert names(battle) == ["move:1", "move:2"]  # Disable, Torment and Ingrain
    assert (foe.taunt, foe.choice_lock.slug, foe.turns_out) == ((1,), "tackle", 2)
    assert (battle.battlers[1].types, battle.battlers[1].ability.slug) == (("fire",), "levitate")
    assert battle.sides[1].bag == {"potion": 1}


def test_the_ai_remembers_what_it_has_seen(battle_in):
    emerald = gym().words("memory", move("protect")).words("last", move("tackle"))
    noted = battle_in(emerald.put("memory", ability("damp"), 0x40)).battlers[0].volatile
    assert [each.slug for each in noted.noted_moves] == ["protect", "tackle"]
    assert noted.shown_ability == "damp"
    side = battle_in(gym("firered").put("memory", bytes([ability("damp"), 0, 43]), 0x20)).sides[0]
    assert (side.shown_ability, side.shown_item) == ("damp", "leftovers")


def test_a_rollout_goes_on_from_its_hit(battle_in):
    state = gym().conditions(1, 0x1000).words("locked", 0, move("rollout")).counter(1, 0x11, 0x52)
    battle = battle_in(state)
    assert (battle.battlers[1].volatile.rollout, names(battle, 1)) == (3, ["continue"])


def test_a_randomised_foe_has_the_stats_in_the_games_memory(query_for):
    query = query_for(gym(foes=[pokemon("mew", 12, "pound", stats=(70, 5, 66, 7, 88, 9))]))
    assert tuple(battle_of(query).battlers[1].stats) == (70, 5, 66, 7, 88, 9)
    assert (query["b-trainer"], query["hack"]) == ("emerald-roxanne-1", "unchecked")


def test_the_query_of_a_state_that_is_read_with_a_pack_has_that_pack(client):
    pack = kept(make_pack())
    reply = client.post(f"/api/v1/save?pack={pack}", gym().bare(), "application/octet-stream")
    assert parse_query(reply.json()["battle"]["query"])["pack"] == pack


def test_a_transformed_one_has_its_own_moves_again_when_it_leaves(battle_in):
    state = gym().conditions(0, 0x200000).battler(0, 0, "H", number_of("species", "geodude"))
    mine = battle_in(state.battler(0, 0xC, "4H", move("explosion"), 0, 0, 0)).battlers[0]
    assert (mine.pokemon.species.slug, mine.slots[0].move.slug) == ("geodude", "explosion")
    mine.revert()
    assert (mine.pokemon.species.slug, len(mine.slots)) == ("marshtomp", 4)


def test_an_egg_has_no_place_in_the_fight(battle_in):
    battle = battle_in(gym(party=[pokemon("wynaut", 5, "splash", egg=1), *MINE], out=(2, 0)))
    assert (len(battle.sides[0].team), battle.battlers[0].own.species.slug) == (3, "taillow")


def hidden(number):
    """Two states that a player cannot tell apart."""
    state = gym(out=DOUBLE, items=("potion", "x-attack", "potion")[number:])
    state.words("items", *[number_of("items", each) for each in ("potion", "x-attack", "potion")])
    state.put("items", 3, 8).put("generator", 17 * number).words("last", move("tackle"))
    state.battler(1, 0x4C, "I", 1 + 3 * number).conditions(0, 2 + number)
    state.put("party", 1 + number, 280).counter(2, 6, move("peck"), "H")
    state.counter(2, 0xE, (0x31, 0x64)[number]).put("chosen_slots", number, 1)
    state.conditions(3, 0x1000).words("locked", move("solar-beam"), offset=6)
    state.put("aims", bytes([0, 2 * number, 0, 2 * number]))
    if number:
        potion = number_of("items", "potion")
        return state.put("actions", 1, 1).put("chosen_item", potion).words("items", 0)
    return state.put("actions", 0, 1).words("memory", move("tackle"))


def test_what_a_player_cannot_know_changes_neither_the_reply_nor_the_advice(
    reply_to, api, little_work
):
    one, other = (reply_to(hidden(number)) for number in (0, 1))
    assert one == other
    queries = (parse_query(each["battle"]["query"]) | {"runs": "8"} for each in (one, other))
    first, second = (api("advise", query) for query in queries)
    assert first["best"]
    assert first == second


def test_a_sleeper_may_wake_at_once_unless_it_has_only_just_fallen_asleep(battle_in):
    state = gym().battler(1, 0x4C, "I", 4)
    assert set(battle_in(state.words("last", 0, 0xFFFF)).battlers[1].sleep_counter) == {
        *range(1, 6)
    }
    assert battle_in(state.words("last", 0, move("tackle"))).battlers[1].sleep_counter == (
        2,
        3,
        4,
        5,
    )
    assert battle_in(state.words("last", 0, move("rest"))).battlers[1].sleep_counter == (3,)


@pytest.mark.parametrize(("action_number", "weather_after"), [(1, 2), (2, 3)])
def test_a_replacement_is_followed_by_as_much_of_the_turn_as_was_left(
    battle_in, action_number, weather_after
):
    state = gym().faint(0).menu(0x16, 1).words("weather", 1).put("delayed", 3, 0x28)
    battle = battle_in(state.put("action_number", action_number))
    assert names(battle) == ["switch:2", "switch:3"]
    play_until(battle, 3)
    assert (battle.turn, battle.is_choosing, battle.weather_turns) == (3, True, weather_after)


def test_a_foe_that_has_yet_to_move_may_make_any_move(query_for, api, client):
    weak = pokemon("taillow", 15, "peck", 2, hp=1)
    state = gym(party=[MINE[0], weak, MINE[2]], out=DOUBLE).faint(0).menu(0x16, 1)
    query = query_for(state.put("turn_order", b"\1\0\2\3").put("actions", 0, 2).put("aims", 1, 2))
    battle = battle_of(query)
    assert (battle.moment, battle.positions[3].choice) == (Moment.ACTING, None)
    assert battle.positions[2].choice == Choice("move", 0, target="a")
    reply = api("advise", query | {"runs": "0"})
    assert 0.1 < reply["choices"][0]["lose_now"] < 0.5
    assert "yet to move" in reply["uncounted"][0]
    recorded = text_of(client.get("/plan/", query | {"steps": "switch:3,luck:1"}))
    assert "Your move" in recorded
    assert "yet to move" not in recorded


def test_the_second_positions_menu_keeps_what_the_first_has_chosen(query_for, api, little_work):
    state = gym(out=DOUBLE).menu(0x12, position=2).put("actions", 0).put("aims", 3)
    query = query_for(state.put("chosen_slots", 1))
    assert battle_of(query).positions[0].choice == Choice("move", 1, target="b")
    assert api("advise", query | {"runs": "0"})["position"] == 2
    assert battle_of(query_for(state.put("actions", 1))).waiting == [1, 2, 3]


@pytest.mark.parametrize("position", [0, 2])
def test_the_first_advice_is_no_sure_loss_while_few_choices_have_been_tried(
    client, query_for, position
):
    sets = [
        ("breloom", 38, "headbutt mach-punch counter sky-uppercut"),
        ("manectric", 38, "spark odor-sleuth roar quick-attack"),
        ("swampert", 42, "take-down muddy-water mud-shot foresight"),
        ("sharpedo", 42, "crunch slash screech taunt"),
        ("gyarados", 42, "dragon-rage leer twister hydro-pump"),
        ("absol", 42, "slash swords-dance double-team future-sight"),
        ("claydol", 41, "earthquake ancient-power psychic light-screen"),
        ("xatu", 41, "psychic sunny-day confuse-ray calm-mind"),
        ("lunatone", 42, "light-screen psychic hypnosis calm-mind"),
        ("solrock", 42, "sunny-day solar-beam psychic flamethrower"),
    ]
    team = [pokemon(*each, number) for number, each in enumerate(sets)]
    state = gym(party=team[:6], foes=team[6:], trainer="emerald-tate-and-liza-1", out=DOUBLE)
    state.put("actions", 2).put(HEAP + 0x5C, 5)  # The first has chosen to make way for Absol.
    page = client.get("/plan/", query_for(state.menu(0x12, position=position)))
    assert re.search(r'class="headline">([^<]*)', page.text)[1].startswith("Switch to")


def test_each_of_two_trainers_sends_in_only_their_own(battle_in):
    foes = [FOES[0], bytes(100), bytes(100), FOES[1], FOES[2]]
    state = gym(foes=foes, out=(0, 0, 1, 3), kind=0x8000).faint(1).put("absent", 2)
    battle = battle_in(state.put("foes", bytes(2), 86).words("trainer", 2, offset=2))
    assert (battle.positions[1].empty, battle.waiting) == (True, [0, 2, 3])
    assert [each.place for each in battle.bench(3)] == [2]


def test_an_ally_plays_its_own_position(battle_in):
    party = [MINE[0], MINE[1], bytes(100), MINE[2]]
    battle = battle_in(gym(party=party, out=(0, 0, 3, 1), kind=0x400000))
    assert (len(battle.sides[0].own_team), bool(battle.computer_at(2))) == (2, True)


def test_every_page_agrees_on_the_position_and_an_edit_counts(client, api, query_for, little_work):
    state = gym().battler(0, 0x28, "H", 21).battler(0, 0x4C, "I", 0x10).battler(1, 0x1A, "B", 8)
    query = query_for(state.conditions(0, 2))
    assert (query["a-hp"], query["a-status"], query["b-stage_def"]) == ("21", "burn", "2")
    planner = text_of(client.get("/plan/", query))
    assert all(each in planner for each in ("21", "Burn", "Confused", "Defense +2"))
    assert "Earlier turns are unknown" not in planner
    for path in ("/calc/", "/grid/"):
        assert "Only the planner counts all of it" in text_of(client.get(path, query))
    assert api("plan", query)["plan"]
    mine = battle_of(query | {"a-hp": "5", "a-stage_atk": "1"}).battlers[0]
    assert (mine.hp, mine.volatile.stages[0], bool(mine.volatile.confusion)) == (5, 1, True)
    other = battle_of(query | {"a-do": "out2"}).battlers[0]
    assert (other.place, other.volatile.confusion) == (1, ())


def test_a_turn_is_recorded_by_hand_from_a_state(client, query_for, little_work):
    query = query_for(gym(turns=5).battler(1, 0x28, "H", 1))
    assert 'id="first-advice"' in client.get("/plan/", query).text
    shown = text_of(client.get("/plan/", query | {"steps": "move:1,move:2,luck:0"}))
    assert "Turn 6" in shown
    assert "Who came in?" in shown


@pytest.mark.parametrize("trainer", [None, "emerald-roxanne-1"])
def test_a_victory_by_hand_leads_out_of_the_state(client, query_for, little_work, trainer):
    query = query_for(gym(foes=FOES[:1], trainer=trainer).battler(1, 0x28, "H", 1))
    page = client.get("/plan/", query | {"steps": "move:1,move:2,luck:0"})
    assert "Victory" in text_of(page)
    onward = [each for each in links_in(page) if "b-trainer=emerald" in each]
    assert all("mid_battle" not in each or trainer in each for each in onward)


def test_the_grid_judges_the_two_that_are_out_from_where_they_stand(api, query_for):
    state = gym().conditions(0, more=0x20).battler(0, 0x24, "4B", 0, 0, 9, 0)
    doomed, safe = (api("grid", query_for(each))["cells"][0][0] for each in (state, gym()))
    assert doomed["a_faint_chance"] == 1 > safe["a_faint_chance"]


@pytest.mark.parametrize("change", [{"b-trainer": "emerald-brawly-1"}, {"under_way": ""}])
def test_the_planner_leaves_the_state_for_another_fight(client, query_for, little_work, change):
    linked = link_of(changed_on(client, "/plan/", query_for(gym()), change))
    assert "mid_battle" not in linked
    assert "under_way" not in linked


def test_a_state_of_other_teams_is_left_out_with_a_warning(api, query_for):
    query = query_for(gym().conditions(0, 2)) | {"a-species": "mew"}
    assert "other teams" in str(api("foresee", query)["warnings"])


def test_a_wild_battle_shows_the_best_ball_and_the_chance_to_flee(client, query_for, little_work):
    shown = text_of(client.get("/plan/", query_for(wild())))
    assert "Best ball: Great Ball ×2" in shown.replace(" :", ":")
    assert "Chance to flee: 100%" in shown.replace(" :", ":")
    assert "no ball in the bag" in text_of(client.get("/plan/", query_for(wild(bag=()))))


@pytest.mark.parametrize(
    ("version", "kind", "ball", "flee", "is_helpless"),
    [
        ("firered", 0x2000, "Best ball", "[1-9].*", False),  # A legendary Pokémon.
        ("firered", 0x8000, "dodges every ball", "100", True),
        ("firered", 0xA000, "dodges every ball", "[1-9].*", False),  # Marowak.
        ("emerald", 0x10, "Best ball", "0", False),  # The professor's rescue.
    ],
)
def test_the_storys_wild_battles_have_their_own_odds(
    client, query_for, little_work, version, kind, ball, flee, is_helpless
):
    state = gym(version, foes=[pokemon("gastly", 30, "lick")], trainer=None, kind=kind)
    query = query_for(state)
    shown = text_of(client.get("/plan/", query)).replace(" :", ":")
    chance = re.search(r"Chance to flee: ([\d.]+)%", shown)[1]
    assert re.fullmatch(flee, chance)
    assert (chance == "100") == ("Silph Scope" in shown) == is_helpless
    assert ball in shown
    assert ("bag" in query) == (ball == "Best ball")


def test_a_battle_is_opened_by_its_runs_rules(client):
    def opened(run, last=""):
        asked = {"battle": battle, "run": run, "ids": {f"25-{TRAINER_ID}": "abc"}, "last": last}
        reply = client.post("/run/battle/", asked, "application/json").json()
        return parse_query(reply["fight"]), parse_query(reply["planner"])

    battle = client.post("/run/read/", gym().bare(), "application/octet-stream").json()["battle"]
    dead = {"key": f"49-{TRAINER_ID}", "text": "Taillow", "dead": True}
    rules = {"style": "set", "cap_level": 15, "items_in_battle": True}
    fight, own = opened({"pokemon": [dead], "rules": rules})
    assert (fight["a-fainted"], fight["style"], fight["cap"]) == ("2", "set", "15")
    assert (fight["a-from"], own) == ("box-abc", {"bag": "potion:2", "items": "1"})
    assert opened({}, battle["fight"] + "&a-plan=p1_f1.2")[1] == {"a-plan": "p1_f1.2"}
    assert opened({}, "a-species=mew&a-plan=p1_f1.2")[1] == {}


@pytest.mark.parametrize("text", ["m1.AAAA", "m2." + packing.pack(b"{}"), "m1." + "A" * 4000])
def test_a_damaged_link_is_said_to_be(client, query_for, little_work, text):
    query = query_for(gym()) | {"mid_battle": text}
    assert "damaged" in client.get("/api/v1/foresee", query).json()["errors"]["mid_battle"][0]
    page = client.get("/plan/", query)
    assert (page.status_code, "link is damaged" in text_of(page)) == (200, True)


def any_value(chance, kind):
    """Of a type as `msgspec.inspect` describes it."""
    match type(kind).__name__:
        case "StructType":
            wanted = [each for each in kind.fields if each.required or chance.random() < 0.4]
            return {each.name: any_value(chance, each.type) for each in wanted}
        case "UnionType":
            return any_value(chance, kind.types[0])
        case "VarTupleType":
            count = chance.randint(kind.min_length or 0, kind.max_length)
            return [any_value(chance, kind.item_type) for _ in range(count)]
        case "TupleType":
            return [any_value(chance, each) for each in kind.item_types]
        case "IntType":
            return chance.randint(-1 if kind.ge is None else kind.ge, kind.le or (kind.lt or 8) - 1)
        case "EnumType" | "LiteralType":
            return chance.choice(list(getattr(kind, "cls", None) or kind.values))
        case "BoolType":
            return chance.random() < 0.5
    others = ["potion", "ditto", "trace", "ghost", "bide", "fly", "rollout", "uproar", "?"]
    return chance.choice([*others, chance.choice(list(shipped_catalog().moves))])


def test_no_link_gives_a_battle_that_cannot_be_played(client, query_for, little_work):
    chance = random.Random(25)
    queries = [query_for(gym(out=out)) for out in ((0, 0), DOUBLE)]
    for number in range(120):
        query = dict(chance.choice(queries))
        own = AnyFightForm(query, shipped_catalog()).fight.mid_battle
        kind = msgspec.inspect.type_info(type(own))
        battler = next(each for each in kind.fields if each.name == "battlers").type.item_type
        value = any_value(chance, kind) | {"line_ups": own.line_ups}
        value["battlers"] = [any_value(chance, battler) | {"place": b.place} for b in own.battlers]
        for side in value.get("sides", ()):
            side["second_team_from"] = int(own.doubles and chance.random() < 0.3)
        query["mid_battle"] = "m1." + packing.pack(json.dumps(value).encode())
        query |= {f"{side}-fainted": chance.choice(["", "", "1", "2", "1,2"]) for side in "ab"}
        path = ("/plan/", "/api/v1/advise", "/api/v1/foresee", "/calc/", "/grid/")[number % 5]
        assert number > 30 or client.post(path, query).status_code in (200, 400)
        battle = battle_of(query).clone(Generator.from_seed(number))
        play_until(battle, battle.turn + 4)
        assert battle.outcome or battle.waiting


@pytest.mark.parametrize("path", ["/api/v1/save", "/run/read/"])
def test_the_server_keeps_nothing_of_a_state(client, settings, path):
    files = set(settings.DATA_DIR.rglob("*"))
    with CaptureQueriesContext(connection) as queries:
        reply = client.post(path, gym().png(), "application/octet-stream")
    assert (reply.status_code, bool(reply.cookies)) == (200, False)
    assert all(each["sql"].startswith("SELECT") for each in queries)
    assert set(settings.DATA_DIR.rglob("*")) == files
