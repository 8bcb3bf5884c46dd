"""The columns of a list of moves."""

from dex.lazy_translation import gettext_lazy
from dex.pages.generic.tables import (
    ListColumn,
    ListTable,
    effect_column,
    name_column,
    number_column,
    type_keys,
)
from dex.presenters import words
from dex.presenters.kinds import KINDS
from dex.records import Move

_NEVER_MISSES = 101  # Such a move sorts above those of 100% accuracy.

MOVES_TABLE = ListTable[Move](
    KINDS[Move],
    "dex/moves/row.jinja",
    (
        name_column(),
        ListColumn(
            "type", gettext_lazy("Type"), lambda move, catalog: type_keys([move.type], catalog)
        ),
        ListColumn("category", gettext_lazy("Category"), words.category_name),
        number_column("power", gettext_lazy("Power"), lambda move, catalog: move.power),
        number_column(
            "accuracy",
            gettext_lazy("Accuracy"),
            lambda move, catalog: move.accuracy or _NEVER_MISSES,
        ),
        number_column("pp", gettext_lazy("PP"), lambda move, catalog: move.pp),
        number_column("priority", gettext_lazy("Priority"), lambda move, catalog: move.priority),
        effect_column("prose optional"),
    ),
)
