"""The pages of moves, abilities, items, natures, locations and trainers."""

from collections import Counter

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.translation import gettext as _
from django.views.decorators.http import require_safe

from dex import terms
from dex.browse import matchups, sections, tables, words
from dex.browse.kinds import trainer_tag
from dex.browse.markup import Markup, chips, markup_for, small
from dex.browse.relations import relations
from dex.catalog import Catalog
from dex.forms.questions import VersionForm
from dex.mechanics.attacks import CHANGING_TYPE_EFFECTS
from dex.mechanics.category import category_of
from dex.records import Ability, Build, Category, Item, Location, Move, Nature, Species, Trainer
from dex.stats import Stat, all_stats
from dex.views.pages import detail_page, tabs
from dex.web.labels import STAT_ABBREVIATIONS, STAT_NAMES
from dex.web.live import Context
from dex.web.request import catalog_for

_MOST_NAMESAKES = 40
_NATURE_STATS = [stat for stat in Stat if stat is not Stat.HP]


@detail_page(Move, "dex/move.html")
def move(request: HttpRequest, record: Move, markup: Markup) -> Context:
    catalog = markup.catalog
    against = {
        slug: matchups.attack_multiplier(catalog, record, (slug,))
        for slug in catalog.types
        if record.power and record.effect not in CHANGING_TYPE_EFFECTS
    }
    return {
        "type": markup.types(record.type),
        "facts": [
            (_("Category"), words.category_name(record, catalog)),
            (_("Power"), words.power_of(record)),
            (_("Accuracy"), words.accuracy_of(record)),
            (_("PP"), f"{record.pp} ({_('max.')} {record.pp * 8 // 5})"),
            (_("Priority"), f"{record.priority:+}" if record.priority else 0),
            (_("Target"), markup.term(terms.MOVE_TARGETS, record.target)),
            (_("Traits"), markup.term(terms.MOVE_FLAGS, *sorted(record.flags)) or "—"),
        ],
        "machines": relations(catalog).machines.get(record.slug),
        "matchups": markup.by_multiplier(against),
        "learners": sections.learners(record, markup),
        "user": _best_user(record, catalog),
    }


def _best_user(record: Move, catalog: Catalog) -> Species | None:
    """Who shows the move off in the calculator."""
    stat = Stat.SPA if category_of(record, catalog) is Category.SPECIAL else Stat.ATK
    learners = relations(catalog).learners.get(record.slug, ())
    return max(
        (catalog.species[slug] for slug, _learned in learners),
        key=lambda each: (record.type in each.types, each.base_stats[stat]),
        default=None,
    )


@detail_page(Ability, "dex/ability.html")
def ability(request: HttpRequest, record: Ability, markup: Markup) -> Context:
    holders = relations(markup.catalog).species_by_ability.get(record.slug, ())
    return {
        "species": tables.SPECIES.html(holders, markup),
        "user": max(holders, key=lambda each: sum(each.base_stats), default=None),
    }


@detail_page(Item, "dex/item.html")
def item(request: HttpRequest, record: Item, markup: Markup) -> Context:
    catalog, related = markup.catalog, relations(markup.catalog)
    holders = [each for each in catalog.species.values() if each.slug in record.holders]
    taught = catalog.moves.get(record.teaches or "")
    pupils = related.learners.get(taught.slug, ()) if taught else ()
    facts = [
        (_("Pocket"), markup.term(terms.POCKETS, record.pocket)),
        (_("Price"), record.price or "—"),
        (_("Only in"), terms.FAN_GAMES.get(record.fan_game)),
        (_("Type"), record.boosted_type in catalog.types and markup.types(record.boosted_type)),
        (_("Works for"), markup.links(holders)),
        (_("Teaches"), taught and markup.link(taught)),
    ]
    return {
        "facts": [(label, value) for label, value in facts if value],
        "user": next(iter(holders), None),
        "is_ball": record.bag_effect.startswith("ball-"),
        "evolutions": sections.evolutions(related.evolutions_by_item.get(record.slug, ()), markup),
        "held_by": sections.wild_items(
            related.wild_holders.get(record.slug, ()), markup, show_holders=True
        ),
        "pupils": chips(markup.species(slug) for slug, how in pupils if how.method == "machine"),
    }


def _nature_grid(markup: Markup) -> Context:
    natures = markup.catalog.natures.values()

    def shifting(up: Stat, down: Stat) -> str:
        return markup.links(e for e in natures if up != down and (e.raises, e.lowers) == (up, down))

    return {
        "markup": markup,
        "stats": [STAT_ABBREVIATIONS[stat] for stat in _NATURE_STATS],
        "grid": [
            (STAT_ABBREVIATIONS[up], [shifting(up, down) for down in _NATURE_STATS])
            for up in _NATURE_STATS
        ],
        "neutral": [each for each in natures if each.raises == each.lowers],
    }


@require_safe
def natures(request: HttpRequest) -> HttpResponse:
    return render(request, "dex/natures.html", _nature_grid(markup_for(catalog_for(request))))


@detail_page(Nature, "dex/nature.html")
def nature(request: HttpRequest, record: Nature, markup: Markup) -> Context:
    if record.raises is None or record.lowers is None or record.raises is record.lowers:
        summary = _("It changes no stat.")
    else:
        summary = _("It raises %(up)s by a tenth, and lowers %(down)s by a tenth.") % {
            "up": STAT_NAMES[record.raises],
            "down": STAT_NAMES[record.lowers],
        }
    return {"summary": summary, **_nature_grid(markup)}


@detail_page(Location, "dex/location.html")
def location(request: HttpRequest, record: Location, markup: Markup) -> Context:
    form = VersionForm(request.GET.dict(), markup.catalog)
    sightings = relations(markup.catalog).sightings_at.get(record.slug, ())
    versions = {version for each in sightings for version in each.versions}
    shown = [each for each in sightings if form["version"] in (None, *each.versions)]
    return {
        "form": form,
        "region": markup.term(terms.REGIONS, record.region),
        "tabs": tabs(form, "version", _("All versions"), only=versions),
        "areas": sections.areas(shown, markup),
    }


@detail_page(Trainer, "dex/trainer.html")
def trainer(request: HttpRequest, record: Trainer, markup: Markup) -> Context:
    catalog = markup.catalog
    namesakes = relations(catalog).namesakes[record.name]
    others = [each for each in namesakes if each is not record][:_MOST_NAMESAKES]
    return {
        "tag": trainer_tag(record),
        "game": markup.term(terms.GAMES, record.game),
        "bag": list(Counter(catalog.items[slug] for slug in record.bag).items()),
        "stat_names": [str(name) for name in STAT_ABBREVIATIONS.values()],
        "members": [_member(build, markup) for build in record.members],
        "others": chips(f"{markup.link(each)}{small(trainer_tag(each))}" for each in others),
    }


def _member(build: Build, markup: Markup) -> Context:
    catalog = markup.catalog
    species, its_nature = catalog.species[build.species], catalog.natures[build.nature]
    held = [catalog.items[build.item]] if build.item else []
    moves = (catalog.moves[slug] for slug in build.moves)
    stats = all_stats(species.base_stats, build.ivs, build.evs, build.level, its_nature.percents)
    return {
        "species": species,
        "level": str(build.level),
        "iv": str(build.ivs.hp),
        "traits": [catalog.abilities[build.ability], its_nature, *held],
        "stats": [str(value) for value in stats],
        "moves": chips(f"{markup.types(each.type)} {markup.link(each)}" for each in moves),
    }
