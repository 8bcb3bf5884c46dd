"""Varied, seeded requests, made from the competitive sets."""

import random
from dataclasses import replace

from django.test import RequestFactory

from battlecalc.builds import ready_pokemon, sensible_moves
from battlecalc.fight.member import PartyMember
from battlecalc.formats.paste import write_paste
from battlecalc.pages.calc.form import CalcForm
from battlecalc.pages.fight_form.team_paste import packed
from battlecalc.pages.fight_form.writing import pokemon_params
from dex.catalog.shipped import shipped_catalog


def _competitive_sets() -> list:
    catalog = shipped_catalog()
    builds = [each.build for each in catalog.sets.values() if each.source == "smogon"]
    return [ready_pokemon(build, catalog) for build in builds if len(build.moves) == 4]


def field_changes(count: int) -> list[dict[str, str]]:
    """Calculations between competitive sets, with eight plain attacks."""
    armed = [
        replace(each, moves=sensible_moves(each.species, each.level, shipped_catalog()))
        for each in _competitive_sets()
    ]
    attackers = [each for each in armed if sum(move.power > 0 for move in each.moves) == 4]
    chance = random.Random(1)
    return [
        {"rules": "cartridge"}
        | chance.choice([{}, {}, {"weather": "sand"}, {"weather": "rain"}, {"b-reflect": "1"}])
        | pokemon_params(chance.choice(attackers), "a")
        | pokemon_params(chance.choice(attackers), "b")
        for _ in range(count)
    ]


def dear_field_changes(count: int) -> list[dict[str, str]]:
    """The same, with moves whose odds are slow to work out, and a berry on both sides."""
    moves = ("rock-blast", "overheat", "hyper-beam", "rollout")
    dear = {f"{side}-move{slot}": move for side in "ab" for slot, move in enumerate(moves, 1)}
    dear |= {"a-item": "sitrus-berry", "b-item": "sitrus-berry"}
    return [query | dear for query in field_changes(count)]


def with_parties(queries: list[dict[str, str]]) -> list[dict[str, str]]:
    """Each side is the first of a party of six, of whom one is hurt."""
    chance, sets = random.Random(2), _competitive_sets()

    def party() -> str:
        members = [PartyMember(each) for each in chance.sample(sets, 6)]
        return packed(write_paste([*members[:-1], members[-1].with_hp(1)]))

    return [
        query | {"a-team": party(), "a-slot": "1", "b-team": party(), "b-slot": "1"}
        for query in queries
    ]


def against_bosses(count: int) -> list[dict[str, str]]:
    """A party at the level of a boss of the story, whose choices take the most working out."""
    chance, catalog = random.Random(3), shipped_catalog()
    bosses = [each for each in catalog.trainers.values() if each.role and len(each.members) > 2]
    queries = []
    for boss in chance.sample(bosses, count):
        level = boss.members[-1].level
        party = [
            PartyMember(
                replace(each, level=level, moves=sensible_moves(each.species, level, catalog))
            )
            for each in chance.sample(_competitive_sets(), 6)
        ]
        slot = chance.randint(1, len(boss.members))
        mine = {"rules": "cartridge", "a-team": packed(write_paste(party))}
        queries.append(mine | {"b-trainer": boss.slug, "b-slot": str(slot)})
    return queries


def as_the_browser_sends(query: dict[str, str]) -> dict[str, str]:
    """With names in the pickers and the form's hidden state, as the page leaves them, and with my
    Attack EVs just changed."""
    form = CalcForm.for_page(RequestFactory().get("/calc/", query | {"a-deliberate": "ev_atk"}))
    shown = {name: form.shown(name) for name in form.typed}
    changed = {"a-ev_atk": str(abs(form.inputs.a.evs.atk - 4)), "snapshot": form.next_snapshot()}
    return {name: text for name, text in shown.items() if text} | changed


def grids_to_play() -> dict[str, list[dict[str, str]]]:
    """Safe cells take the most runs, and bulky sets with recovery the longest."""
    pairs = [teams(random.Random(seed)) for seed in range(3)]
    bosses = ("emerald-wallace", "emerald-steven", "emerald-tate-and-liza-5")
    return {
        "competitive sets": pairs,
        "against bosses": [
            {"a-team": pair["a-team"], "b-trainer": boss}
            for pair, boss in zip(pairs, bosses, strict=True)
        ],
    }


def teams(chance: random.Random) -> dict[str, str]:
    sets = _competitive_sets()
    return {f"{side}-team": write_paste(map(PartyMember, chance.sample(sets, 6))) for side in "ab"}
