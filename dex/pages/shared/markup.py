"""The small pieces of HTML that pages repeat hundreds of times, each made once per catalog."""

from collections.abc import Callable, Hashable, Iterable, Mapping, Sequence
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from dex import sprites, terms
from dex.catalog import Catalog
from dex.pages.shared.kinds import path_of, title_of
from dex.records import Named, Species
from dex.templatetags.ui import badge_of_type
from dex.web.language import active_language
from dex.web.params import Label

_FRACTIONS = {0.5: "½", 0.25: "¼", 0.125: "⅛"}
_TONES = ((2, "super"), (1, "neutral"), (0.001, "resisted"), (0, "immune"))


class Heading(NamedTuple):
    text: Label
    css: str = ""


def factor(multiplier: float) -> str:
    return _FRACTIONS.get(multiplier) or f"{multiplier:g}"


def tone_of(multiplier: float) -> str:
    return next(tone for least, tone in _TONES if multiplier >= least)


def cell(content: object, css: str = "") -> str:
    """`content` is HTML."""
    return f'<td class="{css}">{content}</td>' if css else f"<td>{content}</td>"


def small(text: object) -> str:
    return f" <small>{escape(str(text))}</small>" if text else ""


def html_table(headings: Sequence[Heading], rows: Iterable[str], css: str = "") -> SafeString:
    """Each row is its cells' HTML. With no rows it is empty, for a template to test."""
    body = "".join([f"<tr>{row}</tr>" for row in rows])
    head = "".join(f'<th class="{each.css}">{escape(str(each.text))}</th>' for each in headings)
    return SafeString(
        body
        and f'<div class="scroll {css}" tabindex="0"><table><thead><tr>{head}</tr></thead>'
        f"<tbody>{body}</tbody></table></div>"
    )


class Markup:
    """For one catalog, language and set of installed sprites."""

    def __init__(self, catalog: Catalog, language: str, installed: sprites.Installed) -> None:
        self.catalog, self.language, self.installed = catalog, language, installed
        self._pieces: dict[Hashable, SafeString] = {}
        self._badge = f' <a class="badge warn edited" href="/changes/">{escape(_("Edited"))}</a>'

    def piece(self, key: Hashable, build: Callable[[], str]) -> SafeString:
        if (html := self._pieces.get(key)) is None:
            html = self._pieces[key] = SafeString(build())
        return html

    def edited(self, is_edited: bool) -> SafeString:
        return SafeString(self._badge if is_edited else "")

    def link(self, record: Named) -> SafeString:
        """To its page; a species has its sprite."""
        return self._pieces.get(record) or self.piece(record, lambda: self._link(record, True))

    def text_link(self, record: Named) -> SafeString:
        return self.piece(("text", record), lambda: self._link(record, False))

    def _link(self, record: Named, with_sprite: bool) -> str:
        url = with_sprite and isinstance(record, Species) and self.installed.url_of(record)
        image = f'<img class="icon" src="{url}" alt="" loading="lazy">' if url else ""
        title = escape(title_of(record, self.language))
        return f'<a href="{path_of(record)}">{image}{title}</a>{self.edited(record.edited)}'

    def species(self, slug: str) -> SafeString:
        return self.link(self.catalog.species[slug])

    def links(self, records: Iterable[Named]) -> SafeString:
        return SafeString(", ".join([self.text_link(record) for record in records]))

    def types(self, *slugs: str | None) -> SafeString:
        def badge(slug: str | None) -> str:
            html = badge_of_type(self.catalog, slug)
            return f'<a class="type-link" href="/types/{slug}/">{html}</a>' if slug else html

        return self.piece(("types", slugs), lambda: " ".join(map(badge, slugs)))

    def term(self, vocabulary: terms.Terms, *keys: str) -> SafeString:
        """The names of `keys`, in the vocabulary's order."""

        def names() -> str:
            known = [str(name) for key, name in vocabulary.items() if key in keys]
            return escape(", ".join(known + [key for key in keys if key not in vocabulary]))

        return self.piece((id(vocabulary), keys), names)

    def games(self, games: tuple[str, ...]) -> str:
        """A note of which games, unless it is all of them."""
        if len(games) >= len(terms.GAMES):
            return ""
        return f" <small>{self.term(terms.GAMES, *games)}</small>"

    def by_multiplier(self, multipliers: Mapping[str, float], neutral: bool = False) -> SafeString:
        """Types in rows, the highest multiplier first."""
        rows = [
            f'<dt><span class="factor {tone_of(value)}">×{factor(value)}</span></dt><dd>'
            + " ".join([self.types(slug) for slug, its in multipliers.items() if its == value])
            + "</dd>"
            for value in sorted(set(multipliers.values()), reverse=True)
            if neutral or value != 1
        ]
        return SafeString(f'<dl class="facts matchups">{"".join(rows)}</dl>' if rows else "")


def chips(items: Iterable[str]) -> SafeString:
    """A wrapping list of HTML items; empty if there are none."""
    body = "".join([f"<li>{item}</li>" for item in items])
    return SafeString(body and f'<ul class="chips">{body}</ul>')


def markup_for(catalog: Catalog) -> Markup:
    language, installed = active_language(), sprites.installed()
    latest: dict[str, Markup] = catalog.memo("markup", dict)
    if language not in latest or latest[language].installed.version != installed.version:
        latest[language] = Markup(catalog, language, installed)
    return latest[language]
