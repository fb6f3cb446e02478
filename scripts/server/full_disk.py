"""Fills the disk under a running server, and frees it again.

The move that does not fit must be refused with the cause and leave no trace, the game must stay
readable, and the same move must be accepted once there is room, with no restart.

The disk is a small tmpfs in a private mount namespace, which needs Linux but no privileges. Where
the system allows no such thing, the server is forbidden to make its files any larger instead.
"""

import argparse
import errno
import os
import random
import resource
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from harness import Game, RefusedError, Server, require, run

PRIVATE_MOUNTS = ["unshare", "--user", "--map-root-user", "--mount"]
MOUNT_AND_RUN = 'mount -t tmpfs -o size=16m tmpfs "$0" && exec "$@"'
BALLAST_BLOCK = bytes(4096)
MOVES_BEFORE_AND_AFTER = 6
MOST_MOVES_THAT_FIT = 100
MOST_SECONDS = 300


@contextmanager
def disk_filled(folder: Path) -> Iterator[None]:
    ballast = folder / "ballast"
    try:
        with ballast.open("wb", buffering=0) as file:
            while True:
                file.write(BALLAST_BLOCK)
    except OSError as error:
        require(error.errno == errno.ENOSPC, f"could not fill the disk: {error}")
    yield
    ballast.unlink()


@contextmanager
def files_capped(server: Server) -> Iterator[None]:
    pid = server.process.pid
    usual = resource.prlimit(pid, resource.RLIMIT_FSIZE)
    log_size = Path(f"{server.db}-wal").stat().st_size
    resource.prlimit(pid, resource.RLIMIT_FSIZE, (log_size, usual[1]))
    yield
    resource.prlimit(pid, resource.RLIMIT_FSIZE, usual)


async def play_until_refused(game: Game) -> RefusedError | None:
    try:
        for _ in range(MOST_MOVES_THAT_FIT):
            await game.move()
    except RefusedError as refusal:
        return refusal
    return None


async def is_healthy(server: Server) -> bool:
    try:
        await server.ask("/health")
    except RefusedError:
        return False
    return True


async def expect_refusal(server: Server, game: Game, cause: str) -> None:
    refusal = await play_until_refused(game)
    print(f"with no room: {refusal}")
    require(refusal and refusal.code == "storage-failed", "the move was not refused as unsaved")
    require(cause in str(refusal), "the refusal does not name the cause")
    seen = await server.ask(f"/tables/{game.table}")
    require(seen["view"]["state"]["ply"] == len(game.acknowledged), "the refused move shows")
    # What room is left, too little for a move, may still take the health check's smaller writes.
    checks = [await is_healthy(server) for _ in range(MOST_MOVES_THAT_FIT)]
    require(not checks[-1], "the health route does not notice")


async def trial(folder: Path, is_small_disk: bool) -> None:
    with closing(Server(folder)) as server:
        rules = await server.ask("/rules", {"game": "stratego"})
        game = await Game.start(server, rules, random.Random(1))
        for _ in range(MOVES_BEFORE_AND_AFTER):
            await game.move()
        with disk_filled(folder) if is_small_disk else files_capped(server):
            await expect_refusal(server, game, "disk is full" if is_small_disk else "disk")
        assert game.unanswered
        await game.command(game.unanswered)
        for _ in range(MOVES_BEFORE_AND_AFTER):
            await game.move()
        require(await is_healthy(server), "the health route does not recover")
        server.close()
        server.start()
        server.check_integrity()
        require(game.stored_moves() == game.acknowledged, "the stored moves are not those played")
        print(
            f"with room again: the move was accepted, and all {len(game.acknowledged)} are stored"
        )


def on_small_disk(folder: str, *command: str) -> list[str]:
    return [*PRIVATE_MOUNTS, "sh", "-c", MOUNT_AND_RUN, folder, *command]


def can_mount(folder: str) -> bool:
    if not shutil.which(PRIVATE_MOUNTS[0]):
        return False
    attempt = subprocess.run(on_small_disk(folder, "true"), capture_output=True, check=False)
    return attempt.returncode == 0


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-mount", action="store_true", help="limit the files' size instead")
    parser.add_argument("--mounted", type=Path, help=argparse.SUPPRESS)
    options = parser.parse_args()
    if options.mounted:
        if not os.path.ismount(options.mounted) or any(options.mounted.iterdir()):
            parser.error("only an empty disk of its own is ever filled")
        run(trial(options.mounted, is_small_disk=True), MOST_SECONDS)
        return
    with tempfile.TemporaryDirectory() as folder:
        if not options.no_mount and can_mount(folder):
            again = on_small_disk(folder, sys.executable, __file__, "--mounted", folder)
            sys.exit(subprocess.run(again, check=False).returncode)
        print("no disk of its own: limiting the size of the server's files instead")
        run(trial(Path(folder), is_small_disk=False), MOST_SECONDS)


if __name__ == "__main__":
    main()
