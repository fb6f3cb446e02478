"""What the tests of match and tournament share."""

import re
import shlex
import sys
import time
from pathlib import Path

from cli_program import PATIENCE, ROOT

# Lets a game start for each folder that it can make under tickets/, and holds the rest for ever.
GATE = """
for ticket in $(cat tickets.txt); do
    if mkdir "tickets/$ticket" 2> /dev/null; then exec {bot}; fi
done
touch "held/$$"
exec sleep 3600
"""


def records(folder):
    return [path.read_text() for path in sorted(Path(folder).glob("*.redoubt"))]


def setups(record):
    return re.findall(r"^setup .*", record, re.MULTILINE)


def seating(record):
    return tuple(re.findall(r"^tag player \w+: (.*)", record, re.MULTILINE))


def gated_bot():
    bot = shlex.join([sys.executable, "-S", str(ROOT / "examples/bot.py")])
    Path("gate.sh").write_text(GATE.format(bot=bot))
    Path("tickets").mkdir()
    Path("held").mkdir()
    return "gated=redoubt:sh gate.sh"


def allow_games(count):
    """In all, counting those that have started."""
    Path("tickets.txt").write_text(" ".join(map(str, range(count))))


def count_files(folder):
    return len(list(Path(folder).glob("[!.]*")))


def wait_until(condition):
    deadline = time.monotonic() + PATIENCE
    while not condition():
        assert time.monotonic() < deadline
        time.sleep(0.01)
