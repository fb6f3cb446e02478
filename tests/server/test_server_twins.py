"""The secrecy test: games that a viewer cannot tell apart give it the same bytes everywhere."""

import json
import random
from contextlib import ExitStack

import pytest
from club_client import Club
from openapi_contract import OPERATIONS, ROOT, check_message, kinds_of, message_schema
from route_probes import (
    EVENT_CHANGING_PROBES,
    EVENT_PROBES,
    PROBES,
    SITE_PROBES,
    TABLE_PROBES,
    Viewer,
    probe,
    samples_for,
)
from server_client import (
    FULL,
    ME,
    PATIENCE,
    Player,
    bot,
    built_in_games,
    open_link,
    play_randomly,
    wait_for,
)
from test_server_campaign import SE, by_link, dealt
from twins import (
    NO_GRACE,
    Twin,
    expect_same_answers,
    expect_same_messages,
    is_exposed,
    launch_twin,
    stored_steps,
    swap_in_deal,
    swap_in_setup,
    touches,
)

PLIES = 120 if FULL else 12
SPECTATOR = -1
TERMS = {"listed": True, "clock": {"kind": "increment", "seconds": 9000, "extra": 1}}
SOCKET = "GET /tables/{table}/socket"


@pytest.fixture
def stack(launch):
    with ExitStack() as opened:
        yield opened


def outsiders(rules, owner):
    """Those whom the rules do not show the owner's pieces."""
    sight = rules["army"]["play"]["sight"] if "army" in rules else "own"
    teams = [seat["team"] for seat in rules["seats"]]
    partners = [seat for seat, team in enumerate(teams) if team == teams[owner]]
    insiders = {"none": [], "allies": partners}.get(sight, [owner])
    return [seat for seat in range(len(teams)) if seat not in insiders] + [SPECTATOR]


def open_twins(launch, server, rules, owner, rng, stack):
    """Two games that differ only in the ranks on two squares, and the setups that each lacks."""
    players = server.seat_everyone(rules["name"], len(rules["seats"]), **TERMS)
    table, samples = players[0].table, samples_for(server, rules)
    setups = [player.suggestion() for player in players if rules["has_setup"]]
    if setups and setups[owner]["pieces"][0]["square"] is not None:
        swapped, squares = swap_in_setup(server, rules, owner, setups[owner]["pieces"], rng)
        steps, needed = [], (setups, [*setups[:owner], swapped, *setups[owner + 1 :]])
    else:
        for player, setup in zip(players, setups, strict=False):
            player.set_up(setup["pieces"])
        steps, squares = swap_in_deal(rules, owner, stored_steps(server, table), rng)
        needed = ([], [])
    servers = server, launch_twin(launch, server, table, steps)
    return [Twin(each, players, rules, samples, stack) for each in servers], squares, needed


def set_up(twins, seat, needed):
    for twin, setups in zip(twins, needed, strict=True):
        twin.sockets[seat].do("setup", serial=0, text=setups[seat]["text"])
        twin.catch_up()


def play_in_step(twins, squares, rng):
    """The same word in both games, after two that are refused. False if there is none."""
    seat = twins[0].sockets[0].state["to_move"]
    first, second = twins[0].sockets[seat].snapshot, twins[-1].sockets[seat].snapshot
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


def try_moving(twins, rules, squares):
    """A refusal to move someone else's piece must not say what kind of piece it is."""
    first, second = (rules["squares"][square]["name"] for square in squares)
    for twin in twins:
        for viewer in twin.viewers:
            viewer.words = [f"{first}-{second}", f"{second}-{first}"]


def games_and_owners():
    """The short form hides both armies only in the first game, and takes turns in the rest."""
    for number, game in enumerate(built_in_games()):
        for owner in (0, 1) if FULL or number == 0 else (number % 2,):
            yield game["name"], owner


@pytest.mark.parametrize(("game", "owner"), list(games_and_owners()))
def test_twin_games_look_alike_to_outsiders(launch, stack, game, owner):
    rng = random.Random(f"{game} {owner}")
    server = launch(*NO_GRACE)
    rules = server.post("/rules", {"game": game}).ok
    viewers = outsiders(rules, owner)
    twins, squares, needed = open_twins(launch, server, rules, owner, rng, stack)
    if needed[0]:
        set_up(twins, owner, needed)
        expect_same_answers(twins, viewers, TABLE_PROBES)
        for seat in set(range(len(rules["seats"]))) - {owner}:
            set_up(twins, seat, needed)

    public = [twin.sockets[SPECTATOR].snapshot["view"]["pieces"] for twin in twins]
    pair = [piece for piece in public[0] if piece["square"] in squares]
    if not rules["has_private"] and all(piece["open"] for piece in pair):
        assert public[0] != public[1]
        return  # Every rank is on show, so there is no secret to keep.

    try_moving(twins, rules, squares)
    if not needed[0]:
        expect_same_answers(twins, viewers, TABLE_PROBES)
    for ply in range(1, PLIES + 1):
        if not play_in_step(twins, squares, rng):
            break
        if any(is_exposed(twin, {piece["id"] for piece in pair}) for twin in twins):
            break
        expect_same_messages(twins, viewers)
        if ply == PLIES or ply % 40 == 0:
            expect_same_answers(twins, viewers, TABLE_PROBES)
        if ply == PLIES and (FULL or game == "stratego"):
            expect_same_answers(twins, viewers, SITE_PROBES)

    # The comparison can fail: once all is shown, the two games do differ.
    for twin in twins:
        for player in twin.players[:SPECTATOR]:
            player.send("resign")
    with pytest.raises(AssertionError, match="tells viewer"):
        expect_same_answers(twins, viewers, {"GET /tables/{table}": lambda viewer: [""]})


def test_a_game_against_a_bot_where_advice_is_given(launch, stack, rng):
    server = launch(*NO_GRACE)
    red = server.new_table("stratego", [ME, bot("random")])
    red.set_up()
    wait_for(lambda: red.state()["phase"] == "play")
    rules, steps = red.rules(), stored_steps(server, red.table)
    [line] = [line for line in steps if line.startswith("setup blue ")]
    subject = {"game": "stratego", "seat": 1, "text": line.removeprefix("setup blue ")}
    pieces = server.post("/setups/check", subject).ok["pieces"]
    swapped, _ = swap_in_setup(server, rules, 1, pieces, rng)
    steps[steps.index(line)] = f"setup blue {swapped['text']}"

    servers = server, launch_twin(launch, server, red.table, steps)
    samples = samples_for(server, rules)
    twins = [Twin(each, [red], rules, samples, stack) for each in servers]
    assert red.get("/hint").status == red.get("/odds").status == 200
    # The bot would answer an offer in its own time.
    quiet = {route: ask for route, ask in TABLE_PROBES.items() if not route.endswith("/commands")}
    expect_same_answers(twins, [0, SPECTATOR], quiet)


@pytest.mark.parametrize("owner", [0, 1])
def test_twin_battles_of_a_campaign_look_alike(launch, stack, rng, owner):
    server = launch(*NO_GRACE)
    players = by_link(server, "toss good", "target 16")
    ready = ["SG", "SE"]
    for player in players:
        player.do("setup", serial=0, text=ready[player.seat])
    rules, table = players[0].rules(), players[0].table
    steps, squares = swap_in_deal(rules, owner, stored_steps(server, table), rng)
    servers = server, launch_twin(launch, server, table, steps)
    samples = {"setup": "SE", "map": ""}
    twins = [Twin(each, players, rules, samples, stack) for each in servers]
    viewers = [1 - owner, SPECTATOR]
    expect_same_answers(twins, viewers, TABLE_PROBES)
    assert play_in_step(twins, squares, rng)
    expect_same_answers(twins, viewers, TABLE_PROBES)
    assert twins[0].new_messages(owner) != twins[1].new_messages(owner)


def ids_of(club, event):
    return {"club": club.id, "event": event.path.rsplit("/", 1)[1]}


def organiser_of(club, table):
    return Player(club.server, {"table": table, "token": club.token, "held": []})


@pytest.mark.parametrize("owner", [0, 1])
def test_an_events_game_which_its_organiser_may_not_see_either(launch, stack, rng, owner):
    server = launch(*NO_GRACE)
    club = Club(server)
    event = club.event(["Ana", "Ben"], game="stratego")
    [board] = event.start_round()
    players = [*event.players_at(board), organiser_of(club, board["table"])]
    rules, setups = players[0].rules(), [player.suggestion() for player in players[:2]]
    swapped, squares = swap_in_setup(server, rules, owner, setups[owner]["pieces"], rng)
    servers = server, launch_twin(launch, server, board["table"])
    samples = samples_for(server, rules)
    twins = [Twin(each, players, rules, samples, stack, ids_of(club, event)) for each in servers]
    links = [stack.enter_context(open_link(each, club.path)) for each in servers]

    viewers = [1 - owner, len(players) - 1, SPECTATOR]
    for seat in (owner, 1 - owner):
        set_up(twins, seat, (setups, [*setups[:owner], swapped, *setups[owner + 1 :]]))
        expect_same_answers(twins, viewers, EVENT_PROBES)
    assert play_in_step(twins, squares, rng)
    expect_same_answers(twins, viewers, TABLE_PROBES | EVENT_PROBES)
    expect_same_answers(twins, viewers, EVENT_CHANGING_PROBES)
    # How often it speaks depends on time, but the file allows it no more than an event's id.
    for link in links:
        check_message(club.path, json.loads(link.recv(PATIENCE)))


def test_every_route_has_a_probe(server):
    served = {route.replace(ROOT, "") for route in server.get("/routes").ok["routes"]}
    assert served == set(PROBES), "give each route a probe in tests/server/route_probes.py"


def test_the_twins_hear_every_kind_of_message(server, stack):
    players = server.start_game()
    rules = players[0].rules()
    twin = Twin(server, players, rules, samples_for(server, rules), stack)
    assert play_in_step([twin], set(), random.Random(1))
    heard = {json.loads(text)["type"] for text in twin.sockets[0].heard}
    assert heard == kinds_of(message_schema(SOCKET))


def willing_viewers(server, rng):
    """Between them they are allowed everything."""
    for game in ("stratego", "luzhanqi", "legends"):
        players = server.start_game(game)
        play_randomly(players, rng, 2)
        yield players[0], {}
    yield server.start_game()[0].spectator(), {}
    players = server.start_game()
    umpire = Player(server, server.post(players[0].path + "/referee", {}).ok)
    for player in players:
        player.do("accept-referee", request=player.look()["table"]["referee"]["request"])
    yield umpire, {}
    players[0].do("resign")
    request = {"game": "stratego", "seat": 0, "bot": "random", "games": 1}
    trial = server.post("/trials", request | {"text": players[0].suggestion()["text"]}).ok
    yield players[0], {"trial": trial["id"]}

    alone = server.new_table("stratego", [ME, bot("random")])
    alone.set_up()
    wait_for(lambda: alone.state()["phase"] == "play")
    yield alone, {}
    yield by_link(server, "toss good", "target 16")[0], {}
    yield by_link(server, *dealt(SE), "resign good")[0], {}

    club = Club(server)
    event = club.event(["Ana", "Ben"])
    yield club.sit("Ana", alone.table), ids_of(club, event)
    yield organiser_of(club, alone.table), ids_of(club, event)


def test_no_probe_is_always_refused(server, rng):
    """So each route's success is also held to the OpenAPI file."""
    sockets = {route for route, about in OPERATIONS.items() if "101" in about["responses"]}
    waiting = {route: ask for route, ask in PROBES.items() if route not in sockets}
    for player, ids in willing_viewers(server, rng):
        rules = player.rules()
        viewer = Viewer(player, rules, samples_for(server, rules), ids=ids)
        for route, replies in probe(viewer, waiting).items():
            if any(status == 200 for status, _, _ in replies):
                del waiting[route]
    assert not list(waiting)
