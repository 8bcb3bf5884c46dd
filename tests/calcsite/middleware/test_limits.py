"""Sizes, request_queues, addresses and log-ins."""

import sys
import threading
from contextlib import ExitStack
from datetime import timedelta
from urllib.parse import urlencode

import pytest
from axes.models import AccessAttempt
from django.db.models import F

from battlecalc.pages.fight_form import team_paste
from battlecalc.pages.fight_form.team_paste import packed
from battlecalc.storage import store
from calcsite import gunicorn_conf
from calcsite.middleware import request_queues
from calcsite.middleware.client_addresses import client_address
from calcsite.middleware.request_queues import Busy, RequestQueue
from tests.routes import routes

FORM = "application/x-www-form-urlencoded"


@pytest.mark.parametrize(
    ("path", "content_type", "length", "limit"),
    [
        ("/grid/", FORM, 7 * 2**20 + 1, "7 MB"),
        ("/api/v1/paste", "text/plain", 10**12, "7 MB"),
        ("/api/v1/grid", "multipart/form-data; boundary=x", 8 * 2**20, "7 MB"),
        ("/admin/dex/move/import/", "multipart/form-data; boundary=x", 34 * 2**20, "33 MB"),
        ("/admin/login/", FORM, 20_000, "16 KB"),
    ],
)
def test_a_body_over_the_limit_is_refused_unread(client, path, content_type, length, limit):
    response = client.generic("POST", path, "x", content_type, CONTENT_LENGTH=str(length))
    assert response.status_code == 400
    assert f"limit of {limit}" in response.content.decode()


def test_two_of_the_largest_pastes_fit_in_one_form(client):
    paste = ("Mew\n- Surf\n\n" + ("é" * 90 + "\n") * 6000).encode()[: 2**20 - 100]
    body = urlencode({"a-team": paste, "b-team": paste})
    assert len(body) > 5.9 * 2**20
    assert "request" not in client.post("/api/v1/grid", body, FORM).json().get("errors", {})


def test_too_many_fields_and_chunked_bodies_are_refused_by_name(client):
    assert "20000 fields" in client.post("/api/v1/grid", "a=1&" * 20_000, FORM).text
    chunked = client.generic("POST", "/api/v1/paste", headers={"Transfer-Encoding": "chunked"})
    assert "Content-Length" in chunked.json()["errors"]["request"][0]


def test_with_the_heavy_lane_full_only_heavy_requests_are_refused(client, monkeypatch):
    monkeypatch.setattr(request_queues, "CALCULATIONS", queue := RequestQueue(1, 0, timeout=60))
    monkeypatch.setattr(request_queues, "SIMULATIONS", queue)
    usual = sys.getswitchinterval()
    with queue.slot(lambda: False):
        for path in ("/battle/odds/", "/solve/", "/versus/csv/", "/grid/", "/go/league.csv"):
            response = client.get(path)
            assert (response.status_code, response["Retry-After"]) == (503, "5")
            assert response["Content-Type"].startswith("text/plain")
        assert "busy" in client.get("/api/v1/battle/odds").json()["errors"]["request"][0]
        assert client.post("/calc/", {"paste": "x" * 20_000}).status_code == 503
        assert [client.get(path).status_code for path in ("/calc/", "/dex/")] == [200, 200]
    assert client.get("/grid/").status_code == 200
    assert sys.getswitchinterval() == pytest.approx(usual)


def test_no_route_reads_a_short_link_of_many_sets_outside_the_heavy_queues(client, monkeypatch):
    monkeypatch.setattr(request_queues, "CALCULATIONS", queue := RequestQueue(1, 0, timeout=60))
    monkeypatch.setattr(request_queues, "SIMULATIONS", queue)
    monkeypatch.setattr(request_queues, "OWN_RUNS", queue)
    team, read = packed("Mew\n- Surf\n\n" * 10_000), []
    reader = team_paste.read_usable_paste

    def watched(text, *arguments):
        read.extend([text] if text.count("Mew") > 100 else [])
        return reader(text, *arguments)

    monkeypatch.setattr(team_paste, "read_usable_paste", watched)
    assert len(team) < 1500
    query = dict.fromkeys(("a-team", "b-team", "a-paste", "team", "box"), team)
    with queue.slot(lambda: False):
        statuses = {path: client.get(path, query).status_code for path in routes()}
    assert not read
    assert (statuses["/calc/"], statuses["/play/"], statuses["/dex/"]) == (503, 503, 200)


def test_log_ins_and_an_admins_imports_have_queues_of_their_own(admin_client, monkeypatch):
    monkeypatch.setattr(request_queues, "IMPORTS", queue := RequestQueue(1, 0, timeout=60))
    monkeypatch.setattr(request_queues, "LOG_INS", queue)
    moves = [f"dex/move/{page}/" for page in ("import", "process_import", "export")]
    with queue.slot(lambda: False):
        for path in (*moves, "login/", "changes/", "go/gospecies/gamemaster/"):
            assert admin_client.post(f"/admin/{path}").status_code == 503, path
        assert admin_client.post("/admin/dex/move/1/change/").status_code == 200


def test_a_request_waits_for_its_turn_unless_it_is_abandoned_or_out_of_patience():
    for timeout, is_abandoned in ((60, lambda: True), (0, lambda: False)):
        queue = RequestQueue(1, 1, timeout)
        with queue.slot(is_abandoned), pytest.raises(Busy), queue.slot(is_abandoned):
            pass
    queue, first = RequestQueue(1, 1, timeout=60), ExitStack()
    first.enter_context(queue.slot(lambda: False))
    threading.Timer(0.1, first.close).start()
    with queue.slot(lambda: False):
        pass


@pytest.mark.parametrize("name", ["CALCULATIONS", "SIMULATIONS"])
def test_twenty_at_once_are_all_served_in_turn(name):
    queue, served, threads = getattr(request_queues, name), [], []
    queue = RequestQueue(1, queue.threads - 1, timeout=60)

    def ask(number, is_waiting):
        with queue.slot(is_waiting.set):
            served.append(number)

    with queue.slot(lambda: False):
        for number in range(20):
            is_waiting = threading.Event()
            threads.append(threading.Thread(target=ask, args=(number, is_waiting)))
            threads[-1].start()
            assert is_waiting.wait(10)
    for thread in threads:
        thread.join()
    assert served == list(range(20))


def test_a_busy_server_takes_a_runs_steps_and_keeps_a_browsers_request(client, monkeypatch):
    monkeypatch.setattr(request_queues, "CALCULATIONS", queue := RequestQueue(1, 0, timeout=60))
    monkeypatch.setattr(request_queues, "SIMULATIONS", queue)
    browser = {"Accept": "text/html"}
    with queue.slot(lambda: False):
        assert client.post("/run/step/", {"run": {}}, "application/json").status_code == 200
        page = client.get("/plan/", headers=browser)
        form = client.post("/plan/", {"a-team": "<Mew>"}, headers=browser)
    assert (page.status_code, page["Refresh"], form.status_code) == (503, "5", 503)
    assert 'name="a-team" value="&lt;Mew&gt;"' in form.text


def test_a_run_of_too_many_pokemon_is_told_the_limit(client):
    run = {"pokemon": [{"key": f"k{number}", "text": "Mew"} for number in range(1001)]}
    reply = client.post("/run/step/", {"run": run}, "application/json").json()
    assert reply["errors"] == {"run": ["A run can have at most 1000 Pokémon."]}


def test_strangers_cannot_fill_a_workers_threads():
    public = (request_queues.CALCULATIONS, request_queues.SIMULATIONS, request_queues.LOG_INS)
    of_packs = (request_queues.GAME_FILES, request_queues.PACK_LOADS)
    assert (
        sum(queue.threads for queue in (*public, request_queues.OWN_RUNS, *of_packs)) + 10
        <= gunicorn_conf.threads
    )


@pytest.mark.parametrize(
    ("proxies", "forwarded", "expected"),
    [
        (0, "203.0.113.9", "127.0.0.1"),
        (1, "", "127.0.0.1"),
        (1, "192.0.2.1, 203.0.113.9", "203.0.113.9"),
        (2, "192.0.2.1, 203.0.113.9:4711, 198.51.100.2", "203.0.113.9"),
        (2, "203.0.113.9", "127.0.0.1"),
        (1, "unknown", "127.0.0.1"),
        (1, "[2001:db8:0:1:2:3:4:5]:80", "2001:db8:0:1::"),
        (1, "::ffff:203.0.113.9", "203.0.113.9"),
    ],
)
def test_only_the_hosts_own_proxies_are_believed(rf, settings, proxies, forwarded, expected):
    settings.PROXIES = proxies
    assert client_address(rf.get("/", headers={"X-Forwarded-For": forwarded})) == expected


def test_behind_a_proxy_each_visitor_has_their_own_limit_of_battles(client, settings, monkeypatch):
    settings.PROXIES = 1
    monkeypatch.setattr(store, "MOST_NEW_BATTLES", 1)
    battle = {"a-team": "Mew\n- Pound", "b-species": "mew"}
    statuses = [
        client.post("/api/v1/play", battle, headers={"X-Forwarded-For": address}).status_code
        for address in ("192.0.2.1", "192.0.2.2", "192.0.2.3, 192.0.2.1")
    ]
    assert statuses == [200, 200, 429]


def test_guessing_locks_out_the_guesser_for_a_while_and_never_the_owner(
    client, admin_user, settings
):
    settings.PROXIES = 1

    def log_in(password, address):
        client.cookies.clear()
        form = {"username": "admin", "password": password}
        return client.post("/admin/login/", form, headers={"X-Forwarded-For": address}).status_code

    assert [log_in("guess", "192.0.2.1") for _ in range(5)] == [200, 200, 200, 200, 429]
    locked_at = AccessAttempt.objects.get().attempt_time
    assert log_in("password", "192.0.2.1") == 429
    assert log_in("password", "192.0.2.2") == 302
    assert AccessAttempt.objects.get().attempt_time == locked_at
    AccessAttempt.objects.update(attempt_time=F("attempt_time") - timedelta(minutes=16))
    assert log_in("password", "192.0.2.1") == 302


@pytest.mark.parametrize("name", ["a\0b", "x" * 5000, ""])
def test_any_name_can_fail_to_log_in(client, name):
    assert client.post("/admin/login/", {"username": name, "password": "x"}).status_code == 200
