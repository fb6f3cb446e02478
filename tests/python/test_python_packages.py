"""Each way of installing the package, into a clean environment outside the checkout."""

import os
import shutil
import subprocess
import sys

import pytest
from python_support import FULL, ROOT

import redoubt

PLAY = """
import sys, redoubt
assert redoubt.__file__.startswith(sys.prefix)
game = redoubt.Game("barrage", seed=1)
bot = redoubt.Bot("level2", game.rules, seed=1, nodes=50)
while not game.over:
    game.play(bot.choose(game.view(game.to_move)))
batch = redoubt.BatchEnv("legends", 8)
batch.step(batch.random_actions())
print(redoubt.Record.parse(redoubt.Record(game).text("gravon")).plies == game.ply > 0)
"""


def wheel():
    (path,) = (ROOT / "build-wheel/dist").glob("*.whl")
    return path


def test_the_installed_package_is_typed_and_needs_only_libc():
    folder = os.path.dirname(redoubt.__file__)
    assert os.path.exists(f"{folder}/py.typed")
    if sys.platform == "linux":
        headers = subprocess.check_output(["objdump", "-p", f"{folder}/libredoubt.so"], text=True)
        needed = {
            line.split()[1].split(".")[0] for line in headers.splitlines() if "NEEDED" in line
        }
        assert needed <= {"libc", "libm", "libpthread"}


def copy_of_the_checkout(folder):
    """With changes that are not yet committed, and nothing that was built."""
    listing = ["git", "ls-files", "-z", "--cached", "--others", "--exclude-standard"]
    for name in subprocess.check_output(listing, cwd=ROOT, text=True).split("\0"):
        if (ROOT / name).is_file():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(ROOT / name, folder / name)
    return folder


def repository(folder):
    identity = ["-c", "user.name=test", "-c", "user.email=test@example.org"]
    for command in (["init", "-q"], ["add", "."], [*identity, "commit", "-qm", "Test"]):
        subprocess.run(["git", *command], cwd=folder, check=True)
    return f"git+file://{folder}"


@pytest.mark.skipif(not FULL, reason="builds the library twice; `make test-full` runs it")
@pytest.mark.parametrize("way", ["wheel", "folder", "git"])
def test_it_installs_and_plays(way, tmp_path):
    source = tmp_path / "source"
    wanted = wheel() if way == "wheel" else copy_of_the_checkout(source)
    if way == "git":
        wanted = repository(source)
    subprocess.run([sys.executable, "-m", "venv", tmp_path / "venv"], check=True)
    python = tmp_path / "venv/bin/python"
    subprocess.run([python, "-m", "pip", "install", "--quiet", "--no-compile", wanted], check=True)
    shutil.rmtree(source, ignore_errors=True)
    assert subprocess.check_output([python, "-c", PLAY], cwd=tmp_path, text=True) == "True\n"
