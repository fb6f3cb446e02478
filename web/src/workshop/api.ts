/**
 * The setup workshop's routes. docs/review.md explains the fields.
 *
 *   POST /trials            NewTrial  -> Trial
 *   GET  /trials/ID                   -> Trial
 *   POST /trials/ID/stop    {}        -> Trial, which ends with the game that is being played
 *   POST /practice          Practice  -> Admission
 *   GET  /tables/ID/setups            -> {setups}: each seat's text or null, once the game is over
 */
import { call } from '../api/client';
import type { Admission, RulesChoice, Seat, SeatRequest, SetupInput } from '../api/types';

export type NewTrial = RulesChoice & SetupInput & { seat: Seat; bot: string; games: number };

/** `seat` is the bot's that gets the setup. */
export type Practice = RulesChoice & SetupInput & { seat: Seat; seats: SeatRequest[] };

export interface Tally {
  wins: number;
  draws: number;
  losses: number;
}

/** Squares and ranks go by name. */
export interface Findings extends Tally {
  bot: string;
  seat: Seat;
  games: number;
  /** Points a game, with its 95% interval. */
  score: number;
  low: number;
  high: number;
  plies: number;
  /** Games lost, by the reason for their end. */
  defeats: Record<string, number>;
  /** Games in which the objective was taken: by the taker's rank, each home square that it crossed, and the first. */
  takers: Record<string, number>;
  routes: Record<string, number>;
  entries: Record<string, number>;
  pieces: { rank: string; square: string | null; fell: number; felled: number }[];
}

export interface Trial {
  id: string;
  running: boolean;
  wanted: number;
  findings: Findings;
}

export const workshopApi = {
  startTrial: (body: NewTrial) => call<Trial>('/trials', { body }),
  trial: (id: string) => call<Trial>(`/trials/${id}`),
  stopTrial: (id: string) => call<Trial>(`/trials/${id}/stop`, { body: {} }),
  practise: (body: Practice) => call<Admission>('/practice', { body }),
};
