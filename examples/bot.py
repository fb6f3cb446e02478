#!/usr/bin/env python3
"""A bot for every game: redoubt match stratego "redoubt:python3 examples/bot.py" random"""

import json
import random
import sys
from typing import Any

Json = dict[str, Any]


def worth(action: str, board: Json, ranks: Json) -> float:
    """Likes an attack by the share of the defender's possible ranks that it beats."""
    start, _, end = action.partition("-")
    if start not in board or end not in board:
        return 0.0
    outcomes = ranks.get(board[start]["rank"], {}).get("attacks", {})
    suspects = board[end].get("could_be") or [board[end]["rank"]]
    return sum(outcomes.get(rank) == "win" for rank in suspects) / len(suspects) - 0.3


for line in sys.stdin:
    message: Json = json.loads(line)
    if message["type"] == "hello":
        random.seed(message["seed"])
        ranks = {rank["name"]: rank for rank in message["rules"]["ranks"]}
        answer: Json = {"version": 1, "name": "Example"}
    elif message["type"] == "setup":
        answer = {"setup": message["suggestion"]}
    elif message["type"] == "decide":
        board = {piece["square"]: piece for piece in message["view"]["pieces"] if piece["square"]}
        actions = random.sample(message["legal"], len(message["legal"]))
        answer = {"action": max(actions, key=lambda action: worth(action, board, ranks))}
    elif message["type"] == "draw":
        answer = {"accept": False}
    else:
        continue  # "end" needs no answer, and the input closes after it.
    print(json.dumps({"id": message["id"], **answer}), flush=True)
