"""Built-in bots spare people a dead game."""

from itertools import cycle

import pytest
from server_client import ME, Player, bot, has_weights, wait_for

pytestmark = pytest.mark.skipif(not has_weights("stratego"), reason="manners need trained weights")

LEVEL = "level4"
# Both Flags are walled in, and so is the bot's Marshal.
DEADLOCK = (
    "flag@a1+ bomb@a2+ bomb@b1+ marshal@d1+ / flag@j10+ bomb@j9+ bomb@i10+ marshal@a10+"
    " bomb@a8+ bomb@b8+ bomb@c9+ bomb@c10+"
)
HOST = ["marshal", "general"] + ["colonel"] * 2 + ["major"] * 3 + ["captain", "lieutenant"] * 4
HOST += ["miner"] * 5
SQUARES = [f"{file}{rank}" for rank in "43" for file in "abcdefghij"]
ROUT = " ".join(f"{rank}@{square}+" for rank, square in zip(HOST, SQUARES, strict=True))
ROUT += " flag@a1+ bomb@a2+ bomb@b1+ / flag@j10+ sergeant@a10+"


def start(server, pieces, seats):
    request = {"game": "stratego", "pieces": pieces, "seats": seats}
    return Player(server, server.post("/positions", request).ok)


def play_and_wait(player, word):
    player.play(word)
    wait_for(lambda: player.state()["to_move"] != 1)
    return player.look()


def test_a_bot_offers_a_draw_with_its_move_and_does_not_nag(server):
    red = start(server, DEADLOCK, [ME, bot(LEVEL)])
    walk = cycle(["d1-e1", "e1-e2", "e2-d2", "d2-d1"])
    offered_at = []
    while len(offered_at) < 2 and red.state()["phase"] == "play":
        seen = play_and_wait(red, next(walk))
        if seen["table"]["draw_offers"] == [1]:
            offered_at.append(seen["view"]["state"]["ply"])
    assert offered_at[1] - offered_at[0] >= 40
    red.do("offer-draw")
    assert (red.state()["phase"], red.state()["winners"]) == ("over", [])


def test_a_bot_resigns_to_a_person_but_plays_on_against_a_bot(server):
    red = start(server, ROUT, [ME, bot(LEVEL)])
    state = play_and_wait(red, "j4-j5")["view"]["state"]
    assert (state["winners"], state["reason"]) == ([0], "resignation")
    watcher = start(server, ROUT, [bot("random"), bot(LEVEL)])
    wait_for(lambda: watcher.state()["ply"] > 2 or watcher.state()["phase"] == "over")
    assert watcher.state()["reason"] != "resignation"
