/**
 * Every route under /api/v1. `npm run openapi` writes docs/openapi.json from this, and the server's
 * tests hold each reply to that file.
 *
 * A route has a JSON `reply`, a `download` of some media type, or a socket that `sends` and
 * `receives`. It may take a `query`, a JSON `body` or an `upload`, and heed a `token`.
 */
import type {
  ClubCommand,
  ClubKey,
  ClubView,
  EventCommand,
  EventView,
  JoinEvent,
  NewChallenge,
  NewEvent,
  Pairing,
} from '../events/api';
import type { Continuation, Hint, NewPosition, Odds, ReviewStatus } from '../review/api';
import type { NewTrial, Practice, Trial } from '../workshop/api';
import type {
  ArmyAnswer,
  ArmyQuestion,
  CampaignMap,
  CampaignSnapshot,
  CampaignSummary,
  MapCheck,
  NewCampaign,
  SavedFile,
} from './campaign';
import type { ArmyDraft, DraftVerdict } from './legends';
import type { RefereeRequest, Ruling } from './referee';
import type {
  Admission,
  ClientMessage,
  ErrorReply,
  GameList,
  JoinRequest,
  NewTable,
  ReplayAdmission,
  Rules,
  RulesChoice,
  Seat,
  ServerInfo,
  ServerMessage,
  Setup,
  SetupCheck,
  SetupExport,
  SetupFile,
  SetupImport,
  SetupSubject,
  Snapshot,
  SummaryList,
  SummaryRequest,
  TableCommand,
  TableSummary,
  Viewer,
} from './types';

export type Nothing = Record<string, never>;

interface ServerRoutes {
  /** The server's version, address, bots and limits. */
  'GET /server': { reply: ServerInfo };
  /** Succeeds once a write has reached the disk. */
  'GET /health': { reply: { status: 'ok' } };
  /** Each route's method and path. */
  'GET /routes': { reply: { routes: string[] } };
  /** A QR code. */
  'GET /qr.svg': { query: { text: string }; download: 'image/svg+xml' };
  /** The same for a private link, which must stay out of URLs. */
  'POST /qr.svg': { body: { text: string }; download: 'image/svg+xml' };
}

interface GameRoutes {
  /** The games on offer, and any variant files that did not load. */
  'GET /games': { reply: GameList };
  /** A game's board, ranks, combat table, setup squares and options. */
  'POST /rules': { body: RulesChoice; reply: Rules };
  /** The arbiter for a real set, as one file. */
  'POST /arbiter': { body: RulesChoice; download: 'text/html' };
  /** A sound setup, different each time. */
  'POST /setups/suggest': { body: SetupSubject; reply: Setup };
  /** A setup as pieces and as text, or the rule that it breaks. */
  'POST /setups/check': { body: SetupCheck; reply: Setup };
  /** The setup in a file. */
  'POST /setups/import': { body: SetupImport; reply: Setup };
  /** A setup as another program's file. */
  'POST /setups/export': { body: SetupExport; reply: SetupFile };
  /** Every rule that a Legends army breaks, or the army filled up. */
  'POST /setups/army': { body: ArmyDraft; reply: DraftVerdict };
}

interface TableRoutes {
  /** Makes a table. */
  'POST /tables': { body: NewTable; reply: Admission };
  /** Makes a read-only table from a record, in any format that `redoubt check` reads. */
  'POST /replays': { upload: 'application/octet-stream'; reply: ReplayAdmission };
  /** The 100 latest unfinished tables that were made with `listed`. */
  'GET /lobby': { reply: SummaryList };
  /** Where some tables stand. */
  'POST /summaries': {
    body: SummaryRequest;
    reply: { tables: (TableSummary | CampaignSummary)[] };
  };
  /** The table as one viewer sees it, now or at an earlier ply. */
  'GET /tables/{table}': {
    token: true;
    query: { as?: Viewer; ply?: number; since?: number; chapter?: number };
    reply: Snapshot | CampaignSnapshot;
  };
  /** The table's rules; in a campaign, those of the battle in hand. */
  'GET /tables/{table}/rules': { reply: Rules };
  /** Takes an open seat. */
  'POST /tables/{table}/join': { token: true; body: JoinRequest; reply: Admission };
  /** Does something for a seat, and answers once that is on disk. */
  'POST /tables/{table}/commands': { token: true; body: TableCommand; reply: Nothing };
  /** Asks to referee. The token counts once all players agree. */
  'POST /tables/{table}/referee': { token: true; body: RefereeRequest; reply: Admission };
  /** Pauses, resumes or ends the game, for its referee. */
  'POST /tables/{table}/rulings': { token: true; body: Ruling; reply: Nothing };
  /** The record, once the game is over. */
  'GET /tables/{table}/record': { token: true; download: 'text/plain' };
  /** Follows the table and takes its commands. */
  'GET /tables/{table}/socket': { receives: ClientMessage; sends: ServerMessage };
}

interface CampaignRoutes {
  /** Starts a campaign, or imports a save. */
  'POST /campaigns': { body: NewCampaign; reply: Admission };
  /** The built-in map. */
  'GET /campaigns/map': { reply: CampaignMap };
  /** The map in a file, or its fault with the line. */
  'POST /campaigns/check-map': { body: MapCheck; reply: CampaignMap };
  /** A campaign's map. */
  'GET /tables/{table}/map': { reply: CampaignMap };
  /** Checks or fills a seat's army for the battle in hand. */
  'POST /tables/{table}/army': { token: true; body: ArmyQuestion; reply: ArmyAnswer };
  /** A save with all that the token may know. */
  'GET /tables/{table}/save': { token: true; reply: SavedFile };
  /** A finished battle's record. */
  'GET /tables/{table}/battle': { query: { number: number }; reply: SavedFile };
}

interface ReviewRoutes {
  /** A finished game's review, as far as it has got. */
  'GET /tables/{table}/review': { token: true; reply: ReviewStatus };
  /** The same, having started it if need be. */
  'POST /tables/{table}/review': { token: true; body: Nothing; reply: ReviewStatus };
  /** What each piece that a viewer does not know is likely to be. */
  'GET /tables/{table}/odds': {
    token: true;
    query: { as?: Seat | 'spectator'; ply?: number };
    reply: Odds;
  };
  /** A good move, in an unrated game against bots. */
  'GET /tables/{table}/hint': { token: true; reply: Hint };
  /** Makes a table that plays on from a ply of a finished game. */
  'POST /tables/{table}/continuations': { token: true; body: Continuation; reply: Admission };
  /** Each seat's setup, once the game is over. */
  'GET /tables/{table}/setups': { token: true; reply: { setups: (string | null)[] } };
  /** Makes a table that starts from a position. */
  'POST /positions': { body: NewPosition; reply: Admission };
  /** The terrain that a position is set on. */
  'POST /positions/ground': { body: RulesChoice; reply: { terrain: string[] } };
  /** Makes a table where a bot has a given setup. */
  'POST /practice': { body: Practice; reply: Admission };
  /** Has bots try a setup in many games. */
  'POST /trials': { body: NewTrial; reply: Trial };
  /** What a trial has found so far. */
  'GET /trials/{trial}': { reply: Trial };
  /** Ends a trial with the game that is being played. */
  'POST /trials/{trial}/stop': { body: Nothing; reply: Trial };
}

type MemberKey = ClubKey & { member: number };

interface ChallengeState {
  event: string;
  table: string | null;
}

interface EventRoutes {
  /** Founds a club. The token is its organiser's. */
  'POST /clubs': { body: { name: string }; reply: ClubKey };
  /** A club's members and events, and its ladder in one game. */
  'GET /clubs/{club}': { token: true; query: { game?: string }; reply: ClubView };
  /** Says when the club or one of its events has changed. */
  'GET /clubs/{club}/socket': {
    receives: { type: 'ping' };
    sends: { type: 'changed'; event: string | null } | { type: 'pong' };
  };
  /** Joins a club. */
  'POST /clubs/{club}/join': { token: true; body: { name: string }; reply: MemberKey };
  /** Changes a club or a member. */
  'POST /clubs/{club}/commands': { token: true; body: ClubCommand; reply: Partial<MemberKey> };
  /** Makes an event, for the organiser. */
  'POST /clubs/{club}/events': { token: true; body: Partial<NewEvent>; reply: { event: string } };
  /** Challenges members or bots to a game for the ladder. */
  'POST /clubs/{club}/challenges': {
    token: true;
    body: NewChallenge;
    reply: ChallengeState;
  };
  /** An event's players and standings, and the boards of one round. */
  'GET /events/{event}': { token: true; query: { round?: number }; reply: EventView };
  /** Joins an event, and its club if need be. */
  'POST /events/{event}/join': { token: true; body: JoinEvent; reply: MemberKey };
  /** Changes an event, its players or a result. */
  'POST /events/{event}/commands': {
    token: true;
    body: EventCommand;
    reply: Partial<ChallengeState>;
  };
  /** Pairs a round or a board, which may open tables. */
  'POST /events/{event}/pairings': { token: true; body: Pairing; reply: Nothing };
  /** The standings, for a spreadsheet. */
  'GET /events/{event}/standings.csv': { download: 'text/csv' };
  /** Every game, with the records of those that are over. */
  'GET /events/{event}/games.csv': { download: 'text/csv' };
}

export interface Api {
  /** Each key is a heading of the OpenAPI file. */
  routes: {
    server: ServerRoutes;
    games: GameRoutes;
    tables: TableRoutes;
    campaigns: CampaignRoutes;
    review: ReviewRoutes;
    events: EventRoutes;
  };
  refusal: ErrorReply;
}
