"""The exact chances of a gym leader's choices, over every leader's Pokémon in turn."""

from collections.abc import Iterator

from benchmarks.harness import Figure, request, times_bare
from dex.catalog.shipped import shipped_catalog
from dex.games.story import story

_TEAM = """Swampert @ Leftovers
Level: {level}
- Surf
- Earthquake
- Ice Beam
- Protect

Swellow
Level: {level}
- Wing Attack
- Quick Attack
- Endeavor
- Double Team
"""


def run() -> Iterator[Figure]:
    everyone = story(shipped_catalog(), "emerald", bosses_only=True)
    leaders = [each for each in everyone if each.role == "leader" and not each.rematch]
    for double, title, most in ((False, "a leader", 25), (True, "Tate & Liza", None)):
        requests = [
            request(
                "/api/v1/foresee",
                {
                    "a-team": _TEAM.format(level=member.level),
                    "b-trainer": leader.slug,
                    "b-slot": slot,
                },
            )
            for leader in leaders
            if leader.double == double
            for slot, member in enumerate(leader.members, 1)
        ]
        yield Figure(f"An exact foresee for {title}", times_bare(requests), at_most=most)
