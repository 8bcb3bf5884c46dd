"""Reads a paste as people really write it. What cannot be used gives a warning with its line."""

import re
from typing import Any, NamedTuple

from battlecalc.builds import MAX_MOVES
from battlecalc.fight.member import MoveOverride, PartyMember
from battlecalc.formats.paste.headers import NOTHING, read_header, species_text
from battlecalc.formats.paste.packed import is_packed, unpack
from battlecalc.formats.paste.sets import NUMBERS, SPREADS, Draft
from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.mechanics.conditions import Status
from dex.records import Gender, Move
from dex.translation import gettext as _
from dex.web.params import Invalid, quoted
from dex.web.picklists import ABILITIES, HELD_ITEMS, MOVES, NATURES, SPECIES, TYPES, PickList

MAX_PASTE_BYTES = 1024 * 1024
# A real paste of that size has about 6,000 sets on 60,000 lines.
MAX_SETS = 10_000
MAX_LINES = 80_000
MAX_ORIGIN_LENGTH = 100
_MAX_LINE_LENGTH = 200
_MAX_WARNINGS = 100

_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_LINE_END = re.compile(r"\r*\n|[\r\u2028\u2029\x85]")
_TEAM = re.compile(r"={2,} ?(?:\[([^\]]*)\])?(.*?)=*")
_GENDERS = {
    **dict.fromkeys(("m", "male", "macho"), Gender.MALE),
    **dict.fromkeys(("f", "h", "female", "hembra"), Gender.FEMALE),
    **dict.fromkeys(("n", "none"), Gender.NONE),
}
_YES, _NO = ("yes", "si", "true", "1"), ("no", "false", "0")
_BULLETS = "-–—−•*~·"
_NATURE = re.compile(r"(\S+) nature\b.*|(?:naturaleza|nature) ([^\s(]+).*", re.IGNORECASE)
_TYPED_MOVE = re.compile(r"(.+?)[ \[(:-]+([^\W\d]+)[\])]?(?: \[?\d\d\]?)?")
_BARE_LEVEL = re.compile(r"(?:lv|lvl|level|nv|nivel)\.? ?(\d+)", re.IGNORECASE)
# The second line of Showdown's newer export: "[Thick Fat] @ Leftovers".
_ABILITY_AND_ITEM = re.compile(r"(?:\[([^\]]*)\])? ?(?:@ ?(.*))?")
_NATURE_AFTER_EVS = re.compile(r"(.*?) ?\((\w+)\)")
_MOVE_OVERRIDE = re.compile(r"(\d*) ?(.*)")
_STATUSES = {
    word: status
    for status, words in {
        Status.BURN: "burn burned brn quemado",
        Status.PARALYSIS: "paralysis paralysed paralyzed par paralizado",
        Status.POISON: "poison poisoned psn envenenado",
        Status.TOXIC: "toxic badlypoisoned tox",
        Status.SLEEP: "sleep asleep slp dormido",
        Status.FREEZE: "freeze frozen frz congelado",
    }.items()
    for word in words.split()
}
_PICKLISTS: dict[str, PickList] = {"ability": ABILITIES, "item": HELD_ITEMS, "nature": NATURES}
_KEYS = {
    word: key
    for key, words in {
        "ability": "ability trait habilidad",
        "item": "item objeto",
        "nature": "nature naturaleza",
        "level": "level lvl lv nivel",
        "friendship": "happiness friendship felicidad amistad",
        "shiny": "shiny variocolor",
        "gender": "gender sexo",
        "hidden_power": "hiddenpower poderoculto",
        "evs": "evs ev",
        "ivs": "ivs iv",
        "typed_stats": "stats",
        "rivs": "reloadedivs",
        "ntvs": "ntvs",
        "base_stats": "basestats",
        "types": "types",
        **{f"move{slot}": f"move{slot}override" for slot in range(1, MAX_MOVES + 1)},
        "hp": "currenthp",
        "status": "status estado",
        "experience": "experience exp experiencia",
        "pp": "pp",
        "traded": "traded intercambiado",
        "pokerus": "pokerus",
        "origin": "loadedfrom",
        "ball": "ball pokeball",
    }.items()
    for word in words.split()
}


class PasteTooLarge(Invalid):
    pass


class Paste(NamedTuple):
    sets: list[PartyMember]
    warnings: list[str]
    rest: str = ""  # The text from the first set that was not read.

    @property
    def has_more(self) -> bool:
        return bool(self.rest)


class TypedHiddenPower(NamedTuple):
    move: Move
    type_name: str


def read_paste(text: str, catalog: Catalog, most: int | None = None) -> Paste:
    """With `most`, nothing is read after that many sets."""
    if len(text) > MAX_PASTE_BYTES or len(text.encode(errors="replace")) > MAX_PASTE_BYTES:
        raise PasteTooLarge(_("A paste can be at most 1 MB."))
    lines = _LINE_END.split(_INVISIBLE.sub("", text))
    if len(lines) - lines.count("") > MAX_LINES:
        raise PasteTooLarge(_("A paste can have at most %(most)s lines.") % {"most": MAX_LINES})
    reader = _Reader(catalog, most)
    for number, line in enumerate(lines, 1):
        parts = unpack(line.strip(), catalog) if is_packed(line) else [([line], 0)]
        for own_lines, start in parts:
            for each in own_lines:
                reader.read(number, " ".join(each.split()))
                if reader.has_more:
                    return reader.finish("\n".join([line.strip()[start:], *lines[number:]]))
    return reader.finish("")


def read_usable_paste(text: str, catalog: Catalog, most: int | None = None) -> Paste:
    """Raises `Invalid` if it is too large or holds no set."""
    paste = read_paste(text, catalog, most)
    if not paste.sets:
        raise Invalid(" ".join([_("No set could be read."), *paste.warnings[:3]]))
    return paste


class _Reader:
    def __init__(self, catalog: Catalog, most: int | None) -> None:
        self.catalog = catalog
        self.most = most
        self.has_more = False
        self.sets: list[PartyMember] = []
        self.warnings: list[tuple[int, str]] = []
        self.team = ("", "")
        self.draft: Draft | None = None
        self.skipping = False  # the lines of a set whose species is unknown
        self.after_blank = True

    def read(self, number: int, line: str) -> None:
        if len(line) > _MAX_LINE_LENGTH:
            self._warn(number, _("This line is too long to be part of a set."))
        elif line.strip("-=_*`"):
            self._read(number, line)
        self.after_blank = not line

    def finish(self, rest: str) -> Paste:
        self._close_set()
        self.warnings.sort(key=lambda warning: warning[0])
        warnings = [
            _("Line %(line)s: %(message)s") % {"line": number, "message": message}
            for number, message in self.warnings[:_MAX_WARNINGS]
        ]
        if more := len(self.warnings) - len(warnings):
            warnings.append(_("More warnings: %(count)s.") % {"count": more})
        return Paste(self.sets, warnings, rest)

    def _read(self, number: int, line: str) -> None:
        # A nickname can look like any other line, so try the line as a header first.
        if (line[0] not in _BULLETS or "(" in line) and self._open_set(number, line):
            return
        if team := _TEAM.fullmatch(line):
            self._close_set()
            self.team = (team[2].strip(), (team[1] or "").strip())
        elif self._is_detail(line):
            if self.draft:
                self.draft.note_stat_names(line)
                self._detail(number, line, self.draft)
            elif not self.skipping:
                self._warn(number, _("%(text)s belongs to no Pokémon.") % {"text": quoted(line)})
        elif self.after_blank or "@" in line or not self.draft or self.draft.moves:
            self._close_set()
            self.skipping = True
            self._look_up(number, SPECIES, species_text(line))
        else:
            self._warn_unused(number, line)

    def _is_detail(self, line: str) -> bool:
        return (
            line[0] in _BULLETS
            or (":" in line and ("@" not in line or fold(line.partition(":")[0]) in _KEYS))
            or _KEYS.get(fold(line)) == "shiny"
            or bool(_BARE_LEVEL.fullmatch(line) or _ABILITY_AND_ITEM.fullmatch(line))
            or bool(_NATURE.fullmatch(line) or self.catalog.moves.find(line))
        )

    def _open_set(self, number: int, line: str) -> bool:
        header = read_header(line, self.catalog)
        if not header or (line[0] in _BULLETS and not header.nickname):
            return False
        self._close_set()
        if len(self.sets) == self.most:
            self.has_more = True
            return True
        if len(self.sets) >= MAX_SETS:
            raise PasteTooLarge(_("A paste can have at most %(most)s sets.") % {"most": MAX_SETS})
        self.draft = Draft(header.species, self.catalog, self._warn)
        self.draft.fields.update(nickname=header.nickname, gender=_GENDERS.get(header.gender))
        self._set_record(number, self.draft, "item", HELD_ITEMS, header.item)
        if header.level:
            self.draft.set_number(number, "level", header.level)
        return True

    def _close_set(self) -> None:
        if self.draft:
            self.sets.append(self.draft.finish(*self.team))
        self.draft, self.skipping = None, False

    def _detail(self, number: int, line: str, draft: Draft) -> None:
        heading, colon, value = (part.strip() for part in line.partition(":"))
        key = _KEYS.get(fold(heading))
        if line[0] in _BULLETS:
            self._move(number, line.lstrip(_BULLETS + " "), draft)
        elif key and (colon or key == "shiny"):
            self._attribute(number, key, value if colon else "yes", draft)
        elif level := _BARE_LEVEL.fullmatch(line):
            draft.set_number(number, "level", level[1])
        elif both := _ABILITY_AND_ITEM.fullmatch(line):
            if fold(both[1] or "") not in ("", "selectability"):
                self._set_record(number, draft, "ability", ABILITIES, both[1])
            self._set_record(number, draft, "item", HELD_ITEMS, both[2] or "")
        elif nature := _NATURE.fullmatch(line):
            self._set_record(number, draft, "nature", NATURES, nature[1] or nature[2])
        elif colon:
            self._warn_unused(number, line)
        else:
            self._move(number, line, draft)

    def _attribute(self, number: int, key: str, value: str, draft: Draft) -> None:
        if key == "evs" and (marked := _NATURE_AFTER_EVS.fullmatch(value)):
            draft.add_spread(number, key, marked[1])
            self._set_record(number, draft, "nature", NATURES, marked[2])
        elif key in SPREADS or key == "base_stats":
            draft.add_spread(number, key, value)
        elif key == "pp":
            draft.pp = (number, value)
        elif key in NUMBERS:
            draft.set_number(number, key, value)
        elif key in _PICKLISTS:
            name = value if _PICKLISTS[key].find(self.catalog, value) else value.partition(" (")[0]
            self._set_record(number, draft, key, _PICKLISTS[key], name)
        elif key == "hidden_power":
            if wanted := self._look_up(number, TYPES, value):
                draft.hidden_power = (number, wanted)
        elif key == "types" or key.startswith("move"):
            self._override(number, key, value, draft)
        elif key == "shiny":
            draft.fields[key] = fold(value) in _YES
        elif key in ("traded", "pokerus") and fold(value) in _YES + _NO:
            draft.extras[key] = fold(value) in _YES
        elif key == "gender" and fold(value) in _GENDERS:
            draft.fields[key] = _GENDERS[fold(value)]
        elif key == "status" and (fold(value) in _STATUSES or fold(value) in NOTHING):
            draft.extras[key] = _STATUSES.get(fold(value))
        elif key == "origin":
            draft.extras[key] = value[:MAX_ORIGIN_LENGTH]
        elif key != "ball":  # The ball changes nothing in a battle.
            self._warn_unused(number, value)

    def _override(self, number: int, key: str, value: str, draft: Draft) -> None:
        if key == "types":
            found = (self._look_up(number, TYPES, name.strip()) for name in value.split("/")[:2])
            types = tuple(dict.fromkeys(filter(None, found)))
            draft.overrides = draft.overrides._replace(types=types)
        elif parts := _MOVE_OVERRIDE.fullmatch(value):
            moves = list(draft.overrides.moves)
            moves[int(key.removeprefix("move")) - 1] = MoveOverride(
                draft.parse_number(number, "power", parts[1]) if parts[1] else None,
                self._look_up(number, TYPES, parts[2]) if parts[2] else None,
            )
            draft.overrides = draft.overrides._replace(moves=tuple(moves))

    def _move(self, number: int, text: str, draft: Draft) -> None:
        if "/" in text and not self.catalog.moves.find(text):
            text, _slash, others = (part.strip() for part in text.partition("/"))
            self._warn_unused(number, others)
        if fold(text) not in NOTHING:
            move = self.catalog.moves.find(text) or self._typed_hidden_power(number, text, draft)
            if move := move or self._look_up(number, MOVES, text):
                draft.add_move(number, move)

    def _typed_hidden_power(self, number: int, text: str, draft: Draft) -> Move | None:
        if not (typed := typed_hidden_power(text, self.catalog)):
            return None
        if wanted := self._look_up(number, TYPES, typed.type_name):
            if draft.hidden_power and draft.hidden_power[1] is not wanted:
                self._warn(number, _("A set has one type of Hidden Power, so the first is kept."))
            else:
                draft.hidden_power = (number, wanted)
        return typed.move

    def _set_record(
        self, number: int, draft: Draft, key: str, picklist: PickList, text: str
    ) -> None:
        names_one = key == "ability" or fold(text) not in NOTHING
        if names_one and (record := self._look_up(number, picklist, text)):
            draft.fields[key] = record

    def _look_up(self, number: int, picklist: PickList, text: str) -> Any:
        record = picklist.find(self.catalog, text)
        if record is None:
            will_show = len(self.warnings) < _MAX_WARNINGS  # Suggestions are slow.
            why = picklist.not_found_message(self.catalog, text, quoted(text)) if will_show else ""
            self._warn(number, why or _("Nothing here is called %(text)s.") % {"text": text})
        return record

    def _warn_unused(self, number: int, text: str) -> None:
        self._warn(number, _("%(text)s is not used.") % {"text": quoted(text)})

    def _warn(self, number: int, message: str) -> None:
        self.warnings.append((number, message))


def typed_hidden_power(text: str, catalog: Catalog) -> TypedHiddenPower | None:
    """The move and the word for its type, in "Hidden Power [Ice]" or "HP Ice"."""
    if match := _TYPED_MOVE.fullmatch(text):
        move = catalog.moves.find("hidden-power" if fold(match[1]) == "hp" else match[1])
        if move and move.effect == "hidden-power":
            return TypedHiddenPower(move, match[2])
    return None
