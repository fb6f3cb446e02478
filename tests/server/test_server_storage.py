"""Whatever was acknowledged is on disk, and nothing else is ever shown."""

import signal
import sqlite3
import stat
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from http.client import HTTPException

import pytest
from server_client import FULL, ME, bot, play_randomly, run_program, wait_for


def test_a_crash_loses_nothing(launch, rng):
    server = launch()
    playing = server.start_game("generals")
    play_randomly(playing, rng, 12)
    playing[0].do("offer-draw")
    arranging = server.seat_everyone("luzhanqi")
    arranging[1].set_up()
    dealt = server.start_game("luzhanqi-reveal")
    play_randomly(dealt, rng, 5)
    everyone = playing + arranging + dealt
    before = [player.look() for player in everyone]
    server.crash_and_restart()
    assert [player.look() for player in everyone] == before
    play_randomly(playing, rng, 1)
    assert playing[1].state()["ply"] == 13


def test_a_move_sent_again_after_a_crash_is_played_once(launch):
    server = launch()
    red, _ = server.start_game()
    word = red.look()["choices"][0]["word"]
    red.do("play", serial=1, word=word)
    server.crash_and_restart()
    red.do("play", serial=1, word=word)
    assert red.state()["ply"] == 1


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM])
def test_stopping_in_the_middle_of_play_loses_no_acknowledged_move(launch, rng, how):
    server = launch()
    for _ in range(20 if FULL else 2):
        games = [server.start_game() for _ in range(4)]
        acknowledged = [0] * len(games)

        def keep_playing(index, games=games, acknowledged=acknowledged):
            # A stopping server refuses, which fails play_randomly's assertion.
            with suppress(OSError, HTTPException, AssertionError):
                while games[index][0].state()["phase"] == "play":
                    play_randomly(games[index], rng, 1)
                    acknowledged[index] += 1

        with ThreadPoolExecutor(len(games)) as pool:
            running = pool.map(keep_playing, range(len(games)))
            wait_for(lambda counts=acknowledged: sum(counts) >= 12)
            server.stop(how)
            list(running)
        server.start()
        for players, count in zip(games, acknowledged, strict=True):
            assert players[0].state()["ply"] in (count, count + 1)
    with server.database() as db:
        assert db.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def test_bots_play_on_after_a_restart_with_nobody_looking(launch):
    server = launch()
    player = server.new_table("stratego", [ME, bot("random")])
    wait_for(lambda: player.state()["pending"] == [0])
    player.set_up()
    with server.database() as db:
        db.execute(
            "CREATE TRIGGER no_reply BEFORE INSERT ON steps WHEN new.number = 3"
            " BEGIN SELECT RAISE(ABORT, 'not yet'); END"
        )
    player.play(player.look()["choices"][0]["word"])
    server.stop(signal.SIGKILL)
    with server.database() as db:
        db.execute("DROP TRIGGER no_reply")
    server.start()
    wanted = {"tables": [{"id": player.table}]}
    wait_for(lambda: server.post("/summaries", wanted).ok["tables"][0]["state"]["ply"] == 2)


def test_a_move_that_cannot_be_saved_is_refused_unseen_and_can_be_sent_again(launch):
    server = launch()
    red, blue = server.start_game()
    before = red.look()
    word = before["choices"][0]["word"]
    with blue.connect() as socket, server.database() as db:
        socket.watch()
        db.execute(
            "CREATE TRIGGER full_disk BEFORE INSERT ON standings"
            " BEGIN SELECT RAISE(ABORT, 'disk is full'); END"
        )
        assert red.send("play", serial=1, word=word).refusal == (503, "storage-failed")
        assert server.post("/tables", {"game": "stratego", "seats": [ME, ME]}).status == 503
        assert red.look() == before
        socket.catch_up()
        assert socket.state["ply"] == 0

        db.execute("DROP TRIGGER full_disk")
        red.do("play", serial=1, word=word)
        assert socket.hear()["view"]["state"]["ply"] == 1
    server.crash_and_restart()
    assert red.state()["ply"] == 1


def test_nobody_hears_of_a_move_before_its_commit(launch):
    server = launch()
    red, blue = server.start_game()
    with red.connect() as mover, blue.connect() as other, server.database() as db:
        word = mover.watch()["choices"][0]["word"]
        other.watch()
        db.execute("BEGIN IMMEDIATE")
        command = {"type": "play", "seat": 0, "serial": 1, "word": word}
        mover.say({"type": "command", "id": 1, "command": command})
        mover.catch_up()
        other.say({"type": "watch", "token": blue.token})
        other.catch_up()
        assert (len(mover.heard), len(other.heard)) == (2, 2)
        db.execute("ROLLBACK")
        mover.hear_until(lambda message: message.get("id") == 1)


def test_a_step_that_no_longer_replays_leaves_the_game_readable(launch, rng):
    server = launch()
    players = red, _ = server.start_game()
    play_randomly(players, rng, 6)
    server.stop()
    with server.database() as db:
        db.execute("UPDATE steps SET line = 'c5-c6' WHERE number = 6")
    server.start()
    assert red.state()["ply"] == 4
    assert red.send("resign").refusal == (409, "read-only")
    with server.database() as db:
        assert db.execute("SELECT count(*) FROM steps").fetchone() == (8,)


def test_tokens_reach_neither_the_disk_nor_the_log(launch, tmp_path):
    server = launch()
    players = server.start_game()
    written = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    written += server.stop().encode()
    assert players[0].table.encode() in written
    assert not any(player.token.encode() in written for player in players)
    assert stat.S_IMODE(server.db.stat().st_mode) == 0o600


def refused_at_start(db):
    contents = db.read_bytes()
    result = run_program("serve", "--port", 0, "--db", db)
    assert result.returncode == 2
    assert db.read_bytes() == contents
    return result.stderr


@pytest.mark.parametrize(
    ("change", "named"),
    [
        ("PRAGMA user_version = 99", "version 99"),
        ("UPDATE features SET version = 99 WHERE name = 'events'", "events version 99"),
        ("INSERT INTO features VALUES ('puzzles', 1)", "puzzles version 1"),
    ],
)
def test_a_newer_database_is_refused_untouched(launch, change, named):
    server = launch()
    server.stop()
    with server.database() as db:
        db.execute(change)
        db.execute("PRAGMA journal_mode = DELETE")  # As in a backup.
    assert f"newer Redoubt wrote this database ({named}" in refused_at_start(server.db)


def test_other_files_are_refused_untouched(tmp_path):
    with closing(sqlite3.connect(tmp_path / "other.db")) as db:
        db.execute("CREATE TABLE recipes (name)")
    assert "another program" in refused_at_start(tmp_path / "other.db")
    (tmp_path / "notes.txt").write_text("These are not games.\n" * 20)
    assert "notes.txt" in refused_at_start(tmp_path / "notes.txt")


def test_a_second_server_on_one_database_points_to_the_first(launch):
    server = launch()
    assert server.url in refused_at_start(server.db)
    link = server.db.with_name("link.db")
    link.symlink_to(server.db)
    assert server.url in refused_at_start(link)


def test_a_name_that_looks_like_a_uri_is_only_a_name(launch, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    server = launch("--db", "file:club?.db", own_db=False)
    server.stop()
    assert (tmp_path / "file:club?.db").read_bytes().startswith(b"SQLite format 3")


def test_the_usual_database_is_in_the_data_folder(launch, tmp_path):
    launch(own_db=False, environment={"XDG_DATA_HOME": str(tmp_path / "data")})
    assert (tmp_path / "data/redoubt/redoubt.db").is_file()
    launch(own_db=False, environment={"XDG_DATA_HOME": "", "HOME": str(tmp_path)})
    assert (tmp_path / ".local/share/redoubt/redoubt.db").is_file()
