/** The people at a table: who is there, and what they say. Part of the API that types.ts describes. */
import type { Seat } from './types';

export interface Presence {
  type: 'presence';
  /** The seats whose token is watching. */
  connected: Seat[];
  /** By seat: how long until the others may claim it. Null unless its player is gone and missed. */
  grace_ms: (number | null)[];
}

export interface Remark {
  /** From 1, for the whole table. */
  number: number;
  seat: Seat;
  text: string;
}

/** After a `watch`, the latest 100 remarks; after that, each new one. */
export interface Talk {
  type: 'talk';
  remarks: Remark[];
}

export type CompanyCommand =
  /** Puts out an opponent whose grace period has passed. `seat-bot` is the gentler way. */
  | { type: 'claim'; target: Seat }
  /** Takes one's seat back from a bot. */
  | { type: 'take-seat' }
  /** 20 characters at most; empty for none. */
  | { type: 'rename'; name: string }
  /** 200 characters at most. Draw `key` at random: a remark that repeats one is not said again. */
  | { type: 'say'; text: string; key: number }
  /** Asks to take back one's last move and all since, or agrees. `ply` is the present one. */
  | { type: 'offer-takeback'; ply: number }
  | { type: 'accept-referee' | 'decline-referee'; request: number }
  | { type: 'decline-takeback' };
