"""check, convert and show."""

import re
from pathlib import Path
from xml.etree import ElementTree

import pytest
from cli_program import SCOUT, ask, game_names, run, save_position

WON = "a4-a10 e7-e6 a10-j10"
SETUP = "96317/5.3.5/81.37/B.2.4/6M2MB/4FM21"


def one_game(game):
    players = ask("games", game)["players"]
    run("match", game, *["random"] * players, "--games", 1, "--save", "out")
    return "out/game-000001.redoubt"


def broken_copy(path):
    text = Path(path).read_text().replace("e7-e6", "e7-e5")
    Path("illegal.txt").write_text(text)
    return next(n for n, line in enumerate(text.splitlines(), 1) if "e7-e5" in line)


def test_check_goes_on_and_names_file_line_and_cause():
    good = save_position("stratego", SCOUT, WON)
    line = broken_copy(good)
    Path("empty.txt").touch()
    files = ["missing.txt", "illegal.txt", "empty.txt", good]
    verdicts = ask("check", *files, status=2)
    assert [(v["file"], v["ok"]) for v in verdicts] == [(name, name == good) for name in files]
    assert (verdicts[1]["line"], verdicts[1]["ply"], verdicts[1]["plies"]) == (line, 2, 1)
    assert (verdicts[3]["plies"], verdicts[3]["winner"], verdicts[3]["error"]) == (3, 0, None)
    done = run("check", "illegal.txt", good, status=1)
    assert done.stderr.startswith(f"illegal.txt:{line}: ply 2: ")
    assert "2 files: 1 ok, 1 against the rules" in done.stdout


def test_check_takes_folders_and_standard_input():
    Path("all/inner").mkdir(parents=True)
    Path("all/.hidden").touch()
    Path("all/loop").symlink_to(".")
    for name in ("all/b", "all/a", "all/inner/c"):
        save_position("stratego", SCOUT, path=name)
    assert [v["file"] for v in ask("check", "all/")] == ["all/a", "all/b", "all/inner/c"]
    assert "ok" in run("check", "-", typed=Path("all/a").read_text()).stdout
    Path("nothing").mkdir()
    assert "no files" in ask("check", "nothing", status=2)[0]["error"]


def test_a_name_that_is_not_utf8_is_still_json():
    save_position("stratego", SCOUT, path=b'caf\xe9"\n.txt')
    assert ask("check", b'caf\xe9"\n.txt')[0]["file"] == 'caf?"\n.txt'
    assert ask("position", "--load", b"\xff\xed\xa0\x80", status=2)["file"] == "????"


def test_a_game_survives_a_trip_through_gravon_xml():
    path = one_game("barrage")
    run("convert", path, "game.xml")
    run("convert", "game.xml", "back.txt")
    first, xml, back = ask("check", path, "game.xml", "back.txt")
    assert (xml["format"], back["format"]) == ("gravon", "redoubt")
    assert (back["plies"], back["winner"]) == (first["plies"], first["winner"])


def test_a_setup_goes_to_jql_and_back():
    Path("line.txt").write_text(SETUP + "\n")
    run("convert", "line.txt", "mine.jql", "--game", "luzhanqi")
    assert Path("mine.jql").read_bytes()[:15] == b"QQGame JQL File"
    assert SETUP in run("convert", "mine.jql").stdout
    assert ask("check", "mine.jql")[0]["setup"] == SETUP


def test_a_setup_can_be_taken_from_a_game():
    path = one_game("luzhanqi-4")
    run("convert", path, "last.jql", "--seat", 3)
    setups = re.findall(r"^setup \w+ (\S+)", Path(path).read_text(), re.MULTILINE)
    assert ask("check", "last.jql")[0]["setup"] == setups[3]


def test_a_conversion_that_cannot_work_writes_nothing():
    path = one_game("generals")
    run("convert", path, "game.xml", status=2)
    assert not Path("game.xml").exists()
    assert '"gravon"' in run("convert", path, "--to", "gravno", status=2).stderr


def test_show_gives_any_ply_from_any_side():
    path = save_position("stratego", SCOUT, WON)

    def pieces(*options):
        return run("show", path, "--format", "pieces", *options).stdout.strip()

    assert pieces("--ply", 0) == "flag@a1 scout@a4 / marshal@e7 flag@j10"
    assert pieces("--ply", 0, "--as", "blue") == "?@a1 ?@a4 / marshal@e7 flag@j10"
    assert pieces("--ply", 0, "--as", "spectator") == "?@a1 ?@a4 / ?@e7 ?@j10"
    assert pieces("--ply", 1, "--as", "red") == "flag@a1 scout@a10 / ?@e7 ?@j10"
    assert "from 0 to 3" in run("show", path, "--ply", 4, status=2).stderr
    assert '"blue"' in run("show", path, "--as", "bleu", status=2).stderr


@pytest.mark.parametrize("form", ["text", "svg", "board", "pieces"])
@pytest.mark.parametrize("viewer", ["white", "spectator"])
def test_show_tells_a_viewer_nothing_more_than_it_knew(form, viewer):
    def picture(a, b):
        pieces = f"flag@a1 major@e4 private@a2 / {a}@e5 {b}@h7 flag@i8"
        path = save_position("generals", pieces, "e4-e5")
        return run("show", path, "--as", viewer, "--format", form, CLICOLOR_FORCE="1").stdout

    assert picture("spy", "colonel") == picture("colonel", "spy")


def test_the_board_string_has_row_eight_first():
    path = save_position("generals", "flag@a1 spy@b1 / flag@i8 five-star-general@a8")
    board = run("show", path, "--format", "board", "--as", "all").stdout
    assert board == "a.......f" + "." * 54 + "FS.......\n"


@pytest.mark.parametrize(
    ("seat", "left", "right"), [(0, "a", "q"), (1, "1", "17"), (2, "q", "a"), (3, "17", "1")]
)
def test_the_board_is_turned_to_the_viewer(seat, left, right):
    text = run("show", one_game("luzhanqi-4"), "--ply", 0, "--as", seat).stdout
    rows = text.splitlines()[3:]
    axis = rows[33].split()
    assert (axis[0], axis[16]) == (left, right)
    assert "F" in rows[32][:72]


def test_either_numbering_shows_the_same_game():
    path = save_position("stratego", "flag@a1 marshal@e4 / flag@j10 general@e5 spy@a9", "e4-e5")
    assert (
        "Marshal (10) on e4 attacks Blue's General (9) on e5 and wins" in run("show", path).stdout
    )
    assert (
        "Marshal (1) on e4 attacks Blue's General (2)"
        in run("show", path, "--labels", "1-high").stdout
    )


def test_a_broken_record_is_shown_up_to_its_fault():
    line = broken_copy(save_position("stratego", SCOUT, WON))
    done = run("show", "illegal.txt", status=1)
    assert "a4-a10" in done.stdout
    assert done.stderr.startswith(f"illegal.txt:{line}:")


@pytest.mark.parametrize("game", game_names())
def test_every_board_is_drawn_with_all_its_pieces(game):
    path = one_game(game)
    count = len(ask("position", "--load", path)["pieces"])
    picture = ElementTree.fromstring(run("show", path, "--format", "svg").stdout)
    assert len(picture.findall("*[@class='token']")) == count
    assert re.search(r"(wins?|Draw): ", run("show", path, "--history").stdout)
