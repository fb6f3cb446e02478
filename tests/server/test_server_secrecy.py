"""Nothing that a viewer receives may depend on what that viewer cannot know."""

import json
import random
import re
from contextlib import ExitStack

import pytest
from server_client import FULL, ME, Player, built_in_games, pieces_of, play_randomly

PLIES = 120 if FULL else 12
SPECTATOR = -1
PLACEMENT = re.compile(r"([\w-]+)@(\w+)")


def known_ranks(snapshot):
    return {piece["id"] for piece in snapshot["view"]["pieces"] if piece["rank"] is not None}


def test_a_missing_or_wrong_token_shows_only_what_is_public(server, rng):
    players = red, blue = server.start_game()
    play_randomly(players, rng, 60)
    public = red.spectator().look()
    assert known_ranks(public) == known_ranks(red.look()) & known_ranks(blue.look())
    assert (public["held"], public["viewer"], public["choices"]) == ([], "spectator", [])

    elsewhere = server.new_table("stratego", [ME, ME]).token
    for token in (None, "x", red.token[:-1], red.token + "A", red.token.swapcase(), elsewhere):
        stranger = Player(server, {"table": red.table, "token": token, "held": []})
        assert stranger.look() == public
        assert stranger.get("?as=0").refusal == (403, "not-your-seat")
        with stranger.connect() as socket:
            assert socket.watch() == {"type": "snapshot", **public}
            assert socket.watch(**{"as": 0})["error"]["code"] == "not-your-seat"
    assert red.look("?as=spectator")["view"] == public["view"]


def test_all_ranks_and_the_record_wait_for_the_end(server, rng):
    players = red, _ = server.start_game()
    play_randomly(players, rng, 4)
    assert red.get("?as=1&ply=0").refusal == (403, "not-your-seat")
    assert red.get("?as=all&ply=0").refusal == (403, "not-over")
    assert red.get("/record").refusal == (403, "not-over")
    red.do("resign")
    for player in players:
        assert len(known_ranks(player.look())) == 80
        assert len(known_ranks(player.look("?as=all&ply=2"))) == 80


def test_only_the_seat_to_move_is_sent_choices(server):
    red, blue = server.start_game("luzhanqi")
    own_squares = {piece["square"] for piece in pieces_of(red.look(), 0)}
    assert {choice["from"] for choice in red.look()["choices"]} <= own_squares
    assert red.look()["choices"]
    assert blue.look()["choices"] == []


def test_unknown_pieces_all_read_the_same(server):
    red, _ = server.start_game()
    unknown = pieces_of(red.look(), 1)
    assert len({json.dumps({**piece, "id": 0, "square": 0, "start": 0}) for piece in unknown}) == 1


def test_one_screen_opens_on_the_cover_and_shows_one_seat_at_a_time(server):
    screen = server.new_table("stratego", [ME, ME])
    for seat in (0, 1):
        screen.do("setup", seat=seat, serial=0, text=screen.suggestion(seat)["text"])
        assert known_ranks(screen.look()) == set()
    with screen.connect() as socket:
        assert socket.watch()["viewer"] == "spectator"
        seen = socket.watch(**{"as": 1})
        assert known_ranks(seen) == {piece["id"] for piece in pieces_of(seen, 1)}
    assert screen.get("?as=all").refusal == (403, "not-over")


def test_with_aids_off_nothing_remembered_is_sent(server, rng):
    players = red, _ = server.start_game(settings={"aids": "off"})

    def fights():
        return [event for event in red.look()["events"] if event["kind"] == "fight"]

    while not fights():
        assert red.state()["phase"] == "play"
        play_randomly(players, rng, 1)
    [fight] = fights()
    assert {"rank", "other_rank"} <= fight.keys()
    play_randomly(players, rng, 2)
    for query in ("", f"?ply={fight['ply']}"):
        seen = red.look(query)
        old = [event for event in seen["events"] if event["ply"] <= fight["ply"]]
        assert not any("rank" in event or "other_rank" in event for event in old)
        hidden = [piece for piece in pieces_of(seen, 1) if not piece["open"]]
        assert len(hidden) >= 37
        for piece in hidden:
            assert (piece["rank"], piece["moved"], piece["start"]) == (None, False, None)
            assert len(piece["could_be"]) == 12


def stored_steps(server, table):
    with server.database() as db:
        rows = db.execute("SELECT line FROM steps WHERE id = ? ORDER BY number", [table])
        return [line for (line,) in rows]


def store_twin(server, table, steps):
    """A copy of the table with other steps. Chance cannot be steered through the API."""
    twin = table[::-1]
    with server.database() as db:
        db.execute(
            "INSERT INTO tables SELECT ?, definition, created FROM tables WHERE id = ?",
            [twin, table],
        )
        db.execute(
            "INSERT INTO standings SELECT ?, seating, summary, awaits_bot, updated"
            " FROM standings WHERE id = ?",
            [twin, table],
        )
        db.executemany("INSERT INTO steps VALUES (?, ?, ?)", [(twin, *s) for s in enumerate(steps)])
    return twin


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


def swap_in_setup(server, rules, setup, rng):
    """Seat 1's setup with two ranks exchanged, and their squares."""
    pairs = [(a, b) for a in setup for b in setup if may_swap(rules, a["rank"], b["rank"])]
    rng.shuffle(pairs)
    for a, b in pairs:
        swapped = [piece for piece in setup if piece not in (a, b)]
        swapped += [{**a, "rank": b["rank"]}, {**b, "rank": a["rank"]}]
        request = {"game": rules["name"], "seat": 1, "pieces": swapped}
        if server.post("/setups/check", request).status == 200:
            return swapped, {a["square"], b["square"]}
    raise AssertionError("no two pieces of this army can change places")


def swap_in_deal(rules, steps, rng):
    """The steps with two of the second army's dealt ranks exchanged, and their squares."""
    rank = {info["name"]: index for index, info in enumerate(rules["ranks"])}
    square = {info["name"]: index for index, info in enumerate(rules["squares"])}
    index = next(
        index for index, line in enumerate(steps) if line.startswith("chance") and "@" in line
    )
    armies = steps[index].split("/")
    dealt = PLACEMENT.findall(armies[1])
    a, b = rng.choice(
        [(a, b) for a in dealt for b in dealt if may_swap(rules, rank[a[0]], rank[b[0]])]
    )
    exchange = {a: f"{b[0]}@{a[1]}", b: f"{a[0]}@{b[1]}"}
    armies[1] = PLACEMENT.sub(lambda found: exchange.get(found.groups(), found[0]), armies[1])
    return [*steps[:index], "/".join(armies), *steps[index + 1 :]], {square[a[1]], square[b[1]]}


class Twin:
    """One of two games, with a socket for each seat and the last for a spectator."""

    def __init__(self, players, stack):
        self.players = [*players, players[0].spectator()]
        self.sockets = [stack.enter_context(player.connect()) for player in self.players]
        for socket in self.sockets:
            socket.watch()

    def catch_up(self):
        for socket in self.sockets:
            socket.catch_up()

    def set_up(self, setups):
        for socket, pieces in zip(self.sockets, setups, strict=False):
            socket.do("setup", serial=0, pieces=pieces)

    def without_id(self, texts):
        return [text.replace(self.players[0].table, "ID") for text in texts]

    def new_messages(self, viewer):
        socket = self.sockets[viewer]
        heard, socket.heard = socket.heard, []
        return self.without_id(heard)

    def route_answers(self, viewer):
        player = self.players[viewer]
        routes = ["", "?ply=0", "?ply=5", "?since=3", "?as=1", "?as=all", "/rules", "/record"]
        bodies = [player.get(route).body.decode() for route in routes]
        wanted = {"tables": [{"id": player.table, "token": player.token}]}
        summary = player.server.post("/summaries", wanted).body.decode()
        return self.without_id([*bodies, re.sub(r'"(created|updated)":\d+', "", summary)])


def open_twins(server, rules, rng, stack):
    """Two games that differ only in the ranks on two squares of the second army."""
    name, seats = rules["name"], len(rules["seats"])
    players = server.seat_everyone(name, seats)
    setups = [player.suggestion()["pieces"] for player in players if rules["has_setup"]]
    if setups and setups[1][0]["square"] is not None:
        swapped, squares = swap_in_setup(server, rules, setups[1], rng)
        twins = Twin(players, stack), Twin(server.seat_everyone(name, seats), stack)
        twins[0].set_up(setups)
        twins[1].set_up([setups[0], swapped, *setups[2:]])
        return twins, squares
    for player, pieces in zip(players, setups, strict=False):
        player.set_up(pieces)
    steps, squares = swap_in_deal(rules, stored_steps(server, players[0].table), rng)
    twin = store_twin(server, players[0].table, steps)
    others = [Player(server, {"table": twin, "token": p.token, "held": p.held}) for p in players]
    return (Twin(players, stack), Twin(others, stack)), squares


def touches(choice, squares):
    return bool(squares & {choice.get(field) for field in ("from", "to", "target")})


def is_exposed(twin, swapped):
    """Whether the rules may have shown the two pieces: by a power, or as a player left."""
    state = twin.sockets[0].state
    events = [event for socket in twin.sockets for event in socket.events]
    involved = {event.get(field) for event in events for field in ("piece", "other")}
    return state["phase"] == "over" or state["out"] or involved & swapped


def play_in_step(twins, squares, rng):
    """The same word in both games, after two that are refused. False if there is none."""
    seat = twins[0].sockets[0].state["to_move"]
    first, second = (twin.sockets[seat].snapshot for twin in twins)
    safe = [c for c in first["choices"] if c in second["choices"] and not touches(c, squares)]
    if not safe:
        return False
    attempts = ["a1-a1", "nonsense", rng.choice(safe)["word"]]
    for twin in twins:
        answers = [
            twin.sockets[seat].send("play", serial=first["serial"], word=w) for w in attempts
        ]
        assert [answer["type"] for answer in answers] == ["error", "error", "ack"]
        twin.catch_up()
    return True


def expect_same(twins, receive):
    for viewer in (0, SPECTATOR):
        assert receive(twins[0], viewer) == receive(twins[1], viewer)


@pytest.mark.parametrize("game", [game["name"] for game in built_in_games()])
def test_games_that_a_viewer_cannot_tell_apart_give_it_the_same_bytes(server, game):
    rng = random.Random(game)
    rules = server.post("/rules", {"game": game}).ok
    with ExitStack() as stack:
        twins, squares = open_twins(server, rules, rng, stack)
        for twin in twins:
            twin.catch_up()
        public = [twin.sockets[SPECTATOR].snapshot["view"]["pieces"] for twin in twins]
        pair = [piece for piece in public[0] if piece["square"] in squares]
        if not rules["has_private"] and all(piece["open"] for piece in pair):
            assert public[0] != public[1]
            return  # Every rank is on show, so there is no secret to keep.

        for ply in range(PLIES + 1):
            if any(is_exposed(twin, {piece["id"] for piece in pair}) for twin in twins):
                break
            expect_same(twins, Twin.new_messages)
            if ply in (0, PLIES // 2, PLIES):
                expect_same(twins, Twin.route_answers)
            if not play_in_step(twins, squares, rng):
                break

        # The comparison can fail: once all is shown, the two games do differ.
        for twin in twins:
            for player in twin.players[:SPECTATOR]:
                player.send("resign")
        assert twins[0].route_answers(0) != twins[1].route_answers(0)
