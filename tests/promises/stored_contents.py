"""What goes into the samples: the script writes it, and the tests expect it."""

from cli_program import ask

RED_SETUP = "22..9M..../S3......../........../FB........"
BLUE_SETUP = "M9..22..../3S......../........../BF........"
ARENA_RUN = ["match", "micro", "greedy", "random", "--seed", 1, "--save", "arena"]
RECORDED_GAMES = [
    "barrage",
    "generals",
    "land-battle-reveal",
    "legends-skirmish",
    "luzhanqi-4",
    "ultimate",
    "club.ini",
]
HOUSE_VARIANT = """\
[game]
format = 1
name = club
title = Club night
parent = stratego

[board]
row = ....
row = ....
row = .~..
row = ....
row = ....
home_rows = 2

[army]
pieces = marshal miner 2*scout spy bomb flag
"""


def ending_of(record):
    end = ask("position", "--load", record)
    pieces = sorted(f"{piece['seat']}:{piece['rank']}@{piece['square']}" for piece in end["pieces"])
    return {key: end[key] for key in ("plies", "winners", "reason")} | {"pieces": " ".join(pieces)}
