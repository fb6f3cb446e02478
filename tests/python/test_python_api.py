import copy
import gc
import itertools
import json
import pickle
import resource
import subprocess
from collections import Counter
from xml.etree import ElementTree

import pytest
from python_support import PROGRAM, SCOUT, every_game, played, unlike_games

import redoubt
from redoubt import Bot, Game, InputError, Record, RuleError, Rules, Sampler

OWN_VARIANT = "[game]\nformat = 1\nname = mine\ntitle = <Mine>\nparent = micro\n"


def test_the_games_are_those_of_the_program():
    listed = json.loads(subprocess.check_output([PROGRAM, "games", "--json"]))
    assert [(g["name"], g["players"]) for g in listed] == [
        (name, Rules(name).seats) for name in redoubt.games()
    ]


def test_equal_rules_are_one_object():
    rules = Rules("stratego", two_squares=5, rescue=True)
    assert rules.settings == {"two_squares": "5", "rescue": "on"}
    assert Rules(Rules("Stratego", rescue="on"), two_squares="5") is rules
    assert pickle.loads(pickle.dumps(rules)) is rules
    assert Rules("stratego", two_squares=3) is Rules("stratego") is not rules


def test_a_variant_file_is_read_and_travels_with_its_games(tmp_path):
    path = tmp_path / "mine.ini"
    path.write_bytes(b"\xef\xbb\xbf" + OWN_VARIANT.replace("\n", "\r\n").encode())
    game = played(path, 2)
    assert (game.rules.name, game.rules.width) == ("mine", 4)
    path.unlink()
    assert str(pickle.loads(pickle.dumps(game))) == str(game)
    assert str(Record.parse(Record(game).text()).game()) == str(game)
    assert Record.parse(Record(game).text()).rules is game.rules
    assert "<Mine>" in "".join(ElementTree.fromstring(game.view(0).svg()).itertext())


def test_a_fault_in_a_variant_file_names_file_and_line(tmp_path):
    path = tmp_path / "mine.ini"
    path.write_text(OWN_VARIANT + "tittle = x\n")
    with pytest.raises(InputError, match=r"mine\.ini: line 6: .*title"):
        Rules(path)


@pytest.mark.parametrize(
    ("attempt", "kind", "message"),
    [
        (lambda: Game("stratago"), InputError, "stratego"),
        (lambda: Rules("stratego", two_square=1), InputError, "two_squares"),
        (lambda: Game(setups="mine"), InputError, "placed"),
        (lambda: Game(seed=-1), InputError, "a seed must be from 0"),
        (lambda: Game(position="flag@z9 / flag@a1"), InputError, "z9"),
        (lambda: Game().view(2), InputError, "a seat must be from 0 to 1"),
        (lambda: Game().view(253), InputError, "a seat must be from 0 to 1"),
        (lambda: Game().view("red"), InputError, "spectator"),
        (lambda: Game().view(0).piece_at("k1"), InputError, "no square 'k1'"),
        (lambda: Game().view(0).svg("roman"), InputError, "roman"),
        (lambda: Game().play("a4-a5\0"), InputError, "zero byte"),
        (lambda: Game().play(7), TypeError, "string"),
        (lambda: Game(setups="placed").play("a4-a5"), RuleError, "not started"),
        (lambda: Game(setups="placed").set_up(0, "F"), InputError, "4 rows"),
        (lambda: Bot("level9", "micro"), InputError, "level"),
        (lambda: Bot("random", "micro").choose(Game("micro")), TypeError, "View"),
        (lambda: Bot("random", "micro").choose(Game("tiny").view(0)), InputError, "tiny"),
        (lambda: Bot("random", "micro").choose(Game("micro").view(1)), RuleError, "not to move"),
        (lambda: Bot("random", "luzhanqi-reveal").setup(0), RuleError, "no setups"),
        (lambda: Sampler(Game()), TypeError, "View"),
        (lambda: redoubt.Decision("a4-a5"), TypeError, "View"),
        (lambda: Record("game.redoubt"), TypeError, "Record.read"),
        (lambda: Record(Game().view(0).sample()), RuleError, "no history"),
        (lambda: Record(Game("generals")).text("gravon"), InputError, "Gravon"),
        (lambda: Record(Game()).game(1), InputError, "ply must be from 0 to 0"),
        (lambda: Record.parse("hello"), InputError, "record"),
    ],
)
def test_bad_input_raises(attempt, kind, message):
    with pytest.raises(kind, match=message):
        attempt()


def test_an_illegal_move_names_its_rule_and_changes_nothing():
    game = Game(position=SCOUT)
    for move in ["a4-a5", "e7-e6", "a5-a4", "e6-e5", "a4-a5", "e5-e4"]:
        game.play(move)
    before = Record(game).text()
    with pytest.raises(RuleError) as caught:
        game.play("a5-a4")
    error = pickle.loads(pickle.dumps(caught.value))
    assert (error.code, error.ply) == ("two-squares", 7)
    assert str(error) == f"ply 7: {error.message}"
    assert Record(game).text() == before


def test_a_view_shows_its_own_ranks_and_what_moves_give_away():
    game = Game(position="flag@a1 scout@a4 miner@b1 / flag@j10 marshal@e7")
    assert game.view(1).piece_at("a4").could_be == ("miner", "scout", "flag")
    game.play("b1-b2")
    view = game.view(1)
    assert view.piece_at("b2").could_be == ("miner", "scout")
    assert (view.piece_at("b2").rank, view.piece_at("b2").moved) == (None, True)
    assert view.piece_at("e7").rank == "marshal"
    assert view.piece_at("b1") is None
    assert game.view(0).legal_actions() == []
    assert sorted(view.legal_actions()) == sorted(game.legal_actions())
    assert game.view("referee").piece_at("b2").rank == "miner"


def test_the_result_goes_to_the_whole_team():
    game = Game("luzhanqi-4", seed=1)
    game.resign(1)
    assert (game.out, game.over, game.returns) == ((1,), False, (0, 0, 0, 0))
    game.resign(3)
    assert (game.winners, game.reason, game.returns) == ((0, 2), "resignation", (1, -1, 1, -1))
    assert Record.parse(Record(game).text()).game().winners == (0, 2)


@every_game
def test_copies_pickles_and_records_hold_the_same_game(name):
    game = played(name, 30)
    record = Record.parse(Record(game).text())
    pickled = pickle.loads(pickle.dumps(game))
    for twin in (game.copy(), copy.deepcopy(game), pickled, record.game()):
        assert Record(twin).text() == record.text()
        assert twin.legal_actions() == game.legal_actions()
    assert str(record.game(3)) == str(played(name, 3))
    ElementTree.fromstring(game._repr_svg_())


@unlike_games
def test_views_and_samples_can_be_pickled_finished_or_not(name):
    game = played(name, 20).view(0).sample(seed=1)
    for _ in range(2):
        for original in (game, game.view(0)):
            twin = pickle.loads(pickle.dumps(original))
            assert (str(twin), twin.reason) == (str(original), original.reason)
            assert twin.legal_actions() == original.legal_actions()
        if not game.over:
            game.agree_draw()


def test_a_copy_is_independent_and_meets_the_same_chance():
    game = Game("legends", seed=3, setups="placed")
    twin = game.copy()
    for each in (game, twin):
        assert each.phase == "setup"
        each.set_up(0, "G1")
        each.set_up(1, "E1")
        while each.ply < 5:
            each.play(each.legal_actions()[0])
    assert Record(twin).text() == Record(game).text()


def test_samples_are_uniform_and_ignore_the_truth():
    def arrangements(blue):
        game = Game(position=f"flag@a1 scout@a4 / {blue}")
        sampler = Sampler(game.view(0), seed=1)
        views = (sampler.draw().view("referee") for _ in range(600))
        return [tuple(view.piece_at(s).rank for s in ("a4", "a10", "c10", "e10")) for view in views]

    drawn = arrangements("flag@a10 bomb@c10 miner@e10")
    counts = Counter(drawn)
    assert set(counts) == {("scout", *p) for p in itertools.permutations(["flag", "bomb", "miner"])}
    assert all(65 < count < 135 for count in counts.values())
    assert drawn == arrangements("miner@a10 flag@c10 bomb@e10")


def test_samples_keep_counts_and_moved_pieces_move():
    game = played("stratego", 200)
    view = game.view(0)
    sampler = Sampler(view, seed=2)
    army = Counter(piece.rank for piece in game.view("referee").pieces)
    for _ in range(20):
        pieces = sampler.draw().view("referee").pieces
        assert Counter(piece.rank for piece in pieces) == army
        assert all(p.rank in known.could_be for p, known in zip(pieces, view.pieces, strict=True))
        assert not any(p.moved and p.rank in ("bomb", "flag") for p in pieces)


def test_a_bot_answers_as_the_program_does():
    pieces = "flag@a1 scout@a4 miner@c3 marshal@f4 / flag@j10 marshal@e7 bomb@i10"
    options = ["--pieces", pieces, "--bot", "level3", "--seed", "5", "--nodes", "200", "--json"]
    answer = json.loads(subprocess.check_output([PROGRAM, "suggest", "stratego", *options]))
    bot = Bot("level3", "stratego", seed=5, nodes=200)
    assert bot.choose(Game(position=pieces).view(0)) == answer["move"]


def test_a_bot_gives_odds_and_chances():
    view = Game("legends", position="68@a1 37@e5 / 170@h8 160@e6").view(0)
    bot = Bot("level5", "legends", seed=1, nodes=200)
    odds = bot.odds(view)
    assert odds[view.piece_at("e5").id] == {"37": 1}
    assert sum(odds[view.piece_at("e6").id].values()) == pytest.approx(1, abs=0.01)
    chances = bot.appraise(view)
    assert sorted(chances) == sorted(view.legal_actions())
    assert all(0 <= chance <= 1 for chance in chances.values())


def test_a_record_replaces_only_what_can_be_read(tmp_path):
    path = tmp_path / "Zoë's game"
    Record(played("barrage", 2)).write(path)
    with path.open() as earlier:
        Record(played("barrage", 4)).write(path)
        assert Record.parse(earlier.read()).plies == 2  # It was replaced, not written over.
    assert Record.read(path).plies == 4
    path.write_text("redoubt record 2")
    with pytest.raises(InputError, match="newer Redoubt"):
        Record(played("barrage", 2)).write(path)
    assert path.read_text() == "redoubt record 2"


def test_a_record_has_tags_events_and_other_formats(tmp_path):
    record = Record(played("barrage", 40), {"player red": "Zoë & <Co>"})
    for format in ("redoubt", "gravon"):
        record.write(tmp_path / "game", format)
        again = Record.read(tmp_path / "game")
        assert (again.actions, again.tags["player red"]) == (record.actions, "Zoë & <Co>")
        subprocess.run([PROGRAM, "check", tmp_path / "game"], check=True, capture_output=True)

    game = Game("generals", position="flag@a1 spy@e4 / flag@i8 private@e5 colonel@a8")
    game.play("e4-e5")
    (fight,) = Record(game).events(1)
    assert (fight.kind, fight.detail, fight.rank) == ("fight", "loss", None)
    assert (fight.origin, fight.destination, fight.other_rank) == ("e4", "e5", "private")


def test_the_extension_picks_the_format_of_a_record(tmp_path):
    record = Record(played("barrage", 4))
    for name, format in [("a.XML", "gravon"), ("a.txt", "redoubt"), ("a", "redoubt")]:
        record.write(tmp_path / name)
        assert (tmp_path / name).read_text() == record.text(format)


def test_a_failed_save_leaves_the_old_record_whole(tmp_path):
    path = tmp_path / "game.redoubt"
    Record(played("barrage", 1)).write(path)
    before = path.read_bytes()
    longer = Record(played("barrage", 40))
    limits = resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (len(before), limits[1]))
    try:
        with pytest.raises(OSError, match=r"game\.redoubt"):
            longer.write(path)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert (list(tmp_path.iterdir()), path.read_bytes()) == ([path], before)


@pytest.mark.parametrize("wrong", [Game("micro"), 0, None])
def test_what_names_no_variant_is_told_what_would(wrong):
    with pytest.raises(TypeError, match=r"such as game\.rules"):
        Bot("level1", wrong)


def test_shared_rules_cannot_be_changed():
    rules = Rules("micro")
    with pytest.raises(AttributeError, match="rules never change"):
        rules.seats = 3
    with pytest.raises(TypeError):
        rules.options["aids"] = None


def test_objects_outlive_their_makers_even_in_a_cycle():
    rules = Rules("micro", ply_limit=17)
    view = Game(rules, seed=1).view(0)
    cycle = [Sampler(view), Bot("greedy", rules), Record(Game(rules)), rules]
    cycle.append(cycle)
    del rules, cycle
    redoubt.rules._load.cache_clear()
    gc.collect()
    assert view.sample().legal_actions()
