"""Signed tallies of rollouts, which a page sends back to ask for the next part."""

import hashlib
from typing import TypeVar

import msgspec
from django.core import signing

T = TypeVar("T")


class Progress:
    """`inputs` is all that the sums depend on, so that they cannot be added to for other inputs."""

    def __init__(self, *inputs: object) -> None:
        digest = hashlib.sha256(repr(inputs).encode(errors="replace")).hexdigest()
        self._signer = signing.Signer(salt=f"tallies {digest}")

    def write(self, sums: object) -> str:
        return self._signer.sign_object(msgspec.json.encode(sums).decode(), compress=True)

    def read(self, text: str, kind: type[T]) -> T | None:
        """None if it was written for other inputs."""
        try:
            return msgspec.json.decode(self._signer.unsign_object(text), type=kind)
        except signing.BadSignature:
            return None
