"""Writes sets in English, as Showdown reads them."""

from collections.abc import Iterable

from battlecalc.engine.hidden_power import hidden_power_type
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, Pokemon
from battlecalc.formats.paste.sets import SPREADS, PastedSet
from dex.records import NO_ITEM, Gender
from dex.stats import MAX_LEVEL

_STAT_NAMES = ("HP", "Atk", "Def", "SpA", "SpD", "Spe")
_GENDER_MARKS: dict[Gender | None, str] = {Gender.MALE: " (M)", Gender.FEMALE: " (F)"}


def write_set(pokemon: Pokemon) -> str:
    species = pokemon.species.name
    first = f"{pokemon.nickname} ({species})" if pokemon.nickname else species
    first += _GENDER_MARKS.get(pokemon.gender, "")
    lines = [first if pokemon.item is NO_ITEM else f"{first} @ {pokemon.item.name}"]
    lines.append(f"Ability: {pokemon.ability.name}")
    if pokemon.level != MAX_LEVEL:
        lines.append(f"Level: {pokemon.level}")
    if pokemon.gender is Gender.NONE:
        lines.append("Gender: None")
    if pokemon.shiny:
        lines.append("Shiny: Yes")
    if pokemon.friendship != MAX_FRIENDSHIP:
        lines.append(f"Happiness: {pokemon.friendship}")
    evs, *other_spreads = (_spread(pokemon, name) for name in SPREADS)
    lines += [evs, f"{pokemon.nature.name} Nature", *other_spreads]
    for move in pokemon.moves:
        typed = (
            f" [{hidden_power_type(pokemon.ivs).title()}]" if move.effect == "hidden-power" else ""
        )
        lines.append(f"- {move.name}{typed}")
    return "\n".join(filter(None, lines)) + "\n"


def write_paste(sets: Iterable[PastedSet]) -> str:
    blocks, team = [], ("", "")
    for each in sets:
        if (each.team, each.format) != team:
            team = (each.team, each.format)
            blocks.append(_team_header(each) + "\n")
        blocks.append(write_set(each.pokemon))
    return "\n".join(blocks)


def _team_header(pasted: PastedSet) -> str:
    return f"=== [{pasted.format}] {pasted.team} ===" if pasted.format else f"=== {pasted.team} ==="


def _spread(pokemon: Pokemon, name: str) -> str:
    spread = SPREADS[name]
    values = zip(getattr(pokemon, name), _STAT_NAMES, strict=True)
    parts = [f"{value} {stat}" for value, stat in values if value != spread.default]
    return f"{spread.heading}: {' / '.join(parts)}" if parts else ""
