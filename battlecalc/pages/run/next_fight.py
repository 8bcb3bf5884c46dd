"""The run's first page: the next boss, the trainers before it, the level cap and the match-ups."""

from collections.abc import Mapping
from typing import Any, NamedTuple

from django.conf import settings

from battlecalc.engine.conditions import Field
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.rules import CARTRIDGE, RULE_SETS
from battlecalc.fight.circumstances import Circumstances
from battlecalc.fight.conversion import setup_of
from battlecalc.fight.member import ROSTER_PREFIX, PartyMember
from battlecalc.fight.model import PARTY_SIZE, Badges, Fight, Party
from battlecalc.fight.picking import pick_trainer
from battlecalc.formats.saves.pokemon import computed_stats
from battlecalc.pages.fight_form.grid_links import grid_context
from battlecalc.playthrough.at_the_cap import Trial, raised
from battlecalc.playthrough.owned import OwnedPokemon
from battlecalc.playthrough.progress import Cap, StoryProgress
from battlecalc.presenters.grid import Grid
from battlecalc.presenters.levelling import level_rows
from dex.catalog import Catalog
from dex.records import Trainer


class PartyEntry(NamedTuple):
    owned: OwnedPokemon
    pokemon: Pokemon  # as it is, whatever is being tried
    full_hp: int
    fighting: PartyMember
    trial: Trial | None


def next_fight(
    progress: StoryProgress,
    roster: list[OwnedPokemon],
    ids: Mapping[str, str],
    view: Mapping[str, str],
    catalog: Catalog,
) -> dict[str, Any]:
    """`view` may name a `boss`, a `foe` on the way to it, and ask for the party `raised`."""
    boss = _named(view.get("boss"), progress.bosses) or progress.next_boss
    before = progress.before(boss) if boss else []
    foe = _named(view.get("foe"), before) or boss
    cap = progress.cap(boss) if boss else None
    tried_cap = cap if view.get("raised") else None
    party = [(each, each.pasted) for each in roster if each.is_in_party and each.pasted]
    members = [
        _member(
            owned,
            pasted._replace(origin=ROSTER_PREFIX + ids[owned.catch.key]),
            tried_cap,
            view,
            progress,
            catalog,
        )
        for owned, pasted in party[:PARTY_SIZE]
    ]
    context: dict[str, Any] = {
        "boss": boss,
        "before": before,
        "foe": foe,
        "cap": cap,
        "is_raised": bool(tried_cap),
        "members": members,
        "grid": None,
        "level_rows": [],
    }
    if foe and foe.members and not all(each.fighting.fainted for each in members):
        fight = _fight(members, foe, progress, catalog)
        if fight.circumstances.experience and fight.rules.mechanics:
            context["level_rows"] = level_rows(
                setup_of(fight).battle(0), cap.level if cap else None
            )
        context |= grid_context(Grid(fight))
    return context


def _named(slug: str | None, trainers: list[Trainer]) -> Trainer | None:
    return next((each for each in trainers if each.slug == slug), None)


def _member(
    owned: OwnedPokemon,
    pasted: PartyMember,
    cap: Cap | None,
    view: Mapping[str, str],
    progress: StoryProgress,
    catalog: Catalog,
) -> PartyEntry:
    pokemon, catch = pasted.pokemon, owned.catch
    full_hp = pokemon.typed_stats.hp or computed_stats(pokemon).hp
    if cap is None:
        hp = None if catch.hp is None or catch.hp >= full_hp else catch.hp
        return PartyEntry(
            owned, pokemon, full_hp, pasted._replace(status=catch.status).with_hp(hp), None
        )
    prefix = f"{catch.key}."
    chosen = {
        name.removeprefix(prefix): text for name, text in view.items() if name.startswith(prefix)
    }
    trial = raised(pokemon, cap.level, chosen, progress.game.slug, catalog)
    # It is not the roster's Pokémon, so it neither follows that one nor updates it.
    tried = pasted.healed().with_pokemon(trial.pokemon)._replace(origin="")
    return PartyEntry(owned, pokemon, full_hp, tried, trial)


def _fight(
    members: list[PartyEntry], foe: Trainer, progress: StoryProgress, catalog: Catalog
) -> Fight:
    """Picking the trainer brings its weather, its partner, and a double battle if it is one."""
    party = Party.of([each.fighting for each in members])
    party = party._replace(badges=Badges(**dict.fromkeys(progress.boosts, True)))
    rules = RULE_SETS[settings.OPENING_RULES]
    known = Circumstances(rules is CARTRIDGE, progress.style, frozenset(progress.badges))
    fight = Fight(rules, Field(catalog), party, player=progress.player_choices, circumstances=known)
    return pick_trainer(fight, "b", foe)
