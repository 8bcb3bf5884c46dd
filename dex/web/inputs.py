"""A form's parameters as a frozen, typed value.

    class FleeInputs(Inputs):
        speed: int = param(Integer(_("My Speed"), 1, 9999, required=True))
        foe: Species | None = optional(Lookup(_("Wild Pokémon"), SPECIES))
        a: SideInputs = group(SideInputs, "a-{}")

A query string is flat and the inputs are nested. Each attribute has a `Layout`, which knows the
parameters behind it and converts in both directions. mypy checks every annotation against the
kind of its parameter, and `dataclasses.replace` against the annotations.
"""

from collections.abc import Callable, Iterable, Iterator, Mapping
from dataclasses import dataclass, field, fields, replace
from operator import itemgetter
from typing import Any, Protocol, TypeVar, dataclass_transform

from django.utils.text import format_lazy

from dex.stats import Stat, Stats
from dex.web.labels import STAT_ABBREVIATIONS
from dex.web.params import Label, Param

T = TypeVar("T")
Row = TypeVar("Row", bound=tuple[Any, ...])
Group = TypeVar("Group", bound="Inputs")

# A pattern such as "a-{}", or a function, that gives a parameter its name in the enclosing inputs.
Naming = str | Callable[[str], str]
# Adjusts one parameter of a group, given its name inside the group.
Adapter = Callable[[str, Param[Any]], Param[Any]]
Values = Mapping[str, Any]


@dataclass_transform(frozen_default=True, kw_only_default=True)
class Inputs:
    """Each subclass is a frozen dataclass. Calling it with no arguments gives the defaults."""

    def __init_subclass__(cls) -> None:
        dataclass(frozen=True, kw_only=True)(cls)


class NoInputs(Inputs):
    pass


def param(kind: Param[T], name: str | None = None) -> T:
    """An input that has a default, or is required and so has a value once the form is valid.

    Its parameter is called after the attribute, unless `name` is given.
    """
    _check_has_value(kind)
    return _attribute(lambda attribute: _Single(attribute if name is None else name, kind))


def optional(kind: Param[T], name: str | None = None) -> T | None:
    """An input that is None when it is absent or cannot be read."""
    return _attribute(lambda attribute: _Single(attribute if name is None else name, kind))


def row(kinds: Mapping[str, Param[T]], make: Callable[[Iterable[T]], Row]) -> Row:
    """Parameters of one kind, each with a default, as a tuple such as `Stats._make` makes."""
    for kind in kinds.values():
        _check_has_value(kind)
    return _attribute(lambda attribute: _Row(dict(kinds), make))


def optional_row(kinds: Mapping[str, Param[T]]) -> tuple[T | None, ...]:
    """Parameters of one kind, with None for each that is absent."""
    return _attribute(lambda attribute: _Row(dict(kinds), tuple))


def six(prefix: str, title: Label, like: Param[T]) -> dict[str, Param[T]]:
    """A parameter for each stat, for `row` or `optional_row`. `title` has a `{stat}` to fill."""
    return {
        prefix + stat.key: replace(like, label=format_lazy(title, stat=STAT_ABBREVIATIONS[stat]))
        for stat in Stat
    }


def stats(prefix: str, title: Label, like: Param[int]) -> Stats:
    return row(six(prefix, title, like), Stats._make)


def group(inputs: type[Group], naming: Naming = "{}", adapt: Adapter | None = None) -> Group:
    """Other inputs nested in these."""
    return _attribute(lambda attribute: layout_of(inputs).nested(_namer(naming), adapt))


def groups(inputs: type[Group], namings: Mapping[Naming, Adapter | None]) -> tuple[Group, ...]:
    """The same inputs several times over, such as a side's four moves."""
    members = [layout_of(inputs).nested(_namer(each), adapt) for each, adapt in namings.items()]
    return _attribute(lambda attribute: _Groups(members))


class Layout(Protocol):
    """The way between a typed value and the flat parameters that it is made of."""

    params: dict[str, Param[Any]]

    def read(self, values: Values) -> Any: ...

    def differences(self, old: Any, new: Any) -> Iterator[tuple[str, Any]]:
        """The name and the new value of each parameter that differs."""

    def nested(self, rename: Callable[[str], str], adapt: Adapter | None) -> "Layout": ...


def layout_of(inputs: type[Inputs]) -> Layout:
    attributes = fields(inputs)  # type: ignore[arg-type]
    return _Record(inputs, {each.name: each.metadata["layout"](each.name) for each in attributes})


def values_of(layout: Layout, inputs: Inputs) -> dict[str, Any]:
    """The value of each parameter, by its name."""
    defaults = {name: kind.default for name, kind in layout.params.items()}
    return defaults | dict(layout.differences(layout.read(defaults), inputs))


def with_params_of(layout: Layout, base: Group, other: Group, names: Iterable[str]) -> Group:
    """`base`, with the values that `other` has for the named parameters."""
    others = values_of(layout, other)
    merged: Group = layout.read(values_of(layout, base) | {name: others[name] for name in names})
    return merged


class _Single:
    def __init__(self, name: str, kind: Param[Any]) -> None:
        self.name, self.params = name, {name: kind}

    def read(self, values: Values) -> Any:
        return values[self.name]

    def differences(self, old: Any, new: Any) -> Iterator[tuple[str, Any]]:
        if old != new:
            yield self.name, new

    def nested(self, rename: Callable[[str], str], adapt: Adapter | None) -> Layout:
        ((name, kind),) = _nested_params(self.params, rename, adapt).items()
        return _Single(name, kind)


class _Row:
    def __init__(self, params: dict[str, Param[Any]], make: Callable[[Any], Any]) -> None:
        self.params, self.make = params, make
        self.get_all = itemgetter(*params)

    def read(self, values: Values) -> Any:
        return self.make(self.get_all(values))

    def differences(self, old: Any, new: Any) -> Iterator[tuple[str, Any]]:
        for name, before, after in zip(self.params, old, new, strict=True):
            if before != after:
                yield name, after

    def nested(self, rename: Callable[[str], str], adapt: Adapter | None) -> Layout:
        return _Row(_nested_params(self.params, rename, adapt), self.make)


class _Groups:
    def __init__(self, members: list[Layout]) -> None:
        self.members, self.params = members, _params_of(members)

    def read(self, values: Values) -> Any:
        return tuple([member.read(values) for member in self.members])

    def differences(self, old: Any, new: Any) -> Iterator[tuple[str, Any]]:
        for member, before, after in zip(self.members, old, new, strict=True):
            if before is not after:
                yield from member.differences(before, after)

    def nested(self, rename: Callable[[str], str], adapt: Adapter | None) -> Layout:
        return _Groups([member.nested(rename, adapt) for member in self.members])


class _Record:
    def __init__(self, inputs: type[Inputs], parts: dict[str, Layout]) -> None:
        self.inputs, self.parts, self.params = inputs, parts, _params_of(parts.values())
        self.singles = [(key, part.name) for key, part in parts.items() if type(part) is _Single]
        self.others = [(key, part) for key, part in parts.items() if type(part) is not _Single]

    def read(self, values: Values) -> Any:
        # A frozen dataclass sets its attributes one call at a time, which is five times slower.
        record = object.__new__(self.inputs)
        attributes = vars(record)
        for attribute, name in self.singles:
            attributes[attribute] = values[name]
        for attribute, part in self.others:
            attributes[attribute] = part.read(values)
        return record

    def differences(self, old: Any, new: Any) -> Iterator[tuple[str, Any]]:
        before, after = vars(old), vars(new)
        for attribute, part in self.parts.items():
            if before[attribute] is not after[attribute]:
                yield from part.differences(before[attribute], after[attribute])

    def nested(self, rename: Callable[[str], str], adapt: Adapter | None) -> Layout:
        parts = {key: part.nested(rename, adapt) for key, part in self.parts.items()}
        return _Record(self.inputs, parts)


def _attribute(layout: Callable[[str], Layout]) -> T:  # type: ignore[type-var]
    unnamed = layout("")
    default = unnamed.read({name: kind.default for name, kind in unnamed.params.items()})
    attribute: T = field(default_factory=lambda: default, metadata={"layout": layout})
    return attribute


def _check_has_value(kind: Param[Any]) -> None:
    if kind.default is None and not kind.required:
        raise TypeError(f"A {type(kind).__name__} with no default must be declared as optional.")


def _namer(naming: Naming) -> Callable[[str], str]:
    return naming.format if isinstance(naming, str) else naming


def _nested_params(
    params: Mapping[str, Param[Any]], rename: Callable[[str], str], adapt: Adapter | None
) -> dict[str, Param[Any]]:
    return {rename(name): adapt(name, kind) if adapt else kind for name, kind in params.items()}


def _params_of(parts: Iterable[Layout]) -> dict[str, Param[Any]]:
    return {name: kind for part in parts for name, kind in part.params.items()}
