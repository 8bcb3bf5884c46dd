"""What happens in a battle, as data. Stored battles keep it, and `presenters/` words it."""

from typing import Literal

from msgspec import Struct

# fmt: off
Kind = Literal[
    # Coming and going
    "enter", "withdraw", "dragged-out", "faint", "fled", "flee-failed", "blown-away",
    "use-item", "throw-ball", "broke-free", "caught", "win", "tie",
    # A move
    "move", "miss", "fail", "immune", "blocked", "protected", "critical", "super-effective",
    "resisted", "hits", "magnitude", "one-hit-ko", "endured", "hung-on", "charging", "bounced",
    "snatched", "no-pp", "focusing", "storing", "nothing", "avoided", "drawn",
    # HP
    "damage", "hurt", "recoil", "crash", "self-hit", "heal", "revived", "substitute-damage",
    # A lost turn
    "asleep", "frozen", "paralysed", "loafing", "recharging", "flinched", "move-barred",
    "lovesick", "lost-focus", "disobeys",
    # Statuses and stages
    "status", "cured", "stage-up", "stage-down", "stage-limit", "stages-reset", "stages-copied",
    # Whatever lasts a while; `about` names it by its move
    "begin", "end", "side-begin", "side-end", "weather", "weather-end", "confused",
    "confusion-end", "infatuated", "infatuation-end", "perish-count", "stockpile", "lands",
    # Changes to a Pokémon
    "activate", "consume", "item-gained", "item-lost", "ability-gained", "type-changed",
    "transformed", "learned", "pp-lost", "pp-restored", "experience", "level-up",
]
# fmt: on


class Event(Struct, frozen=True, omit_defaults=True, gc=False):
    turn: int  # 0 while the first Pokémon enter
    kind: Kind
    side: int  # 0 or 1, and the place in that side's team, of the Pokémon that it happens to
    member: int
    hp: int  # that Pokémon's, afterwards
    about: str = ""  # "move:tackle", "item:leftovers", "status:burn", "stat:atk"…
    amount: int = 0
