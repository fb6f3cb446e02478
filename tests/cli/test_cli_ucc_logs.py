"""`check` on logs of the UCC manager."""

from pathlib import Path

import pytest
from cli_program import ask

SETUPS = """./my bot RED SETUP
7BFB78B898
86B754B7B8
5493s24356
9619959969
./B BLUE SETUP
99F9956969
5493s24356
86B754B7B8
7B1B78B898
"""
OPENING = SETUPS + "1 RED: 0 3 DOWN OK\n1 BLU: 1 6 UP 1 OK\n2 RED: 9 3 DOWN 3 BOTHDIE 9 9\n"
RAID = (
    SETUPS + "1 RED: 1 3 DOWN OK\n1 BLU: 9 6 UP OK\n2 RED: 1 4 DOWN OK\n2 BLU: 9 5 DOWN OK\n"
    "3 RED: 1 5 DOWN KILLS 6 9\n3 BLU: 9 6 UP OK\n4 RED: 1 6 RIGHT VICTORY_FLAG\n"
)


def ending(colour, reason, result):
    return f"Game ends on {colour}'s turn - REASON: {reason}\n{result} 2 146 146\n"


def check(log, status=0):
    Path("log").write_bytes(log.encode("latin-1"))
    return ask("check", "log", status=status)[0]


@pytest.mark.parametrize(
    ("log", "plies", "winner"),
    [
        (RAID + ending("RED", "Captured the flag", "./my bot RED VICTORY"), 7, 0),
        (
            RAID
            + ending("RED", "Captured the flag", "SIGPIPE - Broken pipe")
            + ending("RED", "Unintelligable response", "./my bot RED ILLEGAL"),
            7,
            0,
        ),
        (
            OPENING
            + "2 BLU: SURRENDER OK\n"
            + ending("BLUE", "This player has surrendered!", "./B BLUE SURRENDER"),
            3,
            0,
        ),
        (
            OPENING
            + "2 BLU: 2 6 UP ILLEGAL\n"
            + ending("BLUE", "Selected piece is not mobile", "./B BLUE ILLEGAL"),
            3,
            0,
        ),
        (OPENING + "2 BLU: \n" + ending("BLUE", "Response timeout", "./B BLUE ILLEGAL"), 3, 0),
        (OPENING + "2 BLU: \xff?\n" + ending("BLUE", "Unintelligable", "./B BLUE ILLEGAL"), 3, 0),
        (OPENING + "2 BLU: 2 6 UP ILLEGAL\n3 RED: 0 4 UP OK\n", 4, None),
        (
            OPENING
            + "2 BLU: 1 5 UP OK\n"
            + ending("BLUE", "Game declared a draw after 3 turns", "./B BLUE DRAW_DEFAULT"),
            4,
            None,
        ),
        ("./R RED SETUP\nINVALID!\n" + SETUPS[SETUPS.index("./B") :], 0, 1),
        (
            "./R RED SETUP\nINVALID!\n./B BLUE SETUP\nINVALID!\nneither BOTH BAD_SETUP 0 0 0",
            0,
            None,
        ),
        ("\xef\xbb\xbfRound 1\r\n\r\n" + RAID.replace("\n", " \r\n\r\n"), 7, 0),
    ],
)
def test_a_log_gives_its_plies_and_winner(log, plies, winner):
    result = check(log)
    assert (result["ok"], result["plies"], result["winner"]) == (True, plies, winner)


def test_a_log_may_repeat_moves_without_end():
    steps = [("0 3 DOWN", "0 6 UP"), ("0 4 UP", "0 5 DOWN")] * 150
    moves = (f"{n} RED: {red} OK\n{n} BLU: {blue} OK\n" for n, (red, blue) in enumerate(steps, 1))
    assert check(SETUPS + "".join(moves))["plies"] == 600


@pytest.mark.parametrize(
    ("log", "status", "hint"),
    [
        (RAID.replace("KILLS 6 9", "DIES 6 9"), 1, 'the rules give "KILLS 6 9"'),
        (RAID.replace("1 3 DOWN OK", "1 3 DOWN 2 OK"), 1, "i4-i6"),
        (RAID.replace("2 RED: 1 4 DOWN OK\n", ""), 1, "expected RED's move of turn 2"),
        (RAID + "./B BLUE VICTORY 4 148 146\n", 1, "a win for RED"),
        (OPENING + ending("RED", "Captured the flag", "x RED VICTORY"), 1, "an unfinished game"),
        (OPENING + "2 BLU: 1 5 UP ILLEGAL\n", 1, "a legal move"),
        (RAID.replace("99F", "999"), 1, "9 of Scout"),
        (RAID.replace("86B754B7B8", "86B754"), 2, "ten of the letters"),
        (RAID + RAID, 2, "a second game"),
    ],
)
def test_a_log_that_is_wrong_is_refused(log, status, hint):
    assert hint in check(log, status)["error"]
