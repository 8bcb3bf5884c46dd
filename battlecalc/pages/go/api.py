"""GO's JSON routes."""

from battlecalc.engine.go import breakpoints
from battlecalc.engine.go.battle import GoEntrant, GoHit, GoState, Result, fight, shield_grid
from battlecalc.engine.go.move_figures import move_figures
from battlecalc.engine.go.search import Search, Trial, search_movesets
from battlecalc.engine.go.selection import Moveset
from battlecalc.engine.go.stats import GoPokemon
from battlecalc.pages.go import replies
from battlecalc.pages.go.form import BattleForm, GoForm, LeagueForm, RankingForm
from dex.web.api import api
from dex.web.costs import Cost, costs

TOP_MOVESETS = 50


@costs(Cost.LIGHT)
@api(BattleForm)
def go_battle(form: BattleForm) -> replies.GoBattle:
    """A Pokémon GO trainer battle.

    `shield_grid[i][j]` is the same battle with `i` shields for side a and `j` for side b.
    """
    a, b = form.entrants
    result = fight(a, b, timeline=True)
    return {
        **_reply(form),
        "winner": result.winner,
        "turns": result.turns,
        "seconds": result.seconds,
        "a": _side(form, a, b, result.a_hp, result.a_rating),
        "b": _side(form, b, a, result.b_hp, result.b_rating),
        "timeline": [_hit(hit) for hit in result.timeline],
        "shield_grid": [[_outcome(cell) for cell in row] for row in shield_grid(a, b)],
    }


@costs(Cost.HEAVY)
@api(BattleForm)
def go_best_moves(form: BattleForm) -> replies.GoBestMoves:
    """Each side's best move sets in a GO battle, while the other keeps its moves.

    `gain` is the best set's rating less the automatic set's. `tried` is less than `possible`
    only for a species with over 10,000 sets.
    """
    a, b = (_search(search_movesets(entrant, foe)) for _, entrant, foe in form.corners())
    return {**_reply(form), "a": a, "b": b}


@costs(Cost.HEAVY)
@api(LeagueForm)
def go_league(form: LeagueForm) -> replies.GoLeague:
    """One Pokémon against every other in a GO league, from its best rating to its worst."""
    survey = form.survey()
    outcomes = survey.outcomes
    return {
        **_reply(form),
        "a": _pokemon(form.entries["a"].pokemon),
        "wins": outcomes["a"],
        "losses": outcomes["b"],
        "ties": outcomes["tie"],
        "mean_rating": survey.mean_rating,
        "histogram": [
            {"low": band[0], "high": band[-1], "count": count} for band, count in survey.histogram
        ],
        "results": [
            {
                "opponent": b.pokemon.species.slug,
                **_outcome(result),
                "a_moves": _moveset(a.moves),
                "b_moves": _moveset(b.moves),
            }
            for a, b, result in survey.matchups
        ],
    }


@costs(Cost.LIGHT)
@api(RankingForm)
def go_ivs(form: RankingForm) -> replies.GoRanking:
    """A GO species' IV spreads by stat product, 64 to a page.

    `chosen` is the given spread, or else the default one. Under the floor it has no rank.
    """
    return {
        **_reply(form),
        "count": len(form.spreads),
        "pages": form.pages,
        "chosen": _spread(form.spreads.rank_of(form.ivs), form.chosen),
        "results": [_spread(rank, form.spreads.at(rank)) for rank in form.page_ranks],
    }


@costs(Cost.LIGHT)
@api(BattleForm)
def go_break_points(form: BattleForm) -> replies.GoBreakPoints:
    """The attack at which each side's fast move deals more, and the defence that takes less."""

    def side(entrant: GoEntrant, foe: GoEntrant) -> replies.GoSideBreakPoints:
        ranking = form.ranking(entrant.pokemon.species)
        return {
            "dealt": _break_points(breakpoints.dealt(entrant, foe, ranking, form.league)),
            "taken": _break_points(breakpoints.taken(entrant, foe, ranking, form.league)),
        }

    a, b = form.entrants
    return {**_reply(form), "a": side(a, b), "b": side(b, a)}


def _reply(form: GoForm) -> replies.GoReply:
    return {"league": form.inputs.league, "data_date": form.go.date, "warnings": form.warnings}


def _pokemon(pokemon: GoPokemon) -> replies.GoPokemon:
    ivs = pokemon.ivs
    return {
        "species": pokemon.species.slug,
        "level": pokemon.level,
        "ivs": {"atk": ivs.attack, "def": ivs.defence, "hp": ivs.stamina},
        "cp": pokemon.cp,
        "atk": pokemon.attack,
        "def": pokemon.defence,
        "hp": pokemon.hp,
        "stat_product": pokemon.stat_product,
    }


def _spread(rank: int | None, pokemon: GoPokemon) -> replies.GoSpread:
    return {"rank": rank, **_pokemon(pokemon)}


def _moveset(moves: Moveset) -> replies.GoMoveset:
    first, second = (move.slug if move else None for move in (moves.charged1, moves.charged2))
    return {"fast": moves.fast.slug, "charged1": first, "charged2": second}


def _side(form: GoForm, entrant: GoEntrant, foe: GoEntrant, hp: int, rating: int) -> replies.GoSide:
    pokemon = entrant.pokemon
    fast, charged = move_figures(entrant, foe.pokemon)
    return {
        **_pokemon(pokemon),
        "iv_rank": form.ranking(pokemon.species).rank_of(pokemon.ivs),
        "shields": entrant.shields,
        **_moveset(entrant.moves),
        "damage": {"fast": fast[0].damage}
        | {each.slot: each.damage for each in charged if each.slot},
        "hp_left": hp,
        "rating": rating,
        "fast_moves": [
            {
                "move": each.move.slug,
                "damage": each.damage,
                "turns": each.move.turns,
                "energy_gain": each.move.energy_gain,
                "cycle_damage_per_turn": each.cycle_damage_per_turn,
            }
            for each in fast
        ],
        "charged_moves": [
            {
                "move": each.move.slug,
                "damage": each.damage,
                "energy_cost": each.move.energy_cost,
                "damage_per_energy": each.per_energy,
                "damage_per_energy_squared": each.per_energy_squared,
                "role": each.role,
            }
            for each in charged
        ],
    }


def _state(state: GoState) -> replies.GoState:
    return {
        "hp": state.hp,
        "energy": state.energy,
        "shields": state.shields,
        "stages": {"atk": state.stages.attack, "def": state.stages.defence},
    }


def _hit(hit: GoHit) -> replies.GoHit:
    return {
        "turn": hit.turn,
        "side": hit.side,
        "kind": "charged" if hit.move.is_charged else "fast",
        "move": hit.move.slug,
        "damage": hit.damage,
        "shielded": hit.shielded,
        "knockout": hit.knockout,
        "reason": hit.reason,
        "a": _state(hit.a),
        "b": _state(hit.b),
    }


def _outcome(result: Result) -> replies.GoOutcome:
    return {
        "winner": result.winner,
        "turns": result.turns,
        "a_rating": result.a_rating,
        "b_rating": result.b_rating,
    }


def _trial(trial: Trial) -> replies.GoTrial:
    return {**_moveset(trial.moves), "rating": trial.result.a_rating, "turns": trial.result.turns}


def _search(search: Search) -> replies.GoSearch:
    return {
        "automatic": _trial(search.automatic),
        "best": _trial(search.best),
        "gain": search.gain,
        "tried": len(search.trials),
        "possible": search.possible,
        "top": [_trial(trial) for trial in search.trials[:TOP_MOVESETS]],
    }


def _break_points(table: breakpoints.BreakPoints) -> replies.GoBreakPointTable:
    return {
        "move": table.move.slug,
        "damage": table.damage,
        "stat": table.stat,
        "points": [
            {
                "damage": point.damage,
                "stat": point.stat,
                "level": point.level,
                "spreads": point.spreads,
                "best": _spread(*point.best) if point.best else None,
            }
            for point in table.points
        ],
    }
