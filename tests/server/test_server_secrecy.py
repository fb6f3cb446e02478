"""Who may look at what. test_server_twins.py compares the bytes."""

import json

from server_client import ME, Player, pieces_of, play_randomly


def known_ranks(snapshot):
    return {piece["id"] for piece in snapshot["view"]["pieces"] if piece["rank"] is not None}


def test_a_missing_or_wrong_token_shows_only_what_is_public(server, rng):
    players = red, blue = server.start_game()
    play_randomly(players, rng, 60)
    public = red.spectator().look()
    assert known_ranks(public) == known_ranks(red.look()) & known_ranks(blue.look())
    assert (public["held"], public["viewer"], public["choices"]) == ([], "spectator", [])

    elsewhere = server.new_table("stratego", [ME, ME]).token
    for token in (None, "x", red.token[:-1], red.token + "A", red.token.swapcase(), elsewhere):
        stranger = Player(server, {"table": red.table, "token": token, "held": []})
        assert stranger.look() == public
        assert stranger.get("?as=0").refusal == (403, "not-your-seat")
        with stranger.connect() as socket:
            assert socket.watch() == {"type": "snapshot", **public}
            assert socket.watch(**{"as": 0})["error"]["code"] == "not-your-seat"
    assert red.look("?as=spectator")["view"] == public["view"]


def test_all_ranks_and_the_record_wait_for_the_end(server, rng):
    players = red, _ = server.start_game()
    play_randomly(players, rng, 4)
    assert red.get("?as=1&ply=0").refusal == (403, "not-your-seat")
    assert red.get("?as=all&ply=0").refusal == (403, "not-over")
    assert red.get("/record").refusal == (403, "not-over")
    red.do("resign")
    for player in players:
        assert len(known_ranks(player.look())) == 80
        assert len(known_ranks(player.look("?as=all&ply=2"))) == 80


def test_only_the_seat_to_move_is_sent_choices(server):
    red, blue = server.start_game("luzhanqi")
    own_squares = {piece["square"] for piece in pieces_of(red.look(), 0)}
    assert {choice["from"] for choice in red.look()["choices"]} <= own_squares
    assert red.look()["choices"]
    assert blue.look()["choices"] == []


def test_unknown_pieces_all_read_the_same(server):
    red, _ = server.start_game()
    unknown = pieces_of(red.look(), 1)
    assert len({json.dumps({**piece, "id": 0, "square": 0, "start": 0}) for piece in unknown}) == 1


def test_one_screen_opens_on_the_cover_and_shows_one_seat_at_a_time(server):
    screen = server.new_table("stratego", [ME, ME])
    for seat in (0, 1):
        screen.do("setup", seat=seat, serial=0, text=screen.suggestion(seat)["text"])
        assert known_ranks(screen.look()) == set()
    with screen.connect() as socket:
        assert socket.watch()["viewer"] == "spectator"
        seen = socket.watch(**{"as": 1})
        assert known_ranks(seen) == {piece["id"] for piece in pieces_of(seen, 1)}
    assert screen.get("?as=all").refusal == (403, "not-over")


def test_with_aids_off_nothing_remembered_is_sent(server, rng):
    players = red, _ = server.start_game(settings={"aids": "off"})

    def fights():
        return [event for event in red.look()["events"] if event["kind"] == "fight"]

    while not fights():
        assert red.state()["phase"] == "play"
        play_randomly(players, rng, 1)
    [fight] = fights()
    assert {"rank", "other_rank"} <= fight.keys()
    play_randomly(players, rng, 2)
    for query in ("", f"?ply={fight['ply']}"):
        seen = red.look(query)
        old = [event for event in seen["events"] if event["ply"] <= fight["ply"]]
        assert not any("rank" in event or "other_rank" in event for event in old)
        hidden = [piece for piece in pieces_of(seen, 1) if not piece["open"]]
        assert len(hidden) >= 37
        for piece in hidden:
            assert (piece["rank"], piece["moved"], piece["start"]) == (None, False, None)
            assert len(piece["could_be"]) == 12
