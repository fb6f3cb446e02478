"""A Python function as a bot that `redoubt match`, `tournament` and `serve` can run."""

import contextlib
import json
import os
import sys
from collections.abc import Callable, Iterator
from typing import Any, TextIO

from ._native import call, encode, lib
from .errors import InputError
from .rules import Rules
from .view import View

PROTOCOL_VERSION = 1

Message = dict[str, Any]


class _Player:
    def __init__(
        self,
        choose: Callable[[View], str],
        setup: Callable[[Rules, int], str] | None,
        accepts_draw: Callable[[View], bool] | None,
        name: str,
    ) -> None:
        self._choose = choose
        self._setup = setup
        self._accepts_draw = accepts_draw
        self._name = name

    def hello(self, question: Message) -> Message:
        given = question["rules"]
        if given["source"] is None:
            self._rules = Rules(given["name"], **given["settings"])
        else:
            self._rules = Rules.parse(given["source"], **given["settings"])
        self._seat: int = question["seat"]
        return {"version": PROTOCOL_VERSION, "name": self._name, "wants": ["packed"]}

    def setup(self, question: Message) -> Message:
        if self._setup is None:
            return {"setup": question["suggestion"]}
        return {"setup": self._setup(self._rules, self._seat)}

    def decide(self, question: Message) -> Message:
        action = self._choose(self._view(question))
        if not isinstance(action, str):
            raise InputError(f'a bot returns an action or "resign", not {action!r}', "bad-move")
        return {"resign": True} if action == "resign" else {"action": action}

    def draw(self, question: Message) -> Message:
        return {"accept": bool(self._accepts_draw and self._accepts_draw(self._view(question)))}

    def _view(self, question: Message) -> View:
        view = View(self._rules)
        call(lib.rd_view_unpack, view._handle, encode(question["packed"]))
        return view


@contextlib.contextmanager
def _private_output() -> Iterator[TextIO]:
    """Standard output, while whatever else is printed goes to standard error, from C too."""
    descriptor = sys.stdout.fileno()
    with os.fdopen(os.dup(descriptor), "w", encoding="utf-8") as answers:
        os.dup2(sys.stderr.fileno(), descriptor)
        try:
            yield answers
        finally:
            sys.stdout.flush()
            os.dup2(answers.fileno(), descriptor)


def run_bot(
    choose: Callable[[View], str],
    *,
    setup: Callable[[Rules, int], str] | None = None,
    accepts_draw: Callable[[View], bool] | None = None,
    name: str = "python",
) -> None:
    """Plays one game on standard input and output, as the bot `redoubt:COMMAND`.

    `choose` returns an action or "resign". Without `setup`, which is given the rules and the seat,
    the setup is random; without `accepts_draw`, offers are declined. The functions may print.
    """
    player = _Player(choose, setup, accepts_draw, name)
    handlers = {
        "hello": player.hello,
        "setup": player.setup,
        "decide": player.decide,
        "draw": player.draw,
    }
    with _private_output() as answers:
        for line in sys.stdin.buffer:
            question = json.loads(line)
            if question["type"] == "end":
                return
            if "id" in question:
                handler = handlers.get(question["type"])
                answer = handler(question) if handler else {}
                print(json.dumps({"id": question["id"], **answer}), file=answers, flush=True)
