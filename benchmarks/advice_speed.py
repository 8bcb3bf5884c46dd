"""What this turn's risks and the first advice cost, six against six, from a cold start."""

from battlecalc.formats.paste import write_set
from benchmarks.boss_fights import fights
from benchmarks.harness import Figure, request, times_bare
from dex.catalog.shipped import shipped_catalog

# Rock Blast's hits are the slowest to enumerate: against these the risks must be sampled.
_DEAR_FOES = "Rhydon\nLevel: 63\n- Rock Blast\n- Fury Attack\n\n" * 6


def six_against_six():
    """The single battles against a team of five or six, with my first at half its HP."""
    for trainer, setup in fights(shipped_catalog()):
        mine = setup.teams[0].entrants
        if len(mine) == 6 and len(trainer.members) >= 5 and not trainer.double:
            team = "\n".join(write_set(each.pokemon) for each in mine)
            yield {"a-team": team, "a-hp": mine[0].start.hp // 2, "b-trainer": trainer.slug}


def run():
    positions = list(six_against_six())
    risks = [times_bare([request("/api/v1/advise", each | {"runs": 0})], 3) for each in positions]
    yield Figure(f"this turn's risks, the dearest of {len(risks)} bosses", max(risks), at_most=1500)
    dear = positions[-1] | {"b-trainer": "", "b-team": _DEAR_FOES, "runs": 0}
    yield Figure(
        "this turn's risks, against two multi-hit moves",
        times_bare([request("/api/v1/advise", dear)], 3),
    )
    first = [request("/plan/advice/", each, htmx=True) for each in positions]
    yield Figure("the first advice, mean of those bosses", times_bare(first, 3), at_most=5000)
