// What an engine adds to the page. Everything else (the socket, the cover, seats, offers, the
// move list and the result) is shared. To add an engine, add its entry to ENGINES.
import type { ComponentChildren, FunctionComponent } from 'preact';
import type { GameEvent, Rules, Seat, SetupInput, View } from './api/types';
import { army } from './army';
import { legends } from './legends';
import type { TableSession } from './table/useSession';

export interface SetupProps {
  rules: Rules;
  seat: Seat;
  /** Both are absent when no game is open. */
  table?: string;
  onReady?: (setup: SetupInput) => void;
  /** Goes at the top of the editor's panel. */
  children?: ComponentChildren;
}

export interface Engine {
  Setup: FunctionComponent<SetupProps>;
  /** Draws a PlayLayout with its own board and panels, and turns input into `session.play`. */
  Play: FunctionComponent<{ session: TableSession }>;
  RulesPage: FunctionComponent<{ rules: Rules }>;
  /** Who beats whom, in brief. */
  Reminder: FunctionComponent<{ rules: Rules }>;
  /** The token that stands for a side beside its name. */
  SideMark: FunctionComponent<{ rules: Rules; side: Seat | null }>;
  /** How long a ply with these events must stay in view before the next is shown. */
  readingMs: (events: GameEvent[]) => number;
  /** Whether the seat to move is answering a question in the middle of a turn. */
  inMidTurn?: (view: View) => boolean;
}

const ENGINES: Partial<Record<string, Engine>> = { army, legends };

export function engineOf(rules: Rules): Engine {
  const engine = ENGINES[rules.engine];
  if (!engine) throw new Error(`the page cannot draw games of the engine "${rules.engine}"`);
  return engine;
}
