"""A tree's data and constants, and the list of what could not be understood in them."""

import io
import json
import re
from functools import partial
from itertools import dropwhile
from typing import Any

from dex.imports.draft import Notes
from dex.imports.source_tree.allowance import Allowance
from dex.imports.source_tree.files import Tree
from dex.imports.source_tree.initializers import Node, Unreadable, arrays
from dex.imports.source_tree.macros import STRING, Macros
from dex.spreadsheets.problems import ImportRefused, Problem
from dex.translation import gettext as _
from dex.translation import gettext_noop

_EXPANSION_FILES = (
    "include/constants/expansion.h",
    "include/config/battle.h",
    "include/constants/battle_config.h",
    "src/data/moves_info.h",
)
_FIRERED_FILES = ("include/quest_log.h", "include/vs_seeker.h", "src/data/items.json")
_HEADERS = ("include/config.h", "include/constants/*.h", "include/*.h")
_LONGEST_ALIAS = 20  # tokens
_OBJECT_OR_STRING = re.compile(rf'{STRING}|\{{(?=\s*+("|$))')


class Source:
    def __init__(self, tree: Tree) -> None:
        if any(map(tree.has, _EXPANSION_FILES)):
            message = _(
                "This is a pokeemerald-expansion tree. Its battles follow later generations, "
                "so this site's Generation 3 formulas would be wrong for it."
            )
            raise ImportRefused(Problem(message))
        self.tree, self.macros = tree, Macros()
        self.base = "firered-leafgreen" if any(map(tree.has, _FIRERED_FILES)) else "emerald"
        self.version = self.base.partition("-")[0]  # A FireRed tree is read as FireRed.
        self.allowance = self.macros.allowance
        self.repeats = Allowance()  # for what is read once, and gone through many times
        self.notes = Notes()
        for link in tree.links:
            message = gettext_noop(
                "%(file)s is a link, and the ZIP lacks what it leads to. Zip the files themselves."
            )
            self.notes.add("", message, file=link)
        self._arrays: dict[str, dict[str, Node]] = {}
        for path in dict.fromkeys(tree.matching(*_HEADERS)):
            self.macros.note_enums(self.macros.preprocess(self.text(path)))
        self.macros.forget_values()

    def text(self, path: str) -> str:
        """What is made of it counts against that file's allowance."""
        self.allowance.begin(path)
        return self.tree.text(path)

    def note(self, where: Node, message: str, **values: object) -> None:
        self.repeats.spend(1)
        self.notes.add(where.place, message, **values)

    def note_unknown(self, where: Node, name: object) -> None:
        self.note(where, gettext_noop("%(name)s is not known, and was left out."), name=name)

    def note_missing(self, table: str, path: str) -> None:
        message = gettext_noop("%(table)s could not be found in %(file)s, so it was not read.")
        self.notes.add("", message, table=table, file=path)

    def arrays(self, *paths: str) -> dict[str, Node]:
        """By name, from all of these files that exist."""
        for path in paths:
            if path not in self._arrays:
                self._arrays[path] = self._read(path) if self.tree.has(path) else {}
        return {name: node for path in paths for name, node in self._arrays[path].items()}

    def array(self, name: str, *paths: str) -> Node | None:
        """From a file that may be mostly code."""
        found = (self._read(path, name).get(name) for path in paths if self.tree.has(path))
        return next(filter(None, found), None)

    def forget(self) -> None:
        """Frees what has been read so far."""
        self._arrays.clear()

    def _read(self, path: str, wanted: str = "") -> dict[str, Node]:
        found = {}
        for each in arrays(path, self.macros.preprocess(self.text(path)), self.macros, wanted):
            if isinstance(each, Unreadable):
                self.note(
                    Node(path, each.line),
                    gettext_noop("This table cannot be read, and was left out."),
                )
            else:
                found[each.label] = each
        return found

    def required(self, names: tuple[str, ...], *paths: str) -> Node:
        found = self.arrays(*paths)
        if table := next((found[name] for name in names if name in found), None):
            return table
        message = _("The table %(name)s was not found in %(file)s.")
        missing = Problem(message % {"name": names[0], "file": paths[0]})
        raise ImportRefused(missing, *(Problem(str(each)) for each in self.notes))

    def json(self, path: str) -> Any:
        """None if it is missing or damaged. Each object gains the "line" that it starts on."""
        if not self.tree.has(path):
            return None
        text = self.text(path)
        self.allowance.check_file(sum(map(text.count, "{[,")))
        numbered = "".join(
            _OBJECT_OR_STRING.sub(partial(_with_line, number), line) if "{" in line else line
            for number, line in enumerate(io.StringIO(text), 1)
        )
        for attempt in (numbered, text):
            try:
                return json.loads(attempt)
            except (ValueError, RecursionError) as error:
                line = getattr(error, "lineno", 1)
        self.note(Node(path, line), gettext_noop("This table cannot be read, and was left out."))
        return None

    def objects(self, path: str, key: str) -> list[dict[str, Any]]:
        """The objects that a JSON file lists under `key`."""
        whole = self.json(path)
        listed = whole.get(key) if isinstance(whole, dict) else None
        return (
            [each for each in listed if isinstance(each, dict)] if isinstance(listed, list) else []
        )

    def number(self, node: Node | None, default: int = 0) -> int:
        """As in C, a field that is not there is 0."""
        if node is None:
            return default
        value = self.macros.number(node.tokens)
        if value is None:
            self.note(
                node,
                gettext_noop("“%(value)s” is not a number that can be worked out."),
                value=node,
            )
        return default if value is None else value

    def constant(self, node: Node | None, prefix: str) -> str:
        """The constant with this prefix that `node` names, through any aliases; else empty."""
        if node is None:
            return ""
        tokens = node.tokens
        for _step in range(5):
            words = [each for each in tokens if each.isidentifier()]
            if len(words) == 1 and words[0].startswith(prefix):
                return words[0]
            macro = self.macros.defined.get(words[0]) if len(words) == 1 else None
            if macro is None or len(macro.body) > _LONGEST_ALIAS:
                break
            tokens = macro.body
        if self.macros.number(node.tokens) != 0:
            self.note(
                node,
                gettext_noop("“%(value)s” is not a constant that starts with %(prefix)s."),
                value=node,
                prefix=prefix,
            )
        return ""

    def names(self, array: str, path: str, first: str) -> dict[str, Node]:
        table = self.arrays(path).get(array)
        return {each.label: each for each in self.labelled(table, first)} if table else {}

    def labelled(self, table: Node, first: str) -> list[Node]:
        """Older trees list entries by number alone. `first` is the constant of number 0."""
        if all(each.label for each in table.parts):
            return table.parts
        family = first.rpartition("_")[0] + "_"
        constants: dict[int | None, str] = {}
        for name in dropwhile(first.__ne__, self.macros.defined):
            if name.startswith(family):
                constants.setdefault(self.macros.value(name), name)
        for number, each in enumerate(table.parts):
            each.label = each.label or constants.get(number, "")
        return table.parts


def _with_line(number: int, found: re.Match[str]) -> str:
    return f'{{"line":{number},' if found[0] == "{" else found[0]
