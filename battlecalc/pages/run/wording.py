"""What My run says: its Pokémon's names, its teams in the box, and what an action changed."""

from collections.abc import Iterator

from battlecalc import labels
from battlecalc.engine.pokemon import Pokemon
from battlecalc.playthrough.actions import Action, AddSets, Meet, Remove, TakeSave
from battlecalc.playthrough.model import Catch, Playthrough
from battlecalc.playthrough.owned import read_set
from dex.catalog import Catalog
from dex.translation import active_language
from dex.translation import gettext as _

_MOST_NEWS = 30


def name_of(catch: Catch, pokemon: Pokemon | None) -> str:
    if catch.egg:
        return _("Egg")
    if pokemon is None:
        return catch.text.partition("\n")[0]
    return pokemon.nickname or pokemon.species.name_in(active_language())


def team_name(box: int | None, playthrough: Playthrough) -> str:
    """The team, in My box, of the party or of a PC box."""
    if box is None:
        return _("My run: party")
    name = playthrough.box_names[box - 1] if 0 < box <= len(playthrough.box_names) else ""
    return _("My run: %(box)s") % {"box": name.strip() or _("boxed")}


def news_of(action: Action, before: Playthrough, after: Playthrough, catalog: Catalog) -> list[str]:
    added = after.pokemon[len(before.pokemon) :]
    match action:
        case TakeSave() if before.trainer_id is None:
            count = len(action.summary.pokemon)
            return [_("Pokémon read from the save: %(count)s.") % {"count": count}]
        case TakeSave():
            return _shortened(list(_save_news(before, after, catalog)))
        case Meet() if added and (pasted := read_set(added[0].text, catalog)):
            message = _("%(name)s was added at level %(level)s, with IVs of 0 until you edit it.")
            pokemon = pasted.pokemon
            return [message % {"name": name_of(added[0], pokemon), "level": pokemon.level}]
        case AddSets():
            return [f"{_('Sets added')}: {len(added)}"]
        case Remove():
            return [_("It was removed from the run.")]
    return []


def _shortened(news: list[str]) -> list[str]:
    if len(news) > _MOST_NEWS:
        news[_MOST_NEWS:] = [_("More changes: %(count)s.") % {"count": len(news) - _MOST_NEWS}]
    return news or [_("Nothing has changed.")]


def _save_news(before: Playthrough, after: Playthrough, catalog: Catalog) -> Iterator[str]:
    for badge in sorted(set(after.badges) - set(before.badges)):
        yield _("Won badge %(number)s.") % {"number": badge}
    if count := len(set(after.beaten) - set(before.beaten)):
        yield _("Trainers beaten since: %(count)s.") % {"count": count}
    known = {each.key: each for each in before.pokemon}
    for new in after.pokemon:
        old = known.get(new.key)
        if old == new or new.is_by_hand:
            continue
        if new.gone:
            yield _("%(name)s is no longer in the save.") % {"name": _name(new, catalog)}
        elif changes := ", ".join(_changes(old, new, before, catalog)):
            yield f"{_name(new if old is None or old.egg else old, catalog)}: {changes}."


def _name(catch: Catch, catalog: Catalog) -> str:
    pasted = read_set(catch.text, catalog)
    return name_of(catch, pasted.pokemon if pasted else None)


def _changes(
    old: Catch | None, new: Catch, playthrough: Playthrough, catalog: Catalog
) -> Iterator[str]:
    if old is None or old.gone:
        yield _("new")
        return
    if old.egg and not new.egg:
        yield _("hatched")
    elif old.text != new.text and not new.egg:
        before, after = read_set(old.text, catalog), read_set(new.text, catalog)
        if before and after:
            yield from _growth(before.pokemon, after.pokemon)
    if playthrough.graveyard and new.box == playthrough.graveyard != old.box:
        yield _("laid in the graveyard")
    elif (old.box is None) != (new.box is None):
        yield _("joined the party") if new.box is None else _("put in the PC")
    if (old.hp, old.status) != (new.hp, new.status) and new.box is None:
        yield _condition(new)


def _growth(before: Pokemon, after: Pokemon) -> Iterator[str]:
    language = active_language()
    if before.species is not after.species:
        yield _("evolved into %(name)s") % {"name": after.species.name_in(language)}
    if before.level != after.level:
        yield _("level %(before)s → %(after)s") % {"before": before.level, "after": after.level}
    for move in after.moves:
        if move not in before.moves:
            yield _("learned %(move)s") % {"move": move.name_in(language)}
    if before.item is not after.item:
        item = after.item.name_in(language)
        yield _("holds %(item)s") % {"item": item} if item else _("holds nothing")
    if before.evs != after.evs and before.level == after.level:
        yield _("its EVs changed")


def _condition(catch: Catch) -> str:
    if catch.hp == 0:
        return _("fainted")
    parts = [_("%(hp)s HP left") % {"hp": catch.hp}] if catch.hp else []
    parts += [str(labels.STATUSES[catch.status]).lower()] if catch.status else []
    return ", ".join(parts) or _("healed")
