import copy
import pickle
import random

import gymnasium
import numpy as np
import pytest
from gymnasium.utils.env_checker import check_env, data_equivalence
from pettingzoo.test import api_test, seed_test
from python_support import FULL, every_game, index_of, unlike_games
from test_python_batch import RACE, TEN_PLIES

from redoubt import Game, InputError, Record, RuleError, Rules, aec
from redoubt.gym import RedoubtEnv

# An agent that waits has an empty mask, and so has every agent at the end.
pytestmark = pytest.mark.filterwarnings("ignore:Action mask numpy array is all zeros")

CYCLES = 300 if FULL else 25


@every_game
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
def test_pettingzoo_api_and_seeds(name):
    api_test(aec.env(name, max_plies=CYCLES), num_cycles=6 * CYCLES)
    seed_test(lambda: aec.env(name), num_cycles=CYCLES)


@unlike_games
@pytest.mark.filterwarnings("ignore:Observation space for each agent probably")
@pytest.mark.filterwarnings("ignore:Observation numpy array is all zeros")
def test_pettingzoo_api_with_placed_setups(name):
    api_test(aec.env(name, setups="placed", max_plies=10), num_cycles=200)


@every_game
def test_the_environment_passes_gymnasiums_own_checks(name):
    check_env(gymnasium.make("Redoubt-v1", game=name).unwrapped)


@unlike_games
@pytest.mark.parametrize("setups", ["bot", "placed"])
def test_gymnasium_games_end_with_the_agent_s_result(name, setups):
    env = RedoubtEnv(name, opponent="greedy", setups=setups, max_plies=40, illegal="raise")
    env.action_space.seed(1)
    observation, info = env.reset(seed=1)
    placing = setups == "placed" and env.rules.has_setup
    assert observation["features"][env.encoding.features["setting_up"]] == placing
    terminated = truncated = False
    while not (terminated or truncated):
        assert env.seat in env.view().pending
        np.testing.assert_array_equal(env.action_masks(), info["action_mask"])
        action = env.action_space.sample(info["action_mask"])
        observation, reward, terminated, truncated, info = env.step(action)
        assert observation in env.observation_space
    assert (reward, terminated) == (env.game.returns[env.seat], env.game.over)
    assert Record(env.game).plies == info["ply"]


def play_aec(env, moves):
    env.reset()
    for move in moves:
        mask = env.last()[0]["action_mask"]
        env.step(index_of(env.encoding, env.game.to_move, mask, move))
    delivered = {}
    for agent in env.agent_iter():
        delivered[agent] = env.last()[1:4]
        info = env.last()[4]
        env.step(None)
    return list(delivered.values()), info


def play_gymnasium(rules, moves, max_plies):
    replies = iter(moves[1::2])
    env = RedoubtEnv(
        rules, opponent=lambda view: next(replies), seat=0, position=RACE, max_plies=max_plies
    )
    env.reset()
    for move in moves[::2]:
        outcome = env.step(index_of(env.encoding, 0, env.action_masks(), move))
    return outcome[1:4]


@pytest.mark.parametrize(
    ("limit", "last", "outcomes", "winner"),
    [
        (100, "a2-b2", [(0, False, True), (0, False, True)], None),
        (100, "a2-a1", [(-1, True, False), (1, True, False)], 1),
        (10, "a2-b2", [(0, True, False), (0, True, False)], None),
    ],
    ids=["cut short", "flag taken", "drawn"],
)
def test_a_limit_truncates_only_an_unfinished_game(limit, last, outcomes, winner):
    rules = Rules("stratego", ply_limit=limit)
    delivered, info = play_aec(aec.env(rules, position=RACE, max_plies=10), [*TEN_PLIES, last])
    assert (delivered, info["winner"]) == (outcomes, winner)
    assert play_gymnasium(rules, [*TEN_PLIES, last], 10) == outcomes[0]


def test_gymnasium_s_automatic_reset_keeps_the_last_observation():
    envs = gymnasium.vector.SyncVectorEnv(
        [lambda: RedoubtEnv(position=RACE, seat=0, max_plies=1)], autoreset_mode="SameStep"
    )
    first, info = envs.reset(seed=1)
    observation, _, _, truncated, info = envs.step(info["action_mask"].argmax(axis=1))
    assert truncated[0]
    assert data_equivalence(observation, first)
    moved = envs.envs[0].encoding.planes["moved"]
    assert info["final_obs"][0]["observation"][:, :, moved].sum() == 1


def test_a_masked_action_raises_or_forfeits():
    env = aec.env(position=RACE)
    env.reset()
    for action in (0, None):
        with pytest.raises(RuleError):
            env.step(action)
    assert (env.agent_selection, env.game.ply) == ("player_0", 0)

    strict, lenient = (RedoubtEnv(position=RACE, illegal=way) for way in ("raise", "forfeit"))
    strict.reset(seed=1)
    with pytest.raises(RuleError, match="not in the mask"):
        strict.step(0)
    lenient.reset(seed=1)
    _, reward, terminated, _, info = lenient.step(0)
    assert (reward, terminated, info["illegal_action"], info["reason"]) == (
        -1,
        True,
        True,
        "forfeit",
    )
    with pytest.raises(RuleError, match="reset"):
        lenient.step(0)
    with pytest.raises(InputError, match="level"):
        RedoubtEnv(opponent="level0")


def test_an_environment_can_be_copied_in_the_middle_of_a_setup():
    env = aec.env("barrage", setups="placed")
    env.reset(seed=1)
    env.step(env.last()[0]["action_mask"].argmax())
    for twin in (copy.deepcopy(env), pickle.loads(pickle.dumps(env))):
        assert data_equivalence(twin.last(), env.last())
        twin.step(twin.last()[0]["action_mask"].argmax())
        assert not data_equivalence(twin.last(), env.last())
    against_bot = RedoubtEnv("barrage")
    against_bot.reset(seed=1)
    twin = pickle.loads(pickle.dumps(against_bot))
    assert twin.step(twin.action_masks().argmax())[4]["ply"] >= 2


def twin_positions(name, rng):
    """The start of a game, and the same with the ranks of seat 0's enemies shuffled."""
    game = Game(name, seed=rng.getrandbits(32))
    while not game.view("referee").pieces:
        game.play(game.legal_actions()[0])
    pieces = [piece for piece in game.view("referee").pieces if piece.square]
    if game.rules.engine == "legends":
        ground = Game(name, position="68@a1 / 170@b1").view(0)
        pieces = [piece for piece in pieces if ground.terrain(piece.square) != "water"]
    positions = [[], []]
    for side, team in enumerate(game.rules.teams):
        own = [piece for piece in pieces if piece.side == side]
        ranks = [piece.rank for piece in own]
        for position in positions:
            position.append(" ".join(f"{r}@{p.square}" for r, p in zip(ranks, own, strict=True)))
            if team != 0:
                rng.shuffle(ranks)
    return [" / ".join(position) for position in positions]


def all_that_reaches_seat_0(env):
    agent = "player_0"
    outcome = env.rewards[agent], env.terminations[agent], env.truncations[agent]
    view = env.view(agent)
    return (
        env.observe(agent),
        env.infos[agent],
        outcome,
        pickle.dumps(view),
        view.text(),
        view.svg(),
    )


OPEN_GAMES = {"land-battle-open", "luzhanqi-open"}


@every_game
def test_secrecy_of_observations_masks_and_info(name):
    rng = random.Random(1)
    compared = 0
    for _ in range(20 if FULL else 3):
        positions = twin_positions(name, rng)
        envs = [aec.env(name, position=position) for position in positions]
        for env in envs:
            env.reset(seed=1)
        if positions[0] == positions[1]:
            continue
        if name in OPEN_GAMES:
            assert not data_equivalence(*map(all_that_reaches_seat_0, envs))
            return
        for _ in range(40 if FULL else 8):
            assert data_equivalence(*map(all_that_reaches_seat_0, envs))
            compared += 1
            shared = np.flatnonzero(np.logical_and(*(e.last()[0]["action_mask"] for e in envs)))
            if not shared.size:
                break
            action = rng.choice(shared)
            for env in envs:
                env.step(action)
            heard = [Record(env.game).events(0) for env in envs]
            if heard[0] != heard[1] or any(env.game.over for env in envs):
                break
    assert compared >= 3
