"""A server on loopback, and games played on it as the page plays them.

Whatever time these clients take counts as the server's delay, hence uvloop and orjson.
"""

import argparse
import asyncio
import os
import random
import signal
import sqlite3
import subprocess
import sys
import time
from collections.abc import Coroutine
from contextlib import closing
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

import orjson
import uvloop
from websockets.asyncio.client import ClientConnection, connect

PROGRAM = os.environ.get("REDOUBT", str(Path(__file__).resolve().parents[2] / "build" / "redoubt"))
READY_SETUPS = 8
CLOCK = {"kind": "delay", "seconds": 900, "extra": 3}

# One address plays everybody.
NO_LIMITS = ["--max-connections", "1000000", "--max-new-tables", "1000000"]

Json = dict[str, Any]


class FailedError(Exception):
    """The server broke a promise."""


class RefusedError(FailedError):
    def __init__(self, error: Json) -> None:
        super().__init__(f"{error['code']}: {error['message']}")
        self.code: str = error["code"]


def require(condition: object, complaint: str) -> None:
    if not condition:
        raise FailedError(complaint)


def positive(text: str) -> int:
    if int(text) < 1:
        raise argparse.ArgumentTypeError("must be at least 1")
    return int(text)


def run(trial: Coroutine[None, None, None], most_seconds: float) -> None:
    """Ends the program with the trial's verdict."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)  # So that the server is stopped too.
    try:
        uvloop.run(asyncio.wait_for(trial, most_seconds))
    except TimeoutError:
        sys.exit("FAILED: the server took too long")
    except FailedError as error:
        sys.exit(f"FAILED: {error}")
    print("PASSED")


class Server:
    def __init__(self, folder: Path) -> None:
        self.db = folder / "games.db"
        self.setups: dict[tuple[str, int], list[str]] = {}
        self.start()

    def start(self) -> None:
        command = [PROGRAM, "serve", "--port", "0", "--db", str(self.db), *NO_LIMITS]
        self.process = subprocess.Popen(command, stdout=subprocess.PIPE, text=True)
        assert self.process.stdout
        first_line = self.process.stdout.readline()
        require(first_line.startswith("Redoubt is at"), "the server did not start")
        self.port = int(first_line.rsplit(":", 1)[1])

    def close(self) -> None:
        """With SIGKILL."""
        self.process.kill()
        self.process.communicate()

    async def ask(self, path: str, body: Json | None = None) -> Json:
        """HTTP/1.0, where a reply ends with its connection. The standard client would need a
        thread, whose turns at the interpreter would count as the server's delays."""
        method, data = ("GET", "") if body is None else ("POST", orjson.dumps(body).decode())
        head = f"{method} /api/v1{path} HTTP/1.0\r\nHost: localhost\r\nContent-Length: {len(data)}"
        reader, writer = await asyncio.open_connection("127.0.0.1", self.port)
        with closing(writer):
            writer.write(f"{head}\r\n\r\n{data}".encode())
            reply: Json = orjson.loads((await reader.read()).partition(b"\r\n\r\n")[2])
        if "error" in reply:
            raise RefusedError(reply["error"])
        return reply

    async def setup_for(self, game: str, seat: int, rng: random.Random) -> str:
        ready = self.setups.setdefault((game, seat), [])
        if len(ready) < READY_SETUPS:
            ready.append((await self.ask("/setups/suggest", {"game": game, "seat": seat}))["text"])
        return rng.choice(ready)

    def query(self, sql: str, *parameters: str) -> list[Any]:
        """The first column."""
        with closing(sqlite3.connect(f"{self.db.as_uri()}?mode=ro", uri=True)) as db:
            return [row[0] for row in db.execute(sql, parameters)]

    def check_integrity(self) -> None:
        findings = self.query("PRAGMA integrity_check") + self.query("PRAGMA foreign_key_check")
        require(findings == ["ok"], f"the database is damaged: {findings}")


@dataclass
class Seat:
    token: str
    link: ClientConnection | None = None
    snapshot: Json = field(default_factory=dict)

    async def hear(self, wanted: str) -> None:
        assert self.link
        while True:
            message = orjson.loads(await self.link.recv(decode=False))
            if message["type"] == "error":
                raise RefusedError(message["error"])
            if message["type"] == "snapshot":
                self.snapshot = message
            if message["type"] == wanted:
                return

    async def say(self, message: Json) -> None:
        assert self.link
        await self.link.send(orjson.dumps(message), text=True)


class Game:
    """People in every seat, each with a socket, who choose their moves at random."""

    def __init__(self, server: Server, table: str, seats: list[Seat], rng: random.Random) -> None:
        self.server = server
        self.table = table
        self.seats = seats
        self.rng = rng
        self.acknowledged: list[str] = []
        self.unanswered: Json | None = None

    @classmethod
    async def start(cls, server: Server, rules: Json, rng: random.Random) -> "Game":
        others = range(len(rules["seats"]) - 1)
        places = [{"kind": "me"}] + [{"kind": "open"} for _ in others]
        made = await server.ask("/tables", {"game": rules["name"], "seats": places, "clock": CLOCK})
        joined = [await server.ask(f"/tables/{made['table']}/join", {}) for _ in others]
        game = cls(server, made["table"], [Seat(each["token"]) for each in [made, *joined]], rng)
        await game.connect()
        for seat in game.state["pending"] if game.state["phase"] == "setup" else []:
            text = await server.setup_for(rules["name"], seat, rng)
            await game.command({"type": "setup", "seat": seat, "serial": 0, "text": text})
        return game

    @property
    def state(self) -> Json:
        state: Json = self.seats[0].snapshot["view"]["state"]
        return state

    @property
    def is_over(self) -> bool:
        return bool(self.state["phase"] == "over")

    async def connect(self) -> None:
        address = f"ws://127.0.0.1:{self.server.port}/api/v1/tables/{self.table}/socket"
        for seat in self.seats:
            seat.link = await connect(
                address, proxy=None, max_size=None, ping_interval=None, open_timeout=None
            )
            await seat.say({"type": "watch", "token": seat.token, "company": True, "changes": True})
            await seat.hear("snapshot")

    async def disconnect(self) -> None:
        for seat in self.seats:
            if seat.link:
                await seat.link.close()

    async def acknowledge(self, command: Json) -> float:
        """Sends a command, and gives the seconds until its acknowledgement."""
        sender = self.seats[command["seat"]]
        self.unanswered = command
        sent = time.perf_counter()
        await sender.say({"type": "command", "id": 1, "command": command})
        await sender.hear("ack")
        self.unanswered = None
        if command["type"] == "play":
            self.acknowledged.append(command["word"])
        return time.perf_counter() - sent

    async def command(self, command: Json) -> float:
        """The same, and then the other seats hear of it."""
        seconds = await self.acknowledge(command)
        for number, seat in enumerate(self.seats):
            if number != command["seat"]:
                await seat.hear("snapshot")
        return seconds

    async def move(self) -> float:
        seat = self.state["to_move"]
        seen = self.seats[seat].snapshot
        word = self.rng.choice(seen["choices"])["word"]
        return await self.command(
            {"type": "play", "seat": seat, "serial": seen["serial"], "word": word}
        )

    async def finish(self) -> None:
        while not self.is_over:
            await self.command({"type": "resign", "seat": self.state["to_move"]})
        await self.disconnect()

    def stored_moves(self) -> list[str]:
        """A move is a step of one word; setups and the like have more."""
        lines = self.server.query("SELECT line FROM steps WHERE id = ? ORDER BY number", self.table)
        return [line for line in lines if " " not in line]
