"""What the forms for catching and fleeing share: their rule sets, the level, and the last state.

Some of their inputs outrank others, as an exact HP outranks the bar. The page therefore sends its
last state back in `was`, so that the input that was just changed can clear those above it.
"""

from collections.abc import Iterable
from urllib.parse import parse_qsl, urlencode

from battlecalc import labels
from battlecalc.engine.wild.hidden_stats import usual_level
from battlecalc.pages.shared.field import RULES
from dex.lazy_translation import gettext_lazy
from dex.records import Species
from dex.stats import MAX_LEVEL
from dex.web.params import Choice, Integer, Text
from dex.web.query import QueryForm

# Reloaded has published no rules for catching or fleeing.
WILD_RULES = Choice(
    RULES.label,
    {slug: labels.RULE_NAMES[slug] for slug in ("cartridge", "limbo")},
    default="cartridge",
    always_linked=True,
)
WILD_LEVEL = Integer(gettext_lazy("Level"), 1, MAX_LEVEL, default=MAX_LEVEL, always_linked=True)
LAST_STATE = Text(gettext_lazy("The form’s last state"), 2000, default="")
_LEVEL_IF_NEVER_WILD = 50


def changed_since(was: str, form: QueryForm) -> set[str]:
    """The parameters of a last state that now have another value."""
    before = dict(parse_qsl(was, keep_blank_values=True))
    return {name for name, text in _texts(form, before).items() if text != before[name]}


def last_state(was: str, form: QueryForm, names: Iterable[str]) -> str:
    """What is half typed keeps the value that it had, so that retyping a name changes nothing."""
    return urlencode(dict(parse_qsl(was, keep_blank_values=True)) | _texts(form, names))


def level_for(form: QueryForm, species: Species | None, level: int, name: str, is_new: bool) -> int:
    """A new species, or one that a page's address gives no level, gets the level it is met at.

    `name` is the level's parameter.
    """
    if species and form.whole_page and name not in form.data:
        return usual_level(species, form.catalog) or _LEVEL_IF_NEVER_WILD
    return (usual_level(species, form.catalog) or level) if species and is_new else level


def _texts(form: QueryForm, names: Iterable[str]) -> dict[str, str]:
    """Of the parameters that can be read. An emptied name is on its way to another."""
    linked = form.link_params()
    return {
        name: linked.get(name, "")
        for name in names
        if name in form.params and name not in form.unread
        if name in form.typed or form.params[name].widget != "picker"
    }
