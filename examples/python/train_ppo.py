"""Trains an agent against `random` on a small board, with sb3-contrib's MaskablePPO.

pip install '.[gymnasium]' sb3-contrib
python examples/python/train_ppo.py
"""

import argparse
import math
import time
from collections import Counter

import torch
from sb3_contrib import MaskablePPO
from stable_baselines3.common.env_util import make_vec_env

from redoubt.gym import RedoubtEnv

ENVIRONMENTS = 16
ROLLOUT_STEPS = 128
MINIBATCH = 256
EPOCHS = 4
LEARNING_RATE = 1e-3
FIRST_TEST_SEED = 1_000_000
Z_95 = 1.96


def evaluate(model: MaskablePPO, game: str, games: int, *, greedily: bool) -> str:
    """The agent takes each seat in turn, with random setups."""
    envs = [RedoubtEnv(game, opponent="random", seat=seat, illegal="raise") for seat in (0, 1)]
    results: Counter[float] = Counter()
    for number in range(games):
        env = envs[number % 2]
        observation, _ = env.reset(seed=FIRST_TEST_SEED + number)
        ended = False
        while not ended:
            mask = env.action_masks()
            action, _ = model.predict(observation, action_masks=mask, deterministic=greedily)
            observation, reward, terminated, truncated, _ = env.step(action)
            ended = terminated or truncated
        results[reward] += 1
    wins, draws, losses = results[1], results[0], results[-1]
    score = (wins + draws / 2) / games
    margin = Z_95 * math.sqrt(((wins + draws / 4) / games - score**2) / games)
    return f"{wins} wins, {draws} draws, {losses} losses: score {score:.1%} ± {margin:.1%}"


def main() -> None:
    parser = argparse.ArgumentParser(description="Train MaskablePPO against the random bot.")
    parser.add_argument("--game", default="tiny")
    parser.add_argument("--steps", type=int, default=50_000)
    parser.add_argument("--games", type=int, default=1000, help="to test the agent on")
    parser.add_argument("--seed", type=int, default=1)
    given = parser.parse_args()

    torch.set_num_threads(1)
    envs = make_vec_env(lambda: RedoubtEnv(given.game, opponent="random"), ENVIRONMENTS)
    model = MaskablePPO(
        "MultiInputPolicy",
        envs,
        n_steps=ROLLOUT_STEPS,
        batch_size=MINIBATCH,
        n_epochs=EPOCHS,
        learning_rate=LEARNING_RATE,
        seed=given.seed,
    )
    print("untrained:", evaluate(model, given.game, given.games, greedily=False), flush=True)
    started = time.process_time()
    model.learn(given.steps)
    print(f"{model.num_timesteps} steps in {time.process_time() - started:.0f} s of CPU time")
    print("trained:  ", evaluate(model, given.game, given.games, greedily=True))


if __name__ == "__main__":
    main()
