"""A side's moves against its opponent, and why the automatic choice picked each."""

from battlecalc.engine.go.battle import GoEntrant, certain_buff
from battlecalc.engine.go.move_figures import ChargedFigures, FastFigures, move_figures
from battlecalc.engine.go.selection import AUTO, Slots
from battlecalc.engine.go.stats import GoPokemon
from battlecalc.pages.go.views.common import hard_to_get, stage_text, type_of
from dex.go.records import GoMove
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.numbers import chance, decimal

MOST_UNEQUIPPED = 30  # of each kind; only Smeargle has more


def move_tables(entrant: GoEntrant, slots: Slots, opponent: GoPokemon) -> dict[str, object]:
    """For the macro `move_tables`."""
    fast, charged = move_figures(entrant, opponent)
    pokemon, language = entrant.pokemon, active_language()
    shown_fast = fast[: 1 + MOST_UNEQUIPPED]
    shown_charged = charged[: 2 + MOST_UNEQUIPPED]
    return {
        "fast": [
            _row(each, slots, pokemon, language)
            | {
                "energy": f"+{each.move.energy_gain}",
                "pace": str(each.move.turns),
                "score": decimal(each.cycle_damage_per_turn, 2),
            }
            for each in shown_fast
        ],
        "charged": [
            _row(each, slots, pokemon, language)
            | {
                "energy": f"−{each.move.energy_cost}",
                "pace": decimal(each.per_energy, 2),
                "score": decimal(each.per_energy_squared, 4),
            }
            for each in shown_charged
        ],
        "left_out": len(fast) + len(charged) - len(shown_fast) - len(shown_charged),
    }


def _row(
    figures: FastFigures | ChargedFigures, slots: Slots, pokemon: GoPokemon, language: str
) -> dict[str, object]:
    move = figures.move
    notes = (_why(figures, slots) if figures.slot else "", _buff_text(move))
    return {
        "name": move.name_in(language) + ("*" if hard_to_get(pokemon, move) else ""),
        "type": type_of(move),
        "edited": move.edited,
        "equipped": bool(figures.slot),
        "damage": str(figures.damage),
        "note": " ".join(filter(None, notes)),
    }


def _why(figures: FastFigures | ChargedFigures, slots: Slots) -> str:
    if getattr(slots, figures.slot or "") is not AUTO:
        why = _("Your choice.")
    elif isinstance(figures, FastFigures):
        why = (
            _("Automatic: the most damage per turn over a cycle, %(uses)d of it and the main move.")
            % {"uses": figures.uses}
            if figures.uses
            else _("Automatic: the most damage per turn.")
        )
    elif figures.slot == "charged1":
        why = _("Automatic: the most damage per energy of those free to choose.")
    else:
        why = _("Automatic: the most damage per energy² of the rest, which favours a cheap move.")
    if isinstance(figures, FastFigures):
        return why
    role = _("Main move.") if figures.role == "main" else _("Secondary move.")
    return f"{role} {why}"


def _buff_text(move: GoMove) -> str:
    if not (buff := move.buff):
        return ""
    changes = []
    if any(buff.user):
        changes.append(_("user %(stages)s") % {"stages": stage_text(*buff.user)})
    if any(buff.target):
        changes.append(_("opponent %(stages)s") % {"stages": stage_text(*buff.target)})
    words = {"changes": ", ".join(changes), "chance": chance(buff.chance)}
    if certain_buff(move):
        return _("Always: %(changes)s.") % words
    return _("Not simulated (%(chance)s chance): %(changes)s.") % words
