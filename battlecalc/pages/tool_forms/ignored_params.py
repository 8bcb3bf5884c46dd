"""What the tools' forms share."""

from collections.abc import Iterable

from dex.translation import gettext as _
from dex.web.query import QueryForm


def ignore_hidden(form: QueryForm, names: Iterable[str]) -> None:
    """For inputs that the page now hides: they hold no error, and stay in the link."""
    ignored = [name for name in names if form.is_set(name)]
    for name in ignored:
        form.ignore_error(name)
    if ignored:
        listed = ", ".join(map(form.label, ignored))
        form.notes.append(_("Kept but not used here: %(names)s.") % {"names": listed})


def given(form: QueryForm, *starts: str) -> list[str]:
    """The parameters that were given whose names start so."""
    return [name for name in form.typed if name.startswith(starts)]
