"""scripts/rate_bots.py, on a saved report."""

import json
import os
import subprocess
import sys
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PROGRAM = os.environ.get("REDOUBT", ROOT / "build" / "redoubt")


def test_a_report_is_anchored_at_level_3_and_other_games_are_kept(tmp_path):
    players = [
        {"name": f"level{level}", "rating": 100 * level, "rating_interval": [-30, 50]}
        for level in range(1, 6)
    ]
    report, ratings = tmp_path / "report.json", tmp_path / "ratings.json"
    report.write_text(json.dumps({"games": 10, "players": players}))
    script = [sys.executable, ROOT / "scripts" / "rate_bots.py", "--program", PROGRAM]
    for game in ("generals", "stratego"):
        subprocess.run([*script, "--file", ratings, f"{game}={report}"], check=True)
    stratego, generals = json.loads(ratings.read_text())["games"]
    assert (stratego["game"], generals["game"]) == ("stratego", "generals")
    assert list(generals["ratings"].values()) == [1300, 1400, 1500, 1600, 1700]
    assert set(generals["margins"].values()) == {40}
