"""The columns of a list of moves."""

from django.utils.translation import gettext_lazy as _

from dex.pages.shared import words
from dex.pages.shared.kinds import KINDS
from dex.pages.shared.tables import Column, Table, effect_column, figure, name_column, type_keys
from dex.records import Move

_NEVER_MISSES = 101  # Such a move sorts above those of 100% accuracy.

MOVES_TABLE = Table[Move](
    KINDS[Move],
    "dex/moves/row.jinja",
    (
        name_column(),
        Column("type", _("Type"), lambda move, catalog: type_keys([move.type], catalog)),
        Column("category", _("Category"), words.category_name),
        figure("power", _("Power"), lambda move, catalog: move.power),
        figure("accuracy", _("Accuracy"), lambda move, catalog: move.accuracy or _NEVER_MISSES),
        figure("pp", _("PP"), lambda move, catalog: move.pp),
        figure("priority", _("Priority"), lambda move, catalog: move.priority),
        effect_column("prose optional"),
    ),
)
