"""Plays in any protocol until its third move, and then does one thing wrong.

Usage: fake_bot.py PROTOCOL FAULT. It starts helpers that try to outlive it."""

import os
import signal
import subprocess
import sys
import time

protocol, fault = sys.argv[1:]
LINES_BEFORE_MOVES = {"ucc": 4, "junqi": 2, "redoubt": 2}
ILLEGAL = {
    "ucc": "2 4 UP",
    "junqi": "BESTMOVE A0A1",
    "redoubt": '{"id": 5, "action": "c5-c6"}',
}


def misbehave():
    if fault == "exit":
        sys.exit("out of ideas")
    if fault == "segfault":
        os.kill(os.getpid(), signal.SIGSEGV)
    while fault == "flood":
        os.write(1, b"x" * 4096)
    while fault == "blank-flood":
        os.write(1, b"\n" * 4096)
    if fault == "junk":
        os.write(1, b"\x1b[31m\xff\x00 thinking\n")
    if fault == "illegal":
        print(ILLEGAL[protocol], flush=True)
    with open("stalled", "w"):
        time.sleep(3600)


signal.signal(signal.SIGTERM, signal.SIG_IGN)
subprocess.Popen(["sleep", "3600"])
subprocess.Popen(["sleep", "3600"], start_new_session=True)
honest = subprocess.Popen(
    ["redoubt", "bot", "--protocol", protocol, "--bot", "greedy", "--seed", "1"],
    stdout=subprocess.PIPE,
    text=True,
)
for _ in range(LINES_BEFORE_MOVES[protocol] + 2):
    print(honest.stdout.readline(), end="", flush=True)
honest.stdout.readline()
misbehave()
