"""`POST /api/v1/save`."""

from typing import TypedDict

from django.http import HttpRequest

from battlecalc.formats.saves import SavedPokemon
from battlecalc.pages.save.battle import SavedBattleReply, battle_reply
from battlecalc.pages.save_upload import uploaded_save
from dex.stats import STAT_KEYS
from dex.web.api import api
from dex.web.costs import Cost, costs
from dex.web.request import catalog_for

SavedPokemonReply = dict[str, str | int | bool | list[int] | None]

_IV_KEYS, _EV_KEYS, _STAT_KEYS = (
    [f"{start}_{key}" for key in STAT_KEYS] for start in ("iv", "ev", "stat")
)
_MOVE_KEYS = ("move1", "move2", "move3", "move4")


class SaveReply(TypedDict):
    game: str
    version: str
    badges: list[int]
    battle_style: str
    party: list[SavedPokemonReply]
    boxes: list[SavedPokemonReply]
    box_count: int
    box_names: list[str]
    day_care: list[SavedPokemonReply]
    bag: dict[str, int]
    pc_items: dict[str, int]
    beaten: list[str]
    warnings: list[str]
    battle: SavedBattleReply | None


@costs(Cost.HEAVY)
@api(
    methods=("POST",),
    file_body="A save file or an mGBA save state of a Generation 3 game, at most 1 MB.",
)
def save(request: HttpRequest) -> SaveReply:
    """Reads a save file or a save state, and keeps nothing of it.

    A Pokémon has one side's calculator parameters without the prefix, and `slot`, `egg`, `pp`,
    `personality`, `trainer_id`, `met_level`, `met_location` (the cartridge's number) and
    `location` (its slug). One in the party has `hp`, `status` and `stat_hp`…, and one in the PC
    its `box`. A trainer's slug is the game, a hyphen and its name in `beaten`. `version` is a
    guess. `bag` and `pc_items` are counts by slug, without key items and mail.

    `battle` is null unless it is a save state from a battle's menu.
    """
    read = uploaded_save(request)
    return SaveReply(
        game=read.game,
        version=read.version,
        badges=list(read.badges),
        battle_style=read.battle_style,
        party=[_pokemon(each) for each in read.party],
        boxes=[_pokemon(each) for each in read.boxes],
        box_count=len(read.boxes),
        box_names=list(read.box_names),
        day_care=[_pokemon(each) for each in read.day_care],
        bag=dict(read.bag),
        pc_items=dict(read.pc_items),
        beaten=sorted(trainer.slug.removeprefix(f"{read.game}-") for trainer in read.beaten),
        warnings=[warning.text() for warning in read.warnings],
        battle=battle_reply(read, read.battle, catalog_for(request)) if read.battle else None,
    )


def _pokemon(saved: SavedPokemon) -> SavedPokemonReply:
    pokemon = saved.pokemon
    reply: SavedPokemonReply = {
        "species": pokemon.species.slug,
        "level": pokemon.level,
        "nature": pokemon.nature.slug,
        "ability": pokemon.ability.slug,
        "item": pokemon.item.slug or None,
        "gender": pokemon.gender,
        "friendship": pokemon.friendship,
        "nickname": pokemon.nickname,
        "shiny": pokemon.shiny,
        "slot": saved.slot,
        "egg": saved.egg,
        "experience": saved.experience,
        "pp": list(saved.pp),
        "traded": saved.traded,
        "pokerus": saved.pokerus,
        "personality": saved.personality,
        "trainer_id": saved.trainer_id,
        "met_level": saved.met_level,
        "met_location": saved.met_location,
        "location": saved.place.slug if saved.place else None,
    }
    reply.update(zip(_IV_KEYS, pokemon.ivs, strict=True))
    reply.update(zip(_EV_KEYS, pokemon.evs, strict=True))
    reply.update(zip(_MOVE_KEYS, [move.slug for move in pokemon.moves], strict=False))
    if saved.stats:
        reply.update(zip(_STAT_KEYS, saved.stats, strict=True), hp=saved.hp, status=saved.status)
    elif saved.box:
        reply["box"] = saved.box
    return reply
