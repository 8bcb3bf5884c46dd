"""What a file is: one of the five games, or something else, which is refused with what to do."""

import hashlib
import io
from dataclasses import dataclass

from dex.imports.archives import MEGABYTE, UNREADABLE, ZIP_MARKS, Archive, read_up_to
from dex.spreadsheets.problems import ImportRefused, Problem
from dex.translation import gettext as _

MAX_FILE_BYTES = 32 * MEGABYTE

_CARTRIDGE_BYTES = 16 * MEGABYTE
# By the first three letters of the header's code. The fourth is the language.
_VERSIONS = {
    b"AXV": ("ruby-sapphire", "ruby"),
    b"AXP": ("ruby-sapphire", "sapphire"),
    b"BPE": ("emerald", "emerald"),
    b"BPR": ("firered-leafgreen", "firered"),
    b"BPG": ("firered-leafgreen", "leafgreen"),
}
# The SHA-1 of each English release, as the pret project lists them. Changed games keep the header.
ORIGINALS = {
    "f28b6ffc97847e94a6c21a63cacf633ee5c8df1e",
    "610b96a9c9a7d03d2bafb655e7560ccff1a6d894",
    "5b64eacf892920518db4ec664e62a086dd5f5bc8",
    "3ccbbd45f8553c36463f13b938e833f652b793e4",
    "4722efb8cd45772ca32555b98fd3b9719f8e60a9",
    "89b45fb172e6b55d51fc0e61989775187f6fe63c",
    "f3ae088181bf583e55daf962a92bb46f4f1d07b7",
    "41cb23d8dccc8ebd7c649cd8fbb58eeace6e2fdc",
    "dd5945db9b930750cb39d00c84da8571feebf417",
    "574fa542ffebb14be69902d1d36f1ec0a4afd71e",
    "7862c67bdecbe21d1d69ce082ce34327e1c6ed5e",
}
_PATCHES = {b"PATCH": "IPS", b"IPS32": "IPS", b"UPS1": "UPS", b"BPS1": "BPS"}
_PATCHES |= {b"\xd6\xc3\xc4": "xdelta", b"%XDZ": "xdelta"}
_OTHER_ARCHIVES = (b"7z\xbc\xaf", b"Rar!", b"\x1f\x8b", b"\xfd7zXZ", b"BZh")
_LOG_WORDS = (b"randomizer", b"random seed", b"settings string", b"randomization of", b"--pokemon")
_SAVE_SIGNATURE = b"\x25\x20\x01\x08"
_MAX_SAVE_BYTES = 2**17 + 2**12
_GAME_SUFFIXES = (".gba", ".agb")
_PATCH_SUFFIXES = (".ips", ".ups", ".bps", ".xdelta", ".vcdiff")


class GameFileError(ImportRefused):
    """Its text tells the user what the file is, and what to do instead."""

    def __init__(self, message: str, **values: object) -> None:
        super().__init__(Problem(message % values if values else message))


@dataclass(frozen=True)
class Cartridge:
    base: str
    version: str
    is_original: bool


def later_engine() -> GameFileError:
    return GameFileError(
        _(
            "This hack has a later generation's battle engine, such as CFRU or "
            "pokeemerald-expansion, so this site's Generation 3 formulas would be wrong for it. "
            "Use a calculator made for that hack, or for its generation."
        )
    )


def unreadable(table: str) -> GameFileError:
    message = _(
        "This game's table of %(table)s was not found. The file is damaged or cut short, or the "
        "hack has changed the table's form. Make the file again from a clean game. "
        "If the hack has a source tree, the site's admin can import that."
    )
    return GameFileError(message, table=table)


def unpacked(data: bytes) -> bytes:
    """The file itself, or the game in a ZIP."""
    if len(data) <= MAX_FILE_BYTES and data.startswith(ZIP_MARKS):
        try:
            archive = Archive(io.BytesIO(data))
            with archive.open(_chosen_entry(archive)) as file:
                data = read_up_to(file, MAX_FILE_BYTES)
        except ImportRefused as refused:
            raise GameFileError(str(refused)) from None
        except UNREADABLE:
            message = _("The ZIP is damaged, or has a password. Unpack it, and use the .gba file.")
            raise GameFileError(message) from None
    if len(data) > MAX_FILE_BYTES:
        message = _("The file is over %(size)s MB, which no Game Boy Advance game is.")
        raise GameFileError(message, size=MAX_FILE_BYTES // MEGABYTE)
    return data


def _chosen_entry(archive: Archive) -> str:
    """With no game in it, the entry that best tells what the user has instead."""
    sizes = {
        name: each.file_size
        for name, each in archive.entries.items()
        if not name.endswith("/") and not name.rpartition("/")[2].startswith("._")
    }
    games = [name for name in sizes if name.lower().endswith(_GAME_SUFFIXES)]
    if len(games) > 1:
        message = _("The ZIP has %(count)s games. Unpack it, and use the one that you play.")
        raise GameFileError(message, count=len(games))
    if not games and any(name.endswith("constants/species.h") for name in sizes):
        raise GameFileError(
            _(
                "This is a game's source. Use the .gba file that is built from it, "
                "or ask the site's admin to import the source."
            )
        )
    if not sizes:
        raise _not_a_game(b"")
    patches = [name for name in sizes if name.lower().endswith(_PATCH_SUFFIXES)]
    return max(games or patches or sizes, key=sizes.__getitem__)


def identify(data: bytes) -> Cartridge:
    code = data[0xAC:0xB0]
    if code[:3] not in _VERSIONS or data[0xB2:0xB3] != b"\x96" or data.startswith((*_PATCHES,)):
        raise _not_a_game(data)
    if code[3:] != b"E":
        raise GameFileError(
            _(
                "This game is not in English, and only the English games' files are read. "
                "If it is unchanged, choose it under My game instead. Otherwise randomise or "
                "patch an English game."
            )
        )
    if b"RHHEXP" in data:
        raise later_engine()
    digest = hashlib.sha1(memoryview(data)[:_CARTRIDGE_BYTES], usedforsecurity=False).hexdigest()
    return Cartridge(*_VERSIONS[code[:3]], is_original=digest in ORIGINALS)


def _not_a_game(data: bytes) -> GameFileError:
    if patch := next((name for mark, name in _PATCHES.items() if data.startswith(mark)), None):
        message = _(
            "This is a patch (%(kind)s), which has only the changes. Apply it to your own game "
            "with a patcher, and use the .gba file that it makes."
        )
        return GameFileError(message, kind=patch)
    start = data[:2000].replace(b"\0", b"").lower()  # UTF-16 too
    if any(words in start for words in _LOG_WORDS):
        message = _(
            "This is a randomiser's log, which leaves much out. "
            "Use the .gba file that the randomiser saved beside it."
        )
    elif data.startswith(_OTHER_ARCHIVES) or data.startswith(ZIP_MARKS):
        message = _("This archive cannot be opened here. Unpack it, and use the .gba file.")
    elif len(data) <= _MAX_SAVE_BYTES and _SAVE_SIGNATURE in data:
        message = _("This is a save, not a game. Use the .gba file that you play first.")
    elif data[0xB2:0xB3] == b"\x96" or data[0x15C:0x15E] == b"\x56\xcf" or _is_game_boys(data):
        message = _(
            "This is another game. Use Ruby, Sapphire, Emerald, FireRed or LeafGreen, "
            "or a randomised game or a hack that is made from one of them."
        )
    else:
        message = _("This is not a game's file. Use the .gba file that you play, or a ZIP of it.")
    return GameFileError(message)


def _is_game_boys(data: bytes) -> bool:
    return data[0x104:0x108] == b"\xce\xed\x66\x66"
