"""C's initializers, such as `[MOVE_POUND] = {.power = 40}`, as trees that remember their lines."""

import io
import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from dex.imports.source_tree.macros import CHARACTER, STRING, Macro, Macros

_ARRAY = re.compile(r"\b(\w++)\s*+(?:\[[^\]\[\n]{0,80}\]\s*+){0,3}=\s*+\{")
_UP_TO_SEMICOLON = re.compile(rf"""(?:[^;"']++|{STRING}|{CHARACTER}|')*+""")
_MAX_NESTING = 20
_LONGEST_CAST = 14  # tokens
_MAX_EXPANDED_TOKENS = 250_000  # for one file


class Unreadable(Exception):
    def __init__(self, line: int) -> None:
        super().__init__(line)
        self.line = line


@dataclass(slots=True)
class Node:
    """An expression, or braces with more nodes in them."""

    file: str
    line: int
    label: str = ""  # what designates it: "power" or "MOVE_POUND"
    tokens: list[str] = field(default_factory=list)
    parts: list["Node"] = field(default_factory=list)

    def get(self, *labels: str) -> "Node | None":
        """Its part under any of these labels. As in C, the last one counts."""
        for part in reversed(self.parts):
            if part.label in labels:
                return part
        return None

    def walk(self) -> Iterator["Node"]:
        yield self
        for part in self.parts:
            yield from part.walk()

    def words(self, prefix: str = "") -> list[str]:
        """The identifiers anywhere in it that start with `prefix`."""
        return [
            token
            for node in self.walk()
            for token in node.tokens
            if token.startswith(prefix) and token.isidentifier()
        ]

    @property
    def place(self) -> str:
        return f"{self.file}:{self.line}"

    @property
    def size(self) -> int:
        return sum(1 + len(node.tokens) for node in self.walk())

    @property
    def text(self) -> str:
        """Its string literals, joined."""
        return "".join(token[1:-1] for token in self.tokens if token[0] == '"')

    def __str__(self) -> str:
        return " ".join(token[:60] for token in self.tokens[:60])[:60] or "{…}"


def arrays(file: str, code: str, macros: Macros, wanted: str = "") -> Iterator[Node | Unreadable]:
    """Each initialised variable of preprocessed code, labelled with its name; or just `wanted`."""
    reader = _Reader(file, code, macros)
    offset = line = 0
    while found := _ARRAY.search(code, offset):
        start = found.end() - 1
        line += code.count("\n", offset, start)
        definition = _UP_TO_SEMICOLON.match(code, start)
        end = definition.end() if definition else len(code)
        if not wanted or found[1] == wanted:
            try:
                yield reader.read(found[1], start, end, line + 1)
            except Unreadable as error:
                yield error
        line += code.count("\n", start, end)
        offset = end


class _Reader:
    def __init__(self, file: str, code: str, macros: Macros) -> None:
        self._file, self._code, self._macros = file, code, macros
        self._pending: list[tuple[str, int]] = []  # tokens and their lines, the next one last
        self._expanded = 0

    def read(self, name: str, start: int, end: int, first_line: int) -> Node:
        tokens: list[tuple[str, int]] = []
        for number, line in enumerate(io.StringIO(self._code[start:end]), first_line):
            for token in () if line.isspace() else self._macros.tokens(line):
                if token[0] == '"' and not token[1:].endswith('"'):
                    raise Unreadable(number)
                tokens.append((token, number))
        self._pending = tokens[::-1]
        try:
            return self._node(name, 0)
        except IndexError:
            raise Unreadable(tokens[-1][1]) from None

    def _node(self, label: str, depth: int) -> Node:
        self._expand()
        pending = self._pending
        node = Node(self._file, pending[-1][1], label)
        if depth > _MAX_NESTING:
            raise Unreadable(node.line)
        if pending[-1][0] == "(" or (len(pending) > 1 and pending[-2][0] == "("):
            self._skip_to_literal()
        if pending[-1][0] != "{":
            node.tokens = self._until(",", "}")
            return node
        pending.pop()
        while pending[-1][0] != "}":
            if pending[-1][0] == ",":
                pending.pop()
            else:
                self._expand()
                node.parts.append(self._node(self._label(), depth + 1))
        pending.pop()
        while pending and pending[-1][0] == ")":
            pending.pop()
        return node

    def _skip_to_literal(self) -> None:
        """Skips what comes before the braces in `(const struct Mon[]) {…}` or `PARTY({…})`."""
        pending = self._pending
        for skipped, (token, _line) in enumerate(reversed(pending[-_LONGEST_CAST:])):
            if token == "{" and skipped and pending[-skipped][0] in "()":
                del pending[-skipped:]
            if token in "{},":
                return

    def _label(self) -> str:
        pending = self._pending
        if pending[-1][0] not in ".[":
            return ""
        words = [token for token in self._until("=", ",") if token not in ".[]"]
        if pending[-1][0] != "=" or not words:
            raise Unreadable(pending[-1][1])
        pending.pop()
        return words[0]

    def _until(self, *ends: str) -> list[str]:
        """Pops the tokens up to the first of `ends` that is outside any brackets."""
        pending, tokens, depth = self._pending, [], 0
        while depth > 0 or pending[-1][0] not in ends:
            token = pending.pop()[0]
            depth += (token in ("(", "{")) - (token in (")", "}"))
            tokens.append(token)
        return tokens

    def _expand(self) -> None:
        """Expands a macro that stands for braces or fields. Other macros are left as names."""
        pending = self._pending
        while (macro := self._macros.defined.get(pending[-1][0])) and self._is_structure(macro):
            line, body = pending.pop()[1], macro.body
            if macro.parameters is not None:
                body = self._applied(macro)
            self._expanded += len(body) + 1
            if self._expanded > _MAX_EXPANDED_TOKENS:
                raise Unreadable(line)
            self._macros.allowance.spend(len(body) + 1)
            pending += [(token, line) for token in reversed(body)]

    def _is_structure(self, macro: Macro) -> bool:
        """Whether it expands to braces or fields, directly or through aliases."""
        for _step in range(5):
            other = self._macros.defined.get(macro.body[0]) if macro.body else None
            if other is None:
                break
            macro = other
        return bool(macro.body) and macro.body[0] in "{.["

    def _applied(self, macro: Macro) -> list[str]:
        pending, arguments = self._pending, []
        while pending.pop()[0] != ")":
            arguments.append(self._until(",", ")"))
        given: dict[str, list[str]] = {}
        for offset, name in enumerate(macro.parameters or ()):
            own = arguments[offset:] if name.endswith("...") else arguments[offset : offset + 1]
            given[name.removesuffix("...") or "__VA_ARGS__"] = [t for a in own for t in (*a, ",")][
                :-1
            ]
            self._macros.allowance.spend(1 + len(own) + sum(map(len, own)))
        body: list[str] = []
        self._macros.allowance.spend(len(macro.body))
        for token in macro.body:
            for each in given.get(token, (token,)):
                if body[-1:] == ["##"] and len(body) > 1:
                    body[-2:] = [(body[-2] + each)[:200]]
                else:
                    body.append(each)
            if len(body) > _MAX_EXPANDED_TOKENS:
                break
        return body
