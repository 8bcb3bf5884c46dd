"""A save state's battle, in the reply of `/api/v1/save`."""

from typing import NotRequired, TypedDict

from battlecalc.engine.conditions import STAGE_KEYS
from battlecalc.fight.mid_battle import Battler
from battlecalc.formats.saves import Save, SavedBattle, SavedPokemon
from battlecalc.pages.fight_form.writing import fight_params
from battlecalc.pages.save_battle import bag_params
from battlecalc.playthrough.battles import fight_of
from battlecalc.playthrough.saves import plausible
from dex.catalog import Catalog
from dex.mechanics.attacks import WIND_UP_EFFECTS
from dex.mechanics.conditions import Status
from dex.web.links import link_to


class SavedMemberReply(TypedDict):
    species: str
    level: int
    hp: int | None
    status: str | None
    item: str | None
    moves: list[str]
    pp: list[int]


class SavedBattlerReply(TypedDict):
    stages: dict[str, int]
    conditions: list[str]
    first_turn: bool
    toxic_turns: NotRequired[int]
    substitute_hp: NotRequired[int]
    encored_move: NotRequired[str]
    locked_move: NotRequired[str]


class SavedSideReply(TypedDict):
    out: list[int]
    reflect: int
    light_screen: int
    safeguard: int
    spikes: int
    members: list[SavedMemberReply]
    battlers: list[SavedBattlerReply]
    bag: NotRequired[list[str]]


class SavedBattleReply(TypedDict):
    trainer: str | None
    trainer2: str | None
    doubles: bool
    menu: str
    turns_played: int
    weather: str | None
    weather_turns: int | None
    a: SavedSideReply
    b: SavedSideReply
    query: str  # For /plan/, and for the routes `foresee`, `advise` and `plan`.


def battle_reply(save: Save, battle: SavedBattle, catalog: Catalog) -> SavedBattleReply:
    mid, foe = battle.mid_battle, _side(battle, 1, catalog)
    fight = fight_of(save, battle, catalog)
    params = fight_params(fight) | bag_params(fight, plausible(save.bag))
    if not mid.is_wild:
        foe["bag"] = sorted(mid.foe_items)
    return SavedBattleReply(
        trainer=battle.trainer.slug if battle.trainer else None,
        trainer2=battle.second_trainer.slug if battle.second_trainer else None,
        doubles=mid.doubles,
        menu=battle.menu,
        turns_played=mid.turns_played,
        weather=battle.weather,
        weather_turns=mid.weather_turns or None,
        a=_side(battle, 0, catalog),
        b=foe,
        query=link_to("/plan/", params).partition("?")[2],
    )


def _side(battle: SavedBattle, number: int, catalog: Catalog) -> SavedSideReply:
    mid, team = battle.mid_battle, battle.teams[number]
    positions = [each for each in range(number, len(mid.battlers), 2) if each not in battle.empty]
    return SavedSideReply(
        out=[team.index(battle.in_position(each)) + 1 for each in positions],
        reflect=mid.sides[number].reflect,
        light_screen=mid.sides[number].light_screen,
        safeguard=mid.sides[number].safeguard,
        spikes=battle.spikes[number],
        members=list(map(_member, team)),
        battlers=[_battler(battle, each, catalog) for each in positions],
    )


def _member(saved: SavedPokemon) -> SavedMemberReply:
    pokemon = saved.pokemon
    return SavedMemberReply(
        species=pokemon.species.slug,
        level=pokemon.level,
        hp=saved.hp,
        status=saved.status,
        item=pokemon.item.slug or None,
        moves=[move.slug for move in pokemon.moves],
        pp=list(saved.pp),
    )


def _battler(battle: SavedBattle, position: int, catalog: Catalog) -> SavedBattlerReply:
    battler = battle.mid_battle.battlers[position]
    reply = SavedBattlerReply(
        stages=dict(zip(STAGE_KEYS, battle.stages[position], strict=True)),
        conditions=_conditions(battler, catalog),
        first_turn=battler.conditions.turns_out <= 1,
    )
    if battle.in_position(position).status is Status.TOXIC:
        reply["toxic_turns"] = battle.toxic_turns[position]
    if battler.conditions.substitute:
        reply["substitute_hp"] = battler.conditions.substitute
    if battler.moves.encored:
        reply["encored_move"] = battler.moves.encored
    if locked := battler.moves.locked or battler.moves.recharged_move:
        reply["locked_move"] = locked
    return reply


def _conditions(battler: Battler, catalog: Catalog) -> list[str]:
    own, locked = battler.conditions, catalog.moves.get(battler.moves.locked)
    holds = {
        "bide": own.bide,
        "charging": locked and locked.effect in WIND_UP_EFFECTS and not (own.hiding or own.bide),
        "confused": "confusion" in battler.timed,
        "cornered": own.cornered,
        "drowsy": own.yawn,
        "encore": "encore" in battler.timed,
        "focus-energy": own.focus_energy,
        "hiding": own.hiding,
        "infatuated": own.infatuated,
        "loafing": own.loafing,
        "minimized": own.minimized,
        "recharging": battler.moves.recharged_move,
        "seeded": own.seeded,
        "substitute": own.substitute,
        "transformed": battler.changes.species,
    }
    return [name for name, is_on in holds.items() if is_on]
