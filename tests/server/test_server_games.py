"""The games on offer, setups with no game open, whole games, records and replays."""

import base64
import json

import pytest
from server_client import (
    FULL,
    ME,
    ROOT,
    Player,
    bot,
    built_in_games,
    pieces_of,
    play_randomly,
    run_program,
)

SHARED_DATA = ROOT.parent / "shared" / "data"
GAMES = [game["name"] for game in built_in_games()]
ONE_OF_EACH_KIND = ["stratego", "generals", "luzhanqi", "luzhanqi-reveal", "luzhanqi-4"]


def test_every_built_in_game_is_offered_with_its_rules(server):
    listing = server.get("/games").ok
    assert [game["name"] for game in listing["games"]] == GAMES
    assert listing["problems"] == []
    for game in listing["games"]:
        rules = server.post("/rules", {"game": game["name"]}).ok
        assert game["options"] == [option for option in rules["options"] if option["label"]]
        assert len(rules["setup_squares"]) == (len(rules["seats"]) if rules["has_setup"] else 0)


def test_rules_hold_all_that_a_page_needs(server):
    rules = server.post("/rules", {"game": "stratego"}).ok
    rank = {info["name"]: index for index, info in enumerate(rules["ranks"])}
    lakes = [square["name"] for square in rules["squares"] if square["solid"]]
    assert lakes == ["c5", "d5", "g5", "h5", "c6", "d6", "g6", "h6"]
    assert [seat["edge"] for seat in rules["seats"]] == ["south", "north"]
    assert rules["army"]["combat"][rank["spy"]][rank["marshal"]] == "win"
    assert rules["army"]["combat"][rank["marshal"]][rank["bomb"]] == "loss"
    assert "slide" in rules["army"]["traits"][rank["scout"]]["moves"]
    assert rules["setup_squares"][0][rank["flag"]] == list(range(40))

    rules = server.post("/rules", {"game": "luzhanqi"}).ok
    flag = next(index for index, info in enumerate(rules["ranks"]) if info["objective"])
    assert [rules["squares"][at]["name"] for at in rules["setup_squares"][0][flag]] == ["b1", "d1"]
    assert rules["rails"]
    assert rules["army"]["play"]["fights_show"] == "neither"


def test_a_setup_is_made_checked_and_typed_with_no_game_open(server):
    subject = {"game": "stratego", "seat": 1}
    made = server.post("/setups/suggest", subject).ok
    typed = server.post("/setups/check", {**subject, "text": made["text"].lower()}).ok
    assert typed["text"] == made["text"]
    assert server.post("/setups/check", {**subject, "pieces": typed["pieces"]}).ok == typed
    assert server.post("/setups/check", {**subject, "pieces": made["pieces"][1:]}).status == 422
    assert server.post("/setups/suggest", subject).ok["text"] != made["text"]
    no_setups = {"game": "luzhanqi-reveal", "seat": 0}
    assert server.post("/setups/suggest", no_setups).refusal == (422, "no-setup")


def test_a_setup_goes_through_a_jql_file_and_back(server):
    subject = {"game": "luzhanqi", "seat": 1}
    text = server.post("/setups/suggest", subject).ok["text"]
    file = server.post("/setups/export", {**subject, "text": text, "format": "jql"}).ok
    assert len(base64.b64decode(file["data"])) == 50
    assert server.post("/setups/import", {**subject, **file}).ok["text"] == text
    assert server.post("/setups/import", {**subject, "data": "?"}).refusal == (400, "bad-request")


@pytest.mark.parametrize("game", GAMES if FULL else ONE_OF_EACH_KIND)
def test_a_whole_game_against_bots_gives_a_record_that_replays(server, game, rng, tmp_path):
    rules = server.post("/rules", {"game": game}).ok
    player = server.new_table(game, [ME] + [bot("level1")] * (len(rules["seats"]) - 1))
    if rules["has_setup"]:
        player.set_up()
    with player.connect() as socket:
        socket.watch()
        while socket.state["phase"] != "over":
            if choices := socket.snapshot["choices"]:
                socket.do(
                    "play", serial=socket.snapshot["serial"], word=rng.choice(choices)["word"]
                )
            else:
                socket.hear()
    assert socket.events == player.look()["events"]
    assert socket.events[-1]["kind"] == "end"
    assert all(piece["rank"] is not None for piece in socket.snapshot["view"]["pieces"])

    download = player.get("/record")
    assert download.headers["Content-Disposition"].startswith("attachment; filename=")
    (tmp_path / "record").write_bytes(download.body)
    [verdict] = json.loads(run_program("check", tmp_path / "record", "--json").stdout)
    assert verdict["ok"]
    assert verdict["plies"] == socket.state["ply"]
    assert verdict["winner"] == min(socket.state["winners"], default=None)


def finished_record(server, rng):
    players = server.start_game()
    play_randomly(players, rng, 20)
    players[0].do("resign")
    return players[0], players[0].get("/record").body


def test_an_uploaded_record_replays_and_takes_no_commands(server, rng):
    original, record = finished_record(server, rng)
    admission = server.post("/replays", b"\xef\xbb\xbf" + record.replace(b"\n", b"\r\n")).ok
    assert admission["warning"] is None
    replay = Player(server, admission)
    assert replay.look()["table"]["replay"]
    assert replay.look("?ply=7")["view"] == original.look("?ply=7&as=all")["view"]
    assert replay.send("offer-rematch", seat=0).refusal == (409, "read-only")
    assert server.post(replay.path + "/join", {}).refusal == (409, "read-only")


def test_a_record_with_a_bad_move_opens_up_to_it_for_its_uploader_alone(server, rng):
    original, record = finished_record(server, rng)
    squares = original.rules()["squares"]
    last = [event for event in original.look()["events"] if "from" in event][-1]
    word = "-".join(squares[last[end]]["name"] for end in ("from", "to")).encode()
    before, found, after = record.rpartition(word)
    assert found
    admission = server.post("/replays", before + b"c5-c6" + after).ok
    assert admission["warning"]["params"]["ply"] == 20
    replay = Player(server, admission)
    assert (replay.state()["ply"], replay.look()["choices"]) == (19, [])
    assert all(piece["rank"] is not None for piece in replay.look()["view"]["pieces"])
    assert any(piece["rank"] is None for piece in pieces_of(replay.spectator().look(), 0))
    assert replay.spectator().get("/record").refusal == (403, "not-over")


@pytest.mark.parametrize("pattern", ["gravon/**/*.xml", "gravon/**/*.gsn", "junqi/**/*.jgs"])
def test_files_of_other_programs_replay(server, pattern):
    if not SHARED_DATA.is_dir():
        pytest.skip("the real games in ../shared/data are absent")
    files = sorted(SHARED_DATA.glob(pattern))[:3]
    assert files
    for file, verdict in zip(
        files, json.loads(run_program("check", *files, "--json").stdout), strict=True
    ):
        reply = server.post("/replays", file.read_bytes())
        if verdict["ok"]:
            assert Player(server, reply.ok).state()["ply"] == verdict["plies"]
        else:
            assert reply.status != 200 or reply.ok["warning"]


def test_a_clubs_variants_are_offered_and_its_games_outlive_the_files(launch, tmp_path, rng):
    folder = tmp_path / "games"
    folder.mkdir()
    (folder / "club.ini").write_text("[game]\nparent = barrage\ntitle = <Club> game\n")
    (folder / "other.ini").write_text("[game]\nparent = duel\n")
    (folder / "Zoë's Duel (2).INI").write_text("\ufeff[GAME] \r\n\r\nParent = Duel \r\n")
    (folder / "same.ini").write_text("[game]\nname = stratego\nparent = duel\n")
    (folder / "typo.ini").write_text("[game]\nparent = duel\ntitel = Oops\n")
    (folder / "notes.txt").write_text("Not a variant")
    server = launch("--games", folder)
    listing = server.get("/games").ok
    names = [game["name"] for game in listing["games"] if game["custom"]]
    assert names == ["zos-duel-2", "club", "other"]
    same, typo = listing["problems"]
    assert (same["file"], same["error"]["code"]) == ("same.ini", "name-taken")
    assert (typo["file"], typo["error"]["params"]["line"]) == ("typo.ini", 3)
    assert "typo.ini:3:" in server.log.read_text()

    players = server.start_game("club")
    play_randomly(players, rng, 2)
    before = players[0].look()
    assert before["table"]["title"] == "<Club> game"
    (folder / "club.ini").unlink()
    server.crash_and_restart()
    assert players[0].look() == before


@pytest.mark.parametrize(
    "game", ["stratego", "land-battle-reveal", "luzhanqi-4", "legends-skirmish"]
)
def test_the_changes_that_a_socket_is_sent_add_up_to_the_whole_view(server, rng, game):
    players = server.seat_everyone(game, len(server.post("/rules", {"game": game}).ok["seats"]))
    with players[0].connect() as socket:
        socket.watch(changes=True)
        for player in players if players[0].state()["phase"] == "setup" else []:
            player.set_up()
        for _ in range(20):
            play_randomly(players, rng, 1)
            socket.catch_up()
            assert socket.snapshot["view"] == players[0].look()["view"]
        assert any('"changed"' in text for text in socket.heard)
