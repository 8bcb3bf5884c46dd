"""What a move, ability or item does, in each language: an admin's own words, or its effect's."""

from collections.abc import Callable, Iterable

from dex.records import Named
from dex.shipped.effects import DESCRIPTION_LANGUAGES, EffectList, effects
from dex.shipped.fixture_files import Row

# Not gettext messages: the catalog holds every language at once, and works without Django.
_GOES_FIRST = {"en": "It goes before ordinary moves.", "es": "Actúa antes de lo normal."}
_GOES_LAST = {"en": "It goes after ordinary moves.", "es": "Actúa después de lo normal."}
_ONLY_FOR = {"en": "Only for {}.", "es": "Solo para {}."}
_TEACHES = {"en": "Teaches {}.", "es": "Enseña {}."}
_NOTHING = {"en": "It does nothing in battle.", "es": "No hace nada en combate."}
_UNKNOWN = {
    "en": "Its effect ({}) is the fan game's own, and no result here counts it.",
    "es": "Su efecto ({}) es propio del juego modificado, y aquí ningún resultado lo cuenta.",
}
_DECIMAL_MARK = {"en": ".", "es": ","}


def of_move(row: Row) -> dict[str, str]:
    priority = int(row["priority"])

    def sentences(language: str) -> Iterable[str]:
        yield _effect("moves", row["effect"], language, chance=row["effect_chance"])
        if priority:
            yield (_GOES_FIRST if priority > 0 else _GOES_LAST)[language]

    return _describe(row, sentences)


def of_ability(row: Row, holders: list[Named]) -> dict[str, str]:
    def sentences(language: str) -> Iterable[str]:
        yield _effect("abilities", row["effect"], language)
        yield _only_for(holders, language)

    return _describe(row, sentences)


def of_item(
    row: Row, holders: list[Named], boosted: Named | None, taught: Named | None
) -> dict[str, str]:
    def sentences(language: str) -> Iterable[str]:
        values = {
            "amount": row["amount"],
            "tenths": f"{int(row['amount']) / 10:g}".replace(".", _DECIMAL_MARK[language]),
            "type": boosted.name_in(language) if boosted else "",
        }
        yield _effect("held-items", row["effect"], language, **values)
        yield _only_for(holders, language)
        yield _effect("bag-items", row["bag_effect"], language, **values)
        if taught:
            yield _TEACHES[language].format(taught.name_in(language))

    return _describe(row, sentences)


def _describe(row: Row, sentences: Callable[[str], Iterable[str]]) -> dict[str, str]:
    own = {"en": row["description"], "es": row["description_es"] or row["description"]}
    unknown = row.get("unknown_effect")
    return {
        language: own[language]
        or (_UNKNOWN[language].format(unknown) if unknown else "")
        or " ".join(filter(None, sentences(language)))
        or _NOTHING[language]
        for language in DESCRIPTION_LANGUAGES
    }


def _effect(kind: EffectList, key: str, language: str, **values: str) -> str:
    effect = effects(kind).get(key)
    return effect.texts[language].format_map(values) if effect else ""


def _only_for(holders: list[Named], language: str) -> str:
    names = ", ".join(holder.name_in(language) for holder in holders)
    return _ONLY_FOR[language].format(names) if names else ""
