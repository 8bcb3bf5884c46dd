"""The save that a request carries as its body. Nothing of it is kept."""

from django.http import HttpRequest

from battlecalc.formats.saves import MAX_SAVE_BYTES, BadSave, Save, read_save, too_large
from battlecalc.formats.saves.messages import OtherCartridge
from dex.web.api import Refused
from dex.web.costs import body_length
from dex.web.request import catalog_for

_ENOUGH_TO_RECOGNISE = 512


def uploaded_save(request: HttpRequest) -> Save:
    """Raises `Refused`."""
    try:
        if body_length(request) > MAX_SAVE_BYTES:
            raise too_large(request.read(_ENOUGH_TO_RECOGNISE))
        return read_save(request.read(MAX_SAVE_BYTES + 1), catalog_for(request))
    except BadSave as error:
        name = "cartridge" if isinstance(error, OtherCartridge) else "body"
        raise Refused(name, error.message.text()) from error
