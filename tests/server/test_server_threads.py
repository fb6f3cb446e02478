"""Every kind of thread at work at once. `make races` runs this under the thread sanitizer."""

import random
from concurrent.futures import ThreadPoolExecutor

import pytest
from server_client import FULL, ME, PROGRAM, Player, bot, play_randomly, wait_for

pytestmark = pytest.mark.skipif(not FULL, reason="runs under REDOUBT_FULL=1")

BARRAGE = "22..9M..../S3......../........../FB........"
GUEST = f"--bot=guest=redoubt:{PROGRAM} bot --bot greedy"


def await_turn(player, link):
    """Or the game's end. Asking again and again would take the processor from the bots."""
    while (state := player.state())["to_move"] != player.seat and state["phase"] != "over":
        link.hear()


def answer_a_bot(player, link, moves):
    """Stops early if the game ends."""
    for _ in range(moves):
        await_turn(player, link)
        choices = player.look()["choices"]
        if not choices:
            return
        player.play(choices[0]["word"])
    assert player.state()["ply"] >= moves


def play_a_bot(server, game, name):
    player = server.new_table(game, [ME, bot(name)], clock={"kind": "days", "days": 1})
    with player.connect() as link:
        link.watch(company=True)
        player.set_up()
        await_turn(player, link)
        assert player.get("/odds").status == 200
        answer_a_bot(player, link, 3)


def ask_for_a_hint(server):
    pieces = "flag@a1 captain@b1 / flag@d3 captain@c3"
    terms = {"game": "micro", "pieces": pieces, "seats": [ME, bot("random")]}
    player = Player(server, server.post("/positions", terms).ok)
    assert player.get("/hint").status == 200


def review_a_game(server):
    players = server.start_game("micro")
    play_randomly(players, random.Random(1), 1)
    players[0].do("resign")
    upload = Player(server, server.post("/replays", players[0].get("/record").body).ok)
    assert server.post(upload.path + "/review", {}, upload.token).status == 200
    assert wait_for(lambda: upload.get("/review").ok.get("review"))["chances"]


def start_a_trial(server, games):
    terms = {"game": "barrage", "seat": 0, "text": BARRAGE, "bot": "greedy", "games": games}
    return server.post("/trials", terms).ok["id"]


def try_a_setup(server):
    trial = start_a_trial(server, 2)
    wait_for(lambda: not server.get(f"/trials/{trial}").ok["running"])


def watch_a_campaign(server):
    terms = {"contest": "campaign", "seats": [ME, bot("greedy")]}
    player = Player(server, server.post("/campaigns", terms).ok)
    duties = ["targets", "armies", "skirmishes", "castles"]
    player.do("delegate", serial=player.look()["serial"], bot="greedy", duties=duties)
    wait_for(lambda: b"\nchance " in player.get("/save").body or player.look()["events"])


def write_until_the_log_is_copied(server):
    """Only a checkpoint writes to the database's own file."""
    player = server.seat_everyone("tiny")[0]
    written = server.db.stat().st_mtime_ns
    while server.db.stat().st_mtime_ns == written:
        player.do("rename", name="One")
        player.do("rename", name="Other")
    for number in range(20):
        player.do("rename", name=f"Later {number}")


def test_bots_reviews_trials_and_checkpoints_work_side_by_side(launch):
    server = launch(GUEST)
    errands = [
        (play_a_bot, "barrage", "level2"),
        (play_a_bot, "barrage", "level1"),
        (play_a_bot, "generals", "guest"),
        (play_a_bot, "legends-skirmish", "level1"),
        (ask_for_a_hint,),
        (review_a_game,),
        (try_a_setup,),
        (watch_a_campaign,),
        (write_until_the_log_is_copied,),
    ]
    with ThreadPoolExecutor(len(errands)) as pool:
        for errand in [pool.submit(task, server, *arguments) for task, *arguments in errands]:
            errand.result()

    start_a_trial(server, 1000)
    server.stop()
    assert server.process.returncode == 0


def test_many_ask_at_once_for_tables_that_must_be_loaded(launch):
    server = launch()
    players = [server.new_table("barrage", [ME, bot("level1")]) for _ in range(4)]
    for player in players:
        player.set_up()
    server.stop()
    server.start()
    with ThreadPoolExecutor(8) as pool:
        states = list(pool.map(Player.state, players * 4))
    assert all(state["ply"] == 0 for state in states)
