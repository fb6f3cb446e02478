import json

import pytest
from club_client import Club, Event, let_first_side_win, make_a_move
from server_client import FULL, PATIENCE, built_in_games, run_program, wait_for
from websockets.sync.client import connect

NAMES = ["Ana", "Ben", "Cora", "Dan", "Eli", "Fe", "Gil", "Hana"]
WON = {"scorers": [0], "forfeit": False}
FAMILIES = ["stratego", "generals", "land-battle-reveal", "luzhanqi", "legends-skirmish"]
FOUR_SEATS = ["luzhanqi-4", "ultimate-solo"]
GAMES = [game["name"] for game in built_in_games()] if FULL else FAMILIES + FOUR_SEATS


@pytest.fixture
def club(server):
    return Club(server)


@pytest.mark.parametrize("game", GAMES)
def test_a_round_is_played_at_tables_and_exported_with_its_records(club, game, tmp_path):
    event = club.event(NAMES[:4], game=game)
    side_of = event.look()["side_of"]
    boards = event.start_round()
    assert len(boards) == 4 // len(side_of)
    for board in boards:
        players = event.players_at(board)
        assert [player.held for player in players] == [[seat] for seat in range(len(side_of))]
        assert event.look(event.names_at(board)[0])["you"]["board"] == board
        let_first_side_win(players, side_of)
    assert event.settled() == [WON] * len(boards)
    assert sum(rung["wins"] for rung in club.ladder(game).values()) == 4 // len(set(side_of))

    (tmp_path / "record").write_text(event.sheet("games")[0]["record"])
    (checked,) = json.loads(run_program("check", tmp_path / "record", "--json").stdout)
    assert (checked["ok"], checked["winner"]) == (True, 0)


def test_one_player_without_a_phone_takes_the_game_to_a_real_set(club):
    event = club.event(NAMES[:2], NAMES[2:3], format="round-robin")
    for _ in range(3):
        (board,) = event.start_round()
        assert (board["table"] is None) == ("Cora" in event.names_at(board))
        assert event.send("start-round", round=board["round"] + 1).error["code"] == "round-open"
        event.enter(board, 0, 1)
    assert event.send("start-round", round=4).error["code"] == "no-more-rounds"
    assert event.points() == {"Ana": 1, "Ben": 1, "Cora": 1}


def test_a_correction_overrules_the_table_and_reaches_the_ladder(club):
    event = club.event(NAMES[:2])
    (board,) = event.start_round()
    first, second = event.names_at(board)
    let_first_side_win(event.players_at(board), [0, 1])
    event.settled()
    event.do("finish")
    assert club.ladder()[first]["rating"] == 1662
    event.enter(board, 1)
    assert event.points() == {second: 1, first: 0}
    assert club.ladder()[first]["rating"] == 1338
    event.at(board, "result", result=None)
    assert event.points() == {first: 1, second: 0}
    event.do("change", rated=False)
    assert club.ladder() == {}


def test_an_overruled_game_plays_on_until_the_event_does(club):
    event = club.event(NAMES[:2])
    (board,) = event.start_round()
    players = event.players_at(board)
    event.enter(board, 1)
    make_a_move(players)
    event.start_round()
    wait_for(lambda: players[0].state()["winners"] == [1])

    (undone,) = event.games()
    waiting = event.players_at(undone)[0]
    for _ in range(2):
        event.do("undo-round", round=2)
    assert event.look()["rounds"] == 1
    wait_for(lambda: waiting.state()["reason"] == "abandoned")


def test_a_game_given_up_before_its_first_move_is_an_unrated_forfeit(club):
    event = club.event(NAMES[:2])
    event.players_at(event.start_round()[0])[0].do("resign")
    assert event.settled() == [{"scorers": [1], "forfeit": True}]
    assert club.ladder() == {}


def test_a_board_moves_to_a_real_set_and_back(club):
    event = club.event(NAMES[:2])
    (board,) = event.start_round()
    left = event.players_at(board)[0]
    event.at(board, "restart-board", on_set=True)
    wait_for(lambda: left.state()["phase"] == "over")
    assert (event.games()[0]["table"], event.games()[0]["result"]) == (None, None)
    event.at(board, "restart-board", on_set=False)
    assert event.players_at(event.games()[0])[0].state()["phase"] == "setup"


def test_latecomers_and_withdrawals(club):
    event = club.event(NAMES[:3])
    event.start_round()
    assert sum(event.points().values()) == 1
    club.tokens["Dan"] = event.join("Dan").ok["token"]
    assert event.look()["latecomers_can_play"]
    event.do("pair-latecomers", round=1)
    assert event.look("Dan")["you"]["board"]["table"]
    assert sum(event.points().values()) == 0

    event.do("change-player", by="Dan", person=event.person("Dan"), withdrawn=True)
    for board in event.games():
        event.enter(board, 0)
    (board,) = event.start_round()
    assert "Dan" not in event.names_at(board)
    assert event.send("remove-player", person=event.person("Dan")).error["code"] == "already-paired"


def test_a_drawn_knock_out_game_is_replayed_with_sides_changed(club):
    event = club.event(NAMES[:2], format="knock-out")
    (board,) = event.start_round()
    for player in event.players_at(board):
        player.do("offer-draw")
    assert event.settled() == [{"scorers": [0, 1], "forfeit": False}]
    assert event.send("finish").error["code"] == "round-open"
    for _ in range(2):
        event.at(board, "replay")
    _, replay = event.games()
    assert event.names_at(replay) == event.names_at(board)[::-1]
    event.enter(replay, 0, 1)
    event.at(replay, "send-through", side=1)
    event.do("finish")
    assert next(iter(event.points())) == event.names_at(replay)[1]


def test_a_bot_stands_in_for_a_missing_partner(club):
    event = club.event(NAMES[:3], game="luzhanqi-4")
    (board,) = event.start_round()
    players = event.players_at(board)
    assert [seat["bot"] for seat in players[0].look()["table"]["seats"]].count("level3") == 1
    make_a_move(players)


def test_a_table_keeps_the_events_terms(club):
    clock = {"kind": "increment", "seconds": 600, "extra": 5}
    event = club.event(NAMES[:2], clock=clock, settings={"tournament": "on"})
    player = event.players_at(event.start_round()[0])[0]
    assert player.look()["table"]["clock"]["bank_ms"] == 600_000
    assert player.rules()["settings"] == event.look()["terms"]["settings"] == {"tournament": "on"}
    for barred in ("say", "rename", "offer-takeback", "offer-rematch", "seat-bot"):
        assert player.send(barred).error["code"] == "club-game"
    chatty = club.event(NAMES[:2], chat=True)
    chatty.players_at(chatty.start_round()[0])[0].do("say", text="Good luck", key=1)


def test_nobody_learns_a_rank_or_a_key_from_an_event(club, server):
    event = club.event(NAMES[:2])
    (board,) = event.start_round()
    paths = [event.path, event.path + "/games.csv", event.path + "/standings.csv", club.path]
    before = [server.get(path, club.token).body for path in paths]
    make_a_move(event.players_at(board))
    assert [server.get(path, club.token).body for path in paths] == before
    with server.database() as db:
        (body,) = db.execute("SELECT body FROM clubs WHERE id = ?", [club.id]).fetchone()
    for member in json.loads(body)["members"]:
        assert member["token"].encode() not in b"".join(before)
        assert club.tokens[member["name"]] not in body
    for viewer in ("0", "all"):
        assert server.get(f"/tables/{board['table']}?as={viewer}", club.token).status == 403


def test_only_the_organiser_runs_an_event(club, server):
    event = club.event(NAMES[:2])
    asked = [
        event.send("start-round", by="Ana", round=1),
        event.send("result", by="Ana"),
        event.send("change-player", by="Ana", person=event.person("Ben"), withdrawn=True),
        server.post(club.path + "/commands", {"type": "new-link", "member": 0}, club.tokens["Ben"]),
        server.post(event.path + "/commands", {"type": "delete"}, Club(server).token),
        server.post(club.path + "/events", {}),
    ]
    assert {reply.refusal for reply in asked} == {(403, "not-organiser")}


def test_names_are_one_each_and_a_typed_in_name_can_be_claimed(club):
    event = club.event(["Ana"], ["Ben"])
    assert event.join(" ANA ").refusal == (409, "name-taken")
    refused = event.send("add-players", names=["Cora", "ana"]).error
    assert (refused["code"], refused["params"]["line"]) == ("name-taken", 2)
    own_token = "k" * 43
    for _ in range(2):
        assert event.join("ben", own_token).ok["token"] == own_token
    people = event.look()["people"]
    assert [(person["name"], person["on_set"]) for person in people] == [
        ("Ana", False),
        ("Ben", False),
    ]
    event.do("change", joining=False)
    assert event.join("Dan").refusal == (403, "joining-closed")


def test_a_new_link_takes_over_a_game_under_way(club):
    event = club.event(NAMES[:2])
    (board,) = event.start_round()
    lost = club.sit("Ana", board["table"])
    club.tokens["Ana"] = club.send("new-link", member=club.member("Ana")).ok["token"]
    wait_for(lambda: club.sit("Ana", board["table"]).held == lost.held)
    assert lost.look()["held"] == []


@pytest.mark.parametrize(
    ("terms", "field"),
    [
        ({"name": " "}, "name"),
        ({"name": "x" * 61}, "name"),
        ({"format": "ladder"}, "format"),
        ({"clock": {"kind": "move"}}, "seconds"),
        ({"clock": 5}, "clock"),
        ({"rounds": 251}, "rounds"),
        ({"chat": "yes"}, "chat"),
    ],
)
def test_bad_terms_are_refused_by_name(club, terms, field):
    assert club.ask_for_event(**terms).error["params"]["field"] == field
    assert club.look()["events"] == []


def test_bad_commands_change_nothing(club, server):
    event = club.event(sets=NAMES[:3])
    event.start_round()
    before = event.look()
    at = {"round": 1, "board": 1}
    for kind, fields in [
        ("result", {**at, "result": {"scorers": [2]}}),
        ("result", {**at, "result": {"scorers": []}}),
        ("result", {"round": 1, "board": 0, "result": WON}),
        ("result", at),
        ("send-through", {**at, "side": 0}),
        ("replay", at),
        ("start-round", {"round": 5}),
        ("add-players", {"names": ["Zed", 7]}),
        ("add-players", {"names": [f"P{number}" for number in range(126)]}),
        ("add-bot", {"bot": "random"}),
        ("remove-player", {"person": 9}),
        ("change", {"name": "New", "format": "knock-out"}),
        ("dance", {}),
    ]:
        assert 400 <= event.send(kind, **fields).status < 500, (kind, fields)
    assert event.look() == before
    assert server.get("/events/%ff").refusal == (404, "no-such-event")
    assert server.post("/clubs/nothing/join", {}).refusal == (404, "no-such-club")


def test_a_spreadsheet_gets_names_as_text(club):
    event = club.event(sets=["=1+1", 'Zoë, "Z"', "李明"])
    event.enter(event.start_round()[0], 0, 1)
    rows = event.sheet("standings")
    assert {row["name"] for row in rows} == {"'=1+1", 'Zoë, "Z"', "李明"}
    assert [row["points"] for row in rows] == ["1", "0.5", "0.5"]
    game, bye = event.sheet("games")
    assert (game["white points"], game["table"], bye["outcome"]) == ("0.5", "real set", "bye")


def test_the_ladder_seeds_the_next_event(club):
    first = club.event(sets=NAMES[:2])
    (board,) = first.start_round()
    first.enter(board, 0)
    second = club.event(sets=NAMES[:7], format="knock-out")
    second.start_round()
    assert next(iter(second.points())) == first.names_at(board)[0]


def test_a_ladder_game_against_a_bot_moves_only_the_member(club):
    club.join("Ana")
    bots = club.look()["ladder"]["bots"]
    ana = club.sit("Ana", club.challenge("Ana", [{"bot": "level1"}]).ok["table"])
    assert club.challenge("Ana", [{"bot": "level1"}]).refusal == (409, "ladder-busy")
    make_a_move([ana])
    assert ana.get("/hint").refusal == (403, "no-hints")
    ana.do("resign")
    assert wait_for(club.ladder)["Ana"]["rating"] < 1500
    assert club.look()["ladder"]["bots"] == bots
    assert club.look(name="Ana")["challenges"] == []


def test_a_challenge_starts_once_it_is_accepted(club):
    for name in NAMES[:3]:
        club.join(name)
    declined = Event(club, club.challenge("Ana", [{"member": 1}]).ok["event"])
    declined.do("decline", by="Ben")
    challenge = Event(club, club.challenge("Ana", [{"member": 1}]).ok["event"])
    (offered,) = club.look(name="Ben")["challenges"]
    assert (offered["accepted"], offered["table"]) == (False, None)
    assert challenge.send("accept", by="Cora").status == 403
    table = challenge.send("accept", by="Ben").ok["table"]
    assert sorted(club.sit(name, table).seat for name in NAMES[:2]) == [0, 1]


def test_the_socket_says_when_to_look_again(club, server):
    event = club.event(NAMES[:2])
    with connect(f"ws://127.0.0.1:{server.port}/api/v1{club.path}/socket", proxy=None) as link:
        event.start_round()
        assert json.loads(link.recv(PATIENCE)) == {"type": "changed", "event": event.look()["id"]}


def test_an_event_survives_a_crash_after_every_step(launch):
    server = launch()
    event = Club(server).event(NAMES[:4], NAMES[4:5], format="round-robin")

    def crash():
        before = event.look("Ana")
        server.crash_and_restart()
        assert event.look("Ana") == before

    for number in range(1, 6 if FULL else 3):
        crash()
        boards = event.start_round()
        crash()
        event.do("start-round", round=number)  # As if the answer had been lost.
        assert event.games() == boards
        for board in boards:
            if board["table"]:
                let_first_side_win(event.players_at(board), [0, 1])
            else:
                event.enter(board, 0)
            server.crash_and_restart()
        assert event.settled() == [WON, WON]


def test_a_result_that_the_event_had_not_heard_of_is_found_on_starting(launch):
    server = launch()
    event = Club(server).event(NAMES[:2])
    (board,) = event.start_round()
    with server.database() as db:
        (unaware,) = db.execute("SELECT body FROM club_events").fetchone()
    let_first_side_win(event.players_at(board), [0, 1])
    event.settled()
    server.stop()
    with server.database() as db:
        db.execute("UPDATE club_events SET body = ?, live = 1", [unaware])
    server.start()
    assert event.settled() == [WON]


def test_a_round_that_cannot_be_stored_leaves_no_tables(launch):
    server = launch()
    event = Club(server).event(NAMES[:4])
    with server.database() as db:
        db.execute(
            "CREATE TRIGGER full BEFORE UPDATE ON club_events BEGIN SELECT RAISE(FAIL, 'x'); END"
        )
        assert event.send("start-round", round=1).refusal == (503, "storage-failed")
        assert db.execute("SELECT count(*) FROM tables").fetchone() == (0,)
        db.execute("DROP TRIGGER full")
    assert len(event.start_round()) == 2
