"""The stat formulas with their numbers filled in. An unknown is passed as its name."""

from dex.stats import Stat
from dex.translation import gettext as _
from dex.web.numbers import decimal

Term = int | str


def cartridge_formula(stat: Stat, base: int, iv: Term, ev: Term, level: int, nature: int) -> str:
    core = f"⌊(2 × {base} + {iv} + ⌊{ev} / 4⌋) × {level} / 100⌋"
    if stat is Stat.HP:
        return _("Always 1") if base == 1 else f"{core} + {level} + 10"
    return f"{core} + 5" if nature == 100 else f"⌊({core} + 5) × {decimal(nature / 100)}⌋"


def reloaded_formula(stat: Stat, base: int, riv: Term, ntv: Term | None, level: int) -> str:
    """With no `ntv`, the beta's."""
    if stat is Stat.HP and base == 1:
        return _("Always 1")
    core = f"⌈{level} / 100 × (2 × {base} + 4 × {riv})⌉"
    initial = f"{core} + {level} + 10" if stat is Stat.HP else f"{core} + 5"
    return f"{initial} + ⌈{ntv} × {level} / 100⌉" if ntv else initial
