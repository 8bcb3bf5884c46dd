"""The calculator as a library: on the shipped data or a pack, with no Django and no database."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Any, TypeVar
from weakref import WeakSet

from msgspec import structs

from battlecalc.builds import MAX_MOVES, first_ability
from battlecalc.engine.analysis.budget import Budget
from battlecalc.engine.analysis.tally import MemberOdds, Tally, add_rollouts, member_odds
from battlecalc.engine.battle.players import Line
from battlecalc.engine.battle.setup import max_pp
from battlecalc.engine.battle.state import Outcome
from battlecalc.engine.conditions import STAGE_KEYS, BattleStyle, Field, Stages, Status, Weather
from battlecalc.engine.damage.strike import Attack
from battlecalc.engine.odds.exchange import Exchange
from battlecalc.engine.opponents import foresight
from battlecalc.engine.opponents.cartridge.reasons import Reason
from battlecalc.engine.opponents.cartridge.scoring.flags import FLAGS
from battlecalc.engine.opponents.lines import read_line
from battlecalc.engine.pokemon import MAX_FRIENDSHIP, Pokemon
from battlecalc.engine.rules import CARTRIDGE, RULE_SETS
from battlecalc.fight.circumstances import BADGE_COUNT, Circumstances
from battlecalc.fight.conversion import BattleOptions, battle_under_way, calculation_of, setup_of
from battlecalc.fight.member import PartyMember
from battlecalc.fight.model import PARTY_SIZE, Badges, Fight, Party, SideConditions, Volatiles
from battlecalc.fight.picking import trainers_party
from battlecalc.formats import saves
from battlecalc.formats.saves import BadSave, Save
from dex.catalog import Catalog, Index
from dex.catalog.shipped import shipped_catalog
from dex.imports.game_file import GameFileError, read_game_file
from dex.mechanics.attacks import COUNTS
from dex.packs.ids import MAX_MULTIPLIER
from dex.packs.overlay import pack_catalog
from dex.packs.pack import Pack
from dex.records import NO_ABILITY, NO_ITEM, Named
from dex.stats import MAX_EV, MAX_IV, MAX_LEVEL, STAT_KEYS, Stats

__all__ = [
    "BadSave",
    "BattleOdds",
    "Foresight",
    "GameFileError",
    "GamePack",
    "Result",
    "Save",
    "battle_odds",
    "calculate",
    "foresee",
    "party_member",
    "pokemon",
    "read_game",
    "read_save",
]

R = TypeVar("R", bound=Named)


@dataclass(frozen=True)
class Result:
    """The same values as a move's in `/api/v1/calc`."""

    rolls: tuple[int, ...]
    critical_rolls: tuple[int, ...]
    hit_chance: float
    critical_chance: float
    ko_chance: tuple[float, ...]
    ko_chance_rolls_only: tuple[float, ...]


@dataclass(frozen=True)
class Foresight:
    """By the names that the API gives choices, such as "move:2", "move:2:b" and "switch:3"."""

    chances: tuple[dict[str, float], ...]  # one for each foe that is out
    reasons: tuple[dict[str, list[Reason]], ...]
    next: dict[str, int | None]  # by the move that knocks the foe out: who comes in, from 1


@dataclass(frozen=True)
class BattleOdds:
    """The same values as in `/api/v1/battle/odds`."""

    a_wins: float
    b_wins: float
    ties: float
    unfinished: float
    mean_turns: float
    a_members: tuple[MemberOdds, ...]
    b_members: tuple[MemberOdds, ...]


class GamePack:
    """Another game, from `read_game`. Give it as `pack` to every call that is about that game."""

    def __init__(self, pack: Pack) -> None:
        self.catalog = pack_catalog(pack)
        self.game, self.name, self.kind = pack.game, self.catalog.name, str(pack.kind)
        self.notes = tuple(map(str, pack.notes))
        _packs_in_use.add(self)


_packs_in_use: WeakSet[GamePack] = WeakSet()


def read_game(
    file: bytes,
    *,
    physical: Collection[str] | None = None,
    critical_multiplier: float = 2,
    critical_odds: Sequence[int] = (16, 8, 4, 3, 2),
    badge_boosts: bool = True,
    explosion_halves_defense: bool = True,
    split_by_move: bool = False,
) -> GamePack:
    """A randomised game or a hack, from its .gba file or a ZIP of it. Raises `GameFileError`.

    Changes to a game's code cannot be seen, so the options say the commonest. `physical` is types.
    """
    pack = read_game_file(file)
    if not 1 <= critical_multiplier <= MAX_MULTIPLIER:
        raise ValueError(f"critical_multiplier: it must be from 1 to {MAX_MULTIPLIER}")
    if len(critical_odds) != len(pack.settings.critical_odds):
        raise ValueError("critical_odds: give five numbers, such as (16, 8, 4, 3, 2)")
    settings = structs.replace(
        pack.settings,
        critical_multiplier=float(critical_multiplier),
        critical_odds=tuple(_within("critical_odds", n, range(1, 1000)) for n in critical_odds),
        badge_boosts=badge_boosts,
        explosion_halves_defense=explosion_halves_defense,
        split_by_move=split_by_move,
    )
    if physical is not None:
        types = pack_catalog(pack).types
        slugs = frozenset(_find(types, "physical", each).slug for each in physical)
        settings = structs.replace(settings, physical_types=slugs)
    return GamePack(pack.replace(settings=settings))


def pokemon(
    species: str,
    *,
    level: int = MAX_LEVEL,
    nature: str = "hardy",
    ability: str | None = None,
    item: str | None = None,
    ivs: Mapping[str, int] | None = None,
    evs: Mapping[str, int] | None = None,
    friendship: int = MAX_FRIENDSHIP,
    moves: Sequence[str] = (),
    pack: GamePack | None = None,
) -> Pokemon:
    """A set, from slugs or names in any language. `ability` may be "none"."""
    catalog = _catalog(pack)
    record = _find(catalog.species, "species", species)
    _within("moves", len(moves), range(MAX_MOVES + 1))
    if ability is None:
        own_ability = first_ability(record, catalog)
    else:
        own_ability = (
            NO_ABILITY if ability == "none" else _find(catalog.abilities, "ability", ability)
        )
    return Pokemon(
        record,
        _within("level", level, range(1, MAX_LEVEL + 1)),
        _find(catalog.natures, "nature", nature),
        own_ability,
        _find(catalog.items, "item", item) if item else NO_ITEM,
        Stats._make(_by_key("ivs", ivs, STAT_KEYS, MAX_IV, range(MAX_IV + 1))),
        Stats._make(_by_key("evs", evs, STAT_KEYS, 0, range(MAX_EV + 1))),
        tuple(_find(catalog.moves, "moves", each) for each in moves),
        friendship=_within("friendship", friendship, range(MAX_FRIENDSHIP + 1)),
    )


def party_member(
    pokemon: Pokemon,
    *,
    experience: int | None = None,
    pp: Sequence[int] = (),
    traded: bool = False,
    pokerus: bool = False,
) -> PartyMember:
    """A set with what a playthrough adds to it, for a team. `pp` is what each move has left."""
    member = PartyMember(pokemon, experience=experience, traded=traded, pokerus=pokerus)
    if experience is not None and not member.experience_fits:
        raise ValueError(f"experience: {experience!r} is not that of level {pokemon.level}")
    if pp and len(pp) != len(pokemon.moves):
        raise ValueError("pp: give one number for each move")
    pairs = zip(pp, pokemon.moves, strict=False)
    return member.with_pp(_within("pp", n, range(max_pp(move, True) + 1)) for n, move in pairs)


def calculate(
    attacker: Pokemon,
    defender: Pokemon,
    move: str,
    *,
    rules: str = "cartridge",
    weather: str | None = None,
    doubles: bool = False,
    n: int | None = None,
    boosted: bool = False,
    attacker_state: Mapping[str, Any] | None = None,
    defender_state: Mapping[str, Any] | None = None,
    pack: GamePack | None = None,
) -> Result:
    """One move against one target.

    A state may hold `hp`, `status`, `stages` (by stat) and a side's flags, such as `reflect`.
    """
    if rules not in RULE_SETS:
        raise ValueError(f"rules: {rules!r} is not one of {', '.join(RULE_SETS)}")
    catalog, rule_set = _catalog(pack, [attacker, defender]), RULE_SETS[rules]
    field = Field(catalog, Weather(weather) if weather else None, doubles)
    record = _find(catalog.moves, "move", move)
    if n is not None:
        _within("n", n, COUNTS.get(record.effect, range(0)))
    fight = Fight(rule_set, field)
    fight = _with_state(fight._replace(a=_party([attacker])), "a", attacker_state)
    fight = _with_state(fight._replace(b=_party([defender])), "b", defender_state)
    fighters = calculation_of(fight).fighters()
    exchange = Exchange.of(rule_set, field, *fighters, Attack(record, n, boosted))
    hit = exchange.use.hit
    return Result(
        hit.rolls,
        hit.critical_rolls,
        exchange.use.hit_chance,
        hit.critical_chance,
        tuple(exchange.ko_chances()),
        tuple(exchange.ko_chances(rolls_only=True)),
    )


def foresee(
    team: Sequence[Pokemon | PartyMember],
    foe: str | Sequence[Pokemon | PartyMember],
    *,
    slot: int = 1,
    fainted: Collection[int] = (),
    state: Mapping[str, Any] | None = None,
    foe_state: Mapping[str, Any] | None = None,
    first_turn: bool = False,
    **options: Any,
) -> Foresight:
    """What `foe`, a trainer's slug or a team, will do now against the first of `team`.

    `slot` is the foe that is out. The states are those of `calculate`, for the two that are out.
    The options are `weather`, `doubles`, and for the foe `ai_flags`, `bag` and `game`. A real
    fight adds `experience`, `style`, `badges`, `first_battle`, `roamer`, `second_trainer`, `ally`.
    Another game adds its `pack`.
    """
    fight, battle_options = _fight(team, foe, **options)
    for name, places in (("slot", [slot]), ("fainted", fainted)):
        for place in places:
            _within(name, place, range(1, len(fight.b.members) + 1))
    if slot in fainted:
        raise ValueError("slot: that one has fainted")
    foes = [each._replace(fainted=n in fainted) for n, each in enumerate(fight.b.members, 1)]
    fight = fight._replace(b=fight.b._replace(members=tuple(foes)).with_out(slot - 1))
    fight = _with_state(_with_state(fight, "a", state), "b", foe_state)
    battle = battle_under_way(fight, replace(battle_options, in_game=True), first_turn=first_turn)
    intents = foresight.intents(battle)
    successors = {
        each.slug: foresight.successors(battle, each) if each.power else []
        for each in fight.a.members[0].pokemon.moves
    }
    return Foresight(
        tuple({choice.name: p for choice, p in each.chances.items()} for each in intents),
        tuple({choice.name: why for choice, why in each.reasons.items()} for each in intents),
        {move: found[0].member.place + 1 if found else None for move, found in successors.items()},
    )


def battle_odds(
    team: Sequence[Pokemon | PartyMember],
    foe: str | Sequence[Pokemon | PartyMember],
    line: str,
    *,
    foe_line: str | None = None,
    turns: int | None = None,
    runs: int = 1000,
    seed: int = 0,
    **options: Any,
) -> BattleOdds:
    """Plays `line`, such as "1.1.s2.3", against the cartridge's AI or against `foe_line`.

    The options are those of `foresee`.
    """
    fight, battle_options = _fight(team, foe, **options)
    own_player = _line("line", line)
    foe_player = None if foe_line is None else _line("foe_line", foe_line)
    setup = setup_of(fight, replace(battle_options, own_player=own_player, foe_player=foe_player))
    tally = Tally()
    add_rollouts(tally, setup, seed, _within("runs", runs, range(1, 10**7)), Budget(), turns)
    members = [tuple(member_odds(each, runs) for each in side.members) for side in tally.sides]
    shares = [tally.share(each) for each in (Outcome.A, Outcome.B, Outcome.TIE)]
    return BattleOdds(
        a_wins=shares[0],
        b_wins=shares[1],
        ties=shares[2],
        unfinished=tally.unfinished / runs,
        mean_turns=tally.turns / runs,
        a_members=members[0],
        b_members=members[1],
    )


def read_save(file: bytes, *, pack: GamePack | None = None) -> Save:
    """The contents of a save file or state. `calculate` takes any of its Pokémon's `fighter`.

    Raises `BadSave`, a `ValueError` that says what the file seems to be.
    """
    return saves.read_save(file, _catalog(pack))


def _fight(
    team: Sequence[Pokemon | PartyMember],
    foe: str | Sequence[Pokemon | PartyMember],
    *,
    weather: str | None = None,
    doubles: bool | None = None,
    ai_flags: Sequence[str] | None = None,
    bag: Sequence[str] | None = None,
    game: str | None = None,
    pack: GamePack | None = None,
    **real: Any,
) -> tuple[Fight, BattleOptions]:
    catalog = _catalog(pack, [*team, *(() if isinstance(foe, str) else foe)])
    _within("team", len(team), range(1, PARTY_SIZE + 1))
    if isinstance(foe, str):
        foes = trainers_party(_find(catalog.trainers, "foe", foe), catalog)
    else:
        _within("foe", len(foe), range(1, PARTY_SIZE + 1))
        foes = _party(foe)
    if unknown := set(ai_flags or ()) - set(FLAGS):
        raise ValueError(f"ai_flags: {min(unknown)!r} is not one of {', '.join(FLAGS)}")
    options = BattleOptions(
        ai_game=_find(catalog.games, "game", game).base if game else None,
        ai_flags=None if ai_flags is None else tuple(ai_flags),
        foe_items=None if bag is None else tuple(_find(catalog.items, "bag", n).slug for n in bag),
    )
    is_double = bool(foes.trainer and foes.trainer.double) if doubles is None else doubles
    field = Field(catalog, Weather(weather) if weather else None, is_double)
    fight = Fight(
        CARTRIDGE, field, _party(team), foes, circumstances=_circumstances(catalog, **real)
    )
    return fight, options


def _circumstances(
    catalog: Catalog,
    *,
    experience: bool = False,
    style: str = "set",
    badges: Collection[int] | None = None,
    first_battle: bool = False,
    roamer: bool = False,
    second_trainer: str | None = None,
    ally: str | None = None,
) -> Circumstances:
    if style not in list(BattleStyle):
        raise ValueError(f"style: {style!r} is not one of {', '.join(BattleStyle)}")
    for badge in badges or ():
        _within("badges", badge, range(1, BADGE_COUNT + 1))
    trainers = catalog.trainers
    return Circumstances(
        experience,
        BattleStyle(style),
        None if badges is None else frozenset(badges),
        first_battle,
        roamer,
        _find(trainers, "second_trainer", second_trainer) if second_trainer else None,
        _find(trainers, "ally", ally) if ally else None,
    )


def _catalog(pack: GamePack | None, used: Iterable[Pokemon | PartyMember] = ()) -> Catalog:
    """Refuses a Pokémon of another game, whose numbers would be mixed with this one's."""
    catalog = pack.catalog if pack else shipped_catalog()
    for each in used:
        species = (each.pokemon if isinstance(each, PartyMember) else each).species
        if catalog.species.get(species.slug) is not species:
            games = (shipped_catalog(), *(other.catalog for other in _packs_in_use))
            if any(game.species.get(species.slug) is species for game in games):
                raise ValueError(f"pack: {species.name} was made for another game than this")
    return catalog


def _party(team: Sequence[Pokemon | PartyMember]) -> Party:
    return Party.of([each if isinstance(each, PartyMember) else PartyMember(each) for each in team])


def _line(what: str, text: str) -> Line:
    try:
        return read_line(text)
    except ValueError as error:
        raise ValueError(f"{what}: {text!r} is not a line, such as '1.1.s2.3'") from error


def _with_state(fight: Fight, side: str, given: Mapping[str, Any] | None) -> Fight:
    """The fight with a state applied to the one that is out on that side."""
    party, state, most = fight.party(side), dict(given or {}), fight.rules.max_stage
    max_hp, status = fight.max_hp(party.active), state.pop("status", None)
    hp = _within("hp", state.pop("hp", max_hp), range(1, max_hp + 1))
    stages = _by_key("stages", state.get("stages"), STAGE_KEYS, 0, range(-most, most + 1))
    state["stages"] = Stages._make(stages)
    _within("spikes", state.get("spikes", 0), range(4))

    def taken(names: Iterable[str]) -> dict[str, Any]:
        return {name: state.pop(name) for name in names if name in state}

    party = party.with_active(
        party.active._replace(hp=hp, status=status and Status(status))
    )._replace(
        volatiles=Volatiles(**taken(Volatiles._fields)),
        conditions=SideConditions(**taken(SideConditions._fields)),
        badges=Badges(**taken(Badges._fields)),
    )
    if state:
        raise ValueError(f"state: {min(state)!r} is not one of a side's flags")
    return fight.with_party(side, party)


def _find(index: Index[R], what: str, name: str) -> R:
    if record := index.find(name):
        return record
    nearest = "".join(f"; did you mean {each.name}?" for each in index.suggest(name, limit=1))
    raise ValueError(f"{what}: nothing is called {name!r}{nearest}")


def _within(what: str, value: int, allowed: range) -> int:
    if value not in allowed:
        limits = f"from {allowed[0]} to {allowed[-1]}" if allowed else "none here"
        raise ValueError(f"{what}: {value!r} is not one of its values, which are {limits}")
    return value


def _by_key(
    what: str, given: Mapping[str, int] | None, keys: tuple[str, ...], default: int, allowed: range
) -> Iterable[int]:
    given = given or {}
    if unknown := given.keys() - keys:
        raise ValueError(f"{what}: {min(unknown)!r} is not one of {', '.join(keys)}")
    return [_within(f"{what}[{key!r}]", given.get(key, default), allowed) for key in keys]
