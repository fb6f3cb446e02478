import re
from pathlib import Path

import pytest
from cli_program import ROOT, ask, run, save_position

GRAVON = ROOT.parent / "shared/data/gravon/games/barrage-2006.7-5378.xml"
RASH = "flag@a1 general@e5 major@b2 captain@c2 / flag@j10 marshal@e6+ captain@h9"


def test_the_json_has_a_chance_after_each_ply():
    path = save_position("stratego", RASH, "b2-b3 h9-h8 e5-e6")
    review = ask("analyse", path)
    assert len(review["win_chances"]) == 3
    assert review["win_chances"] == review["chances"][0][1:]
    assert review["win_chances"][2] < review["chances"][0][0]
    assert review == ask("analyse", path)
    point = review["turning_points"][-1]
    assert (point["ply"], point["seat"], point["played"]["word"]) == (3, 0, "e5-e6")
    assert point["reason"]["code"] == "doomed-attack"


def test_the_text_gives_the_better_move_and_the_reason():
    path = save_position("stratego", RASH, "e5-e6")
    text = run("analyse", path).stdout
    assert "The piece on e6 was known (Marshal) and beats the attacker (General)." in text
    assert re.search(r"Better was \w+-\w+: \d+% against \d+%", text)
    assert "Turning points" not in run("analyse", path, "--chances").stdout


def test_a_game_with_no_moves_has_no_chances():
    assert ask("analyse", save_position("stratego", RASH))["win_chances"] == []


def test_a_record_that_breaks_the_rules_or_is_none_is_refused():
    path = Path(save_position("stratego", RASH, "b2-b3"))
    path.write_text(path.read_text().replace("b2-b3", "b2-b5"))
    assert ask("analyse", path, status=1)["ply"] == 1
    path.write_text("milk\neggs\n")
    assert str(path) in run("analyse", path, status=2).stderr


@pytest.mark.skipif(not GRAVON.exists(), reason=f"{GRAVON} is absent")
def test_a_gravon_game_ends_with_its_winner():
    chances = ask("analyse", GRAVON, "--nodes", 50)["win_chances"]
    assert len(chances) == 50
    assert chances[-1] == 0
    assert all(0 <= chance <= 1 for chance in chances)


def test_every_reason_has_a_sentence_in_the_terminal_and_the_page():
    found = "".join((ROOT / "src/review" / name).read_text() for name in ("reasons.c", "points.c"))
    codes = set(re.findall(r'"([a-z]+(?:-[a-z]+)+|position|ambushed)"', found))
    terminal = (ROOT / "src/cli/review_wording.c").read_text()
    page = (ROOT / "web/src/text/en/review/reasons.ts").read_text()
    assert codes == set(re.findall(r'\{"([a-z-]+)",', terminal))
    assert codes == set(re.findall(r"'why\.([a-z-]+)'", page))
