import itertools
import json
import subprocess
import tarfile
import zipfile

import numpy as np
import pytest
from python_support import (
    FULL,
    GRAVON,
    PROGRAM,
    assert_same_arrays,
    needs_gravon,
    played,
    unlike_games,
)

from redoubt import Decision, Encoding, Game, InputError, Record, RedoubtError, data


@unlike_games
def test_rows_replay_as_the_same_decisions(name):
    record = Record(played(name, 40))
    samples = data.encode(record, setups=True)
    game, decision = Game(name, seed=1, setups="placed"), None
    for row, action in enumerate(samples.actions):
        if game.phase == "play" and decision is None:
            game = record.game(samples.plies[row])
        seat = game.pending[0]
        decision = decision or Decision(game.view(seat))
        assert samples.seats[row] == seat
        assert_same_arrays(decision.observe(), [column[row] for column in samples[:3]])
        if (text := decision.choose(action)) is None:
            continue
        decision = None
        if game.phase == "setup":
            game.set_up(seat, text)
            assert f" {text}\n" in record.text()
        else:
            assert text == record.actions[game.ply]
    assert game.ply == record.plies - 1


def test_rows_carry_results_and_true_ranks():
    game = Game(position="flag@a1 scout@j4 / flag@j10 marshal@e7")
    for move in ("j4-j5", "e7-e6", "j5-j10"):
        game.play(move)
    samples = data.encode(Record(game), packed=True)
    code = Encoding()
    assert samples.returns.tolist() == [1, -1, 1]
    assert samples.planes.shape == (3, *code.packed_shape)
    assert code.rules.ranks[samples.true_ranks[1][code.cell(1, "j5")]].name == "scout"
    assert (samples.true_ranks != data.NO_RANK).sum(axis=(1, 2)).tolist() == [4, 4, 4]


@pytest.fixture
def folder(tmp_path):
    games = tmp_path / "games"
    games.mkdir()
    Record(played("barrage", 7)).write(games / "a.xml", "gravon")
    Record(played("micro", 3)).write(games / "b")
    Record(played("barrage", 9)).write(games / "c.redoubt")
    (games / "README.md").write_text("Three games.")
    (games / ".gitkeep").touch()
    return games


def test_folders_and_archives_give_the_same_batches(folder, tmp_path):
    with (
        tarfile.open(tmp_path / "packed", "w:xz") as tar,
        zipfile.ZipFile(tmp_path / "z", "w") as z,
    ):
        tar.add(folder, "games")
        z.mkdir("more")
        for path in sorted(folder.iterdir()):
            z.write(path, path.name)
    for source in (folder, tmp_path / "packed", tmp_path / "z"):
        batches = list(data.batches(data.records(source), "barrage", 6))
        assert [len(batch.actions) for batch in batches] == [6, 6, 4]
        assert np.concatenate([b.games for b in batches]).tolist() == [0] * 7 + [2] * 9
        assert np.concatenate([b.plies for b in batches]).tolist() == [*range(7), *range(9)]


def test_a_bad_game_is_named_and_can_be_passed_over(folder):
    (folder / "bad.xml").write_text((folder / "a.xml").read_text()[:-30])
    (folder / "cut.tgz").write_bytes(b"\x1f\x8b\x08")
    with pytest.raises(InputError, match=r"bad\.xml: line \d+: the XML is cut off"):
        list(data.records(folder))
    errors = []
    assert len(list(data.records(folder, on_error=errors.append))) == 3
    assert [error.code for error in errors] == ["bad-xml", "bad-archive"]
    with pytest.raises(InputError, match="README"):
        list(data.records(folder / "README.md"))


def test_a_zip_that_cannot_be_unpacked_is_a_bad_archive(folder, tmp_path):
    with zipfile.ZipFile(tmp_path / "locked.zip", "w") as archive:
        archive.write(folder / "c.redoubt", "c.redoubt")
        archive.getinfo("c.redoubt").flag_bits |= 1  # It needs a password.
    errors = []
    assert list(data.records(tmp_path / "locked.zip", on_error=errors.append)) == []
    assert [error.code for error in errors] == ["bad-archive"]


@pytest.mark.parametrize(
    "change",
    [
        lambda text: b"\xef\xbb\xbfMy game\r\n\r\n" + text.replace(b"\n", b"\r\n"),
        lambda text: text.decode().replace("UTF-8", "UTF-16").encode("utf-16"),
        lambda text: text.replace(b"<stratego>", b'<!DOCTYPE x [<!ENTITY a "b">]><stratego>'),
        lambda text: b"Title\n" + text.replace(b'id="3"', b'id="4"'),
        lambda text: text.replace(b"</game>", b"</gmae>"),
        lambda text: text.replace(b"UTF-8", b"nonsense"),
        lambda text: text.replace(b"game", b"gala"),
    ],
)
def test_xml_is_read_as_the_program_reads_it(folder, change):
    path = folder / "a.xml"
    path.write_bytes(change(path.read_bytes()))
    checked = subprocess.run([PROGRAM, "check", "--json", path], capture_output=True, check=False)
    (verdict,) = json.loads(checked.stdout)
    if verdict["ok"]:
        assert Record.read(path).plies == verdict["plies"] == 7
        return
    with pytest.raises(RedoubtError) as caught:
        Record.read(path)
    assert (caught.value.code, caught.value.line) == (verdict["code"], verdict["line"])


@needs_gravon
def test_gravon_s_archive_streams():
    games = itertools.islice(data.records(GRAVON / "gravon-games.tar.xz"), 1000 if FULL else 40)
    records = list(games)
    name = records[0].rules.name
    rows = 0
    for batch in data.batches(records, name, 512):
        assert batch.masks[np.arange(len(batch.actions)), batch.actions].all()
        rows += len(batch.actions)
    assert rows == sum(record.plies for record in records if record.rules.name == name) > 1000
