/**
 * Reviews, advice and games that start from somewhere. docs/review.md explains the fields.
 *
 *   GET  /tables/ID/review                        -> ReviewStatus
 *   POST /tables/ID/review          {}            -> ReviewStatus, having started it if need be
 *   GET  /tables/ID/odds?as=V&ply=N               -> Odds
 *   GET  /tables/ID/hint                          -> Hint
 *   POST /tables/ID/continuations   Continuation  -> Admission
 *   POST /positions                 NewPosition   -> Admission
 *   POST /positions/ground          RulesChoice   -> {terrain}
 */
import { call, tablePath } from '../api/client';
import type { Admission, PieceId, Rank, RulesChoice, Seat, SeatRequest } from '../api/types';
import { navigate } from '../router';
import { holdTable, tokenFor } from '../storage/tables';

/** Squares go by name. */
export interface NamedMove {
  word: string;
  from: string | null;
  to: string | null;
}

export type Verdict = 'inaccuracy' | 'mistake' | 'blunder' | 'bad-luck' | 'good-luck';

/** Ranks and the square go by name, and are null where the code does not use them. */
export interface Reason {
  code: string;
  own: string | null;
  enemy: string | null;
  square: string | null;
  odds: number;
}

export interface TurningPoint {
  /** The move's own number, so the position before it is that of `ply - 1`. */
  ply: number;
  seat: Seat;
  verdict: Verdict;
  /** Null for a resignation. */
  played: NamedMove | null;
  better: NamedMove | null;
  /** By what the player knew. */
  played_chance: number;
  best_chance: number;
  /** With every rank known. */
  before: number;
  after: number;
  reason: Reason;
}

export interface Review {
  version: number;
  game: string;
  plies: number;
  /** Seat 0's, after each ply. */
  win_chances: number[];
  /** chances[seat][ply], from ply 0. */
  chances: number[][];
  turning_points: TurningPoint[];
}

export type ReviewStatus =
  | { state: 'none' }
  /** `ahead` counts the reviews that come first. `chances` goes as far as the work has. */
  | { state: 'working'; ahead: number; progress: number; chances: number[][] }
  | { state: 'done'; review: Review };

export type RankOdds = [rank: Rank, odds: number][];

export interface Odds {
  ply: number;
  /** The pieces on the board whose ranks the viewer does not know. */
  pieces: { id: PieceId; odds: RankOdds }[];
}

export interface Hint {
  ply: number;
  move: NamedMove;
  chance: number;
}

export interface Continuation {
  /** Without one, the last. */
  ply?: number;
  seats: SeatRequest[];
  /** The ranks that this seat had not seen are dealt again. */
  redeal_for?: Seat;
}

export interface NewPosition extends RulesChoice {
  /** "flag@a1 scout@a4 / flag@j10 marshal@e7+" */
  pieces: string;
  seats: SeatRequest[];
}

function atTable<Reply>(id: string, rest: string, body?: object): Promise<Reply> {
  return call<Reply>(`${tablePath(id)}/${rest}`, { body, token: tokenFor(id) });
}

export const reviewApi = {
  read: (id: string) => atTable<ReviewStatus>(id, 'review'),
  ask: (id: string) => atTable<ReviewStatus>(id, 'review', {}),
  odds: (id: string, viewer: Seat | 'spectator', ply: number) =>
    atTable<Odds>(id, `odds?as=${viewer}&ply=${ply}`),
  hint: (id: string) => atTable<Hint>(id, 'hint'),
  setups: (id: string) => atTable<{ setups: (string | null)[] }>(id, 'setups'),
  playOn: (id: string, body: Continuation) => atTable<Admission>(id, 'continuations', body),
  newPosition: (body: NewPosition) => call<Admission>('/positions', { body }),
  ground: (body: RulesChoice) => call<{ terrain: string[] }>('/positions/ground', { body }),
};

export function sitDown({ table, token }: Admission): void {
  holdTable(table, token);
  navigate(`/t/${table}`);
}
