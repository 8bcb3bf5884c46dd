"""The parameter that holds a `MidBattle`."""

from dataclasses import dataclass

import msgspec

from battlecalc.fight.mid_battle import MidBattle
from battlecalc.formats import packing
from dex.catalog import Catalog
from dex.translation import gettext as _
from dex.web.params import Invalid, Param

_FORMAT = "m1."  # JSON, packed.
_MAX_LENGTH = 3000
_MAX_JSON_BYTES = 20_000


@dataclass(frozen=True)
class MidBattleText(Param[MidBattle]):
    def parse(self, text: str, catalog: Catalog) -> MidBattle:
        is_ours = text.startswith(_FORMAT) and len(text) <= _MAX_LENGTH
        data = packing.unpack(text.removeprefix(_FORMAT), _MAX_JSON_BYTES) if is_ours else None
        try:
            return msgspec.json.decode(data or b"", type=MidBattle)
        except (msgspec.DecodeError, UnicodeError, RecursionError):
            message = _("The save state’s part of this link is damaged. Read the state again.")
            raise Invalid(message) from None

    def link_text(self, value: MidBattle) -> str:
        return _FORMAT + packing.pack(msgspec.json.encode(value))
