"""Two servers whose databases differ in one secret, and in nothing else: not even an id."""

import re
import sqlite3
from contextlib import closing

from route_probes import Viewer, masked, probe
from server_client import Player

PLACEMENT = re.compile(r"([\w-]+)@(\w+)")
NO_GRACE = ("--grace", 0)  # Presence then tells no time.


def stored_steps(server, table):
    with server.database() as db:
        rows = db.execute("SELECT line FROM steps WHERE id = ? ORDER BY number", [table])
        return [line for (line,) in rows]


def launch_twin(launch, original, table, steps=()):
    """A copy of the server, with these steps at that table. The API cannot steer chance."""
    folder = original.db.parent / f"twin-{table}"
    folder.mkdir()
    with original.database() as db, closing(sqlite3.connect(folder / original.db.name)) as copy:
        db.backup(copy)
        with copy:
            rows = [(line, table, number) for number, line in enumerate(steps)]
            copy.executemany("UPDATE steps SET line = ? WHERE id = ? AND number = ?", rows)
    return launch(*NO_GRACE, folder=folder)


def may_swap(rules, first, second):
    """Whether two ranks can change places unnoticed while neither piece is touched."""
    traits = rules.get("army", {}).get("traits")
    if traits is None:
        return first != second and not any(rules["ranks"][r]["objective"] for r in (first, second))
    can_be_shown = any(trait["shows_objective"] for trait in traits)
    return first != second and not any(
        traits[rank]["intercepts"] or (rules["ranks"][rank]["objective"] and can_be_shown)
        for rank in (first, second)
    )


def swap_in_setup(server, rules, seat, pieces, rng):
    """The setup with two ranks exchanged, and their squares."""
    pairs = [(a, b) for a in pieces for b in pieces if may_swap(rules, a["rank"], b["rank"])]
    rng.shuffle(pairs)
    for a, b in pairs:
        swapped = [piece for piece in pieces if piece not in (a, b)]
        swapped += [{**a, "rank": b["rank"]}, {**b, "rank": a["rank"]}]
        reply = server.post(
            "/setups/check", {"game": rules["name"], "seat": seat, "pieces": swapped}
        )
        if reply.status == 200:
            return reply.ok, {a["square"], b["square"]}
    raise AssertionError("no two pieces of this army can change places")


def swap_in_deal(rules, side, steps, rng):
    """The steps with two of an army's dealt ranks exchanged, and their squares."""
    rank = {info["name"]: index for index, info in enumerate(rules["ranks"])}
    square = {info["name"]: index for index, info in enumerate(rules["squares"])}
    index = next(
        index for index, line in enumerate(steps) if line.startswith("chance") and "@" in line
    )
    armies = steps[index].split("/")
    dealt = PLACEMENT.findall(armies[side])
    a, b = rng.choice(
        [(a, b) for a in dealt for b in dealt if may_swap(rules, rank[a[0]], rank[b[0]])]
    )
    exchange = {a: f"{b[0]}@{a[1]}", b: f"{a[0]}@{b[1]}"}
    armies[side] = PLACEMENT.sub(lambda found: exchange.get(found.groups(), found[0]), armies[side])
    return [*steps[:index], "/".join(armies), *steps[index + 1 :]], {square[a[1]], square[b[1]]}


def touches(choice, squares):
    return bool(squares & {choice.get(field) for field in ("from", "to", "target")})


def is_exposed(twin, swapped):
    """Whether the rules may have shown the two pieces: by a power, or as a player left."""
    state = twin.sockets[0].state
    events = [event for socket in twin.sockets for event in socket.events]
    involved = {event.get(field) for event in events for field in ("piece", "other")}
    return state["phase"] == "over" or state["out"] or involved & swapped


class Twin:
    """One of the two games, with a socket for each player and the last for a spectator."""

    def __init__(self, server, players, rules, samples, stack, ids=None):
        admissions = [{"table": p.table, "token": p.token, "held": p.held} for p in players]
        self.players = [Player(server, admission) for admission in admissions]
        self.players.append(self.players[0].spectator())
        self.viewers = [Viewer(player, rules, samples, ids=ids or {}) for player in self.players]
        self.sockets = [stack.enter_context(player.connect()) for player in self.players]
        for socket in self.sockets:
            socket.watch(company=True, changes=True)
            socket.catch_up()
        self.catch_up()

    def catch_up(self):
        for socket in self.sockets:
            socket.catch_up()

    def new_messages(self, viewer):
        socket = self.sockets[viewer]
        heard, socket.heard = socket.heard, []
        return [masked(text) for text in heard]

    def answers(self, viewer, probes):
        received = probe(self.viewers[viewer], probes)
        self.catch_up()
        return received


def expect_same_messages(twins, viewers):
    for viewer in viewers:
        assert twins[0].new_messages(viewer) == twins[1].new_messages(viewer), f"viewer {viewer}"


def expect_same_answers(twins, viewers, probes):
    for viewer in viewers:
        first, second = (twin.answers(viewer, probes) for twin in twins)
        for route in probes:
            assert first[route] == second[route], f"{route} tells viewer {viewer} a secret"
    expect_same_messages(twins, viewers)
