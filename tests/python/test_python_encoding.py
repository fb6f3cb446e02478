import numpy as np
import pytest
from python_support import assert_same_arrays, every_game, index_of, played

from redoubt import Decision, Encoding, Game, InputError, RuleError, Rules


def rank_plane(encoding, planes, group, rank):
    names = [each.name for each in encoding.rules.ranks]
    return planes[:, :, encoding.planes[group]][:, :, names.index(rank)]


def cells(plane):
    return [tuple(cell) for cell in np.argwhere(plane).tolist()]


def test_version_1_keeps_its_layout():
    code = Encoding("stratego")
    assert (code.version, code.shape, code.feature_count) == (1, (10, 10, 61), 76)
    assert {name: group.start for name, group in code.planes.items()} == {
        "moved": 0,
        "shown": 1,
        "seat": 2,
        "own_rank": 4,
        "other_rank": 16,
        "exposed_rank": 28,
        "recent_from": 40,
        "recent_to": 46,
        "chosen": 52,
        "face_down": 55,
        "blocked": 56,
        "safe": 57,
        "locks": 58,
        "rail": 59,
        "water": 60,
    }
    assert [group.stop for group in code.actions.values()] == [1368, 1468, 1473, 1485, 1485]
    assert [code.describe(0, index) for index in (0, 1367, 1368, 1469, 1473)] == [
        *("a1-b1", "j10-i10", "a1", "reserve", "marshal")
    ]
    assert code.moves[0].tolist() == [[0, 0], [0, 1]]
    legends = Encoding("legends")
    assert (legends.shape, legends.feature_count, legends.action_count) == ((8, 8, 666), 1501, 582)


def test_a_lone_miner_is_where_the_documentation_says():
    code = Encoding("stratego")
    game = Game(position="flag@a1 miner@b3 / flag@j10 scout@e9")
    planes, _, mask = code.observe(game.view(0))
    assert cells(rank_plane(code, planes, "own_rank", "miner")) == [(2, 1)] == [code.cell(0, "b3")]
    moves = {code.describe(0, index) for index in np.flatnonzero(mask)}
    assert moves == {"b3-a3", "b3-c3", "b3-b2", "b3-b4"}
    assert {tuple(move[0]) for move in code.moves[mask[code.actions["move"]]]} == {(2, 1)}
    assert len(cells(planes[:, :, code.planes["blocked"].start])) == 8


def test_the_position_turned_round_looks_the_same_to_blue():
    blue_first = Rules.parse("[game]\nformat=1\nname=turned\nparent=stratego\n[rules]\nfirst=blue")
    red = Game(position="flag@a1 miner@b3 / flag@j10 scout@e9")
    blue = Game(blue_first, position="flag@a1 scout@f2 / flag@j10 miner@i8")
    codes = Encoding(red.rules), Encoding(blue_first)
    for _ in range(8):
        seat = red.to_move
        assert blue.to_move == 1 - seat
        seen = codes[0].observe(red.view(seat))
        assert_same_arrays(seen, codes[1].observe(blue.view(1 - seat)))
        index = np.flatnonzero(seen.mask)[0]
        red.play(codes[0].describe(seat, index))
        blue.play(codes[1].describe(1 - seat, index))


def test_every_seat_of_four_sits_at_the_bottom():
    code = Encoding("luzhanqi-4")
    homes = [
        {code.cell(seat, square.name) for square in code.rules.squares if square.home == seat}
        for seat in range(4)
    ]
    assert homes[0] == homes[1] == homes[2] == homes[3]
    game = Game("luzhanqi-4", seed=1)
    seat_planes = [code.observe(game.view(s)).planes[:, :, code.planes["seat"]] for s in range(4)]
    assert_same_arrays(seat_planes[:1] * 3, seat_planes[1:])


def test_planes_follow_what_each_side_learns():
    code = Encoding(Rules("stratego", quiet_limit=10))
    game = Game(code.rules, position="flag@a1 scout@a4 miner@b1 / flag@j10 marshal@e7 bomb@j9")
    for move in ("a4-a6", "e7-e6", "b1-b2"):
        game.play(move)
    planes, features, mask = code.observe(game.view(0))
    assert not mask.any()
    assert cells(rank_plane(code, planes, "exposed_rank", "bomb")) == [(0, 0)]
    assert cells(planes[:, :, code.planes["shown"].start]) == [(5, 0)]
    assert cells(planes[:, :, code.planes["moved"].start]) == [(1, 1), (5, 0), (5, 4)]
    assert cells(rank_plane(code, planes, "other_rank", "flag")) == [(8, 9), (9, 9)]
    assert cells(planes[:, :, code.planes["recent_to"]]) == [(1, 1, 0), (5, 0, 2), (5, 4, 1)]
    assert cells(planes[:, :, code.planes["recent_from"]]) == [(0, 1, 0), (3, 0, 2), (6, 4, 1)]
    assert features[code.features["quiet"]] == pytest.approx(0.3)
    own, other = features[code.features["captured"]].reshape(2, -1)
    assert (own[0], own[8], other[0]) == (1, 7 / 8, 0)


@every_game
def test_planes_agree_with_the_view(name):
    game = played(name, 80)
    code = Encoding(name)
    names = [rank.name for rank in code.rules.ranks]
    for seat in range(code.rules.seats):
        view = game.view(seat)
        planes, features, _ = code.observe(view)
        assert 0 <= features.min() <= features.max() <= 1
        expected = np.zeros_like(planes)
        for piece in (piece for piece in view.pieces if piece.place == "board"):
            cell = expected[code.cell(seat, piece.square)]
            group = code.planes["own_rank" if piece.seat == seat else "other_rank"]
            cell[group][[names.index(rank) for rank in piece.could_be]] = 1
            cell[code.planes["moved"]] |= piece.moved
            cell[code.planes["shown"]] |= piece.shown
        for group in ("own_rank", "other_rank", "moved", "shown"):
            chosen = code.planes[group]
            np.testing.assert_array_equal(planes[:, :, chosen], expected[:, :, chosen], group)


def test_a_rescue_is_chosen_part_by_part():
    game = Game(Rules("stratego", rescue=True), position="flag@a1 miner@e9 / flag@j10 scout@j7")
    decision = Decision(game.view(0))
    code = decision.encoding
    for part in ("rescue", "e9", "e10", "spy"):
        assert decision.choose(index_of(code, 0, decision.mask(), part)) is None
    planes, features, mask = decision.observe()
    assert cells(planes[:, :, code.planes["chosen"]]) == [(8, 4, 0), (9, 4, 1)]
    assert code.words[features[code.features["chosen_word"]].argmax()] == "rescue"
    assert code.rules.ranks[features[code.features["chosen_rank"]].argmax()].name == "spy"
    for index in (-1, 0, code.action_count):
        with pytest.raises(RuleError, match="not in the mask"):
            decision.choose(index)
    assert decision.choose(index_of(code, 0, mask, "b2")) == "e9-e10:rescue:spy@b2"
    assert not decision.mask().any()


def test_a_setup_is_placed_flag_first_and_cannot_run_into_a_corner():
    game = Game("luzhanqi", setups="placed")
    decision = Decision(game.view(1))
    code = decision.encoding
    _, features, mask = decision.observe()
    assert code.rules.ranks[features[code.features["placing"]].argmax()].objective
    assert {code.describe(1, index) for index in np.flatnonzero(mask)} == {"b12", "d12"}
    # Filling the back rows first would leave no room for the mines.
    while (setup := decision.choose(np.flatnonzero(decision.mask())[0])) is None:
        assert decision.observe().planes[:, :, code.planes["own_rank"]].sum() == len(
            decision.chosen
        )
    game.set_up(1, setup)
    assert game.pending == (0,)


@pytest.mark.parametrize("viewer", ["referee", "spectator"])
def test_only_a_seat_is_encoded(viewer):
    with pytest.raises(InputError, match="seat"):
        Encoding().observe(Game().view(viewer))
