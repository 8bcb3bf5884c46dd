"""Battles that were stored in an earlier format, as today's codec reads them."""

from typing import Any

from battlecalc.engine.battle.member import BENCHED
from dex.catalog import Catalog

Encoded = dict[str, Any]

_COUNTDOWNS = ("confusion", "rampage", "uproar", "disable", "encore", "binding", "taunt")
_CAUSED_BY_THE_FOE = (
    *("physical_damage", "special_damage", "bide_damage", "landed"),
    *("infatuated", "seeded", "cornered", "locked_on", "binding"),
)


def from_format_1(old: Encoded, catalog: Catalog) -> Encoded:
    """Format 1 had single battles alone, so each side becomes the position of its own number."""
    actions = {action["side"]: action for action in old["queue"]}
    is_choosing = old["moment"] == "choosing" and not old["outcome"]
    return old | {
        "chance": old["generator"],
        "sides": [_side(side, old["moment"], catalog) for side in old["sides"]],
        "positions": [
            _position(side, number, actions.get(number), catalog)
            for number, side in enumerate(old["sides"])
        ],
        "waiting": [0, 1] if is_choosing else old["replacing"],
        "order": [0, 1],
        "queue": list(actions),
    }


def _side(old: Encoded, moment: str, catalog: Catalog) -> Encoded:
    team = [
        member
        | {
            "position": member["side"] if member["place"] == old["place"] else BENCHED,
            "sleep_counter": _countdown(member["sleep_counter"]),
            "volatile": _volatile(member, moment, catalog),
        }
        for member in old["team"]
    ]
    return old | {"team": team, "played_by": old["tier"]}


def _volatile(member: Encoded, moment: str, catalog: Catalog) -> Encoded:
    old: Encoded = member["volatile"]
    is_rolling = _effect(old["streak_move"], catalog) == "rollout"
    # Truant used to be flipped as a turn opened, and is now flipped as one ends.
    is_truant = getattr(catalog.abilities.get(member["ability"]), "effect", "") == "truant"
    flips = is_truant and moment in ("ending", "closing") and old["turns_out"] > 0
    return old | {
        **{name: _countdown(old[name]) for name in _COUNTDOWNS},
        **{f"{name}_by": 1 - member["side"] for name in _CAUSED_BY_THE_FOE},
        "loafing": old["loafing"] != flips,
        "recharging": old["recharging"] * (1 if moment == "choosing" else 2),
        "recharged_move": old["last_move"] if old["recharging"] else None,
        "rollout": old["streak"] if is_rolling else 0,
        "fury_cutter": 0 if is_rolling else old["streak"],
        "binding_move": old["bound_by"],
        "guarded_last": old["guards_in_a_row"] > 0,
        "last_named_move": old["last_move"],
        "mirrored_move": old["last_aimed_at_by"],
        "landed_move": old["last_aimed_at_by"] if old["last_hit_type"] else None,
        "landed_type": old["last_hit_type"],
    }


def _position(side: Encoded, number: int, action: Encoded | None, catalog: Catalog) -> Encoded:
    member, coming = side["team"][side["place"]], side["delayed_hit"]
    slugs = [slot["move"] for slot in member["slots"]]
    move = action["move"] if action else member["volatile"]["locked"]
    is_on_itself = move in catalog.moves and catalog.moves[move].target == "user"
    return {
        "choice": action and action["choice"],
        "acts": action is not None,
        "slot": slugs.index(move) if move in slugs else 0,
        "aim": number if is_on_itself else 1 - number,
        "wish": side["wish"],
        "delayed_hit": coming and coming | {"user_position": 1 - number},
        "used_item": side["used_item"],
    }


def _countdown(turns: int) -> list[int]:
    return [turns] if turns > 0 else []


def _effect(slug: str | None, catalog: Catalog) -> str:
    move = catalog.moves.get(slug or "")
    return move.effect if move else ""
