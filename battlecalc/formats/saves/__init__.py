"""The cartridges' save files, and emulators' save states. No Django."""

from battlecalc.formats.saves.messages import BadSave, Message
from battlecalc.formats.saves.pokemon import SavedPokemon
from battlecalc.formats.saves.reading import Save, read_save
from battlecalc.formats.saves.refusals import MAX_SAVE_BYTES, too_large
from battlecalc.formats.saves.states.battle import SavedBattle

__all__ = [
    "MAX_SAVE_BYTES",
    "BadSave",
    "Message",
    "Save",
    "SavedBattle",
    "SavedPokemon",
    "read_save",
    "too_large",
]
