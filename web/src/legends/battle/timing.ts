import type { GameEvent } from '../../api/types';

const GLANCE_MS = 150;
const MOVE_MS = 400;
const NEWS_MS = 1200;
const FIGHT_MS = 2000;

const READING_MS: Partial<Record<string, number>> = {
  move: MOVE_MS,
  swap: MOVE_MS,
  pick: MOVE_MS,
  fight: FIGHT_MS,
  strike: FIGHT_MS,
  show: NEWS_MS,
  use: NEWS_MS,
  destroy: NEWS_MS,
  put: NEWS_MS,
  raise: NEWS_MS,
  control: NEWS_MS,
};

export function readingMs(events: readonly GameEvent[]): number {
  return Math.max(GLANCE_MS, ...events.map(({ kind }) => READING_MS[kind] ?? 0));
}
