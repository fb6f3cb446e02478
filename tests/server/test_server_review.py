"""Reviews, hints, playing on, and the workshop's routes."""

import pytest
from server_client import ME, OPEN, Player, bot, play_randomly, wait_for

RASH = "flag@a1 general@e5 major@b2 captain@c2 / flag@j10 marshal@e6+ captain@h9"
SOLO = [ME, bot("level1")]
BARRAGE = "22..9M..../S3......../........../FB........"
OTHER_BARRAGE = "M9..22..../3S......../........../BF........"

# The armies cannot meet and nothing ends the game, so one game of a trial takes many minutes.
ENDLESS_VARIANT = "\n".join(
    ["[game]", "format = 1", "parent = barrage", "[board]", "home_rows = 4"]
    + [f"row = {terrain * 10}" for terrain in "....~~...."]
    + ["[options]", "two_squares = 0", "quiet_limit = 0", "ply_limit = 0"]
)


def upload(server, steps, game="stratego"):
    text = f"redoubt record 1\ngame {game}\n{steps}\n"
    return Player(server, server.post("/replays", text.encode()).ok)


def post(player, rest, **fields):
    return player.server.post(player.path + rest, fields, player.token)


def finished_review(player):
    assert post(player, "/review").ok["state"] in ("working", "done")
    return wait_for(lambda: player.get("/review").ok.get("review"))


def ranks_at_the_end(player):
    player.do("resign")
    return {piece["square"]: piece["rank"] for piece in player.look("?as=all")["view"]["pieces"]}


def test_a_review_is_made_once_and_outlives_a_crash(launch):
    server = launch()
    game = upload(server, f"position {RASH}\n1. e5-e6\nresign red")
    assert game.get("/review").ok == {"state": "none"}
    review = finished_review(game)
    assert review["turning_points"][0]["reason"]["code"] == "doomed-attack"
    assert [len(chances) for chances in review["chances"]] == [2, 2]
    server.crash_and_restart()
    assert game.spectator().get("/review").ok == {"state": "done", "review": review}


def test_a_server_stops_without_waiting_for_a_review_or_a_trial(launch, tmp_path, rng):
    (tmp_path / "moat.ini").write_text(ENDLESS_VARIANT)
    server = launch("--games", tmp_path)
    setup = server.post("/setups/suggest", {"game": "moat", "seat": 0}).ok["text"]
    trial = {"game": "moat", "seat": 0, "text": setup, "bot": "level5", "games": 1}
    assert server.post("/trials", trial).ok["running"]
    players = server.start_game("stratego")
    play_randomly(players, rng, 30)
    players[0].do("resign")
    assert post(players[0], "/review").status == 200
    server.stop()
    assert server.process.returncode == 0
    assert not (tmp_path / "games.db-wal").exists(), "the database was not closed"


@pytest.mark.parametrize("kind", ["live", "uploaded"])
def test_an_unfinished_game_keeps_its_secrets(server, kind):
    if kind == "live":
        player = server.start_game("barrage")[0]
        askers = [player, player.spectator()]
    else:
        askers = [upload(server, f"position {RASH}").spectator()]
    for asker in askers:
        assert asker.get("/review").refusal == (403, "not-over")
        assert asker.get("/setups").refusal == (403, "not-over")
        assert post(asker, "/review").refusal == (403, "not-over")
        assert post(asker, "/continuations", seats=SOLO).refusal == (403, "not-over")
        code = "no-hints" if asker.token else "not-your-seat"
        assert asker.get("/hint").refusal == (403, code)
        assert asker.get("/odds?as=1").refusal == (403, code)


def test_there_are_no_hints_with_a_seat_open_a_shared_screen_or_the_aids_off(server):
    for seats, settings in [([ME, OPEN], {}), ([ME, ME], {}), (SOLO, {"aids": "off"})]:
        request = {"game": "stratego", "pieces": RASH, "seats": seats, "settings": settings}
        player = Player(server, server.post("/positions", request).ok)
        assert player.get("/hint").refusal == (403, "no-hints")
        assert player.get("/odds").refusal == (403, "no-hints")


def practise(server, text):
    request = {"game": "barrage", "seats": SOLO, "seat": 1, "text": text}
    player = Player(server, server.post("/practice", request).ok)
    player.do("setup", serial=0, text=BARRAGE)
    return player


def test_hints_and_odds_are_the_same_bytes_whatever_is_hidden(server):
    twins = [practise(server, text) for text in (BARRAGE, OTHER_BARRAGE)]
    for rest in ("/hint", "/odds", "/odds?as=1", "/odds?ply=0"):
        assert twins[0].get(rest).status == 200
        assert twins[0].get(rest).body == twins[1].get(rest).body
    player = twins[0]
    assert player.get("/hint").ok["move"]["word"] in [c["word"] for c in player.look()["choices"]]
    hidden = {piece["id"] for piece in player.look()["view"]["pieces"] if piece["rank"] is None}
    odds = player.get("/odds?as=1").ok["pieces"]
    assert {piece["id"] for piece in odds} == hidden
    assert all(sum(p for _, p in piece["odds"]) == pytest.approx(1, abs=0.01) for piece in odds)


def test_the_bot_plays_the_setup_that_it_was_given(server):
    player = practise(server, OTHER_BARRAGE)
    player.do("resign")
    assert player.get("/setups").ok == {"setups": [BARRAGE, OTHER_BARRAGE]}
    request = {"game": "barrage", "seats": SOLO, "seat": 0, "text": BARRAGE}
    assert server.post("/practice", request).error["params"] == {"field": "seat"}


def test_playing_on_keeps_the_ranks_or_deals_the_unseen_ones_again(server, rng):
    players = server.start_game("stratego")
    play_randomly(players, rng, 12)
    players[0].do("resign")
    then = players[0].look("?as=0&ply=10")["view"]
    truth = {p["square"]: p["rank"] for p in players[0].look("?as=all&ply=10")["view"]["pieces"]}

    kept, dealt = (
        Player(server, post(players[0], "/continuations", ply=10, seats=SOLO, **more).ok)
        for more in ({}, {"redeal_for": 0})
    )
    assert kept.look()["view"] == dealt.look()["view"] == then
    assert ranks_at_the_end(kept) == truth
    assert ranks_at_the_end(dealt) != truth
    assert post(players[0], "/continuations", ply=13, seats=SOLO).refusal == (400, "bad-request")


def test_an_unfinished_record_is_resumed_and_the_bot_answers(server):
    saved = upload(server, f"position {RASH}\n1. b2-b3")
    player = Player(server, post(saved, "/continuations", seats=SOLO).ok)
    wait_for(lambda: player.state()["ply"] == 2)
    assert player.look()["choices"]


def test_a_position_that_cannot_be_played_is_refused(server):
    def place(pieces):
        return server.post("/positions", {"game": "stratego", "pieces": pieces, "seats": SOLO})

    assert place("flag@a1 / flag@j10 scout@j9").refusal == (422, "nothing-to-play")
    assert "marshal" in place("flag@a1 marshall@a2 / flag@j10 scout@j9").error["message"]


def test_the_ground_of_a_legends_position_is_the_one_that_it_is_played_on(server):
    request = {"game": "legends", "pieces": "68@a1 37@e5 / 170@h8 160@e6", "seats": [ME, OPEN]}
    view = Player(server, server.post("/positions", request).ok).look()["view"]
    assert server.post("/positions/ground", {"game": "legends"}).ok["terrain"] == view["terrain"]


@pytest.mark.parametrize("game", ["barrage", "legends-skirmish"])
def test_a_trial_plays_its_games(server, game):
    setup = server.post("/setups/suggest", {"game": game, "seat": 1}).ok
    request = {"game": game, "seat": 1, "text": setup["text"], "bot": "level1", "games": 4}
    path = "/trials/" + server.post("/trials", request).ok["id"]
    wait_for(lambda: not server.get(path).ok["running"])
    found = server.get(path).ok["findings"]
    assert found["wins"] + found["draws"] + found["losses"] == 4
    assert found["score"] == (found["wins"] + found["draws"] / 2) / 4
    assert found["low"] <= found["score"] <= found["high"]
    assert sum(found["defeats"].values()) == found["losses"]
    assert len(found["pieces"]) == len(setup["pieces"])
    assert any(piece["fell"] for piece in found["pieces"])


def test_a_trial_can_be_stopped_and_bad_ones_are_refused(server):
    request = {"game": "barrage", "seat": 0, "text": BARRAGE, "bot": "level5", "games": 1000}
    path = "/trials/" + server.post("/trials", request).ok["id"]
    wanted = server.post(path + "/stop", {}).ok["wanted"]
    wait_for(lambda: not server.get(path).ok["running"])
    assert server.get(path).ok["findings"]["games"] == wanted < 1000
    for games in (0, 1001, "many"):
        assert server.post("/trials", request | {"games": games}).error["params"] == {
            "field": "games"
        }
    assert server.post("/trials", request | {"bot": "ucc:/bin/true"}).status == 400
    assert server.get("/trials/nothing").refusal == (404, "no-such-trial")
