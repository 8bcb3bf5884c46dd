"""What people call the six stats in pastes and spreadsheets, as `fold` spells it. No Django."""

from dex.stats import Stat
from dex.translation import gettext_noop

SHORT_NAMES = {
    Stat.HP: gettext_noop("HP"),
    Stat.ATK: gettext_noop("Atk"),
    Stat.DEF: gettext_noop("Def"),
    Stat.SPA: gettext_noop("SpA"),
    Stat.SPD: gettext_noop("SpD"),
    Stat.SPE: gettext_noop("Spe"),
}

STAT_WORDS = {
    word: stat
    for stat, words in {
        Stat.HP: "hp ps",
        Stat.ATK: "atk attack att atq ataque at",
        Stat.DEF: "def defense defence defensa",
        Stat.SPA: "spa satk spatk spattack specialattack ate atesp atqesp ataqueespecial",
        Stat.SPD: "spd sdef spdef spdefense specialdefense dfe defesp defensaespecial",
        Stat.SPE: "spe speed vel velocidad",
    }.items()
    for word in words.split()
}
# Beside these, "Spd" means Speed.
OLD_STAT_WORDS = frozenset({"satk", "sdef"})
