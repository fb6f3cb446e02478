"""A release's database opens with its games, seats, clocks, talk, reviews and clubs."""

import json
import sqlite3
from contextlib import closing

import pytest
from cli_program import run
from server_client import Player, Server
from stored_contents import BLUE_SETUP, RED_SETUP


@pytest.fixture
def server(samples):
    running = Server(samples)
    yield running
    running.stop()


@pytest.fixture
def keys(samples):
    return json.loads((samples / "database.json").read_text())


def test_a_game_goes_on_with_its_seats_clock_and_talk(server, keys):
    red, blue = Player(server, keys["red"]), Player(server, keys["blue"])
    seen = blue.look()
    assert (seen["held"], seen["table"]["seats"][0]["name"]) == ([1], "Zoë")
    assert (seen["table"]["clock"]["increment_ms"], seen["clocks"]["running"]) == (5000, 1)
    assert 3500_000 < seen["clocks"]["seats"][1]["bank_ms"] <= 3600_000
    with red.connect() as socket:
        socket.watch(company=True)
        talk = socket.hear_until(lambda message: message["type"] == "talk")
    assert [remark["text"] for remark in talk["remarks"]] == ["Your move"]

    blue.play("j7-j6")
    blue.do("resign")
    record = red.get("/record").body.decode()
    assert f"setup red {RED_SETUP}\nsetup blue {BLUE_SETUP}\n1. b4-b5 2. j7-j6" in record


def test_a_house_game_needs_no_file_and_its_bot_answers(server, keys):
    player = Player(server, keys["house"])
    assert (player.look()["table"]["title"], player.rules()["height"]) == ("Club night", 5)
    player.play(player.look()["choices"][0]["word"])
    with player.connect() as socket:
        socket.watch()
        while socket.state["to_move"] == 1:
            socket.hear()
    assert socket.state["ply"] == 2


def test_a_replay_keeps_its_review(server, keys, samples):
    replay = Player(server, keys["replay"])
    plies = json.loads((samples / "records.json").read_text())["club"]["plies"]
    assert replay.state()["ply"] == plies
    assert len(replay.get("/review").ok["review"]["chances"][0]) == plies + 1


def test_a_campaign_goes_on_with_its_reissued_seat(server, keys):
    seen = Player(server, keys["campaign"]).look()
    assert (seen["held"], seen["campaign"]["phase"]) == ([0], "armies")
    assert seen["campaign"]["battle"]["territory"] == 16


def test_a_club_keeps_its_members_results_and_organiser(server, keys):
    club = keys["club"]
    event = server.get(club["event"]).ok
    names = {person["entrant"]: person["name"] for person in event["people"]}
    first = event["standings"]["rows"][0]
    assert sorted(names.values()) == ["Ana", "Ben"]
    assert (names[first["entrant"]], first["values"][0]) == (club["winner"], 1)
    ladder = server.get(club["club"] + "?game=barrage").ok["ladder"]
    assert sorted(rung["wins"] for rung in ladder["rungs"]) == [0, 1]
    another = {"name": "Monday", "game": "generals", "format": "swiss"}
    assert server.post(club["club"] + "/events", another, club["token"]).status == 200


def mark_as_newer(path):
    with closing(sqlite3.connect(path)) as db:
        db.execute("PRAGMA user_version = 999")


def cut_off(path):
    path.write_bytes(path.read_bytes()[:10_000])


@pytest.mark.parametrize(
    ("spoil", "cause"), [(mark_as_newer, "newer Redoubt"), (cut_off, "malformed")]
)
def test_a_database_that_cannot_be_read_is_refused_and_left_untouched(samples, spoil, cause):
    path = samples / "games.db"
    spoil(path)
    before = path.read_bytes()
    complaint = run("serve", "--port", 0, "--db", path.name, status=2).stderr
    assert cause in complaint
    assert path.name in complaint
    assert path.read_bytes() == before
