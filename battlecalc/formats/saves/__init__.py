"""The cartridges' save files. No Django."""

from battlecalc.formats.saves.messages import BadSave, Message
from battlecalc.formats.saves.pokemon import SavedPokemon
from battlecalc.formats.saves.reading import Save, read_save
from battlecalc.formats.saves.refusals import MAX_SAVE_BYTES, too_large

__all__ = ["MAX_SAVE_BYTES", "BadSave", "Message", "Save", "SavedPokemon", "read_save", "too_large"]
