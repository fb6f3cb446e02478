"""Kills a server with SIGKILL again and again while games are played on it at full speed.

After each restart every acknowledged move must be there, a move that got no answer must count once
when it is sent again, and the database must pass SQLite's integrity check.
"""

import argparse
import asyncio
import random
import tempfile
from contextlib import closing, suppress
from pathlib import Path

from harness import Game, Server, positive, require, run
from websockets.exceptions import ConnectionClosed

LONGEST_ROUND_SECONDS = 0.2
MOST_SECONDS_A_ROUND = 30


async def play_until_cut_off(game: Game, moved: asyncio.Event) -> None:
    with suppress(ConnectionClosed):
        while not game.is_over:
            await game.move()
            moved.set()


async def crash_during_play(server: Server, games: list[Game], rng: random.Random) -> None:
    moved = asyncio.Event()
    playing = [asyncio.create_task(play_until_cut_off(game, moved)) for game in games]
    first_move = asyncio.create_task(moved.wait())
    await asyncio.wait([*playing, first_move], return_when=asyncio.FIRST_COMPLETED)
    await asyncio.sleep(rng.random() * LONGEST_ROUND_SECONDS)
    server.close()
    await asyncio.gather(*playing)


async def resume(game: Game) -> bool:
    """Checks a game after the restart. True if a move had been stored but not acknowledged."""
    stored, known = game.stored_moves(), len(game.acknowledged)
    require(stored[:known] == game.acknowledged, f"table {game.table} lost an acknowledged move")
    await game.connect()
    require(game.state["ply"] == len(stored), f"table {game.table} did not load all its moves")
    was_stored = len(stored) > known
    if game.unanswered:
        await (game.acknowledge if was_stored else game.command)(game.unanswered)
    require(game.stored_moves() == game.acknowledged, f"table {game.table} has a move too many")
    return was_stored


async def trial(options: argparse.Namespace) -> None:
    rng = random.Random(options.seed)
    with tempfile.TemporaryDirectory() as folder, closing(Server(Path(folder))) as server:
        rules = await server.ask("/rules", {"game": "stratego"})
        games: list[Game] = []
        every_game: list[Game] = []
        unanswered = stored_anyway = 0
        for _ in range(options.kills):
            while len(games) < options.games:
                games.append(await Game.start(server, rules, rng))
                every_game.append(games[-1])
            await crash_during_play(server, games, rng)
            server.start()
            server.check_integrity()
            unanswered += sum(game.unanswered is not None for game in games)
            stored_anyway += sum([await resume(game) for game in games])
            games = [game for game in games if not game.is_over]
        for game in every_game:
            require(game.stored_moves() == game.acknowledged, f"table {game.table} has changed")
        moves = sum(len(game.acknowledged) for game in every_game)
        print(f"{options.kills} kills in {len(every_game)} games: all {moves} moves are stored")
        print(f"{unanswered} got no answer; {stored_anyway} of those had been stored")


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.ArgumentDefaultsHelpFormatter
    )
    parser.add_argument("--kills", type=positive, default=100, help="how many")
    parser.add_argument("--games", type=positive, default=16, help="live at once")
    parser.add_argument("--seed", type=int, default=1, help="for the moves and the moments")
    options = parser.parse_args()
    run(trial(options), (options.kills + 1) * MOST_SECONDS_A_ROUND)


if __name__ == "__main__":
    main()
