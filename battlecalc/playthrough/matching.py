"""Which Pokémon of a save is which of the playthrough."""

from collections import defaultdict
from itertools import count

from msgspec import structs

from battlecalc.engine.pokemon import Pokemon
from battlecalc.playthrough.model import MOST_DOUBTS, Catch, Playthrough, Team
from battlecalc.playthrough.movepool import is_a_shell
from battlecalc.playthrough.owned import family_of, read_set
from dex.catalog import Catalog
from dex.catalog.index import fold


def with_own_keys(saved: list[Catch], known: list[Catch], catalog: Catalog) -> list[Catch]:
    """Clones share a personality, as does Shedinja with its Ninjask.

    Each takes the key of the known one that it is most like, wherever the two now are.
    """
    namesakes: dict[str, list[Catch]] = defaultdict(list)
    for each in known:
        namesakes["-".join(each.key.split("-")[:2])].append(each)
    pairs = [
        (likeness, index, old.key)
        for index, new in enumerate(saved)
        for old in namesakes[new.key]
        if (likeness := _likeness(old, new, catalog))
    ]
    keys: dict[int, str] = {}
    taken: set[str] = set()
    for _score, index, key in sorted(pairs, key=lambda pair: pair[0], reverse=True):
        if index not in keys and key not in taken:
            keys[index] = key
            taken.add(key)
    taken.update(each.key for each in known)
    for index, new in enumerate(saved):
        if index not in keys:
            numbered = (f"{new.key}-{number}" if number else new.key for number in count())
            keys[index] = next(key for key in numbered if key not in taken)
            taken.add(keys[index])
    return [structs.replace(each, key=keys[index]) for index, each in enumerate(saved)]


def _likeness(old: Catch, new: Catch, catalog: Catalog) -> tuple[bool, ...]:
    """The greater, the more alike. Empty if the one cannot have become the other."""
    is_in_place = old.box == new.box and not old.gone
    if old.text == new.text:
        return (True, is_in_place)
    before, after = _pokemon(old, catalog), _pokemon(new, catalog)
    if not (before and after):
        return (False,)
    if is_a_shell(before.species, catalog) != is_a_shell(after.species, catalog):
        return ()
    return (
        False,
        before.nickname == after.nickname,
        before.species is after.species,
        before.level <= after.level,
        is_in_place,
    )


def match_entered(playthrough: Playthrough, newcomers: list[Catch], catalog: Catalog) -> None:
    """One entered by hand is the newcomer of its family and place, if nothing is against it.

    Any other newcomer of its family is noted in its `maybe`, for the player to say.
    """
    entered = [(each, _pokemon(each, catalog)) for each in playthrough.pokemon if each.is_by_hand]
    families: dict[str, list[tuple[Catch, Pokemon]]] = defaultdict(list)
    for each in newcomers if entered else ():
        if not each.egg and (pokemon := _pokemon(each, catalog)):
            families[family_of(pokemon.species, catalog)].append((each, pokemon))
    fitting: list[tuple[Catch, Catch]] = []
    for catch, own in entered:
        relatives = families[family_of(own.species, catalog)] if own else []
        catch.maybe = [*dict.fromkeys(catch.maybe + [new.key for new, _ in relatives])][
            :MOST_DOUBTS
        ]
        fitting += [
            (catch, new)
            for new, pokemon in relatives
            if own and new.place == catch.place and _could_become(own, pokemon, catalog)
        ]
    for catch, new in fitting:
        if sum(one is catch or other is new for one, other in fitting) == 1:
            merge(playthrough, catch, new)


def _could_become(entered: Pokemon, saved: Pokemon, catalog: Catalog) -> bool:
    is_named_alike = not entered.nickname or fold(entered.nickname) == fold(saved.nickname)
    is_of_a_kind = is_a_shell(entered.species, catalog) == is_a_shell(saved.species, catalog)
    return is_named_alike and is_of_a_kind and entered.level <= saved.level


def merge(playthrough: Playthrough, entered: Catch, saved: Catch) -> None:
    """The save's Pokémon takes over the other's death, and its place in the teams."""
    saved.dead, saved.place = saved.dead or entered.dead, saved.place or entered.place
    playthrough.pokemon = [each for each in playthrough.pokemon if each is not entered]
    for each in playthrough.pokemon:
        each.maybe = [key for key in each.maybe if key != saved.key]
    for boss, team in playthrough.teams.items():
        picks = (
            structs.replace(pick, key=saved.key) if pick.key == entered.key else pick
            for pick in team.picks
        )
        playthrough.teams[boss] = Team(tuple({p.key: p for p in picks}.values()), team.at_cap)


def _pokemon(catch: Catch, catalog: Catalog) -> Pokemon | None:
    pasted = read_set(catch.text, catalog)
    return pasted.pokemon if pasted else None
