"""Clocks at a table. Time is made to pass by adding to the uptime in the stopped server's file."""

import signal
import time

import pytest
from server_client import ME, OPEN, bot, play_randomly, wait_for

HOUR = 3600
SLOW = {"kind": "increment", "seconds": HOUR, "extra": 0}
HOURLY = {"kind": "move", "seconds": HOUR}


def let_pass(server, seconds):
    server.stop()
    with server.database() as db:
        db.execute("UPDATE uptime SET ms = ms + ?", [seconds * 1000])
    server.start()


def banks(player):
    return [seat["bank_ms"] for seat in player.look()["clocks"]["seats"]]


def ending(player):
    state = player.state()
    return state["reason"], state["winners"]


def test_clocks_wait_for_every_seat_and_every_setup(server):
    red = server.new_table("stratego", [ME, OPEN], clock={**SLOW, "setup_seconds": HOUR})
    assert red.look()["clocks"]["setup_ms"] is None
    blue = red.invite()
    assert 0 < red.look()["clocks"]["setup_ms"] <= HOUR * 1000
    red.set_up()
    assert (red.look()["clocks"]["running"], banks(red)) == (None, [HOUR * 1000] * 2)
    blue.set_up()
    clocks = red.spectator().look()["clocks"]
    assert (clocks["running"], clocks["setup_ms"]) == (0, None)


def test_nobody_is_charged_while_the_server_is_down(launch, rng):
    server = launch()
    players = red, blue = server.start_game(clock=SLOW)
    play_randomly(players, rng, 11)
    red_bank, began = banks(red)[0], time.monotonic()
    play_randomly(players, rng, 1)
    blue_bank = banks(blue)[1]
    server.stop(signal.SIGKILL)
    time.sleep(downtime := 1)
    server.start()
    charged = red_bank - banks(red)[0]
    assert 0 <= charged <= (time.monotonic() - began - downtime) * 1000 + 2
    assert (banks(blue)[1], blue.state()["ply"], blue.look()["held"]) == (blue_bank, 12, [1])


def test_a_table_that_nobody_opens_runs_out_of_time(launch):
    server = launch()
    red, _ = server.start_game(clock={"kind": "days", "days": 3})
    before = red.look()
    let_pass(server, 3 * 24 * HOUR)

    def stored_state():
        return server.post("/summaries", {"tables": [{"id": red.table}]}).ok["tables"][0]["state"]

    wait_for(lambda: stored_state()["phase"] == "over")
    late = red.send("play", serial=before["serial"], word=before["choices"][0]["word"])
    assert late.refusal == (409, "game-over")
    assert ending(red) == ("timeout", [1])


def test_tournament_clocks_limit_the_setup_and_each_move(launch):
    server = launch()
    clock = {"kind": "tournament"}
    neither, _ = server.seat_everyone("generals", clock=clock)
    prompt, _ = server.seat_everyone("generals", clock=clock)
    prompt.set_up()
    slow, _ = server.start_game("generals", clock=clock)
    let_pass(server, 6 * 60)
    assert ending(neither) == ("timeout", [])
    assert ending(prompt) == ("timeout", [0])
    assert ending(slow) == ("timeout", [1])
    assert [seat["lapses"] for seat in slow.look()["clocks"]["seats"]] == [3, 0]


def test_four_players_skip_turns_until_the_fifth(launch, rng):
    server = launch()
    players = server.start_game("luzhanqi-4", 4, clock=HOURLY)
    first = players[0]
    for skips in range(1, 6):
        before = first.look()
        let_pass(server, HOUR)
        late = first.send("play", serial=before["serial"], word=before["choices"][0]["word"])
        assert late.refusal == (409, "stale")
        assert first.look()["clocks"]["seats"][0]["lapses"] == skips
        assert first.state()["out"] == ([0] if skips == 5 else [])
        play_randomly(players, rng, 3)


def test_a_bot_is_not_timed_and_a_rematch_has_fresh_clocks(server):
    me = server.new_table("luzhanqi-reveal", [bot("random"), ME], clock=SLOW)
    wait_for(lambda: me.look()["clocks"]["running"] == 1 and banks(me)[1] < HOUR * 1000)
    assert banks(me)[0] == HOUR * 1000
    me.do("resign")
    assert me.look()["clocks"]["running"] is None
    me.do("offer-rematch")
    table = me.look()["table"]
    rematch = server.get("/tables/" + table["rematch"]).ok
    assert rematch["table"]["clock"] == table["clock"]
    assert rematch["clocks"]["seats"][1]["bank_ms"] == HOUR * 1000


@pytest.mark.parametrize(
    ("clock", "field"),
    [
        ("fast", "clock"),
        ({"kind": "sundial"}, "clock"),
        ({"kind": "move", "seconds": 0}, "seconds"),
        ({"kind": "delay", "seconds": 60}, "extra"),
        ({"kind": "days", "days": 15}, "days"),
        ({"kind": "none", "setup_seconds": -1}, "setup_seconds"),
    ],
)
def test_a_bad_clock_is_refused_by_name(server, clock, field):
    reply = server.post("/tables", {"game": "stratego", "seats": [ME, ME], "clock": clock})
    assert reply.error["params"] == {"field": field}
