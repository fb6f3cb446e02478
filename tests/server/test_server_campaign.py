"""Campaigns on the server."""

import json
import re

import pytest
from server_client import ME, OPEN, Player, bot, run_program, wait_for

GOOD, EVIL = 0, 1
EVERYTHING = ["targets", "armies", "skirmishes", "castles"]
SG = "1 3 7 8 43 45 14 50 53 21 56 23 61 62 65"
SE = "103 139 142 110 144 115 117 151 155 124 191 125 163 132 165"


def start(server, seats, **more):
    request = {"contest": "campaign", "seats": seats, **more}
    return Player(server, server.post("/campaigns", request).ok)


def save_with(*steps, settings=()):
    text = run_program("campaign", "map").stdout
    map_lines = [f"| {line}" for line in text.splitlines()]
    return "\n".join(["redoubt campaign 1", *settings, *map_lines, *steps, "end"])


def by_link(server, *steps, settings=()):
    good = start(server, [ME, OPEN], save=save_with(*steps, settings=settings))
    return good, good.invite()


def campaign(player):
    return player.look()["campaign"]


def order(player, kind, /, **fields):
    return player.send(kind, serial=player.look(f"?as={player.seat}")["serial"], **fields)


def ask_army(player, ranks=(), **more):
    request = {"seat": player.seat, "ranks": list(ranks), **more}
    return player.server.post(player.path + "/army", request, player.token)


def hand_in_any_army(player):
    ranks = ask_army(player, fill=True).ok["ranks"]
    assert order(player, "setup", pieces=[{"square": None, "rank": r} for r in ranks]).ok == {}
    return ranks


def test_the_map_is_served_and_a_users_own_is_checked(server):
    built_in = server.get("/campaigns/map").ok
    assert (len(built_in["territories"]), built_in["width"], built_in["height"]) == (24, 9, 7)
    assert built_in["territories"][5]["castle"]["races"] == ["angel", "dragon"]
    assert built_in["reconstruction"]
    assert "Logram" in built_in["credit"]

    text = run_program("campaign", "map").stdout.replace("Elderwood", "<b>Old</b> Wood")
    own = server.post("/campaigns/check-map", {"text": text}).ok
    assert own["territories"][2]["name"] == "<b>Old</b> Wood"
    assert start(server, [ME, ME], map=text).get("/map").ok == own
    error = server.post("/campaigns/check-map", {"text": text.replace("| elf", "| elff")}).error
    assert (error["code"], error["params"]["line"]) == ("bad-map", 14)
    assert server.new_table("barrage", [ME, ME]).get("/map").refusal == (404, "not-found")


def test_a_restart_in_mid_prompt_resumes_at_that_prompt(launch):
    server = launch()
    good, evil = by_link(server, *dealt(SE))
    for player, word in [(good, "pass"), (evil, "pass"), (good, "a4-a5"), (good, "pass")]:
        player.play(word)
    before = [good.look(), evil.look()]
    assert "pass" in [choice["word"] for choice in before[EVIL]["choices"]]
    server.crash_and_restart()
    assert [good.look(), evil.look()] == before
    evil.play("pass")
    assert "fight" in [event["kind"] for event in good.look()["events"]]


def test_a_battle_changes_the_map(server, rng):
    players = good, evil = by_link(server, "toss good", settings=["turn-limit 30"])
    assert campaign(evil)["targets"] == [16, 20, 23]
    assert order(evil, "target", territory=4).error["code"] == "not-your-turn"
    assert order(good, "target", territory=15).error["code"] == "bad-target"
    assert order(good, "target", territory=16).ok == {}
    assert server.post("/rules", campaign(good)["battle"]["rules"]).ok == good.rules()
    assert good.rules()["width"] == 4
    ranks = hand_in_any_army(good)
    hand_in_any_army(evil)
    assert [army and army["ranks"] for army in campaign(good)["armies"]] == [ranks, None]
    assert good.send("offer-draw").error["code"] == "no-draws"

    while (now := campaign(good))["phase"] == "battle":
        player = players[now["pending"][0]]
        player.play(rng.choice(player.look()["choices"])["word"])

    winner = now["log"][0]["winner"]
    assert (now["phase"], now["holders"][15]) == ("debrief", winner)
    assert good.state()["winners"] == [winner]
    record = good.spectator().get("/battle?number=1").ok["text"]
    assert server.post("/replays", record.encode()).ok["warning"] is None
    for player in players:
        assert order(player, "continue").ok == {}
    now = campaign(good)
    assert (now["phase"], now["attacker"], now["battle"]) == ("target", EVIL, None)


def test_a_sockets_log_starts_afresh_with_each_battle(server):
    good = start(server, [ME, bot("random")], save=save_with("toss good", "target 16"))
    with good.connect() as socket:
        socket.watch()
        hand_in_any_army(good)
        wait_for(lambda: good.look()["choices"])
        good.do("resign")
        assert order(good, "continue").ok == {}
        wait_for(lambda: campaign(good)["battle"] and campaign(good)["battle"]["ready"])
        hand_in_any_army(good)
        wait_for(lambda: good.look()["choices"])
        socket.catch_up()
        assert socket.snapshot["chapter"] == 2
        assert socket.events == good.look()["events"] != []
    assert good.look("?since=1&chapter=1")["since"] == 0
    assert good.look("?since=1&chapter=2")["since"] == 1


def test_two_bots_finish_in_few_commits_and_go_on_after_a_crash(launch):
    server = launch()
    watcher = start(server, [bot("random"), bot("random")], save=save_with("toss good"))
    with watcher.connect() as socket:
        socket.watch()
        socket.hear_until(lambda message: len(message["campaign"]["log"]) >= 3)
        with server.database() as db:
            (steps,) = db.execute("SELECT count(*) FROM steps").fetchone()
        assert len(socket.heard) * 4 < steps
    server.crash_and_restart()
    assert campaign(watcher)["log"][:3] == socket.snapshot["campaign"]["log"][:3]
    assert wait_for(lambda: len(campaign(watcher)["log"]) > 3)


def test_a_side_is_handed_to_a_bot_and_taken_back(server):
    good, evil = by_link(server, "toss good", settings=["turn-limit 10"])
    assert order(good, "delegate", bot="levle3", duties=["targets"]).status == 400
    assert order(good, "delegate", bot="random", duties=EVERYTHING).ok == {}
    wait_for(lambda: campaign(evil)["battle"] and campaign(evil)["battle"]["ready"] == [GOOD])

    # The bot's decisions must not make the order to take it back stale.
    assert good.send("delegate", serial=1, duties=[]).ok == {}
    hand_in_any_army(evil)
    assert good.look()["choices"]
    for player in (good, evil):
        assert order(player, "delegate", bot="random", duties=["battle"]).ok == {}
    wait_for(lambda: campaign(good)["phase"] == "debrief")
    assert campaign(good)["log"][0]["fought"] == "auto"
    assert campaign(good)["sides"][GOOD]["delegation"] == {"bot": None, "duties": []}


def test_an_army_is_checked_and_filled_from_a_collection(server):
    collection = {"kind": "listed", "ranks": [int(n) - 1 for n in SG.split()[1:]], "tiles": ["1a"]}
    good, evil = by_link(server, "toss good", "target 16")
    assert order(good, "collection", collection=collection).ok == {}
    now = campaign(evil)
    assert now["sides"][GOOD]["collection"]["tiles"] == ["1A"]
    assert now["battle"]["demands"][GOOD]["borrow"] == 1
    assert now["battle"]["special_rules"][-1]["params"] == {"seat": GOOD, "count": 1}
    assert [(army["name"], army["legal"]) for army in now["ready_armies"]] == [("SE", True)]

    problems = ask_army(good, [2, 2, 150]).ok["problems"]
    assert (problems[0]["code"], problems[0]["params"]) == (
        "army-duplicate",
        {"rank": 2, "have": 2},
    )
    assert problems[1]["code"] == "army-side"
    filled = ask_army(good, [0, 150], fill=True).ok
    assert (filled["problems"], filled["dropped"]) == ([], [150])
    assert filled["stand_ins"] == [{"rank": 0, "stand_in": None}]
    assert ask_army(good, [204]).refusal == (400, "bad-request")
    evil.seat = GOOD
    assert ask_army(evil).refusal == (403, "not-your-seat")


def test_a_keeper_takes_results_and_undoes_even_the_last(server):
    steps = []
    for target in (16, 11, 13, 12, 15, 8, 14, 8):
        steps += [f"target {target}", "result evil" if target in (11, 12) else "result good"]
    good, evil = by_link(server, "toss good", *steps, settings=["keeper"])
    assert campaign(good)["sides"][EVIL]["bans"]["nations"] == ["silver"]
    assert order(good, "target", territory=18).ok == {}
    hand_in_any_army(evil)
    assert order(good, "result", battle=9, winner=GOOD).ok == {}
    assert order(evil, "result", battle=9, winner=GOOD).error["code"] == "stale"
    assert (campaign(good)["phase"], campaign(good)["undoable"]) == ("over", ["result"])
    assert campaign(good)["armies"] == [None, None]
    assert good.get("?as=1").refusal == (403, "not-your-seat")
    assert "setup evil" not in good.get("/save").ok["text"]

    assert order(evil, "undo", battle=9, entry="result").ok == {}
    assert order(good, "undo", battle=9, entry="result").error["code"] == "stale"
    now = campaign(evil)
    assert (now["winner"], now["holders"][17], now["battle"]["ready"]) == (None, EVIL, [EVIL])
    assert len(now["armies"][EVIL]["ranks"]) == 30


def dealt(evil_army):
    """The armies stand in their lists' order, from the front line back."""
    good = [f"{file}{rank}" for rank in "4321" for file in "abcd" if file + rank != "d2"]
    evil = [f"{file}{rank}" for rank in "5678" for file in "abcd" if file + rank != "b6"]
    sides = [zip(SG.split(), good, strict=True), zip(evil_army.split(), evil, strict=True)]
    deal = " / ".join(" ".join(f"{piece}@{square}" for piece, square in side) for side in sides)
    setups = [f"setup good {SG}", f"setup evil {evil_army}"]
    return ["toss good", "target 16", *setups, "chance tiles 1B 1C", f"chance {deal}"]


def all_that_reaches(viewer, players):
    with viewer.connect() as socket:
        socket.watch()
        for word in ["pass", "pass", "a4-a5", "pass", "pass"]:
            players[viewer.state()["to_move"]].play(word)
        socket.catch_up()
    paths = ["", "?ply=1", "?as=1", "?as=all", "/save", "/record", "/battle?number=1", "/rules"]
    replies = [viewer.get(path).body.decode() for path in paths]
    listing = viewer.server.post("/summaries", {"tables": [{"id": viewer.table}]}).ok
    replies.append(re.sub(r'"(created|updated)": \d+', "", json.dumps(listing)))
    return [text.replace(viewer.table, "ID") for text in socket.heard + replies]


@pytest.mark.parametrize("is_spectator", [False, True])
def test_no_byte_depends_on_the_other_sides_army(server, is_spectator):
    heard = []
    for army in (SE, "103 105 107 111 112 113 114 116 119 122 123 126 128 130 131"):
        players = good, evil = by_link(server, *dealt(army))
        heard.append(all_that_reaches(good.spectator() if is_spectator else good, players))
        heard.append(campaign(evil)["armies"])
    assert heard[0] == heard[2]
    assert heard[1] != heard[3]


def test_a_save_goes_out_and_comes_back(server):
    save = save_with("seed 5", *dealt(SE))
    both = start(server, [ME, ME], save=save)
    exported = both.get("/save").ok
    assert not exported["partial"]
    assert re.findall(r"^seed (\d+)$", exported["text"], re.MULTILINE)[-1] != "5"
    again = start(server, [ME, ME], save=exported["text"])
    assert again.look("?as=0")["view"] == both.look("?as=0")["view"]

    good = start(server, [ME, bot("random")], save=save)
    exported = good.get("/save").ok
    assert exported["partial"]
    assert not re.search("^(seed|setup|chance)", exported["text"], re.MULTILINE)
    assert campaign(start(server, [ME, ME], save=exported["text"]))["phase"] == "armies"
    assert order(good, "concede").ok == {}
    assert "setup evil" in good.spectator().get("/save").ok["text"]

    request = {
        "contest": "campaign",
        "seats": [ME, ME],
        "save": save.replace("target 16", "target 1"),
    }
    error = server.post("/campaigns", request).error
    assert save.splitlines()[error["params"]["line"] - 1] == "target 16"
    assert server.post("/campaigns", {**request, "save": "#" * 2**20}).refusal == (413, "too-large")
    endless = {**request, "save": save_with(settings=["nodes 100001"])}
    assert server.post("/campaigns", endless).refusal == (413, "too-large")


def test_a_lost_link_is_reissued_while_the_server_runs(launch):
    server = launch()
    good, evil = by_link(server, "toss evil")

    def reissue(table, side):
        return run_program("campaign", "reissue", table, side, "--db", server.db, "--json")

    issued = json.loads(reissue(good.table, "evil").stdout)
    assert issued["link"] == f"{server.url}/t/{good.table}#seat={issued['token']}"
    found = Player(server, {**issued, "held": [EVIL]})
    for _ in range(2):
        assert (evil.look()["held"], found.look()["held"], good.look()["held"]) == ([], [1], [0])
        assert evil.send("concede", serial=0).refusal == (403, "not-your-seat")
        assert order(found, "collection", collection={"kind": "unlimited"}).ok == {}
        server.crash_and_restart()

    link = json.loads(reissue(f"https://club.example/t/{good.table}", "all").stdout)["link"]
    assert link.startswith(f"https://club.example/t/{good.table}#seat=")
    assert server.get(good.path, link.split("=")[1]).ok["held"] == [0, 1]
    assert reissue("nonesuch", "good").returncode == 2
    assert reissue(start(server, [ME, bot("random")]).table, "evil").returncode == 1
