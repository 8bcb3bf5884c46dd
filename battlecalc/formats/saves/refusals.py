"""What a file seems to be, when it has no save that can be read."""

from battlecalc.formats.saves.messages import BadSave
from dex.translation import gettext_noop

MAX_SAVE_BYTES = 2**20

_ROM = gettext_noop(
    "This seems to be the game’s ROM. Choose its save instead: the .sav or .srm file of the same "
    "name, beside it or in the emulator’s saves folder."
)
OTHER_EMULATOR = gettext_noop(
    "This seems to be a save state of another emulator. Use mGBA or RetroArch’s mGBA core, or "
    "save in the game’s own menu and choose the .sav or .srm file."
)
PICTURE = gettext_noop(
    "This seems to be a picture, with no save state in it. Choose mGBA’s .ss1 to .ss9 file."
)
_ARCHIVE = gettext_noop(
    "This seems to be a compressed archive. Unpack it, and choose the .sav or .srm file in it."
)
_GAME_BOY = gettext_noop(
    "This seems to be a save of a Game Boy game, of Generation 1 or 2. Choose one of Ruby, "
    "Sapphire, Emerald, FireRed or LeafGreen."
)
_LATER = gettext_noop(
    "This seems to be a save of a later generation. Choose one of Ruby, Sapphire, Emerald, "
    "FireRed or LeafGreen."
)
_BLANK = gettext_noop(
    "This save is blank. Save in the game’s own menu, and then choose the file again. Some "
    "emulators write it only when they are closed."
)
_DAMAGED = gettext_noop(
    "This save is damaged or cut short, or is of a hack that changes the format: neither of its "
    "two copies is whole. Save again in the game, or choose a backup."
)
_TOO_LARGE = gettext_noop(
    "This file is over 1 MB, and a save has 128 KB. Choose the game’s .sav or .srm file."
)
_UNKNOWN = gettext_noop(
    "This is not a save of Ruby, Sapphire, Emerald, FireRed or LeafGreen. Choose the game’s .sav "
    "or .srm file, which has 128 KB."
)

# The error for each offset and the magic bytes there.
_MAGIC_BYTES = {
    (0x04, b"\x24\xff\xae\x51"): _ROM,  # the logo that starts a Game Boy Advance cartridge
    (0xC0, b"\x24\xff\xae\x51"): _ROM,  # a DS cartridge's
    (0x104, b"\xce\xed\x66\x66"): _ROM,  # a Game Boy cartridge's
    (0, b"\x89PNG"): PICTURE,
    (0, b"\x1f\x8b"): OTHER_EMULATOR,  # VisualBoyAdvance
    (0, b"RASTATE"): OTHER_EMULATOR,
    (0, b"#RZIPv"): OTHER_EMULATOR,
    (0, b"NocashGbaSnapshot"): OTHER_EMULATOR,
    (0x04, b"POKEMON "): OTHER_EMULATOR,  # VisualBoyAdvance's, unpacked
    (0, b"PK\x03\x04"): _ARCHIVE,
    (0, b"7z\xbc\xaf"): _ARCHIVE,
    (0, b"Rar!"): _ARCHIVE,
}
_KB = 1024
# An emulator may add a clock or a footer of its own.
_MAX_FOOTER_BYTES = 512
_SIZES = {32 * _KB: _GAME_BOY, 256 * _KB: _LATER, 512 * _KB: _LATER}
_3DS_SIZES = (0x65600, 0x76000, 0x6BE00, 0x6CC00)


def too_large(start: bytes) -> BadSave:
    """For a file over the limit, of which only the start was read."""
    return BadSave(_by_magic_bytes(start) or _TOO_LARGE)


def unreadable(data: bytes, has_signed_sector: bool) -> BadSave:
    if marked := _by_magic_bytes(data):
        return BadSave(marked)
    if has_signed_sector:
        return BadSave(_DAMAGED)
    if not data[: 128 * _KB].strip(b"\x00\xff"):
        return BadSave(_BLANK)
    for size, sentence in _SIZES.items():
        if size <= len(data) <= size + _MAX_FOOTER_BYTES:
            return BadSave(sentence)
    return BadSave(_LATER if len(data) in _3DS_SIZES else _UNKNOWN)


def _by_magic_bytes(data: bytes) -> str | None:
    return next(
        (what for (at, mark), what in _MAGIC_BYTES.items() if data.startswith(mark, at)), None
    )
