"""Random links to the pages of a fight, in every spelling that a release has accepted.

`python -m tests.released.links` records what this checkout makes of them. Run it on a release.
"""

import gzip
import json
import random
from pathlib import Path

from tests.pages import query_of

RECORD = Path(__file__).with_name("replies.json.gz")
_TRAINERS = (
    *("emerald-sidney", "emerald-winona-1", "emerald-tate-and-liza-1", "emerald-roxanne-1"),
    *("emerald-norman-1", "emerald-wattson-1", "emerald-flannery-1"),
)
_STATE = {
    **dict.fromkeys(("reflect", "light_screen", "seeded", "intimidate", "focus_energy"), ("1",)),
    **dict.fromkeys(("badge_atk", "badge_special", "helping_hand", "charge", "cursed"), ("1",)),
    **dict.fromkeys(("stage_atk", "stage_spd", "stage_spe", "stage_eva"), ("-2", "1", "3")),
    "status": ("burn", "paralysis", "toxic", "sleep"),
    "spikes": ("1", "3"),
    "hp": ("9", "23", "40%"),
    "hp_percent": ("55",),
    "level": ("37", "60"),
    "item": ("leftovers", "choice-band", "sitrus-berry"),
    "nature": ("modest", "jolly"),
    "ev_atk": ("252",),
    "iv_def": ("3",),
    "stat_spa": ("120",),
    "base_def": ("150",),
    "type1": ("ghost",),
    "type2": ("none", "water"),
    "move2": ("earthquake", "HP Grass", "magnitude"),
    "move1_power": ("120",),
    "move1_type": ("ice",),
    "hidden_power": ("fire",),
    "toxic_count": ("3",),
}
_FIELD = {
    "weather": ("sun", "rain", "sand"),
    "doubles": ("1", "1", "0"),
    "rules": ("limbo", "reloaded", "cartridge", "cartridge"),
    "mud_sport": ("1",),
    "terrain": ("cave",),
    "difficulty": ("hard",),
    "starter": ("mudkip",),
    "version": ("emerald",),
    "bosses": ("1",),
}
_COMMANDS = ("out2", "faint", "faint,out2", "heal", "next", "previous", "enter", "partner3")
_BATTLE = {
    "b-ai": ("trainer", "cartridge"),
    "b-bag": ("potion:2",),
    "b-ai_flags": ("none", "check-bad-move"),
    "a-pp_ups": ("1",),
    "in_game": ("0", "1"),
    "game": ("firered-leafgreen",),
    "b-trainer2": ("emerald-brawly-1",),
}
_SIMULATION = _BATTLE | {"a-line": ("1.2.1",), "a-kind": ("set", "team"), "b-kind": ("set", "team")}
# By API route: its page, how many links, what each has, and what some have.
ROUTES = {
    "calc": ("/calc/", 300, {}, {"show": ("a2", "b1"), "first_turn": ("1",)}),
    "grid": ("/grid/", 30, {}, {"entry_abilities": ("1",)}),
    "foresee": (None, 120, {}, _BATTLE | {"first_turn": ("1",)}),
    "advise": (None, 8, {"runs": "2"}, _BATTLE),
    "battle": ("/battle/", 60, {"seed": "5", "turns": "6", "a-ai": "herald"}, _SIMULATION),
    "battle/odds": (None, 12, {"runs": "10"}, _SIMULATION),
    "sequence": ("/sequence/", 15, {"steps": "1.1,1.1"}, {}),
    "solve": ("/solve/", 10, {"goal1": "outspeed", "goal2": "survive"}, {"c-species": ("zapdos",)}),
    "reverse": ("/reverse/", 10, {"damage": "9"}, {"attacker": ("a",)}),
    "speed": ("/speed/", 6, {"format": "nu", "unboosted": "1"}, {}),
    "party-weaknesses": ("/weaknesses/", 12, {}, {}),
    "versus": ("/versus/", 6, {"against": "species", "name": "chu"}, {"role": ("defending",)}),
}


def _some(draw, options, chance, prefix=""):
    return {
        prefix + name: draw.choice(texts)
        for name, texts in options.items()
        if draw.random() < chance
    }


def _set_params(draw, catalog):
    build = draw.choice(list(catalog.sets.values())).build
    moves = {f"move{slot}": move for slot, move in enumerate(build.moves, 1)}
    return {"species": build.species, "level": str(draw.randint(25, 60)), **moves}


def _paste(draw, catalog, size):
    def member():
        params = _set_params(draw, catalog)
        state = draw.choice(["", "", "", "Current HP: 20\n", "Current HP: 0\n", "Status: burn\n"])
        moves = "".join(f"- {text}\n" for name, text in params.items() if name.startswith("move"))
        return f"{params['species']}\nLevel: {params['level']}\n{state}{moves}"

    return "\n".join(member() for _ in range(size))


def _side(draw, catalog, letter):
    team = {"team": _paste(draw, catalog, draw.randint(2, 4))}
    trainer, alone = {"trainer": draw.choice(_TRAINERS)}, _set_params(draw, catalog)
    ready = draw.choice(list(catalog.sets))
    party = trainer if letter == "b" and draw.random() < 0.8 else team
    side = draw.choice(
        [
            *(alone, party, party, party),
            party | {"slot": "2"},
            party | {"slot": "2", "fainted": "1"},
            party | {"partner": "3", "partner_stages": "1,0,2"},
            party | {"do": draw.choice(_COMMANDS)},
            party | alone,
            party | alone | {"slot": draw.choice("012")},
            team | {"set": ready},
            team | {"pick": draw.choice(["gyarados", ready])},
            team | trainer,
            {"set": ready},
            {"pick": draw.choice(["kyogre", ready, trainer["trainer"]])},
            {"paste": _paste(draw, catalog, draw.randint(1, 2))},
        ]
    )
    return {f"{letter}-{name}": text for name, text in (side | _some(draw, _STATE, 0.06)).items()}


def random_links(catalog):
    draw = random.Random(1)
    for route, (page, count, always, sometimes) in ROUTES.items():
        for _ in range(count):
            sides = _side(draw, catalog, "a") | _side(draw, catalog, "b")
            field = _some(draw, _FIELD, 0.15)
            yield route, page, sides | field | always | _some(draw, sometimes, 0.2)


def api_reply(client, route, query):
    """Without its prose, which may be reworded. A refusal is the names of what was refused."""
    reply = client.get(f"/api/v1/{route}", query).json()
    return {"errors": sorted(reply["errors"])} if "errors" in reply else _without_prose(reply)


def _without_prose(value):
    if isinstance(value, list):
        return [_without_prose(each) for each in value]
    if not isinstance(value, dict):
        return value
    prose = ("warnings", "cautions", "why", "text")
    return {key: _without_prose(each) for key, each in value.items() if key not in prose}


def link_written_by(client, page, query):
    """What the page's address becomes at its first live reply."""
    reply = client.get(page, query, headers={"HX-Request": "true"})
    return None if "HX-Retarget" in reply else query_of(reply["HX-Replace-Url"])


def record():
    import django
    from django.core.management import call_command
    from django.test import Client

    django.setup()
    call_command("migrate", verbosity=0)
    call_command("seed", verbosity=0)
    from dex.catalog.shipped import shipped_catalog

    client, cases = Client(headers={"Host": "localhost"}), []
    for route, page, query in random_links(shipped_catalog()):
        case = {"route": route, "query": query, "reply": api_reply(client, route, query)}
        if page and (link := link_written_by(client, page, query)):
            case |= {"page": page, "link": link, "link_reply": api_reply(client, route, link)}
        cases.append(case)
    RECORD.write_bytes(gzip.compress(json.dumps(cases).encode(), mtime=0))


if __name__ == "__main__":
    record()
