"""What a viewer may ask of each route, for the secrecy test.

A probe gives a route's requests: query strings for a GET, and bodies for a POST. They must leave a
live game live, and what is in braces in the path comes from the viewer's `ids`. The tests fail for
a route that has no probe, and for one whose probes are always refused.
"""

import base64
import re
from dataclasses import dataclass, field

from server_client import ME, OPEN, Player, run_program

ONCE = [""]
RECORD = b"redoubt record 1\ngame stratego\n"
POSITION = "flag@a1 scout@a4 / flag@j10 marshal@e7"


@dataclass
class Viewer:
    player: Player
    rules: dict
    samples: dict  # The same in both twins: see `samples_for`.
    words: list = field(default_factory=list)  # Moves to try, all of which must be refused.
    ids: dict = field(default_factory=dict)

    @property
    def seat(self):
        return self.player.seat or 0

    @property
    def subject(self):
        return {"table": self.player.table, "seat": 1}

    @property
    def views(self):
        eyes = [*range(len(self.rules["seats"])), "spectator", "all"]
        return ["", "?ply=0", "?ply=5", *(f"?as={who}" for who in eyes), "?as=all&ply=1"]


def samples_for(server, rules):
    subject = {"game": rules["name"], "seat": 1}
    setup = server.post("/setups/suggest", subject).ok["text"] if rules["has_setup"] else ""
    return {"setup": setup, "map": run_program("campaign", "map").stdout}


def commands(viewer):
    seen = viewer.player.look()
    other = {"target": 1 - viewer.seat % 2}
    orders = [
        *({"type": "play", "serial": seen["serial"], "word": word} for word in viewer.words),
        {"type": "offer-takeback", "ply": seen["view"]["state"]["ply"]},
        {"type": "say", "text": "Is that a bomb?", "key": seen["serial"]},
        {"type": "rename", "name": "Red"},
        {"type": "claim", **other},
        {"type": "seat-bot", "bot": "random", **other},
        *({"type": kind} for kind in ("offer-draw", "decline-draw", "decline-takeback")),
        *({"type": kind} for kind in ("offer-rematch", "decline-rematch", "take-seat")),
    ]
    return [{"seat": viewer.seat, **order} for order in orders]


def with_setup(viewer, **more):
    return [{"game": viewer.rules["name"], "seat": 1, "text": viewer.samples["setup"], **more}]


def setup_file(viewer):
    return base64.b64encode(viewer.samples["setup"].encode()).decode()


# These are asked often, and by every viewer.
TABLE_PROBES = {
    "GET /lobby": lambda v: ONCE,
    "POST /summaries": lambda v: [
        {"tables": [{"id": v.player.table, "token": v.player.token or ""}]}
    ],
    "POST /setups/suggest": lambda v: [v.subject],
    "POST /setups/check": lambda v: [{**v.subject, "text": v.samples["setup"]}],
    "POST /setups/import": lambda v: [{**v.subject, "data": setup_file(v)}],
    "POST /setups/export": lambda v: [{**v.subject, "text": v.samples["setup"], "format": "jql"}],
    "POST /setups/army": lambda v: [{**v.subject, "ranks": []}],
    "GET /tables/{table}": lambda v: [*v.views, "?since=3"],
    "GET /tables/{table}/rules": lambda v: ONCE,
    "POST /tables/{table}/join": lambda v: [{}, {"seat": 1}],
    "POST /tables/{table}/commands": commands,
    "POST /tables/{table}/referee": lambda v: [{"name": "Umpire"}],
    "POST /tables/{table}/rulings": lambda v: [{"type": "resume"}],
    "GET /tables/{table}/record": lambda v: ONCE,
    "GET /tables/{table}/socket": lambda v: ONCE,  # Its messages are compared as they come.
    "GET /tables/{table}/map": lambda v: ONCE,
    "POST /tables/{table}/army": lambda v: [{"seat": seat, "ranks": []} for seat in (0, 1)],
    "GET /tables/{table}/save": lambda v: ONCE,
    "GET /tables/{table}/battle": lambda v: ["?number=1", "?number=2"],
    "GET /tables/{table}/review": lambda v: ONCE,
    "POST /tables/{table}/review": lambda v: [{}],
    "GET /tables/{table}/odds": lambda v: ["", "?ply=0", "?as=0", "?as=1"],
    "GET /tables/{table}/hint": lambda v: ONCE,
    "GET /tables/{table}/setups": lambda v: ONCE,
    "POST /tables/{table}/continuations": lambda v: [{"ply": 0, "seats": [ME, OPEN]}],
}

# These name no table, so the short form asks them beside only one game.
SITE_PROBES = {
    "GET /server": lambda v: ONCE,
    "GET /health": lambda v: ONCE,
    "GET /routes": lambda v: ONCE,
    "GET /qr.svg": lambda v: [f"?text=/t/{v.player.table}"],
    "POST /qr.svg": lambda v: [{"text": f"/t/{v.player.table}"}],
    "GET /games": lambda v: ONCE,
    "POST /rules": lambda v: [{"game": v.rules["name"]}],
    "POST /arbiter": lambda v: [{"game": v.rules["name"]}],
    "POST /tables": lambda v: [{"game": "stratego", "seats": [ME, OPEN]}],
    "POST /replays": lambda v: [RECORD],
    "POST /campaigns": lambda v: [{"contest": "campaign", "seats": [ME, OPEN]}],
    "GET /campaigns/map": lambda v: ONCE,
    "POST /campaigns/check-map": lambda v: [{"text": v.samples["map"]}],
    "POST /positions": lambda v: [{"game": "stratego", "pieces": POSITION, "seats": [ME, OPEN]}],
    "POST /positions/ground": lambda v: [{"game": v.rules["name"]}],
    "POST /practice": lambda v: with_setup(v, seats=[ME, {"kind": "bot", "bot": "random"}]),
    "POST /trials": lambda v: with_setup(v, bot="random", games=1),
    "GET /trials/{trial}": lambda v: ONCE,
    "POST /trials/{trial}/stop": lambda v: [{}],
}

EVENT_PROBES = {
    "GET /clubs/{club}": lambda v: ["", f"?game={v.rules['name']}"],
    "GET /clubs/{club}/socket": lambda v: ONCE,
    "GET /events/{event}": lambda v: ["", "?round=1"],
    "GET /events/{event}/standings.csv": lambda v: ONCE,
    "GET /events/{event}/games.csv": lambda v: ONCE,
}

# These make ids of their own, after which the twins' clubs differ.
EVENT_CHANGING_PROBES = {
    "POST /clubs": lambda v: [{"name": "Rivals"}],
    "POST /clubs/{club}/join": lambda v: [{"name": "Zed"}],
    "POST /clubs/{club}/commands": lambda v: [{"type": "rename", "name": "Form 6"}],
    "POST /clubs/{club}/events": lambda v: [{"name": "Cup", "game": "generals", "format": "swiss"}],
    "POST /clubs/{club}/challenges": lambda v: [{"game": "generals", "others": [{"member": 1}]}],
    "POST /events/{event}/join": lambda v: [{"name": "Yara"}],
    "POST /events/{event}/commands": lambda v: [{"type": "change", "name": "Saturday"}],
    "POST /events/{event}/pairings": lambda v: [{"type": "start-round", "round": 1}],
}

PROBES = TABLE_PROBES | SITE_PROBES | EVENT_PROBES | EVENT_CHANGING_PROBES
READING_PROBES = {route: ask for route, ask in TABLE_PROBES.items() if route.startswith("GET")}

# They answer at random, from rules alone, so only their status can be compared.
DRAWN_AT_RANDOM = {"POST /setups/suggest", "POST /trials"}

# New secrets, the time, and the server's own port.
UNPREDICTABLE = re.compile(
    r'"(token|table|club|event|url)":"[^"]*"|"(created|updated|bank_ms|free_ms)":\d+'
)
UNPREDICTABLE_HEADERS = {"Date", "Content-Length"}


def masked(text):
    return UNPREDICTABLE.sub("_", text)


def bytes_of(route, reply):
    headers = [pair for pair in reply.headers.items() if pair[0] not in UNPREDICTABLE_HEADERS]
    is_random = route in DRAWN_AT_RANDOM and reply.status == 200
    return reply.status, headers, "" if is_random else masked(reply.body.decode())


def probe(viewer, probes):
    """What the viewer receives, by route."""
    server, token = viewer.player.server, viewer.player.token
    ids = {"table": viewer.player.table, **viewer.ids}
    received = {}
    for route, requests in probes.items():
        method, pattern = route.split()
        path = re.sub(r"{(\w+)}", lambda found: ids.get(found[1], "none"), pattern)
        replies = [
            server.get(path + request, token)
            if method == "GET"
            else server.post(path, request, token)
            for request in requests(viewer)
        ]
        received[route] = [bytes_of(route, reply) for reply in replies]
    return received
