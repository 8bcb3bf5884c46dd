"""Bytes as a link holds them: zlib, then URL-safe base 64 without padding."""

import base64
import zlib


def pack(data: bytes) -> str:
    return base64.urlsafe_b64encode(zlib.compress(data)).decode().rstrip("=")


def unpack(text: str, most: int) -> bytes | None:
    """As `inflate`."""
    try:
        return inflate(base64.urlsafe_b64decode(text + "=="), most)
    except ValueError:
        return None


def inflate(compressed: bytes, most: int) -> bytes | None:
    """None if it is damaged or cut short. Of more than `most` bytes, it gives just one more."""
    inflater = zlib.decompressobj()
    try:
        data = inflater.decompress(compressed, most + 1)
    except zlib.error:
        return None
    return data if inflater.eof or len(data) > most else None
