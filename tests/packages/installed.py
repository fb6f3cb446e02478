"""Checks that hold for every way of installing."""

import json
import os
import re
import subprocess
import urllib.request
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
BUILD = Path(os.environ.get("REDOUBT", ROOT / "build/redoubt")).resolve().parent
BOTS = ["random", "greedy", "level1", "level2", "level3", "level4", "level5"]


def output(*command, cwd=None, **environment):
    done = subprocess.run(
        [str(word) for word in command],
        cwd=cwd,
        env=os.environ | {name: str(value) for name, value in environment.items()},
        capture_output=True,
        text=True,
        check=False,
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout


def build_example(prefix, name, folder):
    (description,) = prefix.glob("**/redoubt.pc")
    flags = output("pkg-config", "--cflags", "--libs", description).split()
    source = prefix / f"share/doc/redoubt/examples/c/{name}.c"
    strict = ["-std=c99", "-pedantic", "-Wall", "-Wextra", "-Werror"]
    output("cc", *strict, source, *flags, "-o", folder / name)
    return folder / name


def every_bot_plays(program, folder):
    for game in ("barrage", "legends-skirmish"):
        options = ["--gauntlet", "--games", 2, "--nodes", 50, "--json"]
        result = json.loads(output(program, "tournament", game, *BOTS, *options, cwd=folder))
        assert result["games"] == 2 * (len(BOTS) - 1)
        assert "forfeit" not in result["endings"]


def the_page_is_served(program, folder):
    command = [program, "serve", "--host", "127.0.0.1", "--port", "0", "--db", "games.db"]
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.STDOUT, "text": True}
    fetch = urllib.request.build_opener(urllib.request.ProxyHandler({})).open
    with subprocess.Popen(command, cwd=folder, **pipes) as server:
        try:
            greeting = next(line for line in server.stdout if "Redoubt is at" in line)
            address = "http://127.0.0.1:" + re.search(r":(\d+)", greeting)[1]
            script = re.search(r'<script[^>]* src="([^"]+)"', fetch(address).read().decode())[1]
            assert fetch(f"{address}/{script.lstrip('/')}").read()
        finally:
            server.terminate()
