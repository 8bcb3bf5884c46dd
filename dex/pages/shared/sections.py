"""The tables and lists of the detail pages."""

from collections.abc import Iterable, Sequence
from html import escape
from typing import NamedTuple

from django.utils.safestring import SafeString
from django.utils.translation import gettext as _

from dex import terms
from dex.pages.shared import words
from dex.pages.shared.kinds import calculator_link
from dex.pages.shared.markup import Heading, Markup, cell, chips, html_table, small
from dex.pages.shared.relations import Sighting, grouped, relations
from dex.records import GAMES, Evolution, LearnedMove, Move, ReadySet, Species, WildItem
from dex.stats import MAX_IV, MAX_USEFUL_EV, Stat, one_stat
from dex.web import charts
from dex.web.labels import STAT_NAMES
from dex.web.numbers import span

RANGE_LEVELS = (50, 100)
_FULL_BAR = 200


class Section(NamedTuple):
    title: str
    html: SafeString


def stat_range(stat: Stat, base: int, level: int) -> tuple[int, int]:
    """From no IVs or EVs and a hindering nature, to the most of each and a helpful one."""
    return (
        one_stat(stat, base, 0, 0, level, 90),
        one_stat(stat, base, MAX_IV, MAX_USEFUL_EV, level, 110),
    )


def stat_bar(base: int) -> SafeString:
    return charts.bar(base / _FULL_BAR, "bad" if base < 60 else "warn" if base < 90 else "good")


def base_stats(species: Species) -> SafeString:
    return SafeString(
        "".join(
            f'<tr><th scope="row">{STAT_NAMES[stat]}</th>{cell(base, "num total")}'
            + cell(stat_bar(base), "grow")
            + "".join(cell(span(*stat_range(stat, base, n)), "num") for n in RANGE_LEVELS)
            + "</tr>"
            for stat, base in zip(Stat, species.base_stats, strict=True)
        )
    )


def evolution_method(evolution: Evolution, markup: Markup) -> str:
    if evolution.method == "level":
        how = escape(_("Level %(level)s") % {"level": evolution.level})
    else:
        item = markup.catalog.items.get(evolution.item or "")
        detail = markup.link(item) if item else evolution.level or evolution.beauty
        method = markup.term(terms.EVOLUTION_METHODS, evolution.method)
        how = f"{method}: {detail}" if detail else method
    return f"{how}{markup.edited(evolution.edited)}"


def evolutions(listed: Iterable[Evolution], markup: Markup) -> SafeString:
    return html_table(
        [Heading(_("Pokémon")), Heading(_("Evolves into")), Heading(_("How"))],
        (
            cell(markup.species(each.source), "name")
            + cell(markup.species(each.target), "name")
            + cell(evolution_method(each, markup))
            for each in listed
        ),
    )


def _move_figures(move: Move, markup: Markup) -> str:
    return markup.piece(
        ("figures", move),
        lambda: (
            cell(markup.types(move.type))
            + cell(words.category_name(move, markup.catalog), "optional")
            + cell(words.power_of(move), "num")
            + cell(words.accuracy_of(move), "num")
            + cell(move.pp, "num optional")
        ),
    )


def _learned_row(first: object, learned: LearnedMove, game: str | None, markup: Markup) -> str:
    move = markup.catalog.moves[learned.move]
    notes = f"{'' if game else markup.games(learned.games)}{markup.edited(learned.edited)}"
    lead = "" if first is None else cell(first)
    return f'{lead}<td class="move">{markup.link(move)}{notes}</td>{_move_figures(move, markup)}'


def learnset(species: Species, game: str | None, markup: Markup) -> list[Section]:
    """A table for each way of learning, in one game or in all."""
    related = relations(markup.catalog)
    own = [e for e in markup.catalog.learnsets[species.slug] if not game or game in e.games]
    by_method = grouped(own, lambda each: [each.method])
    columns = [
        Heading(_("Move")),
        Heading(_("Type")),
        Heading(_("Category"), "optional"),
        Heading(_("Power"), "num"),
        Heading(_("Acc."), "num"),
        Heading(_("PP"), "num optional"),
    ]

    def section(title: str, lead: str, rows: Iterable[tuple[object, LearnedMove]]) -> Section:
        cells = [_learned_row(first, learned, game, markup) for first, learned in rows]
        return Section(title, html_table([Heading(lead), *columns] if lead else columns, cells))

    def machine(learned: LearnedMove) -> str:
        return markup.links(related.machines.get(learned.move, ())) or "—"

    def source(stage: str, learned: LearnedMove) -> str:
        how = markup.term(terms.LEARNING_METHODS, learned.method)
        stage_link = markup.text_link(markup.catalog.species[stage])
        return f"{stage_link} <small>{how} {learned.level or ''}</small>"

    inherited = related.inherited(species.slug, [game] if game else GAMES)
    sections = [
        section(_("By level"), _("Lv."), ((e.level, e) for e in by_method.get("level", ()))),
        section(_("From an egg"), "", ((None, e) for e in by_method.get("egg", ()))),
        section(_("From earlier stages"), _("Pokémon"), ((source(*e), e[1]) for e in inherited)),
        section(_("From a tutor"), "", ((None, e) for e in by_method.get("tutor", ()))),
        section(
            _("By TM or HM"), _("Item"), ((machine(e), e) for e in by_method.get("machine", ()))
        ),
    ]
    return [each for each in sections if each.html]


def learners(move: Move, markup: Markup) -> list[Section]:
    listed = relations(markup.catalog).learners.get(move.slug, ())
    by_method = grouped(listed, lambda pair: [pair[1].method])
    titles = {
        "level": _("By level"),
        "machine": _("By TM or HM"),
        "tutor": _("From a tutor"),
        "egg": _("From an egg"),
    }

    def section(title: str, pairs: Sequence[tuple[str, LearnedMove]]) -> Section:
        games = {learned.games for _slug, learned in pairs}
        shared = games.pop() if len(games) == 1 else None  # said once, in the title
        items = chips(
            f"{markup.species(slug)}{small(learned.level)}"
            f"{'' if shared else markup.games(learned.games)}{markup.edited(learned.edited)}"
            for slug, learned in pairs
        )
        return Section(SafeString(escape(title) + markup.games(shared or GAMES)), items)

    return [section(title, by_method[key]) for key, title in titles.items() if key in by_method]


def _odds(sighting: Sighting, markup: Markup) -> str:
    return (
        f'<td class="how">{markup.term(terms.ENCOUNTER_METHODS, sighting.method)}'
        f" <small>{markup.term(terms.VERSIONS, *sighting.versions)}</small></td>"
        f'<td class="num">{span(sighting.min_level, sighting.max_level)}</td>'
        f'<td class="num">{sighting.percent}%{markup.edited(sighting.edited)}</td>'
    )


def _odds_headings(first: str) -> list[Heading]:
    figures = [Heading(_("Levels"), "num"), Heading(_("Odds"), "num")]
    return [Heading(first), Heading(_("How")), *figures]


def places(sightings: Iterable[Sighting], markup: Markup) -> SafeString:
    def place(sighting: Sighting) -> str:
        location = markup.catalog.locations[sighting.location]
        return markup.piece(
            (location, sighting.area),
            lambda: cell(f"{markup.link(location)}{small(words.area_name(sighting.area))}"),
        )

    rows = (f"{place(each)}{_odds(each, markup)}" for each in sightings)
    return html_table(_odds_headings(_("Location")), rows, "tall")


def areas(sightings: Iterable[Sighting], markup: Markup) -> list[Section]:
    return [
        Section(
            words.area_name(same[0].area) or _("Encounters"),
            html_table(
                _odds_headings(_("Pokémon")),
                (cell(markup.species(each.species), "name") + _odds(each, markup) for each in same),
            ),
        )
        for same in grouped(sightings, lambda each: [f"area {each.area}"]).values()
    ]


def wild_items(listed: Iterable[WildItem], markup: Markup, show_holders: bool) -> SafeString:
    """Either the items or their holders, with the odds, once for the games that agree."""

    def chip(same: Sequence[WildItem]) -> str:
        first = same[0]
        item = markup.catalog.items[first.item]
        link = markup.species(first.species) if show_holders else markup.link(item)
        games = markup.games(tuple(each.game for each in same))
        edited = markup.edited(any(each.edited for each in same))
        return f"{link} <b>{first.percent}%</b>{games}{edited}"

    groups = grouped(listed, lambda each: [f"{each.species} {each.item} {each.percent}"])
    return chips(map(chip, groups.values()))


def ready_sets(listed: Iterable[ReadySet], markup: Markup) -> SafeString:
    catalog = markup.catalog

    def row(ready: ReadySet) -> str:
        build, href = ready.build, escape(calculator_link({"a-set": ready.slug}))
        tier = ready.group if ready.source == "smogon" else ""
        credit = small(f"{terms.SET_SOURCES.get(ready.source, ready.source)} {tier}".strip())
        title = f'<a href="{href}">{escape(ready.name_in(markup.language))}</a>'
        item = [catalog.items[build.item]] if build.item else []
        traits = [*item, catalog.abilities[build.ability], catalog.natures[build.nature]]
        return (
            cell(f"{title}{markup.edited(ready.edited)}{credit}", "move")
            + cell(markup.links(catalog.moves[slug] for slug in build.moves))
            + cell(f"{markup.links(traits)}{small(words.spread_of(build.evs))}", "move")
        )

    headings = [Heading(_("Set")), Heading(_("Moves")), Heading(_("Item, ability, nature, EVs"))]
    return html_table(headings, map(row, listed), "tall")
