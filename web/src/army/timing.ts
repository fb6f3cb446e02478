import type { GameEvent } from '../api/types';

const MOVE_MS = 300;
const ROUTE_SQUARE_MS = 30;
/** The two pieces stand against each other for this long. It takes longer to read two ranks. */
const SILENT_CLASH_MS = 750;
const NAMED_CLASH_MS = 1300;
const AFTERMATH_MS = 450;
const NEWS_MS = 1400;
const NEWS_KINDS = ['spot', 'intercepted', 'stuck', 'rescue'];
const FLIP_MS = 600;

function travelMs({ route = [] }: GameEvent): number {
  return route.length * ROUTE_SQUARE_MS;
}

export function clashMs(fight: GameEvent): number {
  const namesBoth = fight.rank !== undefined && fight.other_rank !== undefined;
  return travelMs(fight) + (namesBoth ? NAMED_CLASH_MS : SILENT_CLASH_MS);
}

function eventMs(event: GameEvent): number {
  if (event.kind === 'fight') return clashMs(event) + AFTERMATH_MS;
  if (event.kind === 'flip') return FLIP_MS;
  return NEWS_KINDS.includes(event.kind) ? NEWS_MS : MOVE_MS + travelMs(event);
}

export function readingMs(events: GameEvent[]): number {
  return Math.max(MOVE_MS, ...events.map(eventMs));
}
