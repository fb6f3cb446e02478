import type { GameEvent, Seat } from '../api/types';

/** These belong to no ply, though they bear the number of the last one. */
const BETWEEN_PLIES = new Set(['ready', 'skip', 'out', 'end']);

export interface Ply {
  /** From 1. */
  number: number;
  seat: Seat | undefined;
  events: GameEvent[];
}

export function eventsOfPly(log: GameEvent[], ply: number): GameEvent[] {
  return log.filter((event) => event.ply === ply && !BETWEEN_PLIES.has(event.kind));
}

export function pliesOf(log: GameEvent[]): Ply[] {
  const plies: Ply[] = [];
  for (const event of log) {
    if (event.ply === 0 || BETWEEN_PLIES.has(event.kind)) continue;
    const last = plies[plies.length - 1];
    if (last?.number === event.ply) last.events.push(event);
    else plies.push({ number: event.ply, seat: event.seat, events: [event] });
  }
  return plies;
}

/** A round ends where a seat comes to act for the second time. */
export function roundsOf(plies: Ply[]): Ply[][] {
  const rounds: Ply[][] = [];
  for (const ply of plies) {
    const round = rounds[rounds.length - 1];
    if (round && !round.some(({ seat }) => seat === ply.seat)) round.push(ply);
    else rounds.push([ply]);
  }
  return rounds;
}
