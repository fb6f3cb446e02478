import random

import numpy as np
import pyspiel
import pytest
from open_spiel.python.algorithms import ismcts, mcts, outcome_sampling_mccfr
from python_support import FULL, unlike_games

import redoubt.openspiel  # noqa: F401
from redoubt import Sampler


def load(name, **parameters):
    return pyspiel.load_game("python_redoubt", {"game": name, **parameters})


def random_states(game, rng):
    state = game.new_initial_state()
    while not state.is_terminal():
        yield state
        state = state.child(rng.choice(state.legal_actions()))
    yield state


@unlike_games
def test_every_game_passes_openspiels_own_checks(name):
    game = load(name, max_plies=12, setups="random")
    pyspiel.random_sim_test(game, num_sims=1, serialize=True, verbose=False)


@pytest.mark.parametrize("name", ["micro", "barrage"])
def test_placed_setups_pass_openspiels_own_checks(name):
    pyspiel.random_sim_test(load(name, max_plies=20), num_sims=2, serialize=True, verbose=False)


def test_the_game_string_carries_settings():
    game = pyspiel.load_game("python_redoubt(game=micro,settings=ply_limit:4 two_squares:5)")
    assert game.encoding.rules.settings == {"ply_limit": "4", "two_squares": "5"}
    assert pyspiel.load_game(str(game)).encoding.rules is game.encoding.rules
    assert load("ultimate-solo").get_type().utility == pyspiel.GameType.Utility.GENERAL_SUM


def test_information_states_have_perfect_recall_and_no_secrets():
    game, rng = load("micro"), random.Random(1)
    met = {}
    truths = {}
    for _ in range(200 if FULL else 25):
        past = [(), ()]
        for state in list(random_states(game, rng))[:-1]:
            seat = state.current_player()
            key = state.information_state_string()
            if state.move_number() > 0:
                assert key != state.information_state_string(1 - seat)
            known = (past[seat], state.legal_actions(), state.observation_tensor())
            assert met.setdefault(key, known) == known
            truths.setdefault(key, set()).add(str(state))
            assert all(key.startswith(earlier) and key != earlier for earlier in past[seat])
            past[seat] += (key,)
    # Blue cannot tell Red's 24 setups apart as it starts on its own.
    assert 10 < max(map(len, truths.values())) <= 24


@unlike_games
def test_resampling_keeps_the_player_s_knowledge_and_nothing_else(name):
    rng = random.Random(2)
    states = list(random_states(load(name, max_plies=12, setups="random"), rng))
    state = states[-2]
    seat = state.current_player()
    sample = state.resample_from_infostate(seat, rng.random)
    assert sample.information_state_string(seat) == state.information_state_string(seat)
    assert sample.observation_tensor(seat) == state.observation_tensor(seat)
    assert sample.legal_actions() == state.legal_actions()
    truth = state.game.view("referee").pieces
    samples = (state.resample_from_infostate(seat, rng.random) for _ in range(30))
    has_secrets = any(piece.rank is None for piece in state.game.view(seat).pieces)
    assert any(each.game.view("referee").pieces != truth for each in samples) == has_secrets
    again = [each.resample_from_infostate(seat, lambda: 0.5) for each in (state, sample)]
    for other in range(state.num_players()):
        assert again[0].information_state_string(other) == again[1].information_state_string(other)


def test_ismcts_plays_through_the_sampler(monkeypatch):
    draws = []
    draw = Sampler.draw
    monkeypatch.setattr(Sampler, "draw", lambda self: draws.append(1) or draw(self))
    game, rng = load("micro"), np.random.RandomState(1)
    evaluator = mcts.RandomRolloutEvaluator(random_state=rng)
    bot = ismcts.ISMCTSBot(game, evaluator, 2.0, 12, random_state=rng)
    for seat in (0, 1):
        state = game.new_initial_state()
        while not state.is_terminal():
            own_turn = state.current_player() == seat
            state.apply_action(bot.step(state) if own_turn else rng.choice(state.legal_actions()))
        assert state.game.over
    assert len(draws) >= 2 * 2 * 12


def test_monte_carlo_cfr_runs_on_micro():
    np.random.seed(1)
    game = load("micro")
    solver = outcome_sampling_mccfr.OutcomeSamplingSolver(game)
    for _ in range(500 if FULL else 30):
        solver.iteration()
    opening = solver.average_policy().action_probabilities(game.new_initial_state())
    assert sum(opening.values()) == pytest.approx(1)
    assert len(set(opening.values())) > 1
