"""What each release left in this folder: samples of what it stores, and the names it offers."""

from pathlib import Path

RELEASES = sorted(Path(__file__).parent.glob("[0-9]*.*"))
