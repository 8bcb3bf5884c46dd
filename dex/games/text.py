"""The cartridges' character sets."""

JAPANESE = 1
_END = b"\xff"

_HIRAGANA = (
    "あいうえおかきくけこさしすせそたちつてとなにぬねのはひふへほまみむめもやゆよらりるれろわをん"
    "ぁぃぅぇぉゃゅょがぎぐげござじずぜぞだぢづでどばびぶべぼぱぴぷぺぽっ"
)
_KATAKANA = "".join(chr(ord(kana) + ord("ア") - ord("あ")) for kana in _HIRAGANA)
_ALPHABET = "ABCDEFGHIJKLMNOPQRSTUVWXYZ"

# Each run of characters, by the code of its first.
_SHARED_RUNS = {
    0x00: " ",
    0xA1: "0123456789",
    0xB5: "♂♀¥,×/",
    0xBB: _ALPHABET,
    0xD5: _ALPHABET.lower(),
    0xEF: "▶:ÄÖÜäöü",
}
_WESTERN_RUNS = {
    0x01: "ÀÁÂÇÈÉÊËÌ",
    0x0B: "ÎÏÒÓÔŒÙÚÛÑßàá",
    0x19: "çèéêëì",
    0x20: "îïòóôœùúûñºª",
    0x2D: "&+",
    0x35: "=;",
    0x51: "¿¡",
    0x5A: "Í%()",
    0x68: "â",
    0x6F: "í",
    0x85: "<>",
    0xAB: "!?.-·…“”‘'",
}
_JAPANESE_RUNS = {0x01: _HIRAGANA, 0x51: _KATAKANA, 0xAB: "！？。ー・…『』「」"}


def _table(runs: dict[int, str]) -> str:
    letters = {
        code: letter
        for first, run in (_SHARED_RUNS | runs).items()
        for code, letter in enumerate(run, first)
    }
    return "".join(letters.get(code, "?") for code in range(256))


WESTERN_TABLE = _table(_WESTERN_RUNS)
_JAPANESE_TABLE = _table(_JAPANESE_RUNS)


def read_text(field: bytes, language: int) -> str:
    table = _JAPANESE_TABLE if language == JAPANESE else WESTERN_TABLE
    return field.partition(_END)[0].decode("latin-1").translate(table)
