import subprocess
import sys

import numpy as np
import pytest
from python_support import SCOUT, assert_same_arrays, every_game, index_of

from redoubt import BatchEnv, InputError, RuleError, Rules

# Red takes the Flag with the eleventh of these plies, or Blue with the tenth.
RACE = "flag@a1 miner@j2 / flag@j10 miner@a6"
TEN_PLIES = ["j2-j3", "a6-a5", "j3-j4", "a5-a4", "j4-j5", "a4-a3", "j5-j6", "a3-a2", "j6-j7"]


def play(env, moves):
    for move in moves:
        arrays = env.arrays
        env.step([index_of(env.encoding, arrays.seats[0], arrays.masks[0], move)])
    return env.arrays


@every_game
def test_rows_are_what_the_seat_to_move_sees(name):
    env = BatchEnv(name, 3, seed=1, max_plies=25)
    packed = BatchEnv(name, 3, seed=1, max_plies=25, packed=True)
    code = env.encoding
    assert (env.arrays.planes.shape, packed.arrays.planes.shape) == (
        (3, *code.shape),
        (3, *code.packed_shape),
    )
    compared = 0
    for _ in range(40):
        actions = env.random_actions()
        arrays, bits = env.step(actions), packed.step(actions)
        unpacked = code.unpack_planes(bits.planes), bits.features, code.unpack_masks(bits.masks)
        assert_same_arrays(unpacked, arrays[:3])
        if not arrays.features[0, code.features["chosen_word"]].any():
            seen = code.observe(env.game(0).view(arrays.seats[0]))
            assert_same_arrays(seen, [array[0] for array in arrays[:3]])
            compared += 1
    assert compared > 5


@pytest.mark.parametrize("setups", ["random", "bot", "placed"])
def test_the_seed_decides_everything_and_threads_nothing(setups):
    def run(seed, threads):
        env = BatchEnv("tiny", 200, seed=seed, threads=threads, setups=setups)
        buffers = [array.ctypes.data for array in env.arrays]
        for _ in range(60):
            arrays = env.step(env.random_actions())
        assert [array.ctypes.data for array in arrays] == buffers
        assert arrays.final_planes.any()
        return arrays

    assert_same_arrays(run(1, 1), run(1, 3))
    assert not np.array_equal(run(1, 1).planes, run(2, 1).planes)


def test_an_undecided_game_is_truncated_and_its_end_is_kept():
    env = BatchEnv("stratego", 1, position=RACE, max_plies=10)
    first = env.arrays.planes.copy()
    assert not play(env, TEN_PLIES).truncated[0]
    end = env.game(0)
    end.play("a2-b2")
    arrays = play(env, ["a2-b2"])
    assert (arrays.truncated[0], arrays.terminated[0]) == (True, False)
    assert arrays.rewards.tolist() == [[0, 0]]
    np.testing.assert_array_equal(arrays.planes, first)
    for seat in range(2):
        final = arrays.final_planes[0, seat], arrays.final_features[0, seat]
        assert_same_arrays(env.encoding.observe(end.view(seat))[:2], final)


def test_a_flag_taken_on_the_last_step_terminates():
    env = BatchEnv("stratego", 1, position=RACE, max_plies=10)
    arrays = play(env, [*TEN_PLIES, "a2-a1"])
    assert (arrays.truncated[0], arrays.terminated[0]) == (False, True)
    assert arrays.rewards.tolist() == [[-1, 1]]
    arrays = play(env, TEN_PLIES[:1])
    assert (arrays.terminated[0], arrays.rewards.tolist()) == (False, [[0, 0]])


def test_a_draw_by_the_rules_terminates():
    arrays = play(BatchEnv(Rules("stratego", ply_limit=2), 1, position=RACE), TEN_PLIES[:2])
    assert (arrays.truncated[0], arrays.terminated[0]) == (False, True)
    assert arrays.rewards.tolist() == [[0, 0]]


@pytest.mark.parametrize("bad", [-1, 0, 10**12])
def test_one_masked_action_steps_no_game(bad):
    env = BatchEnv("stratego", 3, position=SCOUT)
    actions = env.random_actions()
    actions[2] = bad
    env.arrays.masks[:] = True
    with pytest.raises(RuleError, match=f"action {bad} is not in the mask of game 2"):
        env.step(actions)
    assert env.game(0).ply == 0


@pytest.mark.parametrize(
    ("attempt", "message"),
    [
        (lambda: BatchEnv("micro", 0), "size"),
        (lambda: BatchEnv("micro", 1, threads=0), "threads"),
        (lambda: BatchEnv("micro", 1, max_plies=0), "max_plies"),
        (lambda: BatchEnv("micro", 2).step([0]), "2 integers"),
        (lambda: BatchEnv("micro", 1).step([0.5]), "float64"),
        (lambda: BatchEnv("micro", 1).game(1), "from 0 to 0"),
    ],
)
def test_bad_arguments_are_refused(attempt, message):
    with pytest.raises(InputError, match=message):
        attempt()


def test_a_position_that_is_already_lost_is_refused():
    with pytest.raises(RuleError, match="over before"):
        BatchEnv("stratego", 1, position="flag@a1 / flag@j10 scout@a7")


def test_random_actions_are_uniform():
    env = BatchEnv("stratego", 2000, seed=1, position="flag@a1 miner@b3 / flag@j10 scout@e9")
    _, counts = np.unique(env.random_actions(), return_counts=True)
    assert len(counts) == 4
    assert all(420 < count < 580 for count in counts)


def test_the_benchmark_runs():
    options = ["micro", "--games", "8", "--seconds", "0", "--runs", "1", "--warm-up", "1"]
    output = subprocess.check_output([sys.executable, "-m", "redoubt.bench", *options], text=True)
    assert [line.split()[0] for line in output.splitlines()] == ["packed", "bytes"]
