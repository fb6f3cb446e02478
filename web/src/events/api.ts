// Clubs and their events. Part of the API that ../api/types.ts describes.
import { API_ROOT, call } from '../api/client';
import type { ClockRequest, TimeControl } from '../api/clocks';

export type Format = 'round-robin' | 'swiss' | 'knock-out';

export interface EventTerms {
  game: string;
  title: string;
  family: string;
  seat_names: string[];
  settings: Record<string, string>;
  clock: TimeControl | null;
}

export interface Person {
  id: number;
  /** What is paired and ranked. Partners share one. */
  entrant: number;
  /** Both are null for a bot. */
  member: number | null;
  name: string | null;
  bot: string | null;
  withdrawn: boolean;
  on_set: boolean;
  /** Has a private link. */
  linked: boolean;
  /** Their entrant has been on a board, so they can only withdraw. */
  paired: boolean;
}

/** One scorer has won and several have drawn. They are sides, not seats. */
export interface Result {
  scorers: number[];
  forfeit: boolean;
}

export interface BoardPlace {
  round: number;
  board: number;
  /** How many drawn games of a knock-out came before this one. */
  replay: number;
}

export interface EventBoard extends BoardPlace {
  bye: boolean;
  /** By side. */
  entrants: number[];
  /** By seat; null where a bot stands in for a partner. */
  people: (number | null)[];
  /** Null on a real set. */
  table: string | null;
  result: Result | null;
  at_table: Result | null;
  /** The result is the organiser's. */
  entered: boolean;
  /** The side that was sent on after a draw. */
  through: number | null;
  replayed: boolean;
  /** It keeps the next round waiting. */
  open: boolean;
}

export type Measure =
  'stage' | 'points' | 'buchholz' | 'sonneborn-berger' | 'head-to-head' | 'wins';

export interface StandingRow {
  entrant: number;
  place: number;
  wins: number;
  draws: number;
  losses: number;
  byes: number;
  /** One for each of the measures. */
  values: number[];
  /** What puts it below the row above. */
  behind_on: Measure | null;
}

export interface EventView {
  id: string;
  name: string;
  club: { id: string; name: string };
  terms: EventTerms;
  format: Format;
  /** Each seat's side. */
  side_of: number[];
  stand_in: string;
  challenge: boolean;
  chat: boolean;
  rated: boolean;
  joining: boolean;
  finished: boolean;
  /** Those that have been paired. */
  rounds: number;
  planned_rounds: number;
  wanted_rounds: number;
  /** The earliest with an open board. */
  open_round: number | null;
  /** Why no round can start now. */
  obstacle: 'round-open' | 'no-more-rounds' | 'too-few-players' | null;
  latecomers_can_play: boolean;
  people: Person[];
  /** The round that `boards` are from. */
  round: number;
  boards: EventBoard[];
  standings: { measures: Measure[]; rows: StandingRow[] };
  you: {
    organiser: boolean;
    /** A member's, even if they have not joined this event. */
    name: string | null;
    person: number | null;
    /** In the latest round. */
    board: EventBoard | null;
  };
}

export interface EventSettings {
  name: string;
  format: Format;
  /** For a Swiss; 0 leaves it to the size of the field. */
  rounds: number;
  chat: boolean;
  rated: boolean;
  joining: boolean;
}

export interface NewEvent extends EventSettings {
  game: string;
  settings: Record<string, string>;
  clock: ClockRequest;
}

export interface JoinEvent {
  name?: string;
  on_set?: boolean;
  /** In a team game, an entrant that has room. Without it, the first that has. */
  team?: number | 'new';
}

/** These may open tables, and go to `/pairings`. */
export type Pairing =
  | { type: 'start-round' | 'pair-latecomers'; round: number }
  | ({ type: 'replay' } & BoardPlace)
  | ({ type: 'restart-board'; on_set: boolean } & BoardPlace);

export type EventCommand =
  | ({ type: 'change' } & Partial<EventSettings>)
  | { type: 'add-players'; names: string[] }
  | { type: 'add-bot'; bot: string }
  | { type: 'change-player'; person: number; withdrawn?: boolean; on_set?: boolean }
  | { type: 'remove-player'; person: number }
  | { type: 'make-partners'; person: number; partner: number }
  | ({ type: 'result'; result: Result | null } & BoardPlace)
  | ({ type: 'send-through'; side: number } & BoardPlace)
  | { type: 'undo-round'; round: number }
  | { type: 'finish' | 'reopen' | 'delete' | 'accept' | 'decline' };

export interface Member {
  id: number;
  name: string;
  linked: boolean;
  retired: boolean;
}

export interface Rung {
  member: number;
  rating: number;
  deviation: number;
  provisional: boolean;
  last_change: number;
  wins: number;
  draws: number;
  losses: number;
}

export interface Ladder {
  game: string;
  rungs: Rung[];
  bots: Record<string, number>;
  bots_measured_in: string;
}

/** A game for the ladder. Those who have yet to accept are `withdrawn`. */
export interface Challenge {
  id: string;
  terms: EventTerms;
  people: Person[];
  accepted: boolean;
  table: string | null;
}

export interface ClubView {
  id: string;
  name: string;
  members: Member[];
  events: { id: string; name: string; game: string; created: number; finished: boolean }[];
  /** Those that it has played, the latest first. */
  games: string[];
  /** Null unless a game was asked for. */
  ladder: Ladder | null;
  /** The caller's unfinished ones. */
  challenges: Challenge[];
  you: { organiser: boolean; member: number | null };
}

export type Invited = { member: number } | { bot: string };

export interface NewChallenge {
  game: string;
  /** One for each other seat, the challenger's partner first. */
  others: Invited[];
  clock?: ClockRequest;
}

export type ClubCommand =
  | { type: 'rename'; name: string }
  | { type: 'change-member'; member: number; name?: string; retired?: boolean }
  | { type: 'new-link'; member: number };

export interface ClubKey {
  club: string;
  token: string;
}

export const clubPath = (id: string): string => `/clubs/${encodeURIComponent(id)}`;
const eventPath = (id: string): string => `/events/${encodeURIComponent(id)}`;

export const clubs = {
  create: (name: string) => call<ClubKey>('/clubs', { body: { name } }),
  view: (id: string, token?: string, game?: string) =>
    call<ClubView>(clubPath(id) + (game ? `?game=${encodeURIComponent(game)}` : ''), { token }),
  join: (id: string, name: string, token: string) =>
    call<ClubKey>(`${clubPath(id)}/join`, { body: { name }, token }),
  command: (id: string, body: ClubCommand, token?: string) =>
    call<Partial<ClubKey>>(`${clubPath(id)}/commands`, { body, token }),
  challenge: (id: string, body: NewChallenge, token?: string) =>
    call<{ event: string; table: string | null }>(`${clubPath(id)}/challenges`, { body, token }),
};

export const events = {
  create: (club: string, body: NewEvent, token?: string) =>
    call<{ event: string }>(`${clubPath(club)}/events`, { body, token }),
  view: (id: string, token?: string, round?: number) =>
    call<EventView>(eventPath(id) + (round ? `?round=${round}` : ''), { token }),
  join: (id: string, body: JoinEvent, token: string) =>
    call<ClubKey>(`${eventPath(id)}/join`, { body, token }),
  command: (id: string, body: EventCommand, token?: string) =>
    call<object>(`${eventPath(id)}/commands`, { body, token }),
  pair: (id: string, body: Pairing, token?: string) =>
    call<object>(`${eventPath(id)}/pairings`, { body, token }),
  sheetUrl: (id: string, sheet: 'standings' | 'games') =>
    `${API_ROOT}${eventPath(id)}/${sheet}.csv`,
};
