"""Sitting down, setting up, moving, and the offers that players make."""

from concurrent.futures import ThreadPoolExecutor
from threading import Barrier

from server_client import ME, OPEN, Player, bot, pieces_of, play_randomly, wait_for


def test_an_invitation_fills_the_open_seat_once(server):
    host = server.new_table("stratego", [OPEN, ME])
    with host.connect() as socket:
        assert [seat["kind"] for seat in socket.watch()["table"]["seats"]] == ["open", "human"]
        guest = host.invite()
        assert [seat["kind"] for seat in socket.hear()["table"]["seats"]] == ["human", "human"]
    assert (host.held, guest.held) == ([1], [0])
    assert guest.token != host.token
    assert server.post(host.path + "/join", {}).refusal == (409, "table-full")
    assert server.post(host.path + "/join", {"seat": 0}).refusal == (409, "seat-taken")


def test_following_ones_own_invitation_takes_no_second_seat(server):
    host = server.new_table("stratego", [ME, OPEN])
    again = server.post(host.path + "/join", {}, host.token).ok
    assert (again["token"], again["held"]) == (host.token, [0])
    assert server.post(host.path + "/join", {"seat": 1}, host.token).ok["held"] == [0, 1]


def test_players_pick_seats_and_give_the_rest_to_bots(server):
    host = server.new_table("luzhanqi-4", [ME, OPEN, OPEN, bot("random")])
    partner = host.invite(seat=2)
    host.do("seat-bot", target=1, bot="random")
    assert host.send("seat-bot", target=2, bot="random").refusal == (409, "seat-taken")
    teams = [seat["team"] for seat in host.rules()["seats"]]
    assert teams[partner.seat] == teams[host.seat]
    wait_for(lambda: host.state()["pending"] == [0, 2])


def test_lots_give_either_side_and_keep_partners_together(server):
    drawn = {
        tuple(server.new_table("luzhanqi-4", [ME, OPEN, ME, OPEN], lots=True).held)
        for _ in range(40)
    }
    assert drawn == {(0, 2), (1, 3)}


def test_setups_confirmed_in_the_same_instant_start_the_game_once(server):
    for _ in range(5):
        players = server.seat_everyone("stratego")
        together = Barrier(2)

        def confirm(player, together=together):
            pieces = player.suggestion()["pieces"]
            together.wait()
            player.set_up(pieces)

        with ThreadPoolExecutor(2) as pool:
            list(pool.map(confirm, players))
        snapshot = players[0].look()
        assert sorted((event["kind"], event["seat"]) for event in snapshot["events"]) == [
            ("ready", 0),
            ("ready", 1),
        ]
        assert snapshot["view"]["state"]["to_move"] == 0
        assert len(snapshot["view"]["pieces"]) == 80


def test_during_setup_a_player_learns_only_that_the_other_is_ready(server):
    red, blue = server.seat_everyone("stratego")
    red.set_up()
    seen = blue.look()
    assert seen["view"]["state"]["pending"] == [1]
    assert seen["view"]["pieces"] == []
    assert len(pieces_of(red.look(), 0)) == 40


def test_a_player_comes_back_to_the_same_seat_and_position(server, rng):
    players = server.start_game()
    play_randomly(players, rng, 28)
    with players[0].connect() as socket:
        socket.watch()
        known = socket.events
    play_randomly(players, rng, 2)
    with players[0].connect() as socket:
        socket.events = known
        resumed = socket.watch(since=len(known))
    whole = players[0].look()
    assert (resumed["viewer"], resumed["since"]) == (0, len(known))
    assert resumed["view"] == whole["view"]
    assert socket.events == whole["events"]


def test_a_decision_sent_twice_counts_once(server):
    red, blue = server.seat_everyone("stratego")
    setup = red.suggestion()["pieces"]
    red.set_up(setup)
    red.set_up(setup)
    blue.set_up()
    first, other = (choice["word"] for choice in red.look()["choices"][:2])
    red.do("play", serial=1, word=first)
    red.do("play", serial=1, word=first)
    blue.play(blue.look()["choices"][0]["word"])
    with red.connect() as socket:
        socket.watch()
        socket.do("play", serial=1, word=first)
    assert red.state()["ply"] == 2
    assert red.send("play", serial=1, word=other).refusal == (409, "stale")


def test_a_refused_move_names_its_rule_and_changes_nothing(server):
    red, blue = server.start_game()
    before = red.look()
    assert red.send("play", serial=1, word="a1-a9").status == 422
    assert blue.send("play", serial=1, word="a7-a6").status == 422
    assert blue.send("play", seat=0, serial=1, word="a4-a5").refusal == (403, "not-your-seat")
    assert red.spectator().send("resign", seat=0).refusal == (403, "not-your-seat")
    assert red.look() == before


def test_the_snapshot_comes_before_the_acknowledgement(server):
    red, _ = server.start_game()
    with red.connect() as socket:
        socket.do("play", serial=1, word=socket.watch()["choices"][0]["word"])
        assert socket.state["ply"] == 1


def test_resigning_ends_the_game_and_may_be_repeated(server):
    red, blue = server.start_game()
    red.do("resign")
    red.do("resign")
    state = blue.state()
    assert (state["phase"], state["winners"], state["reason"]) == ("over", [1], "resignation")
    assert blue.send("resign").refusal == (409, "game-over")


def test_a_draw_needs_both_and_an_offer_lapses(server, rng):
    players = red, blue = server.start_game()
    red.do("offer-draw")
    blue.do("decline-draw")
    assert red.look()["table"]["draw_offers"] == []

    red.do("offer-draw")
    play_randomly(players, rng, 1)
    assert blue.look()["table"]["draw_offers"] == [0]
    assert blue.send("play", serial=1, word="a10-a1").status == 422
    assert blue.look()["table"]["draw_offers"] == [0]
    play_randomly(players, rng, 1)
    assert blue.look()["table"]["draw_offers"] == []

    blue.do("offer-draw")
    red.do("offer-draw")
    assert (red.state()["winners"], red.state()["reason"]) == ([], "agreement")


def test_a_bot_answers_an_offer_of_a_draw(server):
    player = server.new_table("stratego", [ME, bot("greedy")])
    player.set_up()
    wait_for(lambda: player.state()["phase"] == "play")
    with player.connect() as socket:
        socket.watch()
        socket.do("offer-draw")
        assert socket.snapshot["table"]["draw_offers"] == [0]
        assert socket.hear()["table"]["draw_offers"] == []
        assert socket.state["reason"] in (None, "agreement")


def test_a_rematch_swaps_sides_and_keeps_tokens_and_settings(server):
    red, blue = server.start_game(settings={"two_squares": "5"})
    assert red.send("offer-rematch").refusal == (403, "not-over")
    red.do("resign")
    red.do("offer-rematch")
    assert blue.look()["table"]["rematch"] is None
    blue.do("offer-rematch")
    rematch = red.look()["table"]["rematch"]
    blue.do("offer-rematch")
    assert red.look()["table"]["rematch"] == rematch
    assert server.get(f"/tables/{rematch}", red.token).ok["held"] == [1]
    assert server.get(f"/tables/{rematch}", blue.token).ok["held"] == [0]
    assert server.get(f"/tables/{rematch}/rules").ok["settings"] == {"two_squares": "5"}


def test_a_bot_agrees_to_a_rematch_and_sets_up(server):
    player = server.new_table("stratego", [ME, bot("random")])
    player.do("resign")
    player.do("offer-rematch")
    admission = {"table": player.look()["table"]["rematch"], "token": player.token, "held": [1]}
    again = Player(server, admission)
    wait_for(lambda: again.state()["pending"] == [1])


def test_summaries_list_a_browsers_games(server, rng):
    live = server.start_game()
    play_randomly(live, rng, 3)
    finished, _ = server.seat_everyone("generals")
    finished.do("resign")
    wanted = [
        {"id": live[1].table, "token": live[1].token},
        {"id": "gone"},
        {"id": finished.table, "token": live[1].token},
    ]
    first, second = server.post("/summaries", {"tables": wanted}).ok["tables"]
    assert (first["table"], first["state"]) == (live[1].look()["table"], live[1].state())
    assert (first["held"], first["seat_names"]) == ([1], ["red", "blue"])
    assert 0 < first["created"] <= first["updated"]
    assert (second["held"], second["state"]["winners"]) == ([], [1])


def test_any_past_ply_looks_as_it_did_then(server, rng):
    players = red, _ = server.start_game()
    history = []
    for _ in range(12):
        history.append(red.look())
        play_randomly(players, rng, 1)
    for ply, then in enumerate(history):
        now = red.look(f"?ply={ply}")
        assert (now["view"], now["events"], now["choices"]) == (then["view"], then["events"], [])
    assert red.look("?ply=999") == red.look()
