/**
 * The shapes of the server's JSON API, version 1. routes.ts lists its routes, and docs/http-api.md
 * tells the same story in prose.
 *
 * Every path is under /api/v1. Bodies are JSON unless noted. A seat's secret token travels in
 * "Authorization: Bearer TOKEN", or in a socket's `watch` message, and never in a URL. A failure
 * has a 4xx or 5xx status and the body `ErrorReply`.
 *
 * Outside /api, any path without a dot gives the page, so its routes are its own. A table's id is
 * all that an invitation or a watch link needs.
 */
import type { Campaign, CampaignCommand } from './campaign';
import type { ClockRequest, Clocks, TimeControl } from './clocks';
import type { CompanyCommand, Presence, Talk } from './company';
import type { LegendsRules, LegendsView } from './legends';
import type { Referee } from './referee';

/** A player's place at the table, from 0; an index into `Rules.seats`. */
export type Seat = number;
/** An index into `Rules.squares`. */
export type Square = number;
/** An index into `Rules.ranks`. */
export type Rank = number;
/** One piece for a whole game. The number says nothing of its rank. */
export type PieceId = number;

/* ---- Errors ---- */

/**
 * `code` is the name of a rule of the game ("two-squares"), or one of `ServerErrorCode`. `message`
 * is English with no final full stop, for codes that the catalogue lacks.
 */
export interface ApiError {
  code: string;
  message: string;
  /** `line` and `ply` where they are known; `field` for "bad-request"; `limit` for "too-large". */
  params: Record<string, string | number>;
}

export interface ErrorReply {
  error: ApiError;
}

export type ServerErrorCode =
  | 'bad-request'
  | 'not-found'
  | 'bad-method'
  | 'bad-origin'
  | 'bad-host'
  | 'too-large'
  | 'no-such-table'
  | 'not-your-seat' // The token is missing or wrong, or does not hold that seat.
  | 'seat-taken'
  | 'table-full'
  | 'stale' // The decision answers a position that has passed.
  | 'game-over'
  | 'not-over'
  | 'seat-out' // The seat has left a game that goes on.
  | 'no-setup' // The game has no setups.
  | 'bot-in-seat'
  | 'too-fast'
  | 'too-many-tables'
  | 'too-many-connections'
  | 'bots-busy'
  | 'bot-cannot-play'
  | 'paused'
  | 'no-referee' // Nobody can ask to referee just now.
  | 'something-learned' // So the move cannot be taken back.
  | 'nothing-to-take-back'
  | 'damaged' // The stored table cannot be read.
  | 'read-only' // A replay takes no commands.
  | 'storage-failed' // Nothing was changed; the same request may be sent again.
  | 'no-memory';

/* ---- The server and its games ---- */

/** A bot that the server's host added. A new table's seat may name it. */
export interface HouseBot {
  name: string;
  games: string[];
  /** The options that it needs. A new table gets them unless it sets its own. */
  settings: Record<string, string>;
}

export interface ServerInfo {
  version: string;
  /** False on loopback, where an invitation opens on this machine only. */
  shared: boolean;
  /** Where others reach it, with no final slash: "http://192.168.1.20:8080". */
  url: string;
  /** "random", "greedy", "level1" to "level5". */
  bots: string[];
  house_bots: HouseBot[];
  /** What one address may ask. docs/hosting.md explains each. */
  limits: {
    body_kib: number;
    upload_kib: number;
    message_kib: number;
    connections: number;
    new_tables: number;
    bot_jobs: number;
    header_seconds: number;
    unjoined_hours: number;
  };
}

export interface GameOption {
  name: string;
  /** In English. Null for an option that forms should not offer. */
  label: string | null;
  type: 'switch' | 'number' | 'choice' | 'text';
  /** For a switch ("on" and "off") or a choice; otherwise empty. */
  choices: string[];
  /** For a number. */
  least: number;
  most: number;
  /** The variant's own value. Values are always strings. */
  usual: string;
  /** The value in force. */
  value: string;
}

export interface SeatInfo {
  /** One word: "red". Also names the side of that number. */
  name: string;
  /** The lowest seat of its team. */
  team: Seat;
  /** Where the player sits. South is the side of y = 0, west that of x = 0. */
  edge: 'south' | 'east' | 'north' | 'west';
}

export interface GameSummary {
  /** What `RulesChoice.game` takes. */
  name: string;
  title: string;
  summary: string;
  /** The group that players find it in, which also picks its art. */
  family: string;
  engine: string;
  /** Some of the rules are ours, and players should be told. */
  reconstruction: boolean;
  /** From the server's own folder of variants. */
  custom: boolean;
  /** For a real set: "needed" where fights name no rank. POST /arbiter gives it as one HTML file. */
  arbiter: 'needed' | 'optional' | 'unsuited';
  seats: SeatInfo[];
  /** In a `GameList` only those with a label; in `Rules`, all. */
  options: GameOption[];
}

export interface GameList {
  /** Each family's usual game comes before its relatives, and custom games last. */
  games: GameSummary[];
  /** Files in the folder of variants that did not load. */
  problems: { file: string; error: ApiError }[];
}

export interface RulesChoice {
  game: string;
  /** Option name to value. Leave out those that are as usual. */
  settings?: Record<string, string>;
}

/* ---- Rules ---- */

export interface SquareInfo {
  /** "a1" */
  name: string;
  /** From 0, with a1 at (0, 0). Not every cell of the grid need be a square. */
  x: number;
  y: number;
  /** "lake". Where chance lays the ground, `View.terrain` overrides it. */
  terrain: string;
  /** No piece ever stands here. */
  solid: boolean;
  /** A piece here cannot be attacked in the ordinary way. */
  safe: boolean;
  /** A piece here never moves again. */
  locks: boolean;
  /** Who sets up here. */
  home: Seat | null;
}

/** Two squares a step apart. */
export interface Link {
  a: Square;
  b: Square;
  rail: boolean;
}

export interface RankInfo {
  /** As in records: "five-star-general". */
  name: string;
  title: string;
  simplified: string | null;
  traditional: string | null;
  /** Names the picture to draw; the page may not have it. */
  emblem: string;
  letter: string | null;
  /** In one army; 0 where players choose their armies. */
  count: number;
  /** Higher is stronger; 0 for a piece with none. */
  strength: number;
  mobile: boolean;
  /** Losing it loses the game. */
  objective: boolean;
}

/** From the attacker's side. See rd_outcome in include/redoubt/army.h. */
export type Outcome = 'win' | 'loss' | 'both' | 'repelled' | 'scouted' | 'friendly';

/** See rd_army_traits in include/redoubt/army.h. */
export interface ArmyTraits {
  /**
   * "step", "slide", "rail", "rail-turning", "two-steps", "fly", "fire" or "shell", with any
   * limits as a variant file writes them: "rail 3", "slide no-attack", "fly attack-only".
   */
  moves: string[];
  attacks: boolean;
  fires: boolean;
  guards: boolean;
  runs: boolean;
  spots: boolean;
  intercepts: boolean;
  intercepted: boolean;
  shows_objective: boolean;
  may_take_objective: boolean;
}

/** See rd_army_play_info in include/redoubt/army.h. */
export interface ArmyPlay {
  start: 'setup' | 'face-down' | 'dealt';
  sight: 'own' | 'allies' | 'all' | 'none';
  fights_show: 'both' | 'attacker' | 'neither';
  /** Matters if some piece runs. */
  arrival: 'arrive' | 'adjacent' | 'survive';
  first: Seat;
  reserve: number;
  rescue_limit: number;
  slow_opening: number;
  pursuit_shuttle: number;
  pursuit_length: number;
  spent_loses: boolean;
  teams_fall_together: boolean;
  objectives_meet: boolean;
  weakest_takes_objective: boolean;
}

export interface ArmyRules {
  /** By rank. */
  traits: ArmyTraits[];
  /** combat[attacker][defender] */
  combat: Outcome[][];
  play: ArmyPlay;
}

export interface Rules extends GameSummary {
  /** The options that differ from the usual: with `name`, a `RulesChoice` for these rules. */
  settings: Record<string, string>;
  has_setup: boolean;
  /** False where nothing is private in play, so one screen needs no cover. */
  has_private: boolean;
  /** False where the server sends no remembered knowledge, and the page should show none. */
  shows_aids: boolean;
  /** Points joined by lines, not a grid of cells. */
  drawn_as_points: boolean;
  width: number;
  height: number;
  squares: SquareInfo[];
  links: Link[];
  /** Each railway line from end to end. It may bend. */
  rails: Square[][];
  ranks: RankInfo[];
  /** How many pieces a setup puts on the board. The rest of an army waits in reserve. */
  setup_pieces: number;
  /** setup_squares[seat][rank]: where that rank may start. Empty without setups. */
  setup_squares: Square[][][];
  /** Present when `engine` is "army". */
  army?: ArmyRules;
  /** Present when `engine` is "legends". */
  legends?: LegendsRules;
}

/* ---- Setups, with no game open ---- */

export interface SetupPiece {
  /** Null where chance places the pieces that a player chose. */
  square: Square | null;
  rank: Rank;
}

export interface Setup {
  pieces: SetupPiece[];
  /** One line that a person can type. Store this, not the numbers. */
  text: string;
}

/** Either form of a setup. */
export type SetupInput = { pieces: SetupPiece[] } | { text: string };

/** Whose setup, under a game's rules or under those of an existing table. */
export type SetupSubject = (RulesChoice | { table: string }) & { seat: Seat };

export type SetupCheck = SetupSubject & SetupInput;

/** `data` is a file in base64: a .jql file, or a setup's text. */
export type SetupImport = SetupSubject & { data: string };

export type SetupExport = SetupCheck & { format: 'jql' };

export interface SetupFile {
  /** In base64. */
  data: string;
}

/* ---- Tables ---- */

/** Several "me" seats make a one-screen table. "open" waits for whoever has the link. */
export type SeatRequest = { kind: 'me' } | { kind: 'open' } | { kind: 'bot'; bot: string };

export interface NewTable extends RulesChoice {
  /** One for each seat of the game, in order. */
  seats: SeatRequest[];
  /** Draw lots: `seats` is turned by a random amount, which keeps partners together. */
  lots?: boolean;
  clock?: ClockRequest;
  /** Show it in the lobby. Otherwise only those who have its id can find it. */
  listed?: boolean;
  /** A nickname for the "me" seats. */
  name?: string;
}

/** Sent with a token of this table, it adds the seat to that token. */
export interface JoinRequest {
  /** Without one, the first open seat. */
  seat?: Seat;
  name?: string;
}

/** The token is given once and cannot be asked for again, so store it before anything else. */
export interface Admission {
  table: string;
  token: string;
  held: Seat[];
}

/** A replay is a table that takes no commands. Its token may look as any viewer. */
export interface ReplayAdmission extends Admission {
  /** Why the record stops early, if it does. */
  warning: ApiError | null;
}

export interface TableSeat {
  kind: 'human' | 'open' | 'bot';
  bot: string | null;
  /** A nickname, or a replay's player if the file names one. */
  name: string | null;
}

/** What anyone with the link may know of a table. */
export interface Table {
  id: string;
  /** What it hosts. */
  contest: 'game' | 'campaign';
  game: string;
  title: string;
  family: string;
  replay: boolean;
  seats: TableSeat[];
  /** Null where nothing is timed. */
  clock: TimeControl | null;
  listed: boolean;
  referee: Referee | null;
  /** Set for a club's game, which has no take-backs, rematch, hints, renaming or stand-ins. */
  fixture: { club: string; event: string; chat: boolean } | null;
  /** The seats that offer a draw. Offers lapse when a seat that has not offered one moves. */
  draw_offers: Seat[];
  /** The seats that agree to a take-back. Any move ends the request. */
  takeback_offers: Seat[];
  /** How many there have been. A log from before the latest is no longer good for `since`. */
  takebacks: number;
  /** The seats that want a rematch. */
  rematch_offers: Seat[];
  /** The rematch's id, once all agree. The same tokens hold there, each one seat further on. */
  rematch: string | null;
}

/** All of this is public. */
export interface State {
  phase: 'setup' | 'play' | 'over';
  /** The seats that owe a decision. In setup, those that are not ready. */
  pending: Seat[];
  /** The seats that have left a game that goes on. */
  out: Seat[];
  /** A whole team; empty for a draw or an unfinished game. */
  winners: Seat[];
  to_move: Seat | null;
  ply: number;
  /** Progress toward `quiet_limit`. Limits are 0 where there are none. */
  quiet: number;
  quiet_limit: number;
  ply_limit: number;
  /** Why the game ended. See rd_state in include/redoubt/game.h. */
  reason: string | null;
}

/** With aids off, a piece that is not `open` has no rank, no start and has never moved. */
export interface Piece {
  id: PieceId;
  place: 'board' | 'reserve' | 'captured' | 'aside';
  square: Square | null;
  /** Where it first stood. */
  start: Square | null;
  /** The army, and so the colour, that it belongs to; null face down. */
  side: Seat | null;
  /** Who moves it; null while that is not known or not settled. */
  seat: Seat | null;
  /** Null unless the viewer has seen it or can work it out. */
  rank: Rank | null;
  /** What fits all that the viewer has seen. Always holds the truth. */
  could_be: Rank[];
  /** At a real table the viewer could read it now. A memory mode shows only these ranks. */
  open: boolean;
  /** Everyone knows its rank, the other seats included. */
  shown: boolean;
  moved: boolean;
  face_down: boolean;
}

export interface View {
  state: State;
  /** Until play starts a seat sees only its own. Once the game is over, all ranks show. */
  pieces: Piece[];
  /** By seat, the side that it plays: its own number, except where a flip decides it. */
  sides: (Seat | null)[];
  /** By square; present only where chance has laid ground that differs from the rules'. */
  terrain?: string[];
  /** Present when the engine is "legends". */
  legends?: LegendsView;
}

/** A view in which only these pieces differ from the socket's last. */
export type ViewChanges = Omit<View, 'pieces'> & { changed: Piece[] };

/** One legal action. See rd_action_info in include/redoubt/action.h. Unused fields are absent. */
export interface Choice {
  /** What a `play` command sends: "a4-a5". */
  word: string;
  /** "move", "flip", "spot", "rescue" or "deploy". */
  kind: string;
  from?: Square;
  to?: Square;
  target?: Square;
  rank?: Rank;
  number?: number;
}

/**
 * See rd_event in include/redoubt/event.h for the kinds and their fields. Unused fields, and ranks
 * that the viewer may not know, are absent. With aids off, only the last round's events name ranks.
 */
export interface GameEvent {
  kind: string;
  /** Plies played once this has happened. */
  ply: number;
  value: number;
  detail?: string;
  seat?: Seat;
  from?: Square;
  to?: Square;
  piece?: PieceId;
  other?: PieceId;
  rank?: Rank;
  other_rank?: Rank;
  /** The squares between `from` and `to`, both left out. */
  route?: Square[];
}

/**
 * Whose eyes. A seat needs a token that holds it. Once the game is over anyone may look as any
 * viewer, "all" included, at any ply. Left out, it is the token's seat if it holds exactly one, and
 * otherwise "spectator": so a one-screen table always opens on the cover.
 */
export type Viewer = Seat | 'spectator' | 'all';

export interface Snapshot {
  table: Table;
  /** The seats that the token holds; empty for a missing or wrong token. */
  held: Seat[];
  /** The token is the appointed referee's, which may look as any viewer. */
  refereeing: boolean;
  viewer: Viewer;
  /** Send it back with the viewer's next `setup` or `play`. */
  serial: number;
  /** As they read now, even at a past ply. Null where nothing is timed. */
  clocks: Clocks | null;
  view: View;
  /** The viewer's own legal actions; empty unless it is to move, and empty at a past ply. */
  choices: Choice[];
  /** The viewer's log from this index on: keep that many events and append `events`. */
  since: number;
  /** Where a table hosts one game after another, this counts them. The log starts afresh with each. */
  chapter?: number;
  /** At a past ply, the log stops there. One snapshot may bring several plies. */
  events: GameEvent[];
}

/**
 * `seat` must be held by the token. Any command is safe to send twice: a decision whose `serial`
 * and content were already accepted is acknowledged again and played once.
 */
export type Command = { seat: Seat } & (
  | ({ type: 'setup'; serial: number } & SetupInput)
  | { type: 'play'; serial: number; word: string }
  | { type: 'resign' }
  /** Offers a draw or accepts one, for every seat that the token holds. Bots answer by themselves. */
  | { type: 'offer-draw' }
  /** Declines the offers, or withdraws one's own. */
  | { type: 'decline-draw' }
  /** Asks for a rematch or accepts one, for every seat that the token holds. Bots always agree. */
  | { type: 'offer-rematch' }
  | { type: 'decline-rematch' }
  /** Puts a bot in an open seat, or in that of a player whose grace period has passed. */
  | { type: 'seat-bot'; target: Seat; bot: string }
  | CompanyCommand
);

export type TableCommand = Command | CampaignCommand;

export interface SummaryRequest {
  /** At most 200. */
  tables: { id: string; token?: string }[];
}

export interface TableSummary {
  table: Table;
  held: Seat[];
  /** By seat: "red". */
  seat_names: string[];
  state: State;
  /** In seconds since 1970. */
  created: number;
  updated: number;
}

export interface SummaryList {
  /** In the order asked. Tables that the server does not have are left out. */
  tables: TableSummary[];
}

/* ---- The socket of one table ---- */

export type ClientMessage =
  /**
   * The first message, answered with a snapshot; a new one follows each change. Send it again to
   * look as another viewer or with a new token. `since` says how many of that viewer's events the
   * client already has. With `company`, presence and talk are sent too. With `changes`, later
   * snapshots may hold `ViewChanges`.
   */
  | {
      type: 'watch';
      token?: string;
      as?: Viewer;
      since?: number;
      company?: boolean;
      changes?: boolean;
    }
  /** Answered with `ack` or `error` bearing the same id. The snapshot comes before the `ack`. */
  | { type: 'command'; id: number; command: TableCommand }
  /** Answered with `pong`: a page cannot see the protocol's own pings. */
  | { type: 'ping' };

export interface SnapshotMessage extends Omit<Snapshot, 'view'> {
  type: 'snapshot';
  view: View | ViewChanges;
  campaign?: Campaign;
}

export type ServerMessage =
  | SnapshotMessage
  | { type: 'ack'; id: number }
  /** `id` is null when the fault was not a command's. */
  | { type: 'error'; id: number | null; error: ApiError }
  | Presence
  | Talk
  | { type: 'pong' };
