"""What My run says: its teams in the box, what an action changed, and what is left to do."""

from collections import defaultdict
from collections.abc import Iterator

from battlecalc import labels
from battlecalc.engine.pokemon import Pokemon
from battlecalc.playthrough.actions.base import Action
from battlecalc.playthrough.actions.fought import Fought
from battlecalc.playthrough.actions.pokemon import AddSets, Meet, Remove
from battlecalc.playthrough.actions.run import TakeSave
from battlecalc.playthrough.actions.team import Prepare, SetTeam
from battlecalc.playthrough.chores import Chore, Task
from battlecalc.playthrough.model import Catch, Playthrough
from battlecalc.playthrough.movepool import Source, Stage
from battlecalc.playthrough.owned import name_of, read_set
from battlecalc.playthrough.situation import Recruit, Situation
from dex.catalog import Catalog
from dex.games.teachers import tutors_in
from dex.translation import active_language
from dex.translation import gettext as _
from dex.vocabulary.terms import EVOLUTION_METHODS

_MOST_NEWS = 30


def team_name(box: int | None, playthrough: Playthrough) -> str:
    """The team, in My box, of the party or of a PC box."""
    if box is None:
        return _("My run: party")
    return _("My run: %(box)s") % {"box": _box_name(box, playthrough) or _("boxed")}


def _box_name(box: int | None, playthrough: Playthrough) -> str:
    names = playthrough.box_names
    return names[box - 1].strip() if box and box <= len(names) else ""


def source_note(source: Source, catalog: Catalog) -> str:
    if source.kind == "level":
        return f"{_('Lv.')} {source.level}"
    if source.kind == "machine":
        return catalog.items[source.price.item].name_in(active_language())
    return _("tutor") if source.kind == "tutor" else _("relearner")


def evolution_note(stage: Stage, catalog: Catalog) -> str:
    if not stage.evolutions:
        return _("as it is")
    last = stage.evolutions[-1]
    if stage.is_by_level_alone or last.method == "level":
        return f"{_('Lv.')} {last.level}"
    if last.method == "item" and last.item:
        return catalog.items[last.item].name_in(active_language())
    return str(EVOLUTION_METHODS[last.method])


def chore_lines(
    chores: list[Chore], playthrough: Playthrough, situation: Situation
) -> list[tuple[Recruit | None, list[str]]]:
    """Each Pokémon with its chores. None stands for the PC's items."""
    lines: dict[str, list[str]] = defaultdict(list)
    evolving = [chore.who for chore in chores if chore.task is Task.EVOLVE]
    for chore in chores:
        phrase = _chore(chore, chore.who in evolving, playthrough, situation)
        lines[chore.who.catch.key if chore.who else ""].append(phrase)
    by_key = {chore.who.catch.key: chore.who for chore in chores if chore.who}
    return [(by_key.get(key), phrases) for key, phrases in lines.items()]


def _chore(chore: Chore, evolves: bool, playthrough: Playthrough, situation: Situation) -> str:
    language, catch = active_language(), chore.who.catch if chore.who else None
    box = _box_name(catch.box, playthrough) if catch else ""
    withdrawal = _("withdraw it from %(box)s") if box else _("withdraw it from the PC")
    teaching = _("teach %(what)s (%(how)s) over %(old)s")
    message = {
        Task.FETCH: _("take out %(what)s ×%(number)s"),
        Task.TAKE: _("take its %(what)s"),
        Task.DEPOSIT: _("deposit it, as it is dead") if catch and catch.dead else _("deposit it"),
        Task.WITHDRAW: _("fetch it from the Day Care") if catch and catch.day_care else withdrawal,
        Task.LEVEL: _("raise it to level %(number)s"),
        Task.EVOLVE: _("evolve it into %(what)s"),
        Task.DELETE: _("have the Move Deleter remove %(what)s"),
        Task.TEACH: teaching if chore.replaces else _("teach %(what)s (%(how)s)"),
        Task.GIVE: _("give it %(what)s"),
        Task.HEAL: _("heal it"),
        Task.LEAD: _("put it first"),
    }[chore.task]
    return message % {
        "what": chore.what.name_in(language) if chore.what else "",
        "old": chore.replaces.name_in(language) if chore.replaces else "",
        "how": _how_to_teach(chore.source, evolves, situation) if chore.source else "",
        "number": chore.number,
        "box": box,
    }


def _how_to_teach(source: Source, evolves: bool, situation: Situation) -> str:
    catalog, language = situation.means.catalog, active_language()
    note, price = source_note(source, catalog), source.price
    if source.learner and evolves:
        return _("%(level)s, as %(species)s") % {
            "level": note,
            "species": source.learner.name_in(language),
        }
    if source.kind == "relearner":
        return f"{note}, {catalog.items[price.item].name_in(language)} ×{price.amount}"
    tutor = tutors_in(catalog, situation.means.game.slug).get(price.tutor)
    place = catalog.locations.get(tutor.location) if tutor else None
    return f"{note}, {place.name_in(language)}" if place else note


def news_of(action: Action, before: Playthrough, after: Playthrough, catalog: Catalog) -> list[str]:
    added = after.pokemon[len(before.pokemon) :]
    match action:
        case TakeSave() if before.trainer_id is None:
            count = len(action.summary.pokemon)
            read = _("Pokémon read from the save: %(count)s.") % {"count": count}
            return [read, *_matching_news(before, after, catalog)]
        case TakeSave(goes_back=True):
            return [_("The run has gone back to the older save.")]
        case TakeSave():
            return _shortened(list(_save_news(before, after, catalog)))
        case Meet() if added and (pasted := read_set(added[0].text, catalog)):
            message = _("%(name)s was added at level %(level)s, with IVs of 0 until you edit it.")
            pokemon = pasted.pokemon
            return [message % {"name": name_of(added[0], pokemon), "level": pokemon.level}]
        case AddSets():
            return [f"{_('Sets added')}: {len(added)}"]
        case SetTeam() if not action.team.picks:
            return [_("The team is your party again.")]
        case Prepare():
            return [_("The team is now your party, and what it used is gone from your items.")]
        case Fought():
            return list(_fight_news(before, after, catalog))
        case Remove():
            return [_("It was removed from the run.")]
    return []


def _shortened(news: list[str]) -> list[str]:
    if len(news) > _MOST_NEWS:
        news[_MOST_NEWS:] = [_("More changes: %(count)s.") % {"count": len(news) - _MOST_NEWS}]
    return news or [_("Nothing has changed.")]


def _matching_news(before: Playthrough, after: Playthrough, catalog: Catalog) -> Iterator[str]:
    keys, doubts = {each.key for each in after.pokemon}, {e.key: e.maybe for e in before.pokemon}
    if found := [each for each in before.pokemon if each.is_by_hand and each.key not in keys]:
        names = ", ".join(_name(each, catalog) for each in found)
        yield _("Entered by hand, and now found in the save: %(names)s.") % {"names": names}
    if any(each.maybe and each.maybe != doubts.get(each.key) for each in after.pokemon):
        yield _("Some that you entered by hand may be in the save too. My run asks which.")


def _save_news(before: Playthrough, after: Playthrough, catalog: Catalog) -> Iterator[str]:
    for badge in sorted(set(after.badges) - set(before.badges)):
        yield _("Won badge %(number)s.") % {"number": badge}
    if count := len(set(after.beaten) - set(before.beaten)):
        yield _("Trainers beaten since: %(count)s.") % {"count": count}
    if before.version != after.version and (version := catalog.versions.get(after.version)):
        yield _("The save is from %(version)s.") % {"version": version.name_in(active_language())}
    yield from _matching_news(before, after, catalog)
    if (before.bag, before.pc_items) != (after.bag, after.pc_items):
        yield _("Your items have changed.")
    known = {each.key: each for each in before.pokemon}
    for new in after.pokemon:
        old = known.get(new.key)
        if old == new or new.is_by_hand:
            continue
        if new.gone:
            yield _("%(name)s is no longer in the save.") % {"name": _name(new, catalog)}
        elif changes := ", ".join(_changes(old, new, before, catalog)):
            yield f"{_name(new if old is None or old.egg else old, catalog)}: {changes}."


def _fight_news(before: Playthrough, after: Playthrough, catalog: Catalog) -> Iterator[str]:
    for trainer in (catalog.trainers[each] for each in after.beaten if each not in before.beaten):
        yield _("%(name)s is beaten.") % {"name": trainer.name_in(active_language())}
    for old, new in zip(before.pokemon, after.pokemon, strict=True):
        if new.dead and not old.dead:
            yield _("%(name)s is marked as dead.") % {"name": _name(old, catalog)}
        elif changes := ", ".join(_changes(old, new, before, catalog)):
            yield f"{_name(old, catalog)}: {changes}."


def _name(catch: Catch, catalog: Catalog) -> str:
    pasted = read_set(catch.text, catalog)
    return name_of(catch, pasted.pokemon if pasted else None)


def _changes(
    old: Catch | None, new: Catch, playthrough: Playthrough, catalog: Catalog
) -> Iterator[str]:
    if new.day_care and not (old and old.day_care):
        yield _("at the Day Care")
        return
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
