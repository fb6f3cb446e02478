"""Writes this version's folder: its names, and a sample of everything that it stores.

Usage: scripts/promises.sh [PART...]
"""

import json
import os
import shutil
import signal
import subprocess
import sys
import tempfile
from contextlib import chdir
from pathlib import Path

from cli_program import PATIENCE, PROGRAM, ROOT, ask, heed_signals, run
from club_client import Club, let_first_side_win
from names import LISTS
from server_client import ME, OPEN, Player, Server, bot, wait_for
from stored_contents import (
    ARENA_RUN,
    BLUE_SETUP,
    HOUSE_VARIANT,
    RECORDED_GAMES,
    RED_SETUP,
    ending_of,
)

VERSION = ask("--version")["version"]
FOLDER = Path(__file__).with_name(VERSION)
STORED = FOLDER / "stored"


def note(name, contents):
    """What the sample held when it was written, for the test to compare."""
    lines = (f"{json.dumps(key)}: {json.dumps(value)}" for key, value in contents.items())
    (STORED / f"{name}.json").write_text("{\n" + ",\n".join(lines) + "\n}\n")


def keep(path, name=None):
    shutil.copyfile(path, STORED / (name or path))


def write_names():
    (FOLDER / "names").mkdir(exist_ok=True)
    for kind, find in LISTS.items():
        (FOLDER / f"names/{kind}.txt").write_text("\n".join(sorted(find())) + "\n")


def write_records():
    Path("club.ini").write_text(HOUSE_VARIANT)
    keep("club.ini")
    endings = {}
    for game in RECORDED_GAMES:
        name = Path(game).stem
        bots = ["greedy"] * ask("games", game)["players"]
        run("match", game, *bots, "--games", 1, "--nodes", 50, "--seed", 1, "--save", name)
        keep(f"{name}/game-000001.redoubt", f"{name}.redoubt")
        endings[name] = ending_of(STORED / f"{name}.redoubt")
    note("records", endings)
    Path("bare").write_text(RED_SETUP)
    run("convert", "bare", "barrage.setup", "--game", "barrage")
    keep("barrage.setup")


def write_campaigns():
    Path("lands.map").write_text(run("campaign", "map").stdout)
    keep("lands.map")
    fought = ask("campaign", "auto", "--seed", 7, "--battles", 2, "--save", "fought.campaign")
    keep("fought.campaign")
    sets = ["--good", "G1 G4", "--evil", "E5 171-180"]
    kept = ask("campaign", "new", "kept.campaign", "--keeper", "--seed", 7, *sets)
    keep("kept.campaign")
    note("campaigns", {"fought": fought, "kept": kept})


def write_arena():
    shutil.rmtree(STORED / "arena", ignore_errors=True)
    report = ask(*ARENA_RUN, "--games", 2)
    shutil.copytree("arena", STORED / "arena")
    note("arena", {player["name"]: player["wins"] for player in report["players"]})


def write_weights():
    """One of the two engines in each file, since a checkpoint holds two sets of weights."""
    run("train", "tiny", "--plies", 3000, "--games", 0)
    keep("tiny.weights")
    command = [PROGRAM, "train", "legends-skirmish", "--seconds", "9999", "--out", "run"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, preexec_fn=heed_signals) as process:
        assert b"plies" in process.stderr.readline()  # The first checkpoint holds no training.
        process.send_signal(signal.SIGINT)
        process.communicate(timeout=PATIENCE)
    keep("run.checkpoint")


def fill_tables(server):
    clock = {"kind": "increment", "seconds": 3600, "extra": 5}
    red, blue = server.seat_everyone("barrage", clock=clock)
    red.do("setup", serial=0, text=RED_SETUP)
    blue.do("setup", serial=0, text=BLUE_SETUP)
    red.do("rename", name="Zoë")
    red.play("b4-b5")
    red.do("say", text="Your move", key=1)

    house = server.new_table("club", [ME, bot("level1")])
    house.set_up()
    wait_for(lambda: house.look()["choices"])

    replay = Player(server, server.post("/replays", (STORED / "club.redoubt").read_bytes()).ok)
    server.post(replay.path + "/review", {}, replay.token)
    wait_for(lambda: replay.get("/review").ok.get("review"))

    heading = (STORED / "fought.campaign").read_text().split("\nseed")[0]
    request = {"contest": "campaign", "seats": [ME, OPEN], "save": f"{heading}\ntoss good\nend"}
    campaign = Player(server, server.post("/campaigns", request).ok)
    campaign.invite()
    campaign.do("target", serial=campaign.look()["serial"], territory=16)
    return {"red": red, "blue": blue, "house": house, "replay": replay, "campaign": campaign}


def fill_club(server):
    club = Club(server)
    event = club.event(["Ana", "Ben"], game="barrage")
    (board,) = event.start_round()
    winner = event.names_at(board)[0]
    let_first_side_win(event.players_at(board), event.look()["side_of"])
    event.settled()
    return {"club": club.path, "token": club.token, "event": event.path, "winner": winner}


def write_database():
    Path("games").mkdir()
    Path("games/club.ini").write_text(HOUSE_VARIANT)
    server = Server(Path.cwd(), "--games", "games")
    try:
        seats = fill_tables(server)
        club = fill_club(server)
    finally:
        server.stop()
    keys = {
        name: {"table": seat.table, "token": seat.token, "held": seat.held}
        for name, seat in seats.items()
    }
    link = ask("campaign", "reissue", seats["campaign"].table, "good", "--db", server.db)
    keys["campaign"]["token"] = link["token"]
    note("database", {**keys, "club": club})
    (STORED / "games.db").unlink(missing_ok=True)
    with server.database() as db:
        db.execute("VACUUM INTO ?", [str(STORED / "games.db")])


def write_browser():
    script = ROOT / "web/tests/support/record-release.mjs"
    subprocess.run(["node", script, STORED], check=True, env=os.environ | {"REDOUBT": PROGRAM})


PARTS = {
    "names": write_names,
    "records": write_records,
    "campaigns": write_campaigns,
    "arena": write_arena,
    "weights": write_weights,
    "database": write_database,
    "browser": write_browser,
}


def main(parts):
    if unknown := set(parts) - set(PARTS):
        sys.exit(f"Unknown part {unknown.pop()}: choose among {', '.join(PARTS)}.")
    if subprocess.check_output(["git", "tag", "--list", f"v{VERSION}"], cwd=ROOT):
        sys.exit(f"{VERSION} is released, so its folder is fixed. Raise RD_VERSION first.")
    STORED.mkdir(parents=True, exist_ok=True)
    for part in parts or PARTS:
        with tempfile.TemporaryDirectory() as scratch, chdir(scratch):
            PARTS[part]()


if __name__ == "__main__":
    main(sys.argv[1:])
