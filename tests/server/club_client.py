"""A club and its events, as an organiser's page and the players' phones use them."""

import csv
import io

from server_client import Player, wait_for


class Club:
    def __init__(self, server, name="Class 6B"):
        made = server.post("/clubs", {"name": name}).ok
        self.server = server
        self.id = made["club"]
        self.path = f"/clubs/{self.id}"
        self.token = made["token"]
        self.tokens = {}  # The members', by name.

    def look(self, game="generals", name=None):
        return self.server.get(f"{self.path}?game={game}", self.tokens.get(name)).ok

    def member(self, name):
        return next(member["id"] for member in self.look()["members"] if member["name"] == name)

    def ladder(self, game="generals"):
        view = self.look(game)
        return {view["members"][rung["member"]]["name"]: rung for rung in view["ladder"]["rungs"]}

    def send(self, kind, **fields):
        return self.server.post(self.path + "/commands", {"type": kind, **fields}, self.token)

    def join(self, name):
        self.tokens[name] = self.server.post(self.path + "/join", {"name": name}).ok["token"]

    def challenge(self, name, others, game="generals"):
        request = {"game": game, "others": others}
        return self.server.post(self.path + "/challenges", request, self.tokens[name])

    def ask_for_event(self, **terms):
        request = {"name": "Friday", "game": "generals", "format": "swiss", **terms}
        return self.server.post(self.path + "/events", request, self.token)

    def event(self, phones=(), sets=(), **terms):
        event = Event(self, self.ask_for_event(**terms).ok["event"])
        for name in phones:
            self.tokens[name] = event.join(name, self.tokens.get(name)).ok["token"]
        event.do("add-players", names=list(sets))
        return event

    def sit(self, name, table):
        token = self.tokens[name]
        held = self.server.get(f"/tables/{table}", token).ok["held"]
        return Player(self.server, {"table": table, "token": token, "held": held})


class Event:
    PAIRINGS = ("start-round", "pair-latecomers", "replay", "restart-board")

    def __init__(self, club, event_id):
        self.club = club
        self.server = club.server
        self.path = f"/events/{event_id}"

    def look(self, name=None, query=""):
        return self.server.get(self.path + query, self.club.tokens.get(name)).ok

    def join(self, name, token=None, **more):
        return self.server.post(self.path + "/join", {"name": name, **more}, token)

    def send(self, kind, by=None, **fields):
        route = "/pairings" if kind in self.PAIRINGS else "/commands"
        token = self.club.tokens[by] if by else self.club.token
        return self.server.post(self.path + route, {"type": kind, **fields}, token)

    def do(self, kind, by=None, **fields):
        assert self.send(kind, by, **fields).ok == {}

    def start_round(self):
        self.do("start-round", round=self.look()["rounds"] + 1)
        return self.games()

    def games(self):
        return [board for board in self.look()["boards"] if not board["bye"]]

    def person(self, name):
        return next(person["id"] for person in self.look()["people"] if person["name"] == name)

    def names_at(self, board):
        names = {person["id"]: person["name"] for person in self.look()["people"]}
        return [names.get(person) for person in board["people"]]

    def players_at(self, board):
        return [self.club.sit(name, board["table"]) for name in self.names_at(board) if name]

    def at(self, board, kind, **fields):
        self.do(kind, **{key: board[key] for key in ("round", "board", "replay")}, **fields)

    def enter(self, board, *scorers, forfeit=False):
        self.at(board, "result", result={"scorers": scorers, "forfeit": forfeit})

    def settled(self):
        wait_for(lambda: all(board["result"] for board in self.games()))
        return [board["result"] for board in self.games()]

    def points(self):
        view = self.look()
        names = {person["entrant"]: person["name"] for person in view["people"]}
        return {names[row["entrant"]]: row["values"][0] for row in view["standings"]["rows"]}

    def sheet(self, name):
        reply = self.server.get(f"{self.path}/{name}.csv")
        assert reply.status == 200 and reply.body.startswith(b"\xef\xbb\xbf"), reply.body
        return list(csv.DictReader(io.StringIO(reply.body.decode("utf-8-sig"), newline="")))


def make_a_move(players):
    """Sets up if need be, and plays until the game has a ply."""
    for player in players:
        if player.seat in player.state()["pending"] and player.state()["phase"] == "setup":
            player.set_up()

    def moved():
        for player in players:
            if (seen := player.look())["choices"] and seen["view"]["state"]["ply"] == 0:
                player.play(seen["choices"][0]["word"])
        return players[0].state()["ply"] > 0

    wait_for(moved)


def let_first_side_win(players, side_of):
    make_a_move(players)
    for player in players:
        if side_of[player.seat] != 0:
            player.do("resign")
