import random

import pytest
from server_client import Server


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    """Shared by the tests of one file."""
    running = Server(tmp_path_factory.mktemp("server"))
    yield running
    running.stop()


@pytest.fixture
def launch(tmp_path):
    """Starts a server for one test alone."""
    started = []

    def start(*arguments, folder=tmp_path, **options):
        started.append(Server(folder, *arguments, **options))
        return started[-1]

    yield start
    for running in started:
        running.stop()


@pytest.fixture
def rng():
    return random.Random(1)
