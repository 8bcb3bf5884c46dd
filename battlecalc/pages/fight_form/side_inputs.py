"""One side's parameters. Their names here lack the side's prefix, such as "a-"."""

from dataclasses import replace
from typing import Any

from django.utils.text import format_lazy

from battlecalc import labels
from battlecalc.builds import MAX_MOVES
from battlecalc.engine.conditions import NO_STAGES, STAGE_KEYS, Stages
from battlecalc.engine.damage.hidden_power import TYPES as HIDDEN_POWER_TYPES
from battlecalc.engine.damage.reloaded import MAX_RELOADED_STAGE
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, MAX_NTV, MAX_RIV, MAX_STAT
from battlecalc.fight.model import PARTY_SIZE, Badges, SideConditions
from battlecalc.formats.paste import MAX_PASTE_BYTES
from battlecalc.formats.paste.reading import MAX_ORIGIN_LENGTH
from battlecalc.formats.paste.sets import MAX_EXPERIENCE, MAX_POWER, MAX_PP
from battlecalc.formats.paste.sets import MAX_HP as MAX_HP
from battlecalc.pages.fight_form.party_params import (
    Command,
    Commands,
    CurrentHp,
    Places,
    RosterParam,
    RosterUpdate,
    StageList,
)
from battlecalc.pages.fight_form.picklists import (
    MOVES_OF_A_SET,
    READY_SETS,
    SECOND_TYPES,
    TRAINERS,
)
from battlecalc.pages.fight_form.team_paste import TEAM, PastedTeam, TeamPaste
from dex.lazy_translation import gettext_lazy
from dex.mechanics.attacks import COUNTS
from dex.mechanics.conditions import Status
from dex.mechanics.end_of_turn import MAX_TOXIC_COUNT
from dex.records import (
    NEUTRAL_NATURE,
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
from dex.stats import MAX_EV, MAX_IV, MAX_LEVEL, Stats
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
from dex.web.labels import GENDERS
from dex.web.params import Choice, Decimal, Flag, Integer, Lookup, Param, ShortLookup, Text
from dex.web.picklists import ABILITIES, HELD_ITEMS, NATURES, SPECIES, TYPES, PickList

SLOTS = range(1, MAX_MOVES + 1)
GUEST = 0  # The `slot` of a Pokémon that is out and is not of the team.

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
BADGES = {
    "badge_atk": gettext_lazy("Attack badge"),
    "badge_def": gettext_lazy("Defense badge"),
    "badge_special": gettext_lazy("Special badge"),
    "badge_spe": gettext_lazy("Speed badge"),
}
_BASE_STATS = six("base_", gettext_lazy("Base {stat}"), Integer("", 1, 255))
_STAGES = {
    f"stage_{key}": Integer(
        format_lazy(gettext_lazy("{stat} stage"), stat=name),
        -MAX_RELOADED_STAGE,
        MAX_RELOADED_STAGE,
        default=0,
    )
    for key, name in zip(STAGE_KEYS, labels.STAGE_ABBREVIATIONS, strict=True)
}
_CONDITIONS: dict[str, Param[Any]] = {
    "spikes": Integer(gettext_lazy("Layers of Spikes"), 0, 3, default=0),
    "reflect": Flag(gettext_lazy("Reflect")),
    "light_screen": Flag(gettext_lazy("Light Screen")),
    "helping_hand": Flag(gettext_lazy("Helping Hand")),
    "partner_plus_minus": Flag(gettext_lazy("Partner with Plus or Minus")),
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
    pp: int | None = optional(Integer(gettext_lazy("PP left of move {slot}"), 0, MAX_PP), "_pp")


def _numbered(slot: int) -> Adapter:
    def adapt(name: str, kind: Param[Any]) -> Param[Any]:
        placeholder = format_lazy(kind.placeholder, slot=slot) if name == "" else ""
        return replace(kind, label=format_lazy(kind.label, slot=slot), placeholder=placeholder)

    return adapt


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
    experience: int | None = optional(Integer(gettext_lazy("Experience"), 0, MAX_EXPERIENCE))
    traded: bool = param(Flag(gettext_lazy("Traded")))
    pokerus: bool = param(Flag(gettext_lazy("Pokérus")))
    origin: str = param(Text(gettext_lazy("Loaded from"), MAX_ORIGIN_LENGTH, default=""), "from")

    # What overrides the species' data.
    base_stats: tuple[int | None, ...] = optional_row(_BASE_STATS)
    type1: Type | None = optional(ShortLookup(gettext_lazy("First type"), TYPES))
    type2: Named | None = optional(ShortLookup(gettext_lazy("Second type"), SECOND_TYPES))

    # How the Pokémon stands.
    hp: int | None = optional(CurrentHp(gettext_lazy("Current HP"), 1, MAX_HP))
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
    conditions: SideConditions = row(_CONDITIONS, SideConditions._make)
    badges: Badges = row({name: Flag(label) for name, label in BADGES.items()}, Badges._make)

    # The party. The inputs above describe the one that is out, and override its entry in the team.
    team: PastedTeam | None = optional(TEAM)
    trainer: Trainer | None = optional(TRAINER)
    slot: int = param(Integer(gettext_lazy("Place in the team"), GUEST, PARTY_SIZE, default=1))
    fainted: frozenset[int] = param(
        Places(gettext_lazy("Places of the fainted"), default=frozenset())
    )
    partner: int | None = optional(Integer(gettext_lazy("Place of the partner"), 1, PARTY_SIZE))
    partner_stages: Stages = param(
        StageList(gettext_lazy("The partner’s stages"), default=NO_STAGES)
    )

    # What acts once, and fills the other inputs.
    ready_set: ReadySet | None = optional(
        Lookup(gettext_lazy("Ready-made set"), READY_SETS, placeholder=gettext_lazy("Search")),
        "set",
    )
    pick: str | None = optional(Text(gettext_lazy("A species, set or trainer to bring in"), 200))
    paste: str | None = optional(Text(gettext_lazy("Paste a set or a team"), MAX_PASTE_BYTES))
    roster: RosterUpdate | None = optional(RosterParam(gettext_lazy("My box")))
    hidden_power: Type | None = optional(HIDDEN_POWER)
    commands: tuple[Command, ...] = param(
        Commands(gettext_lazy("Buttons pressed"), default=()), "do"
    )

    # The inputs that were typed since the Pokémon came in, which a bare species then inherits.
    deliberate: str = param(Text(gettext_lazy("Typed on purpose"), 200, default=""))


SIDE_LAYOUT = layout_of(SideInputs)
SIDE_PARAMS = SIDE_LAYOUT.params
ONE_SHOT = ("set", "pick", "paste", "roster", "hidden_power", "do")
NEVER_LINKED = (*ONE_SHOT, "hp_percent", "deliberate")
# What only a paste or a link gives. No page has a control for these.
OF_A_PLAYTHROUGH = ("experience", "traded", "pokerus", *(f"move{slot}_pp" for slot in SLOTS))
# How the names start of the parameters that make up a set.
OF_A_SET = (
    *("species", "level", "nature", "ability", "item", "move", "gender", "friendship", "nickname"),
    *("shiny", "iv_", "ev_", "stat_", "riv_", "ntv_", "base_", "type"),
    *("experience", "traded", "pokerus"),
)


def side_group(side: str, required: bool = True, team: TeamPaste = TEAM) -> SideInputs:
    """A side among a form's inputs, whose parameters start with its letter."""

    def adapt(name: str, kind: Param[Any]) -> Param[Any]:
        if name == "species":
            return replace(kind, required=required, always_linked=required)
        return team if name == "team" else kind

    return group(SideInputs, side + "-{}", adapt)
