"""One side's inputs, and the way between them and the engine's values."""

from dataclasses import replace
from typing import Any

from django.utils.text import format_lazy

from battlecalc import labels
from battlecalc.builds import MAX_MOVES
from battlecalc.engine.calculation import Side
from battlecalc.engine.conditions import NO_STAGES, STAGE_KEYS, Field, Stages
from battlecalc.engine.damage.hidden_power import TYPES as HIDDEN_POWER_TYPES
from battlecalc.engine.damage.reloaded import MAX_RELOADED_STAGE
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, MAX_NTV, MAX_RIV, MAX_STAT, Fighter, Pokemon
from battlecalc.engine.rules import RuleSet
from battlecalc.formats.paste import MAX_PASTE_BYTES
from battlecalc.formats.paste.reading import MAX_ORIGIN_LENGTH
from battlecalc.formats.paste.sets import MAX_HP as MAX_HP
from battlecalc.formats.paste.sets import MAX_POWER
from battlecalc.pages.fight_form.party_params import Command, Commands, Places, StageList
from battlecalc.pages.fight_form.picklists import (
    MOVES_OF_A_SET,
    NO_TYPE,
    READY_SETS,
    SECOND_TYPES,
    TRAINERS,
)
from battlecalc.pages.fight_form.team_paste import PARTY_SIZE, TEAM, PastedTeam, TeamPaste
from dex.lazy_translation import gettext_lazy
from dex.mechanics.attacks import COUNTS
from dex.mechanics.conditions import Status
from dex.mechanics.end_of_turn import MAX_TOXIC_COUNT
from dex.records import (
    NEUTRAL_NATURE,
    NO_ABILITY,
    NO_ITEM,
    Ability,
    Gender,
    Item,
    Move,
    Named,
    Nature,
    ReadySet,
    Species,
    Trainer,
    Type,
)
from dex.stats import MAX_EV, MAX_IV, MAX_LEVEL, Stat, Stats
from dex.web.inputs import (
    Adapter,
    Inputs,
    group,
    groups,
    layout_of,
    optional,
    optional_row,
    param,
    row,
    six,
)
from dex.web.labels import GENDERS, STAT_ABBREVIATIONS
from dex.web.params import Choice, Decimal, Flag, Integer, Lookup, Param, ShortLookup, Text
from dex.web.picklists import ABILITIES, HELD_ITEMS, NATURES, SPECIES, TYPES, PickList

SLOTS = range(1, MAX_MOVES + 1)

POKEMON = Lookup(gettext_lazy("Pokémon"), SPECIES, required=True, always_linked=True)
LEVEL = Integer(gettext_lazy("Level"), 1, MAX_LEVEL, default=MAX_LEVEL)
NATURE = ShortLookup(gettext_lazy("Nature"), NATURES, default=NEUTRAL_NATURE)
ITEM = Lookup(gettext_lazy("Item"), HELD_ITEMS, default=NO_ITEM)
STATUS = Choice(gettext_lazy("Status"), labels.STATUSES, placeholder=gettext_lazy("Healthy"))
TRAINER = Lookup(gettext_lazy("Trainer"), TRAINERS, placeholder=gettext_lazy("Search"))
IVS = six("iv_", gettext_lazy("{stat} IV"), Integer("", 0, MAX_IV, default=MAX_IV))
EVS = six("ev_", gettext_lazy("{stat} EVs"), Integer("", 0, MAX_EV, default=0))
RIVS = six("riv_", gettext_lazy("Reloaded {stat} IV"), Integer("", 0, MAX_RIV, default=MAX_RIV))
NTVS = six("ntv_", gettext_lazy("{stat} NTV"), Integer("", 1, MAX_NTV, default=MAX_NTV))
TYPED_STATS = six("stat_", gettext_lazy("{stat} stat"), Integer("", 1, MAX_STAT))
HIDDEN_POWER = ShortLookup(
    gettext_lazy("Hidden Power"),
    PickList(
        "hidden-powers",
        lambda catalog: catalog.types,
        offers=lambda each: each.slug in HIDDEN_POWER_TYPES,
    ),
)
HP_PERCENT = Decimal(gettext_lazy("Current HP, %"), 0.1, 100)
LAST_STATE = Text(gettext_lazy("The form’s last state"), 2000)
BADGES = {
    "badge_atk": gettext_lazy("Attack badge"),
    "badge_def": gettext_lazy("Defense badge"),
    "badge_special": gettext_lazy("Special badge"),
    "badge_spe": gettext_lazy("Speed badge"),
}
_BASE_STATS = six("base_", gettext_lazy("Base {stat}"), Integer("", 1, 255))
STAGE_NAMES = (
    *(STAT_ABBREVIATIONS[stat] for stat in Stat if stat),
    gettext_lazy("Acc"),
    gettext_lazy("Eva"),
)
_STAGES = {
    f"stage_{key}": Integer(
        format_lazy(gettext_lazy("{stat} stage"), stat=name),
        -MAX_RELOADED_STAGE,
        MAX_RELOADED_STAGE,
        default=0,
    )
    for key, name in zip(STAGE_KEYS, STAGE_NAMES, strict=True)
}


class MoveInputs(Inputs):
    move: Move | None = optional(
        Lookup(
            gettext_lazy("Move {slot}"), MOVES_OF_A_SET, placeholder=gettext_lazy("Move {slot}")
        ),
        "",
    )
    count: int | None = optional(
        Integer(gettext_lazy("Count of move {slot}"), 0, COUNTS["counter"][-1]), "_n"
    )
    boosted: bool = param(Flag(gettext_lazy("Move {slot} doubled")), "_boosted")
    power: int | None = optional(
        Integer(gettext_lazy("Power of move {slot}"), 1, MAX_POWER), "_power"
    )
    type: Type | None = optional(ShortLookup(gettext_lazy("Type of move {slot}"), TYPES), "_type")

    def attack(self) -> Attack | None:
        if not self.move:
            return None
        count = self.count if self.move.effect in COUNTS else None
        new_type = self.type.slug if self.type else None
        return Attack(self.move, count, self.boosted, self.power, new_type)


def _numbered(slot: int) -> Adapter:
    def adapt(name: str, kind: Param[Any]) -> Param[Any]:
        placeholder = format_lazy(kind.placeholder, slot=slot) if name == "" else ""
        return replace(kind, label=format_lazy(kind.label, slot=slot), placeholder=placeholder)

    return adapt


class BadgeInputs(Inputs):
    badge_atk: bool = param(Flag(BADGES["badge_atk"]))
    badge_def: bool = param(Flag(BADGES["badge_def"]))
    badge_special: bool = param(Flag(BADGES["badge_special"]))
    badge_spe: bool = param(Flag(BADGES["badge_spe"]))

    def as_state(self) -> dict[str, bool]:
        """As fields of `Fighter`."""
        return dict(vars(self))


class SideInputs(Inputs):
    # The set.
    species: Species | None = optional(POKEMON)
    level: int = param(LEVEL)
    nature: Nature = param(NATURE)
    ability: Ability | None = optional(
        Lookup(gettext_lazy("Ability"), ABILITIES, always_linked=True)
    )
    item: Item = param(ITEM)
    ivs: Stats = row(IVS, Stats._make)
    evs: Stats = row(EVS, Stats._make)
    rivs: Stats = row(RIVS, Stats._make)
    ntvs: Stats = row(NTVS, Stats._make)
    typed_stats: tuple[int | None, ...] = optional_row(TYPED_STATS)
    moves: tuple[MoveInputs, ...] = groups(
        MoveInputs, {f"move{slot}{{}}": _numbered(slot) for slot in SLOTS}
    )
    gender: Gender | None = optional(Choice(gettext_lazy("Gender"), GENDERS))
    friendship: int = param(
        Integer(gettext_lazy("Friendship"), 0, MAX_FRIENDSHIP, default=MAX_FRIENDSHIP)
    )
    nickname: str = param(Text(gettext_lazy("Nickname"), default=""))
    shiny: bool = param(Flag(gettext_lazy("Shiny")))
    origin: str = param(Text(gettext_lazy("Loaded from"), MAX_ORIGIN_LENGTH, default=""), "from")

    # What overrides the species' data.
    base_stats: tuple[int | None, ...] = optional_row(_BASE_STATS)
    type1: Type | None = optional(ShortLookup(gettext_lazy("First type"), TYPES))
    type2: Named | None = optional(ShortLookup(gettext_lazy("Second type"), SECOND_TYPES))

    # How the Pokémon stands.
    hp: int | None = optional(Integer(gettext_lazy("Current HP"), 1, MAX_HP))
    hp_percent: float | None = optional(HP_PERCENT)
    status: Status | None = optional(STATUS)
    toxic_count: int = param(Integer(gettext_lazy("Toxic count"), 1, MAX_TOXIC_COUNT, default=1))
    stages: Stages = row(_STAGES, Stages._make)
    seeded: bool = param(Flag(gettext_lazy("Leech Seed")))
    cursed: bool = param(Flag(gettext_lazy("Cursed")))
    identified: bool = param(Flag(gettext_lazy("Identified by Foresight")))
    charge: bool = param(Flag(gettext_lazy("Charge")))
    flash_fire: bool = param(Flag(gettext_lazy("Flash Fire active")))
    focus_energy: bool = param(Flag(gettext_lazy("Focus Energy")))
    dire_hit: bool = param(Flag(gettext_lazy("Dire Hit")))
    intimidate: bool = param(Flag(gettext_lazy("Its Intimidate has fired")))

    # What belongs to the side, whoever is out.
    spikes: int = param(Integer(gettext_lazy("Layers of Spikes"), 0, 3, default=0))
    reflect: bool = param(Flag(gettext_lazy("Reflect")))
    light_screen: bool = param(Flag(gettext_lazy("Light Screen")))
    helping_hand: bool = param(Flag(gettext_lazy("Helping Hand")))
    partner_plus_minus: bool = param(Flag(gettext_lazy("Partner with Plus or Minus")))
    badges: BadgeInputs = group(BadgeInputs)

    # The party: see party.py.
    team: PastedTeam | None = optional(TEAM)
    trainer: Trainer | None = optional(TRAINER)
    slot: int = param(Integer(gettext_lazy("Place in the team"), 0, PARTY_SIZE, default=1))
    fainted: frozenset[int] = param(
        Places(gettext_lazy("Places of the fainted"), default=frozenset())
    )
    partner: int | None = optional(Integer(gettext_lazy("Place of the partner"), 1, PARTY_SIZE))
    partner_stages: Stages = param(
        StageList(gettext_lazy("The partner’s stages"), default=NO_STAGES)
    )

    # What fills the other inputs: see following.py.
    ready_set: ReadySet | None = optional(
        Lookup(gettext_lazy("Ready-made set"), READY_SETS, placeholder=gettext_lazy("Search")),
        "set",
    )
    pick: str | None = optional(Text(gettext_lazy("A species, set or trainer to bring in"), 200))
    paste: str | None = optional(Text(gettext_lazy("Paste a set or a team"), MAX_PASTE_BYTES))
    hidden_power: Type | None = optional(HIDDEN_POWER)
    commands: tuple[Command, ...] = param(
        Commands(gettext_lazy("Buttons pressed"), default=()), "do"
    )
    was: str | None = optional(LAST_STATE)


SIDE_LAYOUT = layout_of(SideInputs)
SIDE_PARAMS = SIDE_LAYOUT.params
# These act once, and a link holds what they did.
NEVER_LINKED = ("set", "pick", "paste", "hidden_power", "hp_percent", "do", "was")


def side_group(side: str, required: bool = True, team: TeamPaste = TEAM) -> SideInputs:
    """A side among a form's inputs, whose parameters start with its letter."""

    def adapt(name: str, kind: Param[Any]) -> Param[Any]:
        if name == "species":
            return replace(kind, required=required, always_linked=required)
        return team if name == "team" else kind

    return group(SideInputs, side + "-{}", adapt)


def read_set(inputs: SideInputs, species: Species, nature: Nature) -> Pokemon:
    return Pokemon(
        species=species,
        level=inputs.level,
        nature=nature,
        ability=inputs.ability or NO_ABILITY,
        item=inputs.item,
        ivs=inputs.ivs,
        evs=inputs.evs,
        moves=tuple([each.move for each in inputs.moves if each.move]),
        gender=inputs.gender,
        friendship=inputs.friendship,
        typed_stats=Stats._make([stat or 0 for stat in inputs.typed_stats]),
        rivs=inputs.rivs,
        ntvs=inputs.ntvs,
        nickname=inputs.nickname,
        shiny=inputs.shiny,
    )


def read_side(
    inputs: SideInputs, species: Species, rules: RuleSet, field: Field, is_player: bool
) -> Side:
    pokemon = read_set(inputs, overridden_species(species, inputs), inputs.nature)
    fighter = Fighter.of(
        pokemon,
        rules.stats(pokemon, field),
        inputs.hp,
        status=inputs.status,
        toxic_count=inputs.toxic_count,
        stages=inputs.stages,
        seeded=inputs.seeded,
        cursed=inputs.cursed,
        identified=inputs.identified,
        charge=inputs.charge,
        flash_fire=inputs.flash_fire,
        focus_energy=inputs.focus_energy,
        dire_hit=inputs.dire_hit,
        spikes=inputs.spikes,
        reflect=inputs.reflect,
        light_screen=inputs.light_screen,
        helping_hand=inputs.helping_hand,
        partner_plus_minus=inputs.partner_plus_minus,
        is_player=is_player,
        **inputs.badges.as_state(),
    )
    attacks = tuple([each.attack() for each in inputs.moves])
    return Side(pokemon, fighter, attacks, inputs.intimidate)


def overridden_species(species: Species, inputs: SideInputs) -> Species:
    if not (inputs.type1 or inputs.type2 or any(inputs.base_stats)):
        return species
    types = [inputs.type1.slug if inputs.type1 else species.types[0]]
    if inputs.type2 is not NO_TYPE:
        types += [inputs.type2.slug] if inputs.type2 else species.types[1:]
    pairs = zip(inputs.base_stats, species.base_stats, strict=True)
    base_stats = Stats._make(new or old for new, old in pairs)
    return replace(species, types=tuple(dict.fromkeys(types)), base_stats=base_stats)


def move_inputs(moves: tuple[Move, ...]) -> tuple[MoveInputs, ...]:
    """Four slots, with no options set."""
    padded = (*moves, *[None] * MAX_MOVES)[:MAX_MOVES]
    return tuple(MoveInputs(move=move) for move in padded)


def inputs_of(pokemon: Pokemon) -> SideInputs:
    """A set as a side that has nothing else entered."""
    return SideInputs(
        species=pokemon.species,
        level=pokemon.level,
        nature=pokemon.nature,
        ability=pokemon.ability,
        item=pokemon.item,
        ivs=pokemon.ivs,
        evs=pokemon.evs,
        rivs=pokemon.rivs,
        ntvs=pokemon.ntvs,
        typed_stats=tuple(stat or None for stat in pokemon.typed_stats),
        moves=move_inputs(pokemon.moves),
        gender=pokemon.gender,
        friendship=pokemon.friendship,
        nickname=pokemon.nickname,
        shiny=pokemon.shiny,
    )


_EMPTY_SIDE = SideInputs()


def side_link_params(inputs: SideInputs, side: str) -> dict[str, str]:
    """These inputs as one side of a link."""
    linked = {
        f"{side}-{name}": SIDE_PARAMS[name].link_text(value)
        for name, value in SIDE_LAYOUT.differences(_EMPTY_SIDE, inputs)
        if name not in NEVER_LINKED
    }
    return {f"{side}-slot": "1"} | linked if inputs.team else linked


def link_params_of(pokemon: Pokemon, side: str) -> dict[str, str]:
    """A set as one side of a link."""
    return side_link_params(inputs_of(pokemon), side)
