"""Signed tallies of rollouts, which a page sends back to ask for the next part."""

import hashlib
from collections.abc import Callable, Mapping
from typing import Any, TypeVar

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


class Parts:
    """One request's place in a search that a page asks for part by part, and can stop."""

    def __init__(self, sent: Mapping[str, str], *inputs: object) -> None:
        self._progress, self._sent = Progress(*inputs), sent.get("progress")
        self.is_stopped = bool(self._sent) and "stop" in sent
        self.count = 1  # Of the parts done, with this one.

    def resume(self, kind: type[T], begin: Callable[[], T]) -> T | None:
        """The search's state. None if it was sent for other inputs."""
        if not self._sent:
            return begin()
        if (so_far := self._progress.read(self._sent, tuple[int, kind])) is None:  # type: ignore[valid-type]
            return None
        self.count = so_far[0] + (not self.is_stopped)
        return so_far[1]

    def context(self, state: object, *, is_over: bool) -> dict[str, Any]:
        """For scene/parts_progress.jinja."""
        return {
            "progress": "" if is_over else self._progress.write((self.count, state)),
            "running": not (is_over or self.is_stopped),
        }
