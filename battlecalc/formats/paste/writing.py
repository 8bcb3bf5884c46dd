"""Writes sets in English, as Showdown reads them."""

from collections.abc import Iterable

from battlecalc.builds import usual_friendship
from battlecalc.engine.damage.hidden_power import hidden_power_type
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, Pokemon
from battlecalc.fight.member import PartyMember
from battlecalc.formats.paste.sets import BASE_STATS, FULL_PP, SPREADS, Spread
from dex.records import NO_ITEM, Gender
from dex.stats import MAX_LEVEL, Stats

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
    if pokemon.friendship != MAX_FRIENDSHIP or usual_friendship(pokemon.moves) != MAX_FRIENDSHIP:
        lines.append(f"Happiness: {pokemon.friendship}")
    evs, *other_spreads = (_spread(each, getattr(pokemon, name)) for name, each in SPREADS.items())
    lines += [evs, f"{pokemon.nature.name} Nature", *other_spreads]
    for move in pokemon.moves:
        typed = (
            f" [{hidden_power_type(pokemon.ivs).title()}]" if move.effect == "hidden-power" else ""
        )
        lines.append(f"- {move.name}{typed}")
    return "\n".join(filter(None, lines)) + "\n"


def write_member(member: PartyMember) -> str:
    """The set, plus our own lines for its overrides, its growth, how it stands and its origin."""
    base_stats, types, moves = member.overrides
    lines = [_spread(BASE_STATS, base_stats)]
    if types:
        lines.append(f"Types: {' / '.join(each.name for each in types)}")
    for slot, (power, kind) in enumerate(moves, 1):
        if power or kind:
            parts = filter(None, [power and str(power), kind and kind.name])
            lines.append(f"Move {slot} override: {' '.join(map(str, parts))}")
    if member.experience_fits:
        lines.append(f"Experience: {member.experience}")
    if member.traded:
        lines.append("Traded: Yes")
    if member.pokerus:
        lines.append("Pokerus: Yes")
    if member.pp:
        lines.append(f"PP: {' / '.join(FULL_PP if n is None else str(n) for n in member.pp)}")
    if member.fainted or member.hp:
        lines.append(f"Current HP: {0 if member.fainted else member.hp}")
    if member.status and not member.fainted:
        lines.append(f"Status: {member.status}")
    if member.origin:
        lines.append(f"Loaded from: {member.origin}")
    return write_set(member.pokemon) + "".join(f"{line}\n" for line in lines if line)


def write_paste(sets: Iterable[PartyMember]) -> str:
    blocks, team = [], ("", "")
    for each in sets:
        if (each.team, each.format) != team:
            team = (each.team, each.format)
            blocks.append(_team_header(each) + "\n")
        blocks.append(write_member(each))
    return "\n".join(blocks)


def _team_header(member: PartyMember) -> str:
    return f"=== [{member.format}] {member.team} ===" if member.format else f"=== {member.team} ==="


def _spread(spread: Spread, stats: Stats) -> str:
    values = zip(stats, _STAT_NAMES, strict=True)
    parts = [f"{value} {stat}" for value, stat in values if value != spread.default]
    return f"{spread.heading}: {' / '.join(parts)}" if parts else ""
