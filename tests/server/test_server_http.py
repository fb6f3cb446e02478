"""Listening, the page's files, the guards, and bad input."""

import gzip
import json
import os
import re
import signal
import socket
from contextlib import suppress

import pytest
from server_client import ME, OPEN, PATIENCE, bot, open_raw, read_all, run_program, wait_for
from websockets.exceptions import ConnectionClosed, InvalidStatus

USUAL_PORT = 8080


def test_the_page_is_served_under_a_strict_policy(server):
    page = server.request("GET", "/")
    assert page.headers["Content-Type"] == "text/html; charset=utf-8"
    policy = page.headers["Content-Security-Policy"]
    assert "default-src 'none'" in policy
    assert "unsafe" not in policy
    for path in re.findall(r'(?:src|href)="(/[^"]+)"', page.body.decode()):
        assert server.request("GET", path).status == 200
    assert server.request("GET", "/t/abc?x=1.5").body == page.body
    for path in ("/nothing.js", "/../app.js", "/api", "/api/v2/games", "/api/v1/nothing"):
        assert server.request("GET", path).refusal == (404, "not-found")


def test_files_are_compressed_and_cached(server):
    plain = server.request("GET", "/app.js")
    packed = server.request("GET", "/app.js", headers={"Accept-Encoding": "br, gzip;q=0.5"})
    assert gzip.decompress(packed.body) == plain.body
    assert (
        server.request("GET", "/app.js", headers={"Accept-Encoding": "gzip;q=0"}).body == plain.body
    )
    again = server.request("GET", "/app.js", headers={"If-None-Match": plain.headers["ETag"]})
    assert (again.status, again.body) == (304, b"")
    assert server.request("GET", "/app.css").headers["ETag"] != plain.headers["ETag"]
    assert server.request("HEAD", "/app.js").headers["Content-Length"] == str(len(plain.body))

    games = server.request("GET", "/api/v1/games", headers={"Accept-Encoding": "gzip"})
    assert json.loads(gzip.decompress(games.body)) == server.get("/games").ok
    assert games.headers["Cache-Control"] == "no-store"


def test_an_unknown_host_is_refused(server):
    def status_as(host):
        return server.request("GET", "/", headers={"Host": host}).status

    for host in ("localhost", f"LOCALHOST:{server.port}", "[::1]:80", socket.gethostname()):
        assert status_as(host) == 200
    for host in ("other.test", "localhost.other.test", "127.0.0.1.other.test", "", "[::1", "a:b"):
        assert status_as(host) == 403


def test_another_sites_page_is_refused(server):
    player = server.new_table("stratego", [ME, OPEN])
    join = f"/api/v1{player.path}/join"
    for origin in ("http://other.test", "null", f"http://127.0.0.1:{server.port + 1}"):
        assert server.request("POST", join, "{}", {"Origin": origin}).refusal == (403, "bad-origin")
        with pytest.raises(InvalidStatus, match="403"), player.connect(origin=origin):
            pass
    assert server.request("POST", join, "{}", {"Origin": server.url}).status == 200
    with player.connect(origin=server.url) as link:
        assert link.watch()["held"] == [0]


def test_on_loopback_the_page_learns_that_it_is_not_shared(server):
    info = server.get("/server").ok
    assert (info["shared"], info["url"]) == (False, f"http://127.0.0.1:{server.port}")
    assert {"random", "greedy", "level1", "level5"} <= set(info["bots"])


def test_a_shared_server_prints_its_address_and_a_code(launch):
    server = launch("--public-url", "https://club.test/")
    assert server.get("/server").ok["shared"]
    assert server.get("/server").ok["url"] == "https://club.test"
    for headers in ({"Host": "club.test"}, {"Origin": "https://club.test"}):
        assert server.request("POST", "/api/v1/rules", '{"game":"duel"}', headers).status == 200
    printed = server.stop(signal.SIGINT)
    assert "Others can join at https://club.test\n" in printed
    assert " ▄▄▄▄▄ " in printed  # The top of a QR code's corner square.


def test_listening_everywhere_gives_an_address_that_others_can_use(launch):
    server = launch("--host", "0.0.0.0")
    info = server.get("/server").ok
    assert "0.0.0.0" not in info["url"]
    assert info["shared"] == (info["url"] != server.url)
    assert info["shared"] == (f"Others can join at {info['url']}\n" in server.stop())


def test_an_invitation_has_a_qr_code(server):
    first, second = (server.get(f"/qr.svg?text=http%3A%2F%2Fa.test%2F{end}") for end in "xy")
    assert first.headers["Content-Type"] == "image/svg+xml"
    assert first.body.startswith(b"<svg")
    assert first.body != second.body
    assert server.get("/qr.svg?text=").refusal == (400, "bad-request")
    assert server.get("/qr.svg?text=" + "x" * 600).refusal == (413, "too-large")


def test_the_usual_port_gives_way_but_a_named_one_does_not(launch, tmp_path):
    with socket.socket() as squatter:
        squatter.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, 1)
        with suppress(OSError):  # Then it is taken already.
            squatter.bind(("127.0.0.1", USUAL_PORT))
            squatter.listen()
        server = launch(port=None)
    assert server.port != USUAL_PORT
    result = run_program("serve", "--port", server.port, "--db", tmp_path / "other.db")
    assert result.returncode == 2
    assert f"port {server.port}" in result.stderr


def test_the_page_opens_where_there_is_a_desktop(launch, tmp_path):
    opened = tmp_path / "opened"
    for name in ("xdg-open", "open"):
        (tmp_path / name).write_text(f'#!/bin/sh\necho "$1" > "{opened}"\n')
        (tmp_path / name).chmod(0o755)
    path = f"{tmp_path}{os.pathsep}{os.environ['PATH']}"
    server = launch("--open", environment={"PATH": path, "DISPLAY": ":77"})
    wait_for(lambda: opened.exists() and opened.read_text() == server.url + "\n")


@pytest.mark.parametrize(
    ("path", "body", "field"),
    [
        ("/rules", {}, "game"),
        ("/rules", {"game": 3}, "game"),
        ("/rules", {"game": "stratego", "settings": []}, "settings"),
        ("/rules", {"game": "stratego", "settings": {"two_squares": 3}}, "settings"),
        ("/tables", {"game": "stratego", "seats": [ME]}, "seats"),
        ("/tables", {"game": "stratego", "seats": [ME, 1]}, "kind"),
        ("/tables", {"game": "stratego", "seats": [ME, bot("ucc:./mine")]}, "bot"),
        ("/tables", {"game": "stratego", "seats": [ME, ME], "lots": "yes"}, "lots"),
        ("/tables", {"game": "stratego", "seats": [ME, ME], "contest": "duel"}, "contest"),
        ("/setups/suggest", {"game": "stratego", "seat": 2}, "seat"),
        ("/setups/check", {"game": "stratego", "seat": 0}, "pieces"),
        ("/setups/check", {"game": "stratego", "seat": 0, "pieces": [{"rank": 12}]}, "rank"),
        (
            "/setups/check",
            {"game": "duel", "seat": 0, "pieces": [{"rank": 0, "square": 100}]},
            "square",
        ),
        ("/summaries", {"tables": [7]}, "id"),
    ],
)
def test_a_bad_field_is_named(server, path, body, field):
    reply = server.post(path, body)
    assert reply.refusal == (400, "bad-request")
    assert reply.error["params"]["field"] == field


def test_a_misspelt_game_gets_a_suggestion_and_a_path_is_never_read(server, tmp_path):
    assert "stratego" in server.post("/rules", {"game": "stratgo"}).error["message"]
    (tmp_path / "mine.ini").write_text("[game]\nparent = duel\n")
    assert server.post("/rules", {"game": str(tmp_path / "mine.ini")}).status == 400
    sourced = {"game": "stratego", "source": "[game]\nparent = duel\n"}
    assert not server.post("/rules", sourced).ok["custom"]


@pytest.mark.parametrize(
    "body", [b"{", b"[]", b"\xff\xfe", b'{"game":"a\\u0000"}', b'{"a":1,"a":2}', b"[" * 9000]
)
def test_what_is_not_a_request_is_refused(server, body):
    assert server.post("/rules", body).refusal == (400, "bad-request")
    assert server.post("/replays", body).status == 400


def test_limits_and_methods(server):
    too_long = server.post("/rules", {"game": "x" * 70_000})
    assert (too_long.status, too_long.error["params"]["limit"]) == (413, 65536)
    assert server.post("/replays", b"x" * (2**20 + 1)).refusal == (413, "too-large")
    assert server.post("/summaries", {"tables": [{"id": "x"}] * 201}).status == 413
    crowded = server.post("/campaigns", {"game": '\\"', "more": [{}] * 10_000})
    assert (crowded.status, crowded.error["params"]["limit"]) == (413, 10_000)
    assert server.post("/rules", {"game": "stratego", "more": '",[{' * 10_000}).status == 200
    assert server.get("/tables").refusal == (405, "bad-method")
    assert server.request("DELETE", "/").headers["Allow"] == "GET, HEAD"
    for table in ("x", "x" * 500, "'--", ""):
        assert server.get(f"/tables/{table}").refusal == (404, "no-such-table")


def test_no_value_in_any_field_of_a_command_upsets_a_table(server):
    red, _ = server.start_game()
    before = red.look()
    good = {"type": "play", "seat": 0, "serial": 1, "word": before["choices"][0]["word"]}
    for field in good:
        for value in (None, -1, 2**40, 1.5, True, "", "é" * 300, [], {}):
            reply = server.post(red.path + "/commands", {**good, field: value}, red.token)
            assert reply.status in (400, 422)
            assert reply.error["message"]
    for query in ("?ply=-1", "?ply=x", "?as=9", "?as=%FF", "?since=99999999999", "?ply"):
        assert red.get(query).refusal == (400, "bad-request")
    assert red.get("/socket").refusal == (400, "bad-request")
    assert red.look() == before


def test_a_socket_explains_bad_messages_and_stays_open(server):
    with server.new_table("stratego", [ME, OPEN]).connect() as link:
        for text in ("", "{", "[]", '{"type":"shout"}', '{"type":"command","id":"x"}'):
            link.link.send(text)
            error = link.hear()
            assert (error["id"], error["error"]["code"]) == (None, "bad-request")
        assert link.send("resign")["error"]["code"] == "not-your-seat"
        assert link.watch(since=50)["since"] == 0
        assert link.link.ping().wait(PATIENCE)


@pytest.mark.parametrize(
    ("message", "code"), [("x" * 20_000, 1009), (b"binary", 1003)], ids=["long", "binary"]
)
def test_a_socket_closes_on_what_it_cannot_take(server, message, code):
    with server.new_table("stratego", [ME, OPEN]).connect() as link:
        link.link.send(message)
        with pytest.raises(ConnectionClosed) as closed:
            link.hear()
    assert closed.value.rcvd.code == code


def open_raw_socket(server, player):
    raw = open_raw(server)
    raw.sendall(
        f"GET /api/v1{player.path}/socket HTTP/1.1\r\nHost: localhost\r\nUpgrade: websocket\r\n"
        "Connection: keep-alive, Upgrade\r\nSec-WebSocket-Version: 13\r\n"
        "Sec-WebSocket-Key: dGhlIHNhbXBsZSBub25jZQ==\r\n\r\n".encode()
    )
    assert b"s3pPLMBiTxaQ9kYGzzhZRbK+xOo=" in raw.recv(4096)  # The example in RFC 6455.
    return raw


def frame(message):
    text = json.dumps(message).encode()
    return bytes([0x81, 0x80 | len(text), 0, 0, 0, 0]) + text


def test_a_command_behind_a_refused_message_is_not_carried_out(server):
    red, _ = server.start_game("barrage")
    binary = bytes([0x82, 0x80, 0, 0, 0, 0])
    resign = {"type": "command", "id": 1, "command": {"type": "resign", "seat": 0}}
    with open_raw_socket(server, red) as raw:
        raw.sendall(frame({"type": "watch", "token": red.token}) + binary + frame(resign))
        assert read_all(raw).endswith(bytes([0x88, 2]) + (1003).to_bytes(2, "big"))
    assert red.state()["phase"] == "play"


def test_a_message_may_come_in_fragments_and_a_byte_at_a_time(server):
    fragments = b'\x01\x87\0\0\0\0{"type"' + b'\x80\x88\0\0\0\0:"ping"}'
    with open_raw_socket(server, server.new_table("barrage", [ME, OPEN])) as raw:
        for byte in fragments:
            raw.sendall(bytes([byte]))
            server.get("/server")  # By its reply, the server has taken that byte in.
        assert raw.recv(17, socket.MSG_WAITALL) == b'\x81\x0f{"type":"pong"}'


def test_a_frame_that_breaks_the_protocol_ends_only_its_own_socket(server):
    player = server.new_table("barrage", [ME, OPEN])
    unfinished_ping = bytes([0x09, 0x80, 0, 0, 0, 0])
    with player.connect() as link, open_raw_socket(server, player) as raw:
        raw.sendall(unfinished_ping + frame({"type": "ping"}))
        assert read_all(raw) == b""
        link.catch_up()


def test_a_client_that_closes_its_own_half_gets_the_whole_reply(server):
    body = b'{"game":"legends"}'
    with open_raw(server) as raw:
        raw.sendall(request_with_body("POST /api/v1/rules", body))
        raw.shutdown(socket.SHUT_WR)
        assert read_all(raw).partition(b"\r\n\r\n")[2] == server.post("/rules", body).body


def test_the_body_of_a_head_request_is_not_taken_for_another_request(server):
    inner = b"GET /api/v1/server HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\n\r\n"
    with open_raw(server) as raw:
        raw.sendall(request_with_body("HEAD /", inner))
        assert read_all(raw).count(b"HTTP/1.1 200") == 1


def request_with_body(start, body):
    head = f"{start} HTTP/1.1\r\nHost: localhost\r\nContent-Length: {len(body)}\r\n\r\n"
    return head.encode() + body


def test_a_client_that_never_reads_is_dropped_and_delays_nobody(server):
    red, _ = server.start_game()
    asked = 3000  # Each is answered with over 10 kB.
    with open_raw_socket(server, red) as raw:
        received = 0
        with suppress(ConnectionError):
            raw.sendall(frame({"type": "watch"}) * asked)
        red.play(red.look()["choices"][0]["word"])
        with suppress(ConnectionError):
            while chunk := raw.recv(2**16):
                received += len(chunk)
    assert received < asked * 10_000


def test_it_stops_cleanly_with_clients_connected_and_bots_playing(launch):
    server = launch()
    watcher = server.new_table("stratego", [bot("random"), bot("random")])
    with watcher.connect() as link, open_raw_socket(server, watcher):
        link.watch()
        while link.state["ply"] < 5 and link.state["phase"] != "over":
            link.hear()
        server.stop()
    assert server.log.read_text() == ""
