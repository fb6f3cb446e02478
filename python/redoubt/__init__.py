"""War games with hidden ranks: a referee, bots, and environments for reinforcement learning.

The adapters for other libraries are redoubt.aec (PettingZoo), redoubt.gym (Gymnasium) and
redoubt.openspiel.

The public names are those in `__all__`, here, in those three and in redoubt.data.
"""

from . import data
from ._native import VERSION
from .batch import Batch, BatchEnv
from .bot import Bot, bots
from .encoding import ENCODING_VERSION, Decision, Encoding, Observation
from .errors import InputError, RedoubtError, RuleError
from .events import Event
from .game import Game, Setups
from .protocol import run_bot
from .record import Record
from .rules import ActionInfo, GameName, Option, Rank, Rules, Square, games
from .sampler import Sampler
from .view import Piece, View, Viewer

__version__ = VERSION

__all__ = [
    "ENCODING_VERSION",
    "ActionInfo",
    "Batch",
    "BatchEnv",
    "Bot",
    "Decision",
    "Encoding",
    "Event",
    "Game",
    "GameName",
    "InputError",
    "Observation",
    "Option",
    "Piece",
    "Rank",
    "Record",
    "RedoubtError",
    "RuleError",
    "Rules",
    "Sampler",
    "Setups",
    "Square",
    "View",
    "Viewer",
    "bots",
    "data",
    "games",
    "run_bot",
]
