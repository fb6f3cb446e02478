"""Bots that the server's host adds with --bot."""

import json
import os
from pathlib import Path

import pytest
from server_client import ME, PROGRAM, bot, run_program, wait_for


def guest(protocol, folder):
    """It notes each start and each end in a file, and waits for another before it sets up."""
    return (
        f"{protocol}:cd {folder}; echo $$ >> starts; while [ -e hold ]; do sleep 0.01; done; "
        f"tee -a told | {PROGRAM} bot --protocol {protocol} --bot greedy"
    )


@pytest.fixture
def house(launch, tmp_path):
    bots = [f"--bot={name}={guest(name, tmp_path)}" for name in ("ucc", "junqi", "redoubt")]
    return launch(*bots, "--bot=rude=ucc:echo secret-command", "--bot-timeout=600")


def await_turn(player):
    def ready():
        state = player.state()
        return state["to_move"] == player.seat or state["phase"] == "over"

    wait_for(ready)
    return player.look()


def play(player, moves):
    for _ in range(moves):
        player.play(await_turn(player)["choices"][0]["word"])
    return await_turn(player)


def sit_down(server, game, name):
    player = server.new_table(game, [ME, bot(name)])
    player.set_up()
    return player


def starts(folder):
    return [int(line) for line in (folder / "starts").read_text().split()]


def is_running(process):
    return Path(f"/proc/{process}").exists()


def test_bots_are_listed_by_name_with_their_games(house):
    reply = house.get("/server")
    listed = {entry["name"]: entry for entry in reply.ok["house_bots"]}
    assert listed["ucc"]["games"] == ["stratego"]
    assert listed["junqi"]["settings"] == {"quiet_limit": "31", "quiet_loses": "on"}
    assert {"legends", "luzhanqi-4"} < set(listed["redoubt"]["games"])
    assert b"secret-command" not in reply.body


@pytest.mark.parametrize(
    ("name", "game", "farewell"),
    [("ucc", "stratego", "QUIT"), ("junqi", "luzhanqi", "END 1"), ("redoubt", "legends", '"end"')],
)
def test_one_process_plays_the_game_and_is_told_its_end(house, tmp_path, name, game, farewell):
    player = sit_down(house, game, name)
    assert play(player, 4)["view"]["state"]["phase"] == "play"
    player.do("resign")
    wait_for(lambda: farewell in (tmp_path / "told").read_text())
    [process] = starts(tmp_path)
    wait_for(lambda: not is_running(process))


def test_a_setup_is_asked_for_once_though_the_table_moves_on(house, tmp_path):
    (tmp_path / "hold").touch()
    player = sit_down(house, "stratego", "ucc")
    (tmp_path / "hold").unlink()
    assert play(player, 1)["view"]["state"]["ply"] == 2
    assert (tmp_path / "told").read_text().count("BLUE") == 1
    options = {option["name"]: option["value"] for option in player.rules()["options"]}
    assert (options["two_squares"], options["more_squares"]) == ("0", "off")
    assert player.send("offer-takeback", ply=2).error["code"] == "nothing-to-take-back"


def test_a_request_can_name_no_command_and_no_file(house, tmp_path):
    player = house.new_table("stratego", [ME, {"kind": "open"}])
    for name in (f"ucc:touch {tmp_path}/ran", f"level5@{os.devnull}", "level5:weights=x"):
        request = {"game": "stratego", "seats": [ME, bot(name)]}
        assert house.post("/tables", request).refusal == (400, "bad-request")
        assert player.send("seat-bot", target=1, bot=name).refusal == (400, "bad-request")
    assert not (tmp_path / "ran").exists()


@pytest.mark.parametrize(
    "table",
    [{"game": "barrage"}, {"game": "stratego", "settings": {"rescue": "on"}}],
)
def test_a_bot_is_refused_a_game_that_it_cannot_play(house, table):
    reply = house.post("/tables", {**table, "seats": [ME, bot("ucc")]})
    assert reply.refusal == (422, "bot-cannot-play")


def test_a_fault_forfeits_and_only_the_host_hears_why(house):
    player = house.new_table("stratego", [ME, bot("rude")])
    snapshot = await_turn(player)
    state = snapshot["view"]["state"]
    assert (state["winners"], state["reason"]) == ([0], "forfeit")
    assert "secret-command" not in json.dumps(snapshot)
    assert 'rude forfeits: the bot sent "secret-command"' in house.log.read_text()


@pytest.mark.parametrize(("name", "successor"), [("redoubt", "redoubt"), ("ucc", "level5")])
def test_after_a_crash_a_bot_rejoins_or_hands_over(house, tmp_path, name, successor):
    player = sit_down(house, "stratego", name)
    play(player, 1)
    house.crash_and_restart()
    wait_for(lambda: not is_running(starts(tmp_path)[0]))
    snapshot = play(player, 1)
    assert snapshot["view"]["state"]["ply"] == 4
    assert snapshot["table"]["seats"][1]["bot"] == successor


def test_a_stalled_bot_holds_up_neither_other_bots_nor_the_shutdown(house, tmp_path):
    (tmp_path / "hold").touch()
    for _ in range(3):
        sit_down(house, "stratego", "ucc")
    assert play(sit_down(house, "stratego", "level1"), 1)["view"]["state"]["ply"] == 2
    wait_for(lambda: (tmp_path / "starts").exists() and len(starts(tmp_path)) == 3)
    house.stop()
    assert not any(map(is_running, starts(tmp_path)))


@pytest.mark.parametrize(
    ("arguments", "hint"),
    [
        (["--bot", "ucc:./mybot"], "NAME=BOT"),
        (["--bot", "a b=greedy"], "NAME=BOT"),
        (["--bot", "level1=greedy"], "already a bot named level1"),
        (["--bot", "a=greedy", "--bot", "a=random"], "already a bot named a"),
        (["--bot", "a=ucc:./missing"], 'no program "./missing"'),
        (["--weights", "missing.weights"], "--weights missing.weights: "),
    ],
)
def test_a_mistake_stops_the_server_from_starting(tmp_path, arguments, hint):
    done = run_program("serve", "--port", 0, "--db", tmp_path / "db", *arguments)
    assert done.returncode == 2
    assert hint in done.stderr


def test_weights_trained_on_a_variant_file_play_it_here_and_in_the_arena(launch, tmp_path):
    variant, weights = tmp_path / "games/own.ini", tmp_path / "mine.weights"
    variant.parent.mkdir()
    variant.write_text("[game]\nformat = 1\nparent = tiny\n")
    done = run_program("train", variant, "--plies", 500, "--games", 0, "--out", weights)
    assert done.returncode == 0, done.stderr
    options = ("--games", 2, "--nodes", 10, "--json")
    match = run_program("match", variant, f"level5:weights={weights}", "random", *options)
    assert json.loads(match.stdout)["players"][0]["forfeits"] == 0

    refusal = run_program("serve", "--port", 0, "--db", tmp_path / "db", "--weights", weights)
    assert "see --games" in refusal.stderr
    server = launch("--games", variant.parent, "--weights", weights)
    listed = server.get("/server").ok["house_bots"]
    assert listed == [{"name": "mine", "games": ["own"], "settings": {}}]
    snapshot = play(sit_down(server, "own", "mine"), 1)
    assert snapshot["view"]["state"]["reason"] != "forfeit"
    assert snapshot["table"]["seats"][1]["bot"] == "mine"
