#!/usr/bin/env python3
"""Measures the bot levels' ratings for the club ladder, and writes them where the build finds them.

Each GAME gets a round robin of the levels. GAME=FILE instead reads the saved output of
`redoubt tournament GAME level1 ... level5 --json`, and then nothing is played. Games that are not
named keep their figures, and the file is saved after each, so a run can be stopped at any point.
"""

import argparse
import json
import subprocess
from pathlib import Path
from typing import Any

PROJECT = Path(__file__).resolve().parent.parent
RATINGS_FILE = PROJECT / "src/server/events/bot_ratings.json"
FORMAT_VERSION = 1
LEVELS = [f"level{number}" for number in range(1, 6)]
ANCHOR, ANCHOR_RATING = "level3", 1500
# The first game of each family. Its relatives use its figures until they have their own.
USUAL_GAMES = ["stratego", "generals", "land-battle", "luzhanqi", "legends"]


def ask(program: Path, *arguments: str) -> bytes:
    command = [str(program), *arguments, "--json"]
    return subprocess.run(command, check=True, stdout=subprocess.PIPE).stdout


def play(name: str, options: argparse.Namespace) -> bytes:
    flags = ["--games", str(options.games), "--seed", str(options.seed)]
    if options.jobs:
        flags += ["--jobs", str(options.jobs)]
    return ask(options.program, "tournament", name, *LEVELS, *flags)


def entry_of(game: str, report: dict[str, Any], families: dict[str, str]) -> dict[str, Any]:
    players = {player["name"]: player for player in report["players"]}
    if game not in families or any("rating" not in players.get(level, {}) for level in LEVELS):
        raise SystemExit(f"{game}: this needs all the levels, in a built-in game with two sides")
    shift = ANCHOR_RATING - players[ANCHOR]["rating"]
    intervals = {level: players[level]["rating_interval"] for level in LEVELS}
    return {
        "game": game,
        "family": families[game],
        "games_played": report["games"],
        "ratings": {level: round(players[level]["rating"] + shift) for level in LEVELS},
        "margins": {level: round((high - low) / 2) for level, (low, high) in intervals.items()},
    }


def read_options() -> argparse.Namespace:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="GAME[=FILE]", default=USUAL_GAMES)
    parser.add_argument("--games", type=int, default=20, help="for each pair of levels")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--jobs", type=int, help="games at a time")
    parser.add_argument("--program", type=Path, default=PROJECT / "build/redoubt")
    parser.add_argument("--file", type=Path, default=RATINGS_FILE)
    return parser.parse_args()


def main() -> None:
    options = read_options()
    built_in = json.loads(ask(options.program, "games"))
    families = {game["name"]: game["family"] for game in built_in}
    stored = json.loads(options.file.read_text())["games"] if options.file.exists() else []
    measured = {entry["game"]: entry for entry in stored}
    for name in options.names:
        wanted, _, saved = name.partition("=")
        report = json.loads(Path(saved).read_bytes() if saved else play(wanted, options))
        measured[wanted] = entry_of(wanted, report, families)
        games = [measured[game] for game in families if game in measured]
        text = json.dumps({"version": FORMAT_VERSION, "games": games}, indent=2)
        options.file.write_text(text + "\n")
        print(wanted, measured[wanted]["ratings"], flush=True)


if __name__ == "__main__":
    main()
