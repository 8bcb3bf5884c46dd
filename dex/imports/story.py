"""Each trainer's place and role in the story, which no game keeps in a table.

One who still fits the cartridge's trainer has that one's place. For any other it is a guess, from
their class, their map and their levels, and each guess becomes a note.
"""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cache

from dex.catalog.index import fold
from dex.imports.draft import Draft, shipped
from dex.imports.wild import Spot
from dex.shipped.fixture_files import Row
from dex.translation import gettext_noop

PLACE_COLUMNS = ("location", "area", "weather")
STORY_COLUMNS = (
    *PLACE_COLUMNS,
    *("role", "order", "split", "rematch", "met", "partner", "ally"),
    *("starter", "version", "player"),
)
_NOWHERE = dict.fromkeys(STORY_COLUMNS, "") | {"rematch": "0", "met": "1"}
# The story has one of these at each gym and in each room of the League.
_POSTS = ("leader", "elite-four", "champion")
_AFTER_THE_LEAGUE = "10"
_NEAR_LEVELS = 10
_MOST_REMATCHES = 99
_COMES_AFTER = gettext_noop("%(trainer)s is taken to come after %(other)s.")
_HAS_NO_PLACE = gettext_noop("%(trainer)s has no known place in the story.")


@dataclass
class Entrant:
    """A trainer as the game has it."""

    row: Row  # gains the story's cells
    where: str
    top_level: int
    known: Row | None  # the cartridge's trainer with the same number or constant
    class_role: str | None  # the role that its class has; None if the class does not tell
    spots: Sequence[Spot] = ()  # where scripts set it against the player
    is_fought: bool = True  # False if the game's scripts were read, and none has it
    like: Row | None = None  # the cartridge's trainer that its constant is a variant of
    locations: set[str] = field(init=False)

    def __post_init__(self) -> None:
        self.spots = [each for each in self.spots if each.location]
        self.locations = {each.location for each in self.spots}


@cache
def cartridge_trainers(base: str) -> Mapping[str, Row]:
    return {slug: row for slug, row in shipped("trainers").items() if row["game"] == base}


@cache
def cartridge_classes(base: str) -> Mapping[str, list[Row]]:
    """Its trainers, by their class's folded name."""
    classes = defaultdict(list)
    for row in cartridge_trainers(base).values():
        classes[fold(row["class"])].append(row)
    return dict(classes)


def is_cartridge_class(base: str, name: str) -> bool:
    return fold(name) in cartridge_classes(base)


def role_of_class(base: str, name: str) -> str | None:
    """The one role, or lack of one, that all the cartridge's trainers of this class have."""
    roles = {row["role"] for row in cartridge_classes(base).get(fold(name), ())}
    return roles.pop() if len(roles) == 1 else None


def keep_story(entrant: Entrant) -> None:
    assert entrant.known
    entrant.row |= {column: entrant.known[column] for column in STORY_COLUMNS}


def place_in_story(draft: Draft, entrants: Iterable[Entrant]) -> None:
    story, unsettled = _Story(draft), []
    for each in entrants:
        role = _role(draft.base, each)
        if _fits(each, role):
            keep_story(each)
            story.enter(each)
        else:
            each.row |= _NOWHERE | {"role": role, "met": str(int(each.is_fought))}
            if each.spots:
                each.row |= dict(zip(PLACE_COLUMNS, each.spots[0][:3], strict=True))
            unsettled.append(each)
    # Bosses first, as the others are placed by them. Of a boss's teams, the weakest comes first.
    for each in sorted(unsettled, key=lambda e: (e.row["role"] not in _POSTS, e.top_level)):
        if each.is_fought or each.like:
            story.guess(each)


def _is_named_as(row: Row, other: Row, *columns: str) -> bool:
    return all(fold(row[column]) == fold(other[column]) for column in columns)


def _role(base: str, entrant: Entrant) -> str:
    """Its own class outranks a namesake's role. But the rivals' class has other trainers too."""
    row, known, by_class = entrant.row, entrant.known, entrant.class_role
    if known and _is_named_as(row, known, "class"):
        return known["role"]
    if by_class not in (None, "rival"):
        return by_class or ""
    if known and (_is_named_as(row, known, "name") or known["location"] in entrant.locations):
        return known["role"]
    namesakes = cartridge_classes(base).get(fold(row["class"]), ())
    model = next((each for each in namesakes if _is_named_as(row, each, "name")), entrant.like)
    return model["role"] if model else by_class or ""


def _fits(entrant: Entrant, role: str) -> bool:
    known = entrant.known
    if known is None or known["role"] != role:
        return False
    if entrant.spots:
        return known["location"] in entrant.locations
    return _is_named_as(entrant.row, known, "name") or _is_named_as(entrant.row, known, "class")


def _person(row: Row) -> tuple[str, ...]:
    """A rival has one line of teams for each starter."""
    return row["name"], row["location"], row["starter"], row["player"]


def _title(row: Row) -> str:
    return f"{row['class']} {row['name']}".strip()


class _Story:
    def __init__(self, draft: Draft) -> None:
        self._draft = draft
        trainers = cartridge_trainers(draft.base).values()
        self._posts = [row for row in trainers if row["role"] in _POSTS and _is_first_fight(row)]
        self._last_order = max(int(row["order"] or 0) for row in trainers)
        self._holders: dict[str, Entrant] = {}  # by the slug of the cartridge's trainer
        self._first_fights: dict[str, list[Entrant]] = defaultdict(list)  # by location
        self._bosses: list[Entrant] = []  # their first fights, up to the Champion
        self._rematches: dict[tuple[str, ...], int] = defaultdict(int)  # by `_person`

    def enter(self, entrant: Entrant, post: Row | None = None) -> None:
        """Notes a trainer whose place others can be guessed from."""
        row = entrant.row
        key = _person(row)
        self._rematches[key] = max(self._rematches[key], int(row["rematch"]))
        if _is_first_fight(row):
            self._holders.setdefault((post or entrant.known or row)["slug"], entrant)
            self._first_fights[row["location"]].append(entrant)
            if row["role"] and row["split"] != _AFTER_THE_LEAGUE:
                self._bosses.append(entrant)

    def guess(self, entrant: Entrant) -> None:
        if post := self._post_for(entrant):
            self._take(entrant, post)
        elif first := self._first_team_of(entrant):
            self._follow(entrant, first)
        elif entrant.spots or entrant.row["role"]:
            self._place_by_level(entrant)
        elif entrant.known and entrant.known["order"]:
            self._note(entrant, _HAS_NO_PLACE)

    def _post_for(self, entrant: Entrant) -> Row | None:
        """The cartridge's leader or member of the League whose place it has, or shares."""
        row = entrant.row

        def nearness(post: Row) -> tuple[bool, ...]:
            return (
                post["location"] in entrant.locations,
                _is_named_as(row, post, "name") or post is entrant.like,
                post["slug"] not in self._holders,
            )

        posts = (each for each in self._posts if each["role"] == row["role"])
        return max((each for each in posts if any(nearness(each))), key=nearness, default=None)

    def _take(self, entrant: Entrant, post: Row) -> None:
        holder, row = self._holders.get(post["slug"]), entrant.row
        self._copy(entrant, post)
        if holder is None:
            message = gettext_noop("%(trainer)s is taken to have the place of %(other)s.")
            self._note(entrant, message, post)
            self.enter(entrant, post)
        elif row["name"] == holder.row["name"] or (
            entrant.top_level > holder.top_level + _NEAR_LEVELS
        ):
            self._make_rematch(entrant)
        else:  # The game's own boss is likelier to be fought than one that it has left behind.
            row["order"] = str(max(1, int(post["order"]) - 1))
            message = gettext_noop("%(trainer)s is taken to come just before %(other)s.")
            self._note(entrant, message, holder.row)

    def _first_team_of(self, entrant: Entrant) -> Entrant | None:
        """The same person, in the same place."""
        like = self._holders.get(entrant.like["slug"]) if entrant.like else None
        if like and (not entrant.spots or like.row["location"] in entrant.locations):
            return like
        places = sorted(entrant.locations) or (self._first_fights if entrant.row["role"] else ())
        same = [
            each
            for place in places
            for each in self._first_fights.get(place, ())
            if (each.row["name"], each.row["class"]) == (entrant.row["name"], entrant.row["class"])
        ]
        # Several with one name are grunts, or a rival's teams for each starter.
        return same[0] if len(same) == 1 and entrant.top_level > same[0].top_level else None

    def _follow(self, entrant: Entrant, first: Entrant) -> None:
        self._copy(entrant, first.row)
        if entrant.top_level > first.top_level:
            self._make_rematch(entrant)
        else:
            self._note(entrant, _COMES_AFTER, first.row)

    def _place_by_level(self, entrant: Entrant) -> None:
        """After the last of about its level at its location; a boss else after a weaker one."""
        row, level = entrant.row, entrant.top_level
        there = self._first_fights.get(row["location"], ())
        earlier = [each for each in there if abs(each.top_level - level) <= _NEAR_LEVELS]
        if not earlier and self._is_past_the_league(entrant):
            row |= {"order": str(self._last_order + 1), "split": _AFTER_THE_LEAGUE}
            self._note(entrant, gettext_noop("%(trainer)s is taken to come after the League."))
            return
        if not row["role"]:  # A gym's trainers come before its leader.
            earlier = [each for each in earlier if each.row["role"] not in _POSTS] or earlier
        weaker = (each for each in self._bosses if each.top_level <= level)
        earlier = earlier or list(weaker if row["role"] else there)
        if last := max(earlier, key=lambda each: int(each.row["order"]), default=None):
            gives_a_badge = last.row["role"] == "leader"
            split = int(last.row["split"] or 1) + gives_a_badge
            row |= {"order": str(int(last.row["order"]) + gives_a_badge), "split": str(split)}
            self._note(entrant, _COMES_AFTER, last.row)
        else:
            self._note(entrant, _HAS_NO_PLACE)

    def _is_past_the_league(self, entrant: Entrant) -> bool:
        league = [each.top_level for each in self._bosses if each.row["role"] == "champion"]
        return bool(league) and entrant.top_level > max(league)

    def _copy(self, entrant: Entrant, model: Row) -> None:
        """It keeps its own role, and its own map if that is elsewhere."""
        is_there = not entrant.spots or model["location"] in entrant.locations
        own = ("role", "partner", "ally", *(() if is_there else PLACE_COLUMNS))
        entrant.row |= {column: model[column] for column in STORY_COLUMNS if column not in own}
        if entrant.like:
            entrant.row |= {column: entrant.like[column] for column in ("starter", "player")}

    def _make_rematch(self, entrant: Entrant) -> None:
        row = entrant.row
        key = _person(row)
        self._rematches[key] = min(self._rematches[key] + 1, _MOST_REMATCHES)
        row["rematch"] = str(self._rematches[key])
        if row["role"] in _POSTS[1:] or self._is_past_the_league(entrant):
            order = self._last_order + int(row["order"])  # They keep their order among themselves.
            row |= {"order": str(order), "split": _AFTER_THE_LEAGUE}
        self._note(
            entrant, gettext_noop("%(trainer)s, at level %(level)s, is taken to be a rematch.")
        )

    def _note(self, entrant: Entrant, message: str, other: Row | None = None) -> None:
        values = {"trainer": _title(entrant.row), "level": entrant.top_level}
        self._draft.notes.add(entrant.where, message, **values, other=other and _title(other))


def _is_first_fight(row: Row) -> bool:
    return bool(row["order"]) and row["rematch"] == "0" and row["met"] == "1"
