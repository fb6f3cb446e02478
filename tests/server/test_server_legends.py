"""Stratego Legends in the API: its rules, the army check, and prompts that tell nothing."""

import random
import re
from contextlib import ExitStack

import pytest
from route_probes import READING_PROBES
from server_client import FULL
from twins import (
    NO_GRACE,
    Twin,
    expect_same_answers,
    expect_same_messages,
    is_exposed,
    launch_twin,
    stored_steps,
    touches,
)

GAMES = ["legends", "legends-skirmish"]
EVIL = 1
OUTSIDERS = [0, -1]  # Good, and a spectator.
# Evil's armies hold Enchanted Shields and Evits, which answer prompts. Their twins hold pieces of
# the same values that never do.
ARMIES = {
    "legends": "103 140 107 107 177 110 145 146 113 115 149 118 118 118 119 155 189 122 158 192"
    " 125 127 161 129 133 164 166 167 199 135",
    "legends-skirmish": "103 140 107 110 145 113 118 116 119 122 125 127 129 132 198",
}
STAND_INS = {"107": "175", "118": "150"}


def rank(piece):
    return piece - 1


def draft(server, pieces, game="legends-skirmish", **more):
    ranks = [rank(piece) for piece in pieces]
    return server.post("/setups/army", {"game": game, "seat": 0, "ranks": ranks, **more})


def test_the_rules_carry_every_card_with_its_power_tree(server):
    legends = server.post("/rules", {"game": "legends"}).ok["legends"]
    assert [len(legends[key]) for key in ("cards", "tiles", "armies")] == [204, 28, 12]
    [won] = legends["cards"][rank(140)]["powers"]
    [may] = won["effects"]
    [raised] = may["effects"]
    assert (won["word"], may["word"], raised["word"], raised["count"]) == ("won", "may", "raise", 1)
    assert [atom["name"] for atom in raised["pieces"] + raised["squares"]] == ["zombie", "marsh"]


def test_a_draft_is_told_every_rule_that_it_breaks(server):
    problems = draft(server, [1, 1, 14, 17, 103], owned=[rank(1), rank(14), rank(103)]).ok[
        "problems"
    ]
    found = {(problem["code"], problem["params"].get("rank")) for problem in problems}
    assert found == {
        ("army-duplicate", rank(1)),
        ("army-side", rank(103)),
        ("army-collection", rank(1)),
        ("army-collection", rank(17)),
        ("army-ranged", None),
        ("army-slot", None),
        ("army-size", None),
    }


@pytest.mark.parametrize("game", GAMES)
def test_filling_keeps_what_it_can_and_gives_a_legal_army(server, game):
    filled = draft(server, [1, 2, 14, 103], game, fill=True).ok
    assert (filled["problems"], filled["dropped"]) == ([], [rank(2), rank(103)])
    assert {rank(1), rank(14)} <= set(filled["ranks"])
    pieces = [{"square": None, "rank": each} for each in filled["ranks"]]
    assert server.post("/setups/check", {"game": game, "seat": 0, "pieces": pieces}).status == 200


def test_a_bad_draft_is_refused_by_name(server):
    assert draft(server, [], fill=True, owned=[0]).error["code"] == "army-impossible"
    for reply, field in [
        (draft(server, [205]), "ranks"),
        (draft(server, [0]), "ranks"),
        (draft(server, [], owned=["1"]), "owned"),
        (draft(server, [], "stratego"), "game"),
    ]:
        assert (reply.status, reply.error["params"]["field"]) == (400, field)
    assert 400 <= draft(server, [1] * 500).status < 500


def open_twins(launch, server, game, stack):
    """Two battles in which Evil's very lists differ."""
    players = good, evil = server.seat_everyone(game)
    good.set_up()
    evil.do("setup", serial=0, text=ARMIES[game])
    steps = [
        re.sub(r"\b\d{3}\b", lambda found: STAND_INS.get(found[0], found[0]), step)
        for step in stored_steps(server, good.table)
    ]
    other = launch_twin(launch, server, good.table, steps)
    stack.callback(other.stop)
    return [Twin(each, players, good.rules(), {}, stack) for each in (server, other)]


def compare_battle(twins, rng):
    """Fights around the pieces that differ. Gives the prompts that only one Evil could use."""
    first, second = (twin.sockets[EVIL].snapshot["view"]["pieces"] for twin in twins)
    differing = [a for a, b in zip(first, second, strict=True) if a["rank"] != b["rank"]]
    ids, squares = ({piece[key] for piece in differing} for key in ("id", "square"))
    telling = set()
    answered = set()
    while not any(is_exposed(twin, ids) for twin in twins):
        expect_same_messages(twins, OUTSIDERS)
        if answered:
            expect_same_answers(twins, OUTSIDERS, READING_PROBES)
            telling |= answered
        seat = twins[0].sockets[0].state["to_move"]
        first, second = (twin.sockets[seat].snapshot for twin in twins)
        prompts = [each["view"]["legends"]["prompt"] for each in (first, second)]
        differ = prompts[0]["only_pass"] != prompts[1]["only_pass"]
        answered = {prompts[0]["kind"]} if differ else set()

        safe = [c for c in first["choices"] if c in second["choices"] and not touches(c, squares)]
        occupied = {piece["square"] for piece in first["view"]["pieces"]}
        attacks = [c for c in safe if c["kind"] == "move" and c["to"] in occupied]
        if not safe or first["view"]["state"]["ply"] > (200 if FULL else 30):
            break
        word = rng.choice(attacks or safe)["word"]
        for twin in twins:
            twin.sockets[seat].do("play", serial=first["serial"], word=word)
            twin.catch_up()
    return telling


@pytest.mark.parametrize("game", GAMES)
def test_a_pass_looks_the_same_whether_or_not_there_was_something_to_use(launch, game):
    server = launch(*NO_GRACE)
    rng = random.Random(game)
    compared = set()
    for _ in range(100):
        with ExitStack() as stack:
            compared |= compare_battle(open_twins(launch, server, game, stack), rng)
        if compared >= {"window", "end"}:
            return
    pytest.fail(f"only these prompts ever differed: {compared}")
