"""What both readers make of a species: its forms, its items, its evolutions and its learnsets."""

from collections.abc import Collection, Iterable, Sequence

from dex.catalog.join_tables import teaches
from dex.games.forms import DEOXYS_FORMS
from dex.imports.draft import Draft, shipped
from dex.shipped.fixture_files import Row, fixture_rows
from dex.stats import STAT_KEYS
from dex.translation import gettext_noop

# In the games' order, from 1.
EVOLUTION_METHODS = (
    *("friendship", "friendship-day", "friendship-night", "level", "trade", "trade-item"),
    *("item", "level-atk-gt-def", "level-atk-eq-def", "level-atk-lt-def", "level-silcoon"),
    *("level-cascoon", "level-ninjask", "level-shedinja", "beauty"),
)
_GENDERLESS = 255
_FORMS_OWN = ("slug", "name", "number", "form_of")
# The cartridges teach these in code, so that no table has them.
_TAUGHT_IN_CODE = {
    ("tutor", "frenzy-plant"),
    ("tutor", "blast-burn"),
    ("tutor", "hydro-cannon"),
    ("egg", "volt-tackle"),
}


def pair_cells(name: str, values: Iterable[str]) -> Row:
    """The games write a single type or egg group twice, and a randomiser a single ability."""
    distinct = list(dict.fromkeys(filter(None, values)))
    return {f"{name}1": distinct[0], f"{name}2": "".join(distinct[1:2])} if distinct else {}


def percent_female(ratio: int) -> str:
    return "" if ratio == _GENDERLESS else f"{round(ratio / 254 * 8) * 12.5:g}"


def add_forms(draft: Draft) -> None:
    """A form that the game's table lacks has its species' row, but for what sets it apart."""
    read = {row["slug"]: row for row in draft.rows("species")}
    for slug, form in shipped("species").items():
        if slug not in read and (own := read.get(form["form_of"])):
            base = shipped("species")[form["form_of"]]
            is_by_type = form["type1"] != base["type1"]
            apart = (*_FORMS_OWN, *(("type1", "type2") if is_by_type else STAT_KEYS))
            draft.add("species", {"slug": slug} | {c: own[c] for c in own if c not in apart})


def add_wild_items(draft: Draft, species: str, common: str, rare: str) -> None:
    """An item that is both the common and the rare one is always held."""
    draft.start("wild-items")
    for item, percent in ({common: 100} if common == rare else {common: 50, rare: 5}).items():
        if item:
            draft.add("wild-items", {"species": species, "item": item, "percent": str(percent)})


def add_evolution(
    draft: Draft, where: str, pair: tuple[str, str], method: str, number: int, item: str
) -> None:
    """The game has one field for the method's `number` or its `item`."""
    row = {
        "from": pair[0],
        "to": pair[1],
        "method": method,
        "level": str(max(1, number)) if method.startswith("level") else "",
        "item": item if method.endswith("item") else "",
        "beauty": str(number) if method == "beauty" else "",
    }
    if method.endswith("item") and not item:
        message = gettext_noop("This was left out, because it has no “%(column)s”.")
        draft.notes.add(where, message, column="item")
    elif draft.has_row("evolutions", row):
        draft.notes.add(where, gettext_noop("A second way to the same evolution was left out."))
    else:
        draft.add("evolutions", row, where)


def deoxys_form(version: str, numbered: Iterable[str]) -> str:
    """What the plain one's number means: the cartridge's form, unless the forms have their own."""
    has_forms = any(slug.startswith("deoxys-") for slug in numbered)
    return "deoxys" if has_forms else DEOXYS_FORMS[version]


def learnset_owner(slug: str, method: str, deoxys: str) -> str:
    """The species whose rows these are, if any. A form has only level moves of its own."""
    if method == "level":
        return deoxys if slug == "deoxys" else slug
    return "" if shipped("species").get(slug, {}).get("form_of") else slug


def add_learned(
    draft: Draft, species: str, method: str, learned: Sequence[tuple[int | None, str]]
) -> None:
    rows = (
        {"species": species, "move": move, "method": method, "level": str(level or "")}
        for level, move in learned
    )
    draft.extend("learnsets", rows)


def keep_unread_learnsets(draft: Draft, read: Collection[tuple[str, str]]) -> None:
    """Adds the cartridge's rows for each species and method that is not among `read`."""
    for row in fixture_rows("learnsets"):
        is_kept = (row["species"], row["method"]) not in read
        is_kept = is_kept or (row["method"], row["move"]) in _TAUGHT_IN_CODE
        if is_kept and teaches(row["games"], "", draft.base, draft.base):
            draft.add("learnsets", row | {"games": ""})
        elif is_kept and shipped("species")[row["species"]]["form_of"]:
            draft.add("learnsets", row)  # Another cartridge's form must not get the plain one's.
