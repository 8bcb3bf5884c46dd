"""What GO's pages share: their tabs, the links between them, and a Pokémon's summary."""

from collections.abc import Callable, Mapping
from typing import TypeVar

from django.http import HttpRequest, HttpResponse
from django.urls import reverse

from battlecalc.engine.go.battle import EVEN_RATING
from battlecalc.engine.go.selection import Moveset
from battlecalc.engine.go.stats import GoPokemon
from battlecalc.pages.go.form import BattleForm, GoForm, LeagueForm, RankingForm, spread_mark
from battlecalc.pages.go.params import IV_NAMES, LEAGUE_NAMES, NO_MOVE
from dex.go.catalog import go_types
from dex.go.records import GoMove, GoType
from dex.lazy_translation import gettext_lazy
from dex.translation import active_language
from dex.translation import gettext as _
from dex.web.links import link_to
from dex.web.live import Context, live_page
from dex.web.numbers import decimal

F = TypeVar("F", bound=GoForm)

_RANKED = ("species", *IV_NAMES)
# By URL name.
_TABS: dict[str, tuple[object, type[GoForm]]] = {
    "go-battle": (gettext_lazy("Battle"), BattleForm),
    "go-best-moves": (gettext_lazy("Best moves"), BattleForm),
    "go-league": (gettext_lazy("Whole league"), LeagueForm),
    "go-break-points": (gettext_lazy("Break points"), BattleForm),
    "go-ivs": (gettext_lazy("IV ranking"), RankingForm),
}


def go_page(
    request: HttpRequest, form: F, tab: str, results: Callable[[F], Context]
) -> HttpResponse:
    """A live page whose tabs carry what is set up to the other pages."""
    linked = form.link_params()
    hrefs = {name: href(name, linked) for name in _TABS}
    form.patch |= {f"tab-{name}": {"href": address} for name, address in hrefs.items()}

    def frame(form: F) -> Context:
        tabs = [(name, title, hrefs[name]) for name, (title, _form) in _TABS.items()]
        return {
            "tabs": tabs,
            "tab": tab,
            "title": _TABS[tab][0],
            "section_href": hrefs["go-battle"],
        }

    def with_shared(form: F) -> Context:
        return {"league_name": LEAGUE_NAMES[form.league], **results(form)}

    template = "go/" + tab.removeprefix("go-").replace("-", "_")
    return live_page(request, form, template, with_shared, frame)


def href(tab: str, params: Mapping[str, object]) -> str:
    """A page's address, which keeps all of `params`.

    The ranking's species and IVs have no prefix. They are side a's, unless `side` is b.
    """
    prefix = "b-" if params.get("side") == "b" else "a-"
    if tab == "go-ivs":
        names = {prefix + name: name for name in _RANKED}
    else:
        names = {name: prefix + name for name in _RANKED}
        params = {**params, "page": None, "side": None}
    kept = {names.get(name, name): value for name, value in params.items()}
    return link_to(reverse(tab), kept)


def iv_params(side: str, pokemon: GoPokemon) -> dict[str, object]:
    ivs = pokemon.ivs
    values = {"iv_atk": ivs.attack, "iv_def": ivs.defence, "iv_hp": ivs.stamina}
    params: dict[str, object] = {f"{side}-{name}": value for name, value in values.items()}
    return params | {f"{side}-ivs_of": spread_mark(pokemon.species.slug, ivs)}


def moveset_params(side: str, moves: Moveset) -> dict[str, object]:
    return {f"{side}-{slot}": (move or NO_MOVE).slug for slot, move in moves._asdict().items()}


def moveset_text(moves: Moveset, language: str) -> str:
    return ", ".join(move.name_in(language) for move in moves if move)


def type_of(move: GoMove) -> GoType:
    return go_types()[move.type]


def rating_tone(rating: int, won: bool) -> str:
    return "good" if won else "muted" if rating == EVEN_RATING else "bad"


def level_text(level: float) -> str:
    return decimal(level, 0 if level.is_integer() else 1)


def stat_text(stat: float) -> str:
    """Cut, not rounded, so that a stat never seems to reach a break point that it misses."""
    return decimal(int(stat * 100) / 100, 2)


def hard_to_get(pokemon: GoPokemon, *moves: GoMove | None) -> bool:
    return any(move.slug in pokemon.species.hard_to_get for move in moves if move)


def stage_text(attack: int, defence: int) -> str:
    changes = ((attack, _("Atk")), (defence, _("Def"))) if attack or defence else ()
    return " ".join(f"{stage:+d} {name}" for stage, name in changes if stage).replace("-", "−")


def figures(pokemon: GoPokemon) -> dict[str, str]:
    return {
        "level": level_text(pokemon.level),
        "ivs": str(pokemon.ivs),
        "cp": str(pokemon.cp),
        "attack": stat_text(pokemon.attack),
        "defence": stat_text(pokemon.defence),
        "hp": str(pokemon.hp),
        "product": decimal(pokemon.stat_product / 1000, 1),
    }


def summary(form: GoForm, pokemon: GoPokemon, side: str = "a", name: str = "") -> dict[str, object]:
    """For the macro `pokemon_summary`. Its ranking's link keeps the set-up as it is."""
    species = pokemon.species
    ranked_side = "b" if side == "b" else None
    ranking_params = {**form.link_params(), "side": ranked_side, "floor": None, "page": None}
    return {
        **figures(pokemon),
        "name": name or species.name_in(active_language()),
        "edited": species.edited,
        "types": [go_types()[slug] for slug in species.types],
        "rank": form.ranking(species).rank_of(pokemon.ivs),
        "rank_href": href("go-ivs", ranking_params),
    }


def swapped(params: Mapping[str, str]) -> dict[str, str]:
    others = {"a-": "b-", "b-": "a-"}
    return {others.get(name[:2], name[:2]) + name[2:]: text for name, text in params.items()}
