"""Reads a paste as people really write it. What cannot be used gives a warning with its line."""

import re
from typing import Any, NamedTuple

from django.utils.translation import gettext as _

from battlecalc.formats.paste.sets import SPREADS, Draft, PastedSet
from dex.catalog import Catalog
from dex.catalog.index import fold
from dex.records import Gender, Move, Species
from dex.web.params import Invalid, quoted
from dex.web.picklists import ABILITIES, HELD_ITEMS, MOVES, NATURES, SPECIES, TYPES, PickList

MAX_PASTE_BYTES = 1024 * 1024
# A real paste of that size has about 6,000 sets on 60,000 lines.
MAX_SETS = 10_000
MAX_LINES = 80_000
_MAX_LINE_LENGTH = 200
_MAX_WARNINGS = 100

_INVISIBLE = re.compile(r"[\x00-\x08\x0e-\x1f\u200b\u200e\u200f\u2060\ufeff\ud800-\udfff]")
_LINE_END = re.compile(r"\r*\n|[\r\u2028\u2029\x85]")
_TEAM = re.compile(r"={2,} ?(?:\[([^\]]*)\])?(.*?)=*")
_GENDER = re.compile(r"\( ?([MFH♂♀]) ?\)$", re.IGNORECASE)
_GENDERS = {
    **dict.fromkeys(("m", "male", "macho"), Gender.MALE),
    **dict.fromkeys(("f", "h", "female", "hembra"), Gender.FEMALE),
    **dict.fromkeys(("n", "none"), Gender.NONE),
}
_LEVEL_AFTER_NAME = re.compile(r" (?:lv|lvl|level|nv|l)\.? ?(\d+)$", re.IGNORECASE)
_BULLETS = "-–—−•*~·"
_NATURE = re.compile(r"(\S+) nature\b.*|(?:naturaleza|nature) ([^\s(]+).*", re.IGNORECASE)
_TYPED_MOVE = re.compile(r"(.+?)[ \[(:-]+([^\W\d]+)[\])]?(?: \[?\d\d\]?)?")
_SHORT_FORMS = {"deoxysa": "deoxys-attack", "deoxysd": "deoxys-defense", "deoxyss": "deoxys-speed"}
_NOTHING = frozenset({"", "none", "noitem", "nothing", "ninguno", "nada", "nomove"})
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
    }.items()
    for word in words.split()
}


class PasteTooLarge(Invalid):
    pass


class Paste(NamedTuple):
    sets: list[PastedSet]
    warnings: list[str]
    has_more: bool = False  # Reading stopped before the last set.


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
        reader.read(number, " ".join(line.split()))
        if reader.has_more:
            break
    return reader.finish()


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
        self.sets: list[PastedSet] = []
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

    def finish(self) -> Paste:
        self._close_set()
        self.warnings.sort(key=lambda warning: warning[0])
        warnings = [
            _("Line %(line)s: %(message)s") % {"line": number, "message": message}
            for number, message in self.warnings[:_MAX_WARNINGS]
        ]
        if more := len(self.warnings) - len(warnings):
            warnings.append(_("More warnings: %(count)s.") % {"count": more})
        return Paste(self.sets, warnings, self.has_more)

    def _read(self, number: int, line: str) -> None:
        # A nickname can look like any other line, so one that ends as a set's first line is that.
        if (line[0] not in _BULLETS or "(" in line) and self._open_set(number, line):
            return
        if team := _TEAM.fullmatch(line):
            self._close_set()
            self.team = (team[2].strip(), (team[1] or "").strip())
        elif self._is_detail(line):
            if self.draft:
                self.draft.see(line)
                self._detail(number, line, self.draft)
            elif not self.skipping:
                self._warn(number, _("%(text)s belongs to no Pokémon.") % {"text": quoted(line)})
        elif self.after_blank or "@" in line or not self.draft or self.draft.moves:
            self._close_set()
            self.skipping = True
            name = _split_header(line)[0]
            self._look_up(number, SPECIES, name.rpartition("(")[2].rstrip(")") or name)
        else:
            self._unusable(number, line)

    def _is_detail(self, line: str) -> bool:
        return (
            line[0] in _BULLETS
            or (":" in line and "@" not in line)
            or bool(_NATURE.fullmatch(line) or self.catalog.moves.find(line))
        )

    def _open_set(self, number: int, line: str) -> bool:
        name, gender, item = _split_header(line)
        nickname, species = self._nickname_and_species(name, gender)
        level = None if species else _LEVEL_AFTER_NAME.search(name)
        if level:
            nickname, species = self._nickname_and_species(name[: level.start()], gender)
        if not species or (line[0] in _BULLETS and not nickname):
            return False
        self._close_set()
        if len(self.sets) == self.most:
            self.has_more = True
            return True
        if len(self.sets) >= MAX_SETS:
            raise PasteTooLarge(_("A paste can have at most %(most)s sets.") % {"most": MAX_SETS})
        self.draft = Draft(species, self.catalog, self._warn)
        self.draft.fields.update(nickname=nickname.strip(), gender=_GENDERS.get(gender))
        self._set_record(number, self.draft, "item", HELD_ITEMS, item)
        if level:
            self.draft.set_number(number, "level", level[1])
        return True

    def _nickname_and_species(self, names: str, gender: str) -> tuple[str, Species | None]:
        """Either may have brackets of its own, so the last two that open are tried."""
        species, at = self._species(names, gender), len(names)
        if species or not names.endswith(")"):
            return "", species
        for _attempt in range(2):
            if (at := names.rfind("(", 0, at)) < 0:
                break
            if species := self._species(names[at + 1 : -1], gender):
                return names[:at], species
        return "", None

    def _species(self, name: str, gender: str) -> Species | None:
        species, folded = self.catalog.species, fold(name)
        if name.lower().startswith("unown-") or folded == "deoxysnormal":
            return species.find(name.partition("-")[0])
        if folded == "nidoran":
            return species.find(name) or species.find(folded + gender)
        return species.find(_SHORT_FORMS.get(folded, name))

    def _close_set(self) -> None:
        if self.draft:
            self.sets.append(PastedSet(self.draft.finish(), *self.team))
        self.draft, self.skipping = None, False

    def _detail(self, number: int, line: str, draft: Draft) -> None:
        heading, colon, value = (part.strip() for part in line.partition(":"))
        if line[0] in _BULLETS:
            self._move(number, line.lstrip(_BULLETS + " "), draft)
        elif colon and (key := _KEYS.get(fold(heading))):
            self._attribute(number, key, value, draft)
        elif nature := _NATURE.fullmatch(line):
            self._set_record(number, draft, "nature", NATURES, nature[1] or nature[2])
        elif colon:
            self._unusable(number, line)
        else:
            self._move(number, line, draft)

    def _attribute(self, number: int, key: str, value: str, draft: Draft) -> None:
        if key in SPREADS:
            draft.add_spread(number, key, value)
        elif key in ("level", "friendship"):
            draft.set_number(number, key, value)
        elif key == "hidden_power":
            if wanted := self._look_up(number, TYPES, value):
                draft.hidden_power = (number, wanted)
        elif key == "shiny":
            draft.fields[key] = fold(value) in ("yes", "si", "true", "1")
        elif key == "gender" and fold(value) in _GENDERS:
            draft.fields[key] = _GENDERS[fold(value)]
        elif key == "gender":
            self._unusable(number, value)
        else:
            self._set_record(number, draft, key, _PICKLISTS[key], value.partition(" (")[0])

    def _move(self, number: int, text: str, draft: Draft) -> None:
        if "/" in text and not self.catalog.moves.find(text):
            text, _slash, others = (part.strip() for part in text.partition("/"))
            self._unusable(number, others)
        if fold(text) not in _NOTHING:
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
        names_one = key == "ability" or fold(text) not in _NOTHING
        if names_one and (record := self._look_up(number, picklist, text)):
            draft.fields[key] = record

    def _look_up(self, number: int, picklist: PickList, text: str) -> Any:
        record = picklist.find(self.catalog, text)
        if record is None:
            will_show = len(self.warnings) < _MAX_WARNINGS  # a suggestion is dear to find
            why = picklist.why_not(self.catalog, text, quoted(text)) if will_show else ""
            self._warn(number, why or _("Nothing here is called %(text)s.") % {"text": text})
        return record

    def _unusable(self, number: int, text: str) -> None:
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


def _split_header(line: str) -> tuple[str, str, str]:
    """A set's first line as its names, its gender's letter and its item."""
    names, at, item = line.rpartition("@")
    if not at or ("(" in item and fold(item) not in _NOTHING):
        names, item = line, ""
    names = names.strip()
    if gender := _GENDER.search(names):
        return names[: gender.start()].strip(), fold(gender[1]), item.strip()
    return names, "", item.strip()
