"""A running server, and the ways a page talks to it."""

import http.client
import json
import os
import signal
import socket
import sqlite3
import subprocess
import time
from contextlib import closing, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path

from openapi_contract import check_exchange, check_message
from websockets.sync.client import connect

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = str(Path(os.environ.get("REDOUBT", ROOT / "build" / "redoubt")).resolve())
FULL = os.environ.get("REDOUBT_FULL") == "1"
PATIENCE = 120  # Seconds. Only a failing test waits this long.

ME = {"kind": "me"}
OPEN = {"kind": "open"}


def bot(name):
    return {"kind": "bot", "bot": name}


def run_program(*arguments):
    command = [PROGRAM, *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=PATIENCE)


def built_in_games():
    return json.loads(run_program("games", "--json").stdout)


def has_weights(game):
    return any((ROOT / "weights").glob(f"{game}.*"))


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not (result := condition()):
        assert time.monotonic() < deadline, "the condition never held"
        time.sleep(0.01)
    return result


@dataclass
class Reply:
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def ok(self):
        assert self.status == 200, self.body
        return json.loads(self.body)

    @property
    def error(self):
        assert self.status >= 400, self.body
        return json.loads(self.body)["error"]

    @property
    def refusal(self):
        return self.status, self.error["code"]


class Server:
    def __init__(self, folder, *arguments, port=0, own_db=True, environment=None):
        self.db = folder / "games.db"
        self.log = folder / "server.log"
        self.environment = {**os.environ, **(environment or {})}
        self.command = [PROGRAM, "serve", *map(str, arguments)]
        self.command += ["--db", str(self.db)] if own_db else []
        self.command += [] if port is None else ["--port", str(port)]
        self.start()

    def start(self):
        with self.log.open("a") as log:
            self.process = subprocess.Popen(
                self.command, stdout=subprocess.PIPE, stderr=log, text=True, env=self.environment
            )
        first_line = self.process.stdout.readline()
        assert first_line.startswith("Redoubt is at http://"), self.log.read_text()
        self.url = first_line.split()[-1]
        self.port = int(self.url.rsplit(":", 1)[1])

    def stop(self, how=signal.SIGTERM):
        """Gives the rest of what it printed. Under the sanitizers a leak fails here."""
        if self.process.returncode is not None:
            return ""
        self.process.send_signal(how)
        with self.process.stdout as output:
            status = self.process.wait(PATIENCE)
            assert status == (-how if how == signal.SIGKILL else 0), self.log.read_text()
            return output.read()

    def crash_and_restart(self):
        self.stop(signal.SIGKILL)
        self.start()

    def request(self, method, path, body=None, headers=None, source="127.0.0.1"):
        link = http.client.HTTPConnection("127.0.0.1", self.port, PATIENCE, (source, 0))
        with closing(link):
            link.request(method, path, body, headers or {})
            response = link.getresponse()
            reply = Reply(response.status, response.headers, response.read())
        check_exchange(method, path, body, reply)
        return reply

    def get(self, path, token=None):
        return self.request("GET", "/api/v1" + path, None, bearer(token))

    def post(self, path, body, token=None):
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        return self.request("POST", "/api/v1" + path, data, bearer(token))

    @contextmanager
    def database(self):
        with closing(sqlite3.connect(self.db, timeout=PATIENCE, isolation_level=None)) as db:
            yield db

    def new_table(self, game, seats, **more):
        return Player(self, self.post("/tables", {"game": game, "seats": seats, **more}).ok)

    def seat_everyone(self, game, count=2, **more):
        """One player, with a token of their own, for each seat."""
        first = self.new_table(game, [ME] + [OPEN] * (count - 1), **more)
        return [first] + [first.invite() for _ in range(count - 1)]

    def start_game(self, game="stratego", count=2, **more):
        players = self.seat_everyone(game, count, **more)
        if players[0].look()["view"]["state"]["phase"] == "setup":
            for player in players:
                player.set_up()
        return players


def open_link(server, path, **options):
    address = f"ws://127.0.0.1:{server.port}/api/v1{path}/socket"
    return connect(address, proxy=None, max_size=None, max_queue=None, **options)


def open_raw(server):
    return socket.create_connection(("127.0.0.1", server.port), PATIENCE)


def read_all(raw):
    received = b""
    with suppress(ConnectionError):
        while chunk := raw.recv(2**16):
            received += chunk
    return received


def bearer(token):
    return {"Authorization": f"Bearer {token}"} if token else {}


class Player:
    def __init__(self, server, admission):
        self.server = server
        self.table = admission["table"]
        self.token = admission["token"]
        self.held = admission["held"]
        self.seat = self.held[0] if self.held else None
        self.path = f"/tables/{self.table}"

    def spectator(self):
        return Player(self.server, {"table": self.table, "token": None, "held": []})

    def invite(self, **request):
        return Player(self.server, self.server.post(self.path + "/join", request).ok)

    def get(self, rest=""):
        return self.server.get(self.path + rest, self.token)

    def look(self, query=""):
        return self.get(query).ok

    def state(self):
        return self.look()["view"]["state"]

    def rules(self):
        return self.get("/rules").ok

    def send(self, kind, **fields):
        command = {"type": kind, "seat": self.seat, **fields}
        return self.server.post(self.path + "/commands", command, self.token)

    def do(self, kind, **fields):
        assert self.send(kind, **fields).ok == {}

    def suggestion(self, seat=None):
        subject = {"table": self.table, "seat": self.seat if seat is None else seat}
        return self.server.post("/setups/suggest", subject).ok

    def set_up(self, pieces=None):
        self.do("setup", serial=0, pieces=pieces or self.suggestion()["pieces"])

    def play(self, word):
        self.do("play", serial=self.look()["serial"], word=word)

    @contextmanager
    def connect(self, **options):
        with open_link(self.server, self.path, **options) as link:
            yield Socket(link, self)


class Socket:
    def __init__(self, link, player):
        self.link = link
        self.player = player
        self.heard = []  # Every message, as it came.
        self.snapshot = None
        self.events = []
        self.next_id = 0

    def say(self, message):
        self.link.send(json.dumps(message))

    def hear(self):
        self.heard.append(self.link.recv(PATIENCE))
        message = json.loads(self.heard[-1])
        check_message(self.player.path, message)
        if message["type"] == "snapshot":
            if "changed" in message["view"]:
                changed = {piece["id"]: piece for piece in message["view"].pop("changed")}
                known = self.snapshot["view"]["pieces"]
                message["view"]["pieces"] = [changed.get(piece["id"], piece) for piece in known]
            self.snapshot = message
            self.events = self.events[: message["since"]] + message["events"]
        return message

    def hear_until(self, condition):
        while not condition(message := self.hear()):
            pass
        return message

    def catch_up(self):
        self.say({"type": "ping"})
        self.hear_until(lambda message: message["type"] == "pong")

    def watch(self, **fields):
        self.say({"type": "watch", "token": self.player.token, **fields})
        return self.hear()

    def send(self, kind, **fields):
        """Gives the command's `ack` or `error`."""
        self.next_id += 1
        command = {"type": kind, "seat": self.player.seat, **fields}
        self.say({"type": "command", "id": self.next_id, "command": command})
        return self.hear_until(lambda message: message.get("id") == self.next_id)

    def do(self, kind, **fields):
        answer = self.send(kind, **fields)
        assert answer["type"] == "ack", answer

    @property
    def state(self):
        return self.snapshot["view"]["state"]


def play_randomly(players, rng, plies):
    """Stops early if the game ends."""
    for _ in range(plies):
        seat = players[0].state()["to_move"]
        if seat is None:
            return
        snapshot = players[seat].look()
        word = rng.choice(snapshot["choices"])["word"]
        players[seat].do("play", serial=snapshot["serial"], word=word)


def pieces_of(snapshot, seat):
    return [piece for piece in snapshot["view"]["pieces"] if piece["seat"] == seat]
