"""Links between pages. Each carries the visitor's settings: their rule set and their game.

A page that does not know them marks its links `data-rules`, and `static/js/links.js` adds those
that the browser remembers, by the same table. The pack is the request's, as its language is, so
every link has it with nobody handing it down.
"""

import re
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple
from urllib.parse import quote

from django.conf import settings as site_settings

PACK = "pack"
RULE_SETTINGS = ("rules", "difficulty", "beta")
SETTINGS = (*RULE_SETTINGS, "version", "starter", "player")
_LONGEST_SETTING = 100
_NEEDS_NO_ESCAPE = re.compile(r"[\w.,-]*", re.ASCII)

_pack_id = ContextVar("pack", default="")


class Destination(NamedTuple):
    settings: tuple[str, ...] = ()  # Those that it uses, or hands on to the calculator.
    rule_sets: tuple[str, ...] = ()  # Those that it offers. Empty if it has no such choice.
    is_of_the_fight: bool = False
    kept: tuple[str, ...] = ()  # Its own parameters that wait for it while other tabs are open.


_ALL_RULES = ("cartridge", "limbo", "reloaded")
_RULES_WITH_BATTLES = ("cartridge", "limbo")
_CALCULATORS = (
    *("/calc/", "/grid/", "/versus/", "/speed/", "/weaknesses/"),
    *("/sequence/", "/solve/", "/reverse/"),
)
_OF_A_BATTLE = Destination(SETTINGS, _RULES_WITH_BATTLES, is_of_the_fight=True)
DESTINATIONS = {
    **dict.fromkeys(_CALCULATORS, Destination(SETTINGS, _ALL_RULES, is_of_the_fight=True)),
    "/battle/": _OF_A_BATTLE,
    "/play/": _OF_A_BATTLE._replace(kept=("bag",)),
    "/plan/": _OF_A_BATTLE._replace(kept=("bag", "items")),
    **dict.fromkeys(("/catch/", "/flee/"), Destination(("rules",), _RULES_WITH_BATTLES)),
    "/stats/": Destination(RULE_SETTINGS, _ALL_RULES),
    **dict.fromkeys(("/ivs/", "/ntvs/"), Destination(RULE_SETTINGS)),
}
_ELSEWHERE = Destination()


def destination(path: str) -> Destination:
    return DESTINATIONS.get(path, _ELSEWHERE)


@contextmanager
def use_pack(pack_id: str) -> Iterator[None]:
    token = _pack_id.set(pack_id)
    try:
        yield
    finally:
        _pack_id.reset(token)


def settings_in(data: Mapping[str, str]) -> dict[str, str]:
    return {name: data[name][:_LONGEST_SETTING] for name in SETTINGS if data.get(name)}


def link_to(
    path: str, params: Mapping[str, object] | None = None, settings: Mapping[str, str] | None = None
) -> str:
    """The address of a page, with `params`, the pack, and those of the `settings` that it takes.

    A parameter wins over a setting, and None leaves it out.
    """
    target, settings = destination(path), settings or {}
    query: dict[str, object] = {
        name: settings[name] for name in target.settings if name in settings
    }
    if params and target.rule_sets:
        # A bare address opens on the host's rules, but a link that names none means the cartridge.
        query.setdefault("rules", site_settings.OPENING_RULES)
    query |= params or {}
    if target.rule_sets and query.get("rules") not in target.rule_sets:
        query.pop("rules", None)
    if pack_id := _pack_id.get():
        query.setdefault(PACK, pack_id)
    return f"{path}?{text}" if (text := query_string(query)) else path


def query_string(params: Mapping[str, object]) -> str:
    texts = {name: str(value) for name, value in params.items() if value is not None}
    if not _NEEDS_NO_ESCAPE.fullmatch("".join(texts.values())):
        texts = {name: _escaped(text) for name, text in texts.items()}
    return "&".join(map("=".join, texts.items()))


def _escaped(text: str) -> str:
    return text if _NEEDS_NO_ESCAPE.fullmatch(text) else quote(text, safe=",", errors="replace")
