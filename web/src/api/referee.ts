/** A human referee. Part of the API that types.ts describes. */
import { call, tablePath } from './client';
import type { Admission, Seat } from './types';

export interface RefereeRequest {
  name?: string;
}

/** The one person who referees a table, or asks to. */
export interface Referee {
  name: string | null;
  /** Send it back with `accept-referee` or `decline-referee`. */
  request: number;
  consents: Seat[];
  /** Every player has agreed, and that cannot be undone. */
  appointed: boolean;
  /** The clocks stand still, and no setup, move or claim is taken. */
  paused: boolean;
}

export type Ruling = { type: 'pause' | 'resume' | 'draw' } | { type: 'forfeit'; target: Seat };

export function askToReferee(table: string, body: RefereeRequest): Promise<Admission> {
  return call<Admission>(`${tablePath(table)}/referee`, { body });
}

export async function giveRuling(table: string, body: Ruling, token?: string): Promise<void> {
  await call(`${tablePath(table)}/rulings`, { body, token });
}
