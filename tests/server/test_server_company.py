"""Presence, leavers, nicknames, table talk and take-backs."""

import pytest
from server_client import ME, OPEN, bot, wait_for


def next_of(socket, kind):
    return socket.hear_until(lambda message: message["type"] == kind)


def talk_at(player):
    with player.connect() as socket:
        socket.watch(company=True)
        return [(remark["seat"], remark["text"]) for remark in next_of(socket, "talk")["remarks"]]


def test_a_claim_is_refused_within_the_grace_period(launch):
    red, blue = launch("--grace", 3600).start_game()
    with red.connect() as socket:
        socket.watch(company=True)
        assert next_of(socket, "presence")["connected"] == [0]
        with blue.connect() as other:
            other.watch()
            assert next_of(socket, "presence")["grace_ms"] == [None, None]
        gone = next_of(socket, "presence")
        assert gone["connected"] == [0]
        assert 0 < gone["grace_ms"][1] <= 3600 * 1000
    assert red.send("claim", target=1).refusal == (409, "seat-taken")
    assert red.send("seat-bot", target=1, bot="random").refusal == (409, "seat-taken")


def test_a_claim_needs_an_opponent_who_is_still_gone(launch):
    server = launch("--grace", 0)
    red, blue = server.start_game()
    with blue.connect() as socket:
        socket.watch()
        assert red.send("claim", target=1).refusal == (409, "seat-taken")
    wait_for(lambda: red.send("claim", target=1).status == 200)
    assert (red.state()["reason"], red.state()["winners"]) == ("abandoned", [0])

    slow, _ = server.seat_everyone("stratego", clock={"kind": "days", "days": 1})
    assert slow.send("claim", target=1).refusal == (409, "seat-taken")
    south = server.seat_everyone("luzhanqi-4", 4)[0]
    assert south.send("claim", target=2).error["params"] == {"field": "target"}


def test_a_bot_stands_in_until_the_leaver_returns(launch):
    red, blue = launch("--grace", 0).start_game()
    red.do("seat-bot", target=1, bot="random")
    red.play(red.look()["choices"][0]["word"])
    wait_for(lambda: red.state()["ply"] == 2)
    assert blue.send("resign").refusal == (409, "bot-in-seat")
    assert red.send("take-seat", seat=1).refusal == (403, "not-your-seat")
    blue.do("take-seat")
    assert blue.look()["table"]["seats"][1] == {"kind": "human", "bot": None, "name": None}


def test_nicknames_are_short_lines_of_text(server):
    red = server.new_table("stratego", [ME, OPEN], name=" <b>Ana</b> ")
    assert server.post(red.path + "/join", {"name": "x" * 21}).error["params"]["limit"] == 20
    blue = red.invite(name="🎖" * 20)
    assert [seat["name"] for seat in red.look()["table"]["seats"]] == ["<b>Ana</b>", "🎖" * 20]
    blue.do("rename", name="two\nlines")
    blue.do("resign")
    assert "two?lines" in red.get("/record").body.decode()


def test_talk_is_heard_once_by_everyone_and_outlasts_a_crash(launch):
    server = launch()
    red, blue = server.seat_everyone("generals")
    with red.spectator().connect() as socket:
        socket.watch(company=True)
        assert next_of(socket, "talk")["remarks"] == []
        for _ in range(2):
            red.do("say", text="That is my Spy", key=7)
        assert next_of(socket, "talk")["remarks"] == [
            {"number": 1, "seat": 0, "text": "That is my Spy"}
        ]
    blue.do("say", text="'); --", key=7)
    assert red.spectator().send("say", seat=0, text="Psst", key=1).status == 403
    assert red.send("say", text="x" * 201, key=2).refusal == (413, "too-large")
    assert red.send("say", text="  ", key=3).refusal == (400, "bad-request")
    server.crash_and_restart()
    assert talk_at(blue) == [(0, "That is my Spy"), (1, "'); --")]


def test_a_sixth_remark_in_a_burst_is_refused(launch):
    server = launch()
    red, blue = server.seat_everyone("generals")
    for key in range(5):
        red.do("say", text="Hurry", key=key)
    server.stop()
    with server.database() as db:  # Keeps them recent, however slow the machine.
        db.execute("UPDATE remarks SET remark = json_set(remark, '$.uptime', 999999999)")
    server.start()
    assert red.send("say", text="Hurry", key=5).refusal == (429, "too-fast")
    blue.do("say", text="No", key=0)


def skirmish(server):
    """Scouts stand on a4 and a7, in a classic game."""
    players = server.seat_everyone("stratego")
    rules = players[0].rules()
    scout = [rank["name"] for rank in rules["ranks"]].index("scout")
    for player, name in zip(players, ("a4", "a7"), strict=True):
        pieces = player.suggestion()["pieces"]
        front = next(p for p in pieces if rules["squares"][p["square"]]["name"] == name)
        other = next(p for p in pieces if p["rank"] == scout)
        front["rank"], other["rank"] = scout, front["rank"]
        player.set_up(pieces)
    return players


def play(players, words):
    for index, word in enumerate(words.split()):
        players[index % 2].play(word)


def test_a_take_back_needs_consent_and_is_stored(launch):
    server = launch()
    players = red, blue = skirmish(server)
    start = red.look()
    assert red.send("offer-takeback", ply=0).refusal == (422, "nothing-to-take-back")
    red.play("a4-a5")
    red.do("offer-takeback", ply=1)
    assert red.look()["table"]["takeback_offers"] == [0]
    blue.play("a7-a6")
    assert red.look()["table"]["takeback_offers"] == []
    red.do("offer-takeback", ply=2)

    with server.database() as db:
        db.execute("CREATE TRIGGER fail BEFORE DELETE ON steps BEGIN SELECT RAISE(ABORT, 'x'); END")
        assert blue.send("offer-takeback", ply=2).refusal == (503, "storage-failed")
        assert red.state()["ply"] == 2
        db.execute("DROP TRIGGER fail")
    blue.do("offer-takeback", ply=2)
    assert blue.send("offer-takeback", ply=2).refusal == (409, "stale")
    server.crash_and_restart()
    assert [red.look()[part] for part in ("view", "events")] == [start["view"], start["events"]]
    play(players, "a4-a6")


@pytest.mark.parametrize("words", ["a4-a6", "a4-a5 a7-a5", "a4-a5 a7-a6 a5-a6"])
def test_what_taught_something_stays(server, words):
    players = red, _ = skirmish(server)
    play(players, words)
    refused = red.send("offer-takeback", ply=len(words.split()))
    assert refused.refusal == (422, "something-learned")


def test_a_flip_stays_even_against_a_bot(server):
    me = server.new_table("luzhanqi-reveal", [ME, bot("random")])
    me.play(me.look()["choices"][0]["word"])
    wait_for(lambda: me.state()["ply"] == 2)
    assert me.send("offer-takeback", ply=2).refusal == (422, "something-learned")


def test_legends_has_no_take_backs(server):
    players = server.start_game("legends-skirmish")
    first = players[players[0].state()["to_move"]]
    first.play(first.look()["choices"][0]["word"])
    assert first.send("offer-takeback", ply=1).refusal == (422, "nothing-to-take-back")
