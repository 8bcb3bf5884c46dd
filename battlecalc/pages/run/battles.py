"""A save state that is in a battle changes no run. It leads to the planner, by the run's rules."""

from typing import Annotated

from msgspec import Meta, Struct

from battlecalc.fight.model import Fight
from battlecalc.formats.saves import Save, SavedBattle
from battlecalc.formats.saves.states.teams import fighters
from battlecalc.pages.fight_form.joining import AnyFightForm
from battlecalc.pages.fight_form.writing import fight_params
from battlecalc.pages.save_battle import bag_params
from battlecalc.playthrough.battles import fight_of, in_playthrough
from battlecalc.playthrough.matching import with_own_keys
from battlecalc.playthrough.model import Catches, ItemCounts, Playthrough, Slugs
from battlecalc.playthrough.saves import catch_of, plausible, versions_of
from dex.catalog import Catalog
from dex.translation import gettext as _
from dex.web.links import query_string
from dex.web.params import Invalid
from dex.web.query import Client, parse_query

Query = Annotated[str, Meta(max_length=20_000)]


class BattleSummary(Struct):
    """The first two tell the browser which run it is of."""

    trainer_id: int
    versions: Slugs
    fight: Query
    party: Catches
    bag: ItemCounts


def battle_summary(save: Save, battle: SavedBattle, catalog: Catalog) -> BattleSummary:
    return BattleSummary(
        save.trainer_id,
        versions_of(save, catalog),
        query_string(fight_params(fight_of(save, battle, catalog))),
        [catch_of(each, False, catalog) for each in fighters(battle.teams[0])],
        plausible(save.bag),
    )


def battle_queries(
    summary: BattleSummary,
    last: str,
    playthrough: Playthrough,
    ids: dict[str, str],
    catalog: Catalog,
) -> dict[str, str]:
    """The fight's, and the planner's own. `last` is that of the page that is open."""
    form = AnyFightForm(parse_query(summary.fight), catalog)
    if not (form.is_valid() and form.fight.mid_battle):
        raise Invalid(_("The site’s data has changed. Read the save state again."))
    keys = [each.key for each in with_own_keys(summary.party, playthrough.pokemon, catalog)]
    fight = in_playthrough(form.fight, keys, playthrough, ids)
    with_items = playthrough.rules.items_in_battle
    own = bag_params(fight, summary.bag, with_items) | ({"items": "1"} if with_items else {})
    before = parse_query(last)
    if "a-plan" in before and _has_its_line_ups(fight, before):
        own["a-plan"] = before["a-plan"]
    return {"fight": query_string(fight_params(fight)), "planner": query_string(own)}


def _has_its_line_ups(fight: Fight, query: dict[str, str]) -> bool:
    """A plan goes by places, so it means nothing for other teams."""
    other = AnyFightForm(query, fight.field.catalog, Client.PAGE)
    return other.is_valid() and other.fight.line_ups == fight.line_ups
