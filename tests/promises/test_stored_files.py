"""What a release saved opens whole, and what a newer one saved is refused and left alone."""

import json
from pathlib import Path

import pytest
from cli_program import ask, run
from stored_contents import ARENA_RUN, RED_SETUP, ending_of

pytestmark = pytest.mark.usefixtures("samples")

RESUME_TRAINING = ["train", "legends-skirmish", "--out", "run", "--resume", "--games", 0]
PLAY_WEIGHTS = ["match", "tiny", "level1@tiny.weights", "random", "--games", 1, "--nodes", 10]


def noted(name):
    return json.loads(Path(f"{name}.json").read_text())


def test_records_replay_to_the_same_end_and_keep_their_tags():
    endings = noted("records")
    assert {name: ending_of(f"{name}.redoubt") for name in endings} == endings
    assert "tag player red: greedy\n" in run("convert", "barrage.redoubt").stdout


def test_a_setup_holds_the_same_pieces():
    (checked,) = ask("check", "barrage.setup")
    assert (checked["game"], checked["setup"]) == ("barrage", RED_SETUP)


def test_a_variant_gives_the_same_game():
    assert ask("games", "club.ini")["title"] == "Club night"
    moves = ask("position", "club.ini", "--pieces", "flag@a1 scout@b1 / flag@d5 spy@a5")["legal"]
    assert sorted(moves) == ["b1-b2", "b1-c1", "b1-d1"]


def test_a_map_has_the_same_lands():
    lands = ask("campaign", "map", "lands.map")
    assert (lands["territories"], lands["bridges"]) == (24, 11)


@pytest.mark.parametrize("name", ["fought", "kept"])
def test_a_campaign_stands_where_it_stood(name):
    then = noted("campaigns")[name]
    now = ask("campaign", "show", f"{name}.campaign")
    for battle, earlier in zip(now["log"], then.pop("log"), strict=True):
        assert earlier.items() <= battle.items()
    assert then.items() <= now.items()


def test_an_arenas_run_goes_on_without_playing_its_games_again():
    before = {path: path.stat().st_ino for path in Path("arena").iterdir()}
    players = ask(*ARENA_RUN, "--games", 2, "--resume")["players"]
    assert {player["name"]: player["wins"] for player in players} == noted("arena")
    assert ask(*ARENA_RUN, "--games", 4, "--resume")["games"] == 4
    assert {path: path.stat().st_ino for path in before} == before


def test_weights_play():
    assert ask(*PLAY_WEIGHTS)["players"][0]["forfeits"] == 0


def test_a_checkpoint_goes_on_from_the_weights_and_the_count_that_it_holds():
    header, _, weights = Path("run.checkpoint").read_bytes().partition(b"\n")
    plies = int(header.split()[4])
    assert plies > 0
    assert ask(*RESUME_TRAINING, "--plies", plies)["plies"] == plies
    assert len(Path("run").read_bytes()) == len(weights.lstrip(b"\0")) // 2


@pytest.mark.parametrize(
    ("name", "version", "command"),
    [
        ("barrage.redoubt", b"redoubt record ", ["play", "--resume", "barrage.redoubt"]),
        ("barrage.setup", b"redoubt setup ", ["convert", "barrage.setup", "barrage.setup"]),
        ("club.ini", b"format = ", ["games", "club.ini"]),
        ("lands.map", b"version = ", ["campaign", "new", "war", "--map", "lands.map"]),
        ("kept.campaign", b"redoubt campaign ", ["campaign", "play", "kept.campaign"]),
        ("arena/.arena", b"redoubt arena ", [*ARENA_RUN, "--resume"]),
        ("tiny.weights", b"RDWEIGHT", ["train", "tiny", "--plies", 1]),
        ("run.checkpoint", b"redoubt-checkpoint ", RESUME_TRAINING),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_newer_file_is_refused_by_name_and_left_untouched(name, version, command):
    before, mark, after = Path(name).read_bytes().partition(version)
    newer = before + mark + b"9" + after[1:]
    Path(name).write_bytes(newer)
    complaint = run(*command, status=2).stderr
    assert name in complaint
    assert "newer Redoubt" in complaint
    assert Path(name).read_bytes() == newer
