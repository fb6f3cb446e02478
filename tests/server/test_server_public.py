"""The lobby, and human referees."""

from server_client import ME, OPEN, Player


def lobby(server):
    return {entry["table"]["id"]: entry for entry in server.get("/lobby").ok["tables"]}


def test_the_lobby_has_only_listed_tables_until_they_end(server):
    server.new_table("stratego", [ME, OPEN])
    red = server.new_table("stratego", [ME, OPEN], listed=True, name="Ana")
    assert list(lobby(server)) == [red.table]
    red.invite()
    entry = lobby(server)[red.table]
    assert ([seat["name"] for seat in entry["table"]["seats"]], entry["held"]) == (
        ["Ana", None],
        [],
    )
    red.do("resign")
    assert lobby(server) == {}


def ask_to_referee(player):
    return Player(player.server, player.server.post(player.path + "/referee", {"name": "Cy"}).ok)


def rule(referee, kind, **fields):
    return referee.server.post(referee.path + "/rulings", {"type": kind, **fields}, referee.token)


def test_a_referee_is_a_spectator_until_every_player_agrees(server):
    waiting = server.new_table("stratego", [ME, OPEN])
    assert server.post(waiting.path + "/referee", {}).refusal == (409, "no-referee")

    red, blue = server.start_game()
    refused = ask_to_referee(red)
    assert server.post(red.path + "/referee", {}).refusal == (409, "no-referee")
    red.do("accept-referee", request=1)
    assert refused.look() == red.spectator().look()
    assert rule(refused, "draw").refusal == (403, "not-your-seat")
    blue.do("decline-referee", request=1)

    referee = ask_to_referee(red)
    assert red.send("accept-referee", request=1).refusal == (409, "stale")
    blue.do("accept-referee", request=2)
    assert referee.get("?as=all").refusal == (403, "not-over")
    red.do("accept-referee", request=2)
    assert all(piece["rank"] is not None for piece in referee.look()["view"]["pieces"])
    for other in (red, refused, red.spectator()):
        assert other.get("?as=all").refusal == (403, "not-over")
        assert rule(other, "pause").refusal == (403, "not-your-seat")


def test_a_referee_pauses_and_adjudicates(launch):
    server = launch("--grace", 0)
    players = red, _ = server.start_game(clock={"kind": "move", "seconds": 3600})
    referee = ask_to_referee(red)
    for player in players:
        player.do("accept-referee", request=1)
    word = red.look()["choices"][0]["word"]
    assert rule(referee, "pause").ok == {}
    clocks = red.look()["clocks"]
    server.crash_and_restart()
    assert red.send("play", serial=1, word=word).refusal == (409, "paused")
    assert red.send("claim", target=1).refusal == (409, "seat-taken")
    assert red.look()["clocks"] == clocks
    assert rule(referee, "resume").ok == {}
    red.play(word)
    assert rule(referee, "forfeit", target=0).ok == {}
    assert (red.state()["reason"], red.state()["winners"]) == ("forfeit", [1])
