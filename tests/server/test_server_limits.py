"""What one client may ask. Other addresses of the loopback network stand for other clients."""

import http.client
import json
import time
from contextlib import ExitStack, closing, suppress

import pytest
from server_client import ME, OPEN, PATIENCE, Player, bot, open_raw, read_all, run_program, wait_for
from websockets.exceptions import ConnectionClosed

NEIGHBOUR = "127.0.0.2"
MOST_PLIES = 20_000
GAME = {"game": "barrage", "seats": [ME, OPEN]}
START_OF_REQUEST = b"GET /api/v1/server HTTP/1.1\r\nHost: localhost\r\n"


def new_table(server, **sender):
    return server.request("POST", "/api/v1/tables", json.dumps(GAME), **sender)


def test_the_limits_are_stated_and_can_be_changed(server, launch):
    assert server.get("/server").ok["limits"] == {
        "body_kib": 64,
        "upload_kib": 1024,
        "message_kib": 16,
        "connections": 512,
        "new_tables": 600,
        "bot_jobs": 64,
        "header_seconds": 10,
        "unjoined_hours": 168,
    }
    strict = launch("--max-body", 1, "--max-upload", 2, "--max-message", 3)
    assert strict.post("/rules", {"game": "x" * 1024}).error["params"]["limit"] == 1024
    for path in ("/replays", "/campaigns"):
        assert strict.post(path, b"x" * 2049).error["params"]["limit"] == 2048
    with strict.new_table("barrage", [ME, OPEN]).connect() as link:
        link.say({"type": "ping", "padding": "x" * 3000})
        assert link.hear() == {"type": "pong"}
        link.say({"type": "ping", "padding": "x" * 3100})
        with pytest.raises(ConnectionClosed):
            link.hear()
    assert "--max-body" in run_program("serve", "--max-body", 0).stderr
    assert "numeric address" in run_program("serve", "--proxy", "gateway").stderr


def test_a_huge_body_is_refused_before_it_is_sent(server):
    with open_raw(server) as raw:
        raw.sendall(b"POST /api/v1/replays HTTP/1.1\r\nContent-Length: 999999999\r\n\r\n")
        assert read_all(raw).startswith(b"HTTP/1.1 413")


def test_a_class_behind_one_address_is_within_the_defaults(launch):
    server = launch()
    with ExitStack() as stack:
        for _ in range(40):
            pupil = server.new_table("barrage", [ME, bot("random")])
            stack.enter_context(pupil.connect()).watch()
            for _ in range(6):
                raw = stack.enter_context(open_raw(server))
                raw.sendall(START_OF_REQUEST + b"\r\n")
                assert raw.recv(2**16).startswith(b"HTTP/1.1 200")


def test_connections_are_counted_for_each_address_and_given_back(launch):
    server = launch("--max-connections", 3, "--header-timeout", 1000)
    with ExitStack() as stack:
        for _ in range(3):
            stack.enter_context(open_raw(server))
        refused = server.get("/server")
        assert (*refused.refusal, refused.error["params"]) == (
            429,
            "too-many-connections",
            {"limit": 3},
        )
        crowd = [stack.enter_context(open_raw(server)) for _ in range(40)]
        assert read_all(crowd[-1]) == b""
        assert server.request("GET", "/", source=NEIGHBOUR).status == 200
    wait_for(lambda: is_served(server))


def is_served(server):
    with suppress(ConnectionError):
        return server.get("/server").status == 200


def test_new_tables_are_counted_for_each_address_rematches_too(launch):
    server = launch("--max-new-tables", 2)
    screen = server.new_table("barrage", [ME, ME])
    assert new_table(server).status == 200
    refused = new_table(server)
    assert refused.refusal == (429, "too-many-tables")
    assert 0 < int(refused.headers["Retry-After"]) <= 1800
    assert server.post("/replays", b"").refusal == (429, "too-many-tables")
    screen.do("resign")
    assert screen.send("offer-rematch").refusal == (429, "too-many-tables")
    assert new_table(server, source=NEIGHBOUR).status == 200


def test_only_the_proxy_is_believed_about_who_is_asking(launch):
    server = launch("--max-new-tables", 1, "--public-url", "https://games.example.org")

    def status(claimed, source="127.0.0.1"):
        return new_table(server, headers={"X-Forwarded-For": claimed}, source=source).status

    assert [status("192.0.2.1"), status("192.0.2.2"), status("192.0.2.1")] == [200, 200, 429]
    assert status("192.0.2.3, 192.0.2.1") == status("::ffff:192.0.2.1") == 429
    assert [status("2001:db8::1"), status("2001:db8::2")] == [200, 429]  # One network.
    assert [status("192.0.2.4", NEIGHBOUR), status("192.0.2.5", NEIGHBOUR)] == [200, 429]


def test_the_proxy_may_hold_more_connections_than_any_of_its_clients(launch):
    server = launch("--max-connections", 1, "--proxy", "127.0.0.1")
    player = server.new_table("barrage", [ME, OPEN])
    with ExitStack() as stack:
        for client in ("192.0.2.1", "192.0.2.2"):
            stack.enter_context(player.connect(additional_headers={"X-Forwarded-For": client}))
        for client, status in (("192.0.2.1", 429), ("192.0.2.3", 200)):
            assert server.request("GET", "/", headers={"X-Forwarded-For": client}).status == status


def test_bot_work_is_counted_for_each_address_and_people_play_on(launch):
    server = launch("--max-bot-jobs", 1)
    red, blue = server.start_game("barrage")
    waiting = server.new_table("barrage", [ME, OPEN])
    busy = {"game": "stratego", "seats": [bot("level5"), bot("level5")]}

    # A bot is idle for a moment after each move, so the refusal may take a few tries.
    refused = wait_for(lambda: (reply := server.post("/tables", busy)).status != 200 and reply)
    assert refused.refusal == (429, "bots-busy")
    red.play(red.look()["choices"][0]["word"])
    assert blue.state()["ply"] == 1
    assert new_table(server).status == 200
    assert waiting.state()["phase"] == "setup"
    assert server.request("POST", "/api/v1/tables", json.dumps(busy), source=NEIGHBOUR).ok


@pytest.mark.parametrize("earlier_requests", [0, 1])
def test_a_client_that_trickles_its_headers_is_dropped_and_blocks_nobody(launch, earlier_requests):
    server = launch("--header-timeout", 1)
    with open_raw(server) as silent, open_raw(server) as slow:
        slow.sendall((START_OF_REQUEST + b"\r\n") * earlier_requests + START_OF_REQUEST + b"X: ")
        began = time.monotonic()
        with pytest.raises(ConnectionError):
            while time.monotonic() < began + PATIENCE:
                slow.sendall(b"x")
                time.sleep(0.05)
        assert read_all(silent) == b""
    assert time.monotonic() < began + 55, "that was the idle connection's minute"


def test_stalled_requests_hold_up_nobody(launch):
    server = launch("--header-timeout", 1000)
    with ExitStack() as stack:
        for rest in [b"", b"Content-Length: 100\r\n\r\n{"] * 20:
            stack.enter_context(open_raw(server)).sendall(b"POST /api/v1/rules HTTP/1.1\r\n" + rest)
        red, _ = server.start_game("barrage")
        red.play(red.look()["choices"][0]["word"])


def test_the_time_for_headers_does_not_end_a_socket_or_an_idle_connection(launch):
    server = launch("--header-timeout", 1)
    kept = http.client.HTTPConnection("127.0.0.1", server.port, timeout=PATIENCE)
    with closing(kept), server.new_table("barrage", [ME, OPEN]).connect() as link:
        link.watch()
        kept.request("GET", "/")
        kept.getresponse().read()
        with open_raw(server) as later:
            assert read_all(later) == b""
        link.catch_up()
        kept.request("GET", "/")
        assert kept.getresponse().status == 200


def test_requests_sent_without_waiting_are_answered_in_order(server):
    paths = ["health", "tables/none", "server"] * 20
    with open_raw(server) as raw:
        for path in paths:
            raw.sendall(f"GET /api/v1/{path} HTTP/1.1\r\nHost: localhost\r\n\r\n".encode())
        raw.sendall(START_OF_REQUEST + b"Connection: close\r\n\r\n")
        statuses = [reply[:3] for reply in read_all(raw).split(b"HTTP/1.1 ")[1:]]
    assert statuses == [b"200", b"404", b"200"] * 20 + [b"200"]


def test_unfinished_uploads_cannot_fill_the_memory(launch):
    server = launch("--header-timeout", 1000)
    head = b"POST /api/v1/replays HTTP/1.1\r\nHost: localhost\r\nContent-Length: 2000000\r\n\r\n"
    with ExitStack() as stack, pytest.raises(ConnectionError):
        for _ in range(200):
            raw = stack.enter_context(open_raw(server))
            raw.sendall(head + bytes(1_900_000))
            server.request("GET", "/", source=NEIGHBOUR)
            raw.sendall(b"x")
    assert server.request("GET", "/", source=NEIGHBOUR).status == 200


def test_the_size_of_a_chunk_cannot_fill_the_memory(launch):
    server = launch("--header-timeout", 1000)
    with open_raw(server) as raw, pytest.raises(ConnectionError):
        raw.sendall(b"POST / HTTP/1.1\r\nHost: localhost\r\nTransfer-Encoding: chunked\r\n\r\n")
        raw.sendall(b"1" * 48 * 2**20)
    assert server.get("/server").status == 200


def test_nothing_more_is_read_from_a_client_that_leaves_its_replies_unread(launch):
    server = launch("--header-timeout", 1000)
    with open_raw(server) as raw:
        raw.sendall(b"GET /api/v1/games HTTP/1.1\r\nHost: localhost\r\n\r\n" * 1000)
        raw.settimeout(1)
        with pytest.raises((TimeoutError, ConnectionError)):
            raw.sendall(b"1" * 48 * 2**20)
        assert server.get("/server").status == 200


def endless_record(plies):
    moves = ["a2-a3", "j9-j8", "a3-a2", "j8-j9"]
    lines = ["redoubt record 1", "game stratego"]
    lines += [f"set {option}=0" for option in ("two_squares", "quiet_limit", "ply_limit")]
    lines += ["position flag@a1 miner@a2 / miner@j9 flag@j10"]
    return "\n".join(lines + [moves[ply % 4] for ply in range(plies)]).encode()


def test_a_longer_record_is_refused_and_a_game_that_gets_so_far_is_drawn(server):
    refused = server.post("/replays", endless_record(MOST_PLIES + 1))
    assert (*refused.refusal, refused.error["params"]) == (413, "too-large", {"limit": MOST_PLIES})
    replay = Player(server, server.post("/replays", endless_record(MOST_PLIES)).ok)
    assert replay.look(f"?since={MOST_PLIES - 1}")["events"][-1]["ply"] == MOST_PLIES
    request = {"seats": [ME, ME], "ply": MOST_PLIES - 1}
    game = Player(server, server.post(replay.path + "/continuations", request, replay.token).ok)
    game.do("play", seat=1, serial=0, word="j8-j9")
    state = game.look(f"?since={MOST_PLIES}")["view"]["state"]
    assert (state["phase"], state["ply"], state["winners"]) == ("over", MOST_PLIES, [])


def test_a_new_table_counts_once_more_for_each_thousand_plies(launch):
    server = launch("--max-new-tables", 7)
    replay = Player(server, server.post("/replays", endless_record(2999)).ok)
    request = {"seats": [ME, ME], "ply": 1000}
    assert server.post(replay.path + "/continuations", request, replay.token).status == 200
    assert [new_table(server).status for _ in range(3)] == [200, 200, 429]
