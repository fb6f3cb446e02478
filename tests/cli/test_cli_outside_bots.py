"""Redoubt as the host of programs that do everything wrong."""

import os
import signal
import subprocess
import sys
import time
import uuid
from contextlib import suppress
from pathlib import Path

import pytest
from cli_program import PATIENCE, PROGRAM, ask, heed_signals, run

GAMES = {"ucc": "stratego", "junqi": "luzhanqi", "redoubt": "stratego"}
UCC_SETUP = "7BFB78B898 86B754B7B8 5493s24356 9619959969"


def fake(protocol, fault):
    script = Path(__file__).with_name("fake_bot.py")
    return f"{protocol}:exec {sys.executable} -IS {script} {protocol} {fault}"


@pytest.fixture(autouse=True)
def survivors(monkeypatch):
    """Lists the processes that this test started, and fails it if any is left."""
    mark = uuid.uuid4().hex
    monkeypatch.setenv("REDOUBT_TEST_MARK", mark)

    def find():
        found = []
        for environment in Path("/proc").glob("[0-9]*/environ"):
            with suppress(OSError):
                if mark.encode() in environment.read_bytes():
                    found.append(int(environment.parent.name))
        return found

    yield find
    left = find()
    for process in left:
        os.kill(process, signal.SIGKILL)
    assert left == []


def wait_for(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)


def forfeits(game, bot, *options):
    """Plays both seats, and gives the bot's faults by kind and the reasons in the records."""
    options = ("--games", 2, "--setups", "own", *(options or ("--timeout", PATIENCE)))
    result = ask("match", game, "random", f"fake={bot}", "--save", "games", *options)
    assert result["players"][1]["losses"] == 2
    records = [path.read_text() for path in sorted(Path("games").glob("*.redoubt"))]
    reasons = [text.split("tag forfeit ")[1].split(": ", 2)[2].split("\n")[0] for text in records]
    faults = {kind: count for kind, count in result["players"][1]["faults"].items() if count}
    return faults, reasons, result["mean_plies"]


@pytest.mark.parametrize(
    ("protocol", "fault", "kind", "reason"),
    [
        *((name, "exit", "crash", 'status 1, saying "out of ideas"') for name in GAMES),
        ("ucc", "segfault", "crash", "died of signal 11"),
        ("ucc", "flood", "flood", "bytes without an answer"),
        ("junqi", "blank-flood", "flood", "bytes without an answer"),
        ("ucc", "junk", "junk", "a move is X Y UP|DOWN|LEFT|RIGHT"),
        ("junqi", "junk", "junk", "must start with BESTMOVE"),
        ("redoubt", "junk", "junk", "each line must be one JSON object"),
        ("ucc", "illegal", "illegal", '"2 4 UP"'),
        ("junqi", "illegal", "illegal", '"BESTMOVE A0A1"'),
        ("redoubt", "illegal", "illegal", '"c5-c6"'),
    ],
)
def test_a_fault_on_the_third_move_forfeits_each_game_afresh(protocol, fault, kind, reason):
    faults, reasons, mean_plies = forfeits(GAMES[protocol], fake(protocol, fault))
    assert faults == {kind: 2}
    assert mean_plies == 4.5
    assert [reason in given and given.isprintable() for given in reasons] == [True, True], reasons


@pytest.mark.parametrize(
    "command",
    ["sleep 3600", "yes >&2", "while :; do printf x; sleep 0.01; done", "kill -STOP $$"],
)
def test_silence_meets_the_timeout_however_busy(command):
    faults, reasons, _ = forfeits("stratego", f"ucc:{command}", "--timeout", 0.1)
    assert faults == {"timeout": 2}
    assert "no answer within 100 ms" in reasons[0]


def test_a_bot_that_never_reads_cannot_block_its_host():
    faults, _, _ = forfeits("legends", "redoubt:sleep 3600", "--timeout", 0.1)
    assert faults == {"timeout": 2}


@pytest.mark.parametrize(
    ("bot", "kind", "reason"),
    [
        (f"ucc:printf '%s\\n' {UCC_SETUP.replace('F', '9')}", "illegal", "7B9B78B898/"),
        ("ucc:echo 123", "junk", "ten of the letters"),
        (f"ucc:printf '%s\\r\\n' {UCC_SETUP} NO_MOVE", "illegal", "no passing"),
        (f"ucc:printf '%s\\n' {UCC_SETUP} '0 3 DOWN 0'", "junk", "a distance of 1 or more"),
        (f"ucc:printf '%s\\n' {UCC_SETUP} '0 3 LEFT'", "illegal", "leaves the board"),
        ("ucc:exec sleep 3600 >&-", "crash", "closed its output"),
        ("redoubt:echo '{\"id\": 7}'", "junk", 'repeat the question\'s "id", 1'),
        ('redoubt:echo \'{"id": 1, "version": 2}\'', "junk", '"version": 1'),
        ("redoubt:yes '{\"info\": 1}'", "flood", "without an answer"),
    ],
)
def test_each_wrong_answer_is_named(bot, kind, reason):
    faults, reasons, _ = forfeits("stratego", bot)
    assert faults == {kind: 2}
    assert reason in reasons[0]


def test_surrendering_and_exiting_is_a_resignation():
    bot = f"ucc:printf '%s\\n' {UCC_SETUP} SURRENDER"
    result = ask("match", "stratego", "random", bot, "--games", 2, "--timeout", PATIENCE)
    assert result["endings"] == {"resignation": 2}
    assert result["players"][1]["forfeits"] == 0


@pytest.mark.parametrize("ending", [signal.SIGINT, signal.SIGKILL])
def test_no_bot_outlives_an_arena_that_is_ended(ending, survivors):
    command = [PROGRAM, "match", "stratego", "random", fake("ucc", "stall"), "--timeout", "3600"]
    with subprocess.Popen(command, preexec_fn=heed_signals) as arena:
        wait_for(Path("stalled").exists)
        assert len(survivors()) >= 6
        arena.send_signal(ending)
        assert arena.wait(PATIENCE) == -ending
    wait_for(lambda: not survivors())


@pytest.mark.parametrize(
    ("game", "bot", "more", "hint"),
    [
        ("stratego", "uccc:true", (), '"ucc"'),
        ("stratego", "ucc:./missing", (), 'no program "./missing"'),
        ("stratego", "ucc:mybot", (), "did you mean ./mybot?"),
        ("stratego", "ucc:./notes", (), "not executable"),
        ("stratego", "ucc:", (), "a command must follow"),
        ("barrage", "ucc:true", (), "only the built-in stratego"),
        ("legends", "ucc:true", (), "only the built-in stratego"),
        ("stratego", "junqi:true", (), "only the built-in luzhanqi"),
        ("stratego", "ucc:true", ("--set", "rescue=on"), "cannot tell a bot of rescue=on"),
        ("stratego", "level5:wieghts=x", (), "level5:weights=FILE"),
        ("stratego", "level5:weights=gone", (), "gone: "),
    ],
)
def test_a_mistake_is_refused_before_any_game(game, bot, more, hint):
    Path("mybot").touch(0o755)
    Path("notes").touch(0o644)
    assert hint in run("match", game, "random", bot, *more, status=2).stderr
