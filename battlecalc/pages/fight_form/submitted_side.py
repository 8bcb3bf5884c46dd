"""One side of a form, under the names that its parameters have without their prefix."""

from collections.abc import Iterable
from dataclasses import replace
from typing import Any
from weakref import proxy

from battlecalc.pages.fight_form.side_inputs import SideInputs
from dex.web.query import QueryForm


class SubmittedSide:
    def __init__(self, form: QueryForm, letter: str) -> None:
        # The form keeps its sides. With no cycle, all of it is freed without the garbage collector.
        self.form: QueryForm = proxy(form)
        self.letter, self.catalog = letter, form.catalog
        self.prefix = prefix = f"{letter}-"
        self.is_link = form.snapshot is None  # In a link, nothing has just changed.
        self.changed = {name[2:] for name in form.changed if name.startswith(prefix)}

    @property
    def inputs(self) -> SideInputs:
        inputs: SideInputs = getattr(self.form.inputs, self.letter)
        return inputs

    @property
    def given(self) -> list[str]:
        """The parameters that came with any text."""
        return [
            name[2:]
            for name in self.form.data
            if name.startswith(self.prefix) and self.text(name[2:])
        ]

    @property
    def deliberate(self) -> list[str]:
        return list(filter(None, self.inputs.deliberate.split(",")))

    def text(self, name: str) -> str:
        """As it was sent."""
        return self.form.data.get(self.prefix + name, "").strip()

    def last_value(self, name: str) -> Any:
        return self.form.last_value(self.prefix + name)

    def is_refused(self, name: str) -> bool:
        return self.prefix + name in self.form.unread

    def is_hidden(self, name: str) -> bool:
        return self.prefix + name in self.form.hidden_params

    def add_error(self, name: str, message: str) -> None:
        self.form.add_error(self.prefix + name, message)

    def refuse(self, name: str, message: str) -> None:
        self.form.refuse(self.prefix + name, message)
        self.changed.discard(name)

    def update(self, overwriting: Iterable[str] = (), **changes: Any) -> None:
        self.take(replace(self.inputs, **changes), overwriting)

    def take(self, inputs: SideInputs, overwriting: Iterable[str] = ()) -> None:
        """As `QueryForm.update`."""
        sides: dict[str, Any] = {self.letter: inputs}
        names = [self.prefix + name for name in overwriting]
        whole: Any = self.form.inputs
        self.form.update(replace(whole, **sides), names)
