import type { Metrics } from '../../board/layout';
import type { BoardRules } from '../../board/types';

export const CELL = 100;

export const CELL_METRICS: Metrics = {
  pitch: { width: CELL, height: CELL },
  tile: { width: 88, height: 86 },
  middleGap: 0,
};

const SQUARE_POINTS: Metrics = {
  pitch: { width: 120, height: 100 },
  tile: { width: 98, height: 70 },
  middleGap: 0,
};

const WIDE_POINTS: Metrics = {
  pitch: { width: 140, height: 84 },
  tile: { width: 118, height: 64 },
  middleGap: 0,
};

const SPLIT_POINTS: Metrics = {
  pitch: { width: 164, height: 88 },
  tile: { width: 118, height: 62 },
  middleGap: 60,
};

const TALL_RATIO = 1.5;

/** The files whose two halves are not joined, where a two-sided board has a front line. */
export function blockedFiles(rules: BoardRules): number[] {
  const isFront = (square: number): boolean =>
    Math.abs((rules.squares[square]?.y ?? 0) - (rules.height - 1) / 2) === 0.5;
  const crossings = rules.links.filter(
    ({ a, b }) => isFront(a) && isFront(b) && rules.squares[a]?.y !== rules.squares[b]?.y,
  );
  const joined = new Set(crossings.map(({ a }) => rules.squares[a]?.x));
  const front = rules.squares.filter((info, square) => isFront(square) && !info.solid);
  return [...new Set(front.map(({ x }) => x))].filter((x) => !joined.has(x));
}

/** A tall board of points gets wide pieces, as the printed ones have. */
export function metricsFor(rules: BoardRules): Metrics {
  if (!rules.drawn_as_points) return CELL_METRICS;
  const facing = rules.seats.every(({ edge }) => edge === 'south' || edge === 'north');
  if (!facing || rules.height < TALL_RATIO * rules.width) return SQUARE_POINTS;
  return blockedFiles(rules).length > 0 ? SPLIT_POINTS : WIDE_POINTS;
}
