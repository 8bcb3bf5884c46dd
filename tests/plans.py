"""Fights that need a tactic, and the search for a plan through the API."""


def team(level, *sets):
    """Each set is its first line, and then its moves with commas between."""
    ivs = "IVs: 15 HP / 15 Atk / 15 Def / 15 SpA / 15 SpD / 15 Spe"
    return "\n".join(
        f"{name}\nLevel: {level}\n{ivs}\n" + "".join(f"- {move}\n" for move in moves.split(", "))
        for name, moves in sets
    )


SLAKING = {"b-trainer": "emerald-norman-1", "b-slot": 4, "b-fainted": "1,2,3", "b-kind": "team"}
DUSTOX = SLAKING | {"a-team": team(31, ("Dustox", "Psybeam, Moonlight, Protect, Toxic"))}
GYM = {
    "a-team": team(14, ("Taillow", "Wing Attack, Growl"), ("Mudkip", "Water Gun, Mud-Slap")),
    "b-trainer": "emerald-roxanne-1",
}


def plan_parts(client, query):
    """Each reply of one search."""
    reply = {"resume": ""}
    while reply["resume"] is not None:
        response = client.post("/api/v1/plan", query | {"resume": reply["resume"]})
        assert response.status_code == 200, response.content
        yield (reply := response.json())


def clean_win_of(client, query, plan, runs=400, seed=987):
    """As `battle/odds` plays the plan."""
    played = query | {"a-plan": plan, "runs": runs, "seed": seed}
    return client.post("/api/v1/battle/odds", played).json()["a"]["clean_wins"]
