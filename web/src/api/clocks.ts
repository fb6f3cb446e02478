/** The clocks of a game's table. Part of the API that types.ts describes. */
import type { Seat } from './types';

/** Seconds go up to a day, and days up to 14. A "move" is any one decision. */
export type ClockRequest = (
  | { kind: 'none' }
  /** `seconds` for the game, and `extra` more after each move. */
  | { kind: 'increment'; seconds: number; extra: number }
  /** `seconds` for the game, untouched for the first `extra` of each move. */
  | { kind: 'delay'; seconds: number; extra: number }
  | { kind: 'move'; seconds: number }
  | { kind: 'days'; days: number }
  /** Five minutes to set up, two a move with the third overrun losing, and a draw after an hour. */
  | { kind: 'tournament' }
) & {
  /** From when the last seat is taken; 0 for no limit. */
  setup_seconds?: number;
};

/** Each number is 0 where it does not apply. */
export interface TimeControl {
  kind: ClockRequest['kind'];
  /** Each seat's time for the whole game. */
  bank_ms: number;
  increment_ms: number;
  /** Each move may take this long before the bank is touched. */
  free_ms: number;
  setup_ms: number;
  /** For all of the play, after which it is a draw. */
  game_ms: number;
  /** Running out only starts the free time again, until this many times. */
  overruns: number;
  /** Running out only skips the turn, until this many times. */
  skips: number;
}

/** What was left when the snapshot was made. All of it is public. */
export interface Clocks {
  /** The seat that is using up `free_ms`, and then its bank. Bots are not timed. */
  running: Seat | null;
  /** `lapses` counts overruns or skipped turns. */
  seats: { bank_ms: number; lapses: number }[];
  free_ms: number;
  /** Null unless it is running. */
  setup_ms: number | null;
  game_ms: number | null;
}
