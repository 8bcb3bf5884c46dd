"""How well the first advice plays. It takes up to 40 minutes, so it runs only when named."""

import statistics
from random import Random

from battlecalc.builds import first_ability
from battlecalc.engine.analysis import budget
from battlecalc.engine.analysis.simulate import advance, human_position
from battlecalc.engine.battle import choices, targets, turn
from battlecalc.engine.battle.branching import branches, merged
from battlecalc.engine.battle.players import CartridgeAi, Choice
from battlecalc.engine.battle.setup import Entrant, Setup, Team
from battlecalc.engine.battle.state import Outcome
from battlecalc.engine.conditions import Field
from battlecalc.engine.opponents import foresight
from battlecalc.engine.opponents.cartridge.scoring.flags import BOSS_FLAGS
from battlecalc.engine.pokemon import Pokemon
from battlecalc.engine.policies.attack_options import attack_options
from battlecalc.engine.rules import CARTRIDGE
from battlecalc.engine.search.advice import Advice
from benchmarks.boss_fights import fights
from benchmarks.harness import Figure
from dex.catalog.shipped import shipped_catalog

ONLY_WHEN_NAMED = True
PLAYS = 4
BASELINE_PLAYS = 100
SMALL_POSITIONS = 40


def strongest_attack(battle, position):
    """By mean damage a turn. The next of the team replaces one that faints."""
    legal, member = choices.legal(battle, position), battle.battlers[position]
    if battle.replacing:
        return legal[0]
    attacks = [
        (attack.per_turn, Choice("move", attack.slot, target=letter))
        for foe in battle.foes(member)
        for attack in attack_options(battle, member, foe, range(len(member.slots)))
        for letter in ("", targets.letter_for(member, foe))
    ]
    usable = [pair for pair in attacks if pair[1] in legal]
    return max(usable, key=lambda pair: pair[0])[1] if usable else legal[0]


def first_advice(battle, position, seed):
    """The choice, and the chance of a clean win that it is given."""
    advice = Advice(battle, position)
    if len(advice.choices) == 1:
        return advice.choices[0], None
    state = advice.new_state()
    advice.advance(state, budget.ADVICE_PER_PART, seed)
    best = advice.best(state)
    return advice.choices[best], state.tallies[best].clean_win


def play(setup, seed, is_advised):
    """Whether it won, how many it lost, and the first figure that the advice gave."""
    battle, figures = setup.battle(seed, logged=False), []
    turn.begin(battle)
    advance(battle)
    while not battle.outcome:
        position = human_position(battle)
        if is_advised:
            choice, figure = first_advice(battle, position, seed=len(figures))
            figures.append(figure)
        else:
            choice = strongest_attack(battle, position)
        advance(battle, {position: choice})
    losses = sum(not member.hp for member in battle.sides[0].team)
    return battle.outcome is Outcome.A, losses, figures[0] if figures else None


def against_bosses(catalog):
    setups = [setup for _trainer, setup in fights(catalog)]
    advised = [play(setup, seed, True) for setup in setups for seed in range(PLAYS)]
    plain = [play(setup, seed, False) for setup in setups for seed in range(BASELINE_PLAYS)]
    (wins, losses), (plain_wins, plain_losses) = (
        [statistics.mean(result[column] for result in results) for column in (0, 1)]
        for results in (advised, plain)
    )
    yield Figure("Pokémon lost in a fight, by the strongest attack", plain_losses, "")
    yield Figure("Pokémon lost, by the advice", losses / plain_losses, "× that", at_most=0.5)
    yield Figure("fights won by the strongest attack", 100 * plain_wins, "%")
    yield Figure("fights won by the advice", 100 * wins, "%", at_least=100 * plain_wins)
    advised.sort(key=lambda result: result[2])
    for third, name in enumerate(("lowest", "middle", "highest")):
        results = advised[third * len(advised) // 3 : (third + 1) * len(advised) // 3]
        given = statistics.mean(figure for _won, _losses, figure in results)
        happened = statistics.mean(won and not lost for won, lost, _figure in results)
        title = f"clean wins in the {name} third: {given:.2f} given, {happened:.2f} happened"
        yield Figure(title, abs(given - happened), "apart", at_most=0.15)


_SMALL_MOVES = (
    *(
        "tackle",
        "slam",
        "quick-attack",
        "water-gun",
        "vine-whip",
        "rock-throw",
        "peck",
        "mega-kick",
    ),
    *("karate-chop", "absorb", "take-down", "bite", "dragon-rage", "hydro-pump", "magical-leaf"),
)
_SMALL_TURNS = 4


def small_position(catalog, seed):
    """One or two of mine against one, all of a low level and hurt, with a few turns to go."""
    rng, field = Random(seed), Field(catalog)

    def entrant(move_count):
        species = rng.choice(list(catalog.species.values()))
        moves = tuple(catalog.moves[slug] for slug in rng.sample(_SMALL_MOVES, move_count))
        pokemon = Pokemon(species, 10, ability=first_ability(species, catalog), moves=moves)
        most = CARTRIDGE.stats(pokemon, field).hp
        return Entrant.fresh(pokemon, CARTRIDGE, field, hp=min(most, rng.randint(5, 16)))

    mine = Team(tuple(entrant(3) for _ in range(rng.choice((1, 2)))), None)
    foe = Team((entrant(2),), CartridgeAi(flags=BOSS_FLAGS))
    battle = Setup(CARTRIDGE, field, mine, foe, in_game=True).battle(0, logged=False)
    turn.resume(battle)
    return battle


class Solver:
    """The chance of a clean win under the best play, by trying everything."""

    def __init__(self):
        self._known = {}

    def bounds(self, battle, turns):
        """The least and the most: what is not over within `turns` is lost, or else won."""
        if not all(member.hp for member in battle.sides[0].team):
            return 0.0, 0.0
        if battle.outcome or not turns:
            return float(battle.outcome is Outcome.A), 1.0
        for side in battle.sides:  # PP cannot run out so soon, and would only tell states apart.
            for member in side.team:
                for slot in member.slots:
                    slot.pp = slot.max_pp
        key = (
            turns,
            *[(m.hp, m.status, m.position, m.types) for s in battle.sides for m in s.team],
        )
        key += tuple((*m.volatile.stages, m.ability, m.volatile.loafing) for m in battle.battlers)
        if key not in self._known:
            lows, highs = zip(*self.by_choice(battle, turns).values(), strict=True)
            self._known[key] = max(lows), max(highs)
        return self._known[key]

    def by_choice(self, battle, turns):
        replies, found = foresight.replies(battle), {}
        for choice in choices.legal(battle, 0):
            low = high = 0.0
            for reply, chance in replies:
                chosen = {0: choice, **reply}
                for own, after in merged(
                    branches(battle, lambda each, c=chosen: turn.play(each, c))
                ):
                    least, most = self.bounds(after, turns - 1)
                    low, high = low + chance * own * least, high + chance * own * most
            found[choice] = low, high
        return found


def on_small_positions(catalog):
    """A position counts if it is solved to within 0.002, and the choice makes a difference."""
    right, solved, seed = 0, 0, 0
    while solved < SMALL_POSITIONS:
        battle, seed = small_position(catalog, seed), seed + 1
        bounds = Solver().by_choice(battle, _SMALL_TURNS)
        best = max(low for low, _high in bounds.values())
        is_solved = max(high for _low, high in bounds.values()) - best < 0.002
        if is_solved and min(high for _low, high in bounds.values()) < best - 0.02:
            solved += 1
            right += bounds[first_advice(battle, 0, seed)[0]][0] >= best - 0.02
    yield Figure(
        "small positions with a choice within 0.02 of the best",
        100 * right / solved,
        f"% of {solved}",
        at_least=95,
    )


def run():
    catalog = shipped_catalog()
    yield from on_small_positions(catalog)
    yield from against_bosses(catalog)
