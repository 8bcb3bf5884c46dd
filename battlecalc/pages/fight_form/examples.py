"""The fights that the pages open on."""

from battlecalc.builds import sensible_moves
from dex.catalog import Catalog
from dex.records import VARIABLE_POWER, Move, Species

MATCHUP = {
    "a-species": "salamence",
    "a-nature": "adamant",
    "a-item": "choice-band",
    "a-ev_atk": "252",
    "a-ev_spe": "252",
    "a-move1": "earthquake",
    "a-move2": "rock-slide",
    "a-move3": "brick-break",
    "a-move4": "fire-blast",
    "b-species": "metagross",
    "b-nature": "adamant",
    "b-item": "leftovers",
    "b-ev_hp": "252",
    "b-ev_atk": "252",
    "b-move1": "meteor-mash",
    "b-move2": "earthquake",
    "b-move3": "rock-slide",
    "b-move4": "explosion",
}
MY_SET = {name: text for name, text in MATCHUP.items() if name.startswith("a-")}
COMPETITIVE_TEAM = """Tyranitar @ Leftovers
EVs: 252 Atk / 252 Spe
Jolly Nature
- Dragon Dance
- Rock Slide
- Earthquake
- Hidden Power [Bug]

Skarmory @ Leftovers
EVs: 252 HP / 252 SpD
Careful Nature
- Spikes
- Drill Peck

Swampert @ Leftovers
EVs: 252 HP / 216 Def
Relaxed Nature
- Earthquake
- Ice Beam
- Hydro Pump

Gengar @ Leftovers
EVs: 252 SpA / 252 Spe
Timid Nature
- Thunderbolt
- Ice Punch
"""
_STORY_TEAM = """Combusken @ Oran Berry
Level: 17
- Double Kick
- Ember
- Peck
- Focus Energy

Taillow
Level: 14
- Wing Attack
- Quick Attack
- Growl
"""
FIRST_GYM = {"a-team": _STORY_TEAM, "b-trainer": "emerald-roxanne-1"}


def stand_in_moves(species: Species, level: int, catalog: Catalog) -> tuple[Move, ...]:
    """For an example whose own moves have been deleted."""
    attacks = (move for move in catalog.moves.values() if move.power > VARIABLE_POWER)
    return sensible_moves(species, level, catalog) or tuple(attacks)[:1]
