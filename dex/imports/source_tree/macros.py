"""The part of C's preprocessor that data files need: comments, conditions and definitions.

A real preprocessor would turn SPECIES_PIKACHU into 25, and the names are what we are after. It
would also need every header, and some of those exist only once the game has been built.
"""

import operator
import re
from collections.abc import Callable, Sequence
from itertools import islice
from typing import NamedTuple

from dex.imports.source_tree.allowance import (
    MAX_DEFINITIONS,
    MAX_FILE_TOKENS,
    Allowance,
    check_count,
)

# A string that is left open ends with its line. The possessive repeats keep matching linear.
STRING = r'"(?:\\.|[^"\\\n])*+"?'
CHARACTER = r"'(?:\\.|[^'\\\n])'"
TOKEN = re.compile(
    rf"{STRING}|{CHARACTER}|[A-Za-z_]\w*|[0-9][\w.]*"
    r"|\.\.\.|##|<<|>>|[<>=!]=|&&|\|\||\S"
)
_COMMENT = re.compile(rf"({STRING}|{CHARACTER})|//[^\n]*|/\*.*?(?:\*/|\Z)", re.DOTALL)
_DIRECTIVE = re.compile(r"^[ \t]*+#[ \t]*+(\w+)((?:[^\n\\]|\\.)*+)", re.MULTILINE | re.DOTALL)
_DEFINITION = re.compile(r"\s*(\w+)(?:\(([^)]*)\))?(.*)", re.DOTALL)
_ENUM = re.compile(r"\benum\b[\w \t\n():]{0,200}+\{([^{}]*+)\}")
_INTEGER_TYPE = re.compile(r"[us](8|16|32|64)|int")
_MAX_DEPTH = 60
_WORD = 2**64

_OPERATORS: dict[str, tuple[int, Callable[[int, int], int]]] = {
    "||": (1, lambda a, b: int(bool(a or b))),
    "&&": (2, lambda a, b: int(bool(a and b))),
    "|": (3, operator.or_),
    "^": (4, operator.xor),
    "&": (5, operator.and_),
    "==": (6, operator.eq),
    "!=": (6, operator.ne),
    "<": (7, operator.lt),
    ">": (7, operator.gt),
    "<=": (7, operator.le),
    ">=": (7, operator.ge),
    "<<": (8, lambda a, b: (a << min(b, 64)) % _WORD),
    ">>": (8, operator.rshift),
    "+": (9, operator.add),
    "-": (9, operator.sub),
    "*": (10, lambda a, b: a * b if abs(a * b) < _WORD else 0),
    "/": (10, operator.floordiv),
    "%": (10, operator.mod),
}
_SIGNS: dict[str, Callable[[int], int]] = {
    "-": operator.neg,
    "+": operator.pos,
    "~": operator.invert,
    "!": operator.not_,
}
# What the build would define. A FireRed tree is read as FireRed.
_BUILT_IN = {"TRUE": "1", "FALSE": "0", "FIRERED": "1", "ENGLISH": "1", "REVISION": "0"}


class Macro(NamedTuple):
    parameters: tuple[str, ...] | None  # None for a plain constant
    body: list[str]


class Macros:
    def __init__(self) -> None:
        self.allowance = Allowance()
        self.defined = {name: Macro(None, [value]) for name, value in _BUILT_IN.items()}
        self._values: dict[str, int | None] = {}

    def tokens(self, text: str) -> list[str]:
        found = [each[0] for each in islice(TOKEN.finditer(text), MAX_FILE_TOKENS + 1)]
        self.allowance.spend(len(found))
        return found

    def preprocess(self, text: str) -> str:
        """Records the definitions, and returns the active code with its line numbers kept."""
        text = _COMMENT.sub(lambda found: found[1] or " " + "\n" * found[0].count("\n"), text)
        kept, offset = [], 0
        # For each open condition: whether its code is active, and whether any branch has been.
        branches = [(True, True)]
        for directive in _DIRECTIVE.finditer(text):
            self.allowance.spend(1)
            code = text[offset : directive.start()]
            kept += [code if branches[-1][0] else _blank(code), _blank(directive[0])]
            offset = directive.end()
            self._apply_directive(directive[1], directive[2].replace("\\\n", " "), branches)
        return "".join(kept) + text[offset:]

    def _apply_directive(self, name: str, rest: str, branches: list[tuple[bool, bool]]) -> None:
        if name in ("if", "ifdef", "ifndef"):
            outer = branches[-1][0]
            holds = outer and self._holds(name, rest)
            branches.append((holds, holds or not outer))
        elif name in ("elif", "else") and len(branches) > 1:
            was_taken = branches[-1][1]
            holds = not was_taken and (name == "else" or self._holds(name, rest))
            branches[-1] = (holds, holds or was_taken)
        elif name == "endif" and len(branches) > 1:
            branches.pop()
        elif name == "define" and branches[-1][0] and (found := _DEFINITION.match(rest)):
            self.allowance.spend((found[2] or "").count(","))
            parameters = None if found[2] is None else tuple(map(str.strip, found[2].split(",")))
            self._define(found[1], Macro(parameters, self.tokens(found[3])))

    def _define(self, name: str, macro: Macro) -> None:
        self.defined[name] = macro
        self._values.pop(name, None)
        check_count("#define", len(self.defined), MAX_DEFINITIONS)

    def _holds(self, name: str, condition: str) -> bool:
        if name in ("ifdef", "ifndef"):
            return (condition.strip() in self.defined) == (name == "ifdef")
        condition = re.sub(
            r"\bdefined\s*(?:\(\s*(\w+)\s*\)|(\w+))",
            lambda found: str(int((found[1] or found[2]) in self.defined)),
            condition,
        )
        tokens = self.tokens(condition)
        return bool(self.number(["0" if _is_unknown(each, self) else each for each in tokens]))

    def note_enums(self, code: str) -> None:
        """Newer trees number their constants with these."""
        for body in _ENUM.findall(code):
            self.allowance.spend(body.count(",") + 1)
            value: int | None = -1
            for name, _equals, given in (each.partition("=") for each in body.split(",")):
                following = None if value is None else value + 1
                value = self.number(self.tokens(given)) if given.strip() else following
                if name.strip().isidentifier() and value is not None:
                    self._define(name.strip(), Macro(None, [str(value)]))
                elif name.strip():
                    value = None

    def value(self, name: str, depth: int = 0) -> int | None:
        macro = self.defined.get(name)
        if macro is None or macro.parameters is not None or depth > _MAX_DEPTH:
            return None
        if name not in self._values:
            self._values[name] = None  # so that one that refers to itself has no value
            self._values[name] = self.number(macro.body, depth + 1)
        return self._values[name]

    def forget_values(self) -> None:
        """Clears the cache, as a later header may define what an earlier one lacked."""
        self._values.clear()

    def number(self, tokens: Sequence[str], depth: int = 0) -> int | None:
        """The value of a constant expression, or None if it cannot be evaluated."""
        if len(tokens) == 1 and tokens[0].isdecimal() and len(tokens[0]) < 20:
            return int(tokens[0])
        pending = list(reversed(tokens))
        try:
            value = self._expression(pending, 0, depth)
        except (ValueError, IndexError, ZeroDivisionError, RecursionError):
            return None
        return None if pending else int(value)

    def applied(self, name: str, argument: int) -> int | None:
        """The value of a macro with one parameter, such as `IS_TYPE_PHYSICAL(type)`."""
        macro = self.defined.get(name)
        if macro is None or len(parameters := macro.parameters or ()) != 1:
            return None
        self.allowance.spend(len(macro.body))
        return self.number([str(argument) if each in parameters else each for each in macro.body])

    def _expression(self, pending: list[str], min_precedence: int, depth: int) -> int:
        """Precedence climbing. `pending` is a stack of the unread tokens."""
        value = self._operand(pending, depth)
        while pending and pending[-1] in _OPERATORS and _OPERATORS[pending[-1]][0] > min_precedence:
            precedence, apply = _OPERATORS[pending.pop()]
            value = apply(value, self._expression(pending, precedence, depth))
        return value

    def _operand(self, pending: list[str], depth: int) -> int:
        token = pending.pop()
        if token in _SIGNS:
            return _SIGNS[token](self._operand(pending, depth))
        if token == "(" and _INTEGER_TYPE.fullmatch(pending[-1]):
            del pending[-2:]
            return self._operand(pending, depth)
        if token == "(":
            value = self._expression(pending, 0, depth)
            pending.pop()
            return value
        if token[0].isdigit():
            digits = token.rstrip("uUlL")[:24]
            return int(digits) if digits.isdecimal() else int(digits, 0)
        if (known := self.value(token, depth)) is None:
            raise ValueError(token)
        return known


def _is_unknown(token: str, macros: Macros) -> bool:
    return token.isidentifier() and token not in macros.defined


def _blank(text: str) -> str:
    return "\n" * text.count("\n")
