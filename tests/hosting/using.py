"""A visitor of a running server."""

import requests

BATTLE = {
    "a-team": "Shuckle\n- Withdraw\n- Rest",
    "b-species": "metapod",
    "b-move1": "harden",
    "seed": 1,
}
POUND = 1  # the first move seeded


def get(server, route):
    response = requests.get(f"{server.url}/api/v1/{route}", timeout=60)
    assert response.status_code == 200, response.text
    return response.json()


def post(server, route, form):
    response = requests.post(f"{server.url}/api/v1/{route}", form, timeout=60)
    assert response.status_code == 200, response.text
    return response.json()


def power_of_pound(server):
    return get(server, "moves/pound")["power"]


def begin_battle(server):
    return post(server, "play", BATTLE)


def take_turn(server, battle):
    choice = {"step": battle["step"], "choice": battle["choices"][0]}
    return post(server, f"play/{battle['key']}/choice", choice)
