// Where a key takes the cursor on the board.
import type { Square } from '../api/types';
import type { Spot } from './layout';

const DIRECTIONS = new Map<string, readonly [number, number]>([
  ['ArrowLeft', [-1, 0]],
  ['ArrowRight', [1, 0]],
  ['ArrowUp', [0, -1]],
  ['ArrowDown', [0, 1]],
]);

/** A sideways step costs this many steps ahead, so the arrows keep to their line when they can. */
const SIDESTEP_COST = 100;

export function isArrow(key: string): boolean {
  return DIRECTIONS.has(key);
}

export function neighbour(spots: readonly Spot[], from: Spot, key: string): Spot | undefined {
  const inRow = spots.filter(({ row }) => row === from.row).sort((a, b) => a.column - b.column);
  if (key === 'Home') return inRow[0];
  if (key === 'End') return inRow.at(-1);
  const [dx, dy] = DIRECTIONS.get(key) ?? [0, 0];
  const ahead = ({ column, row }: Spot): number =>
    (column - from.column) * dx + (row - from.row) * dy;
  const aside = ({ column, row }: Spot): number =>
    Math.abs((column - from.column) * dy + (row - from.row) * dx);
  const cost = (spot: Spot): number => ahead(spot) + SIDESTEP_COST * aside(spot);
  return spots.filter((spot) => ahead(spot) > 0).sort((a, b) => cost(a) - cost(b))[0];
}

/** The next of these squares in reading order, going round at the end. */
export function nextAmong(
  spots: readonly Spot[],
  from: Spot,
  squares: readonly Square[],
  backwards: boolean,
): Spot | undefined {
  const order = (a: Spot, b: Spot): number =>
    (a.row - b.row || a.column - b.column) * (backwards ? -1 : 1);
  const stops = spots.filter(({ square }) => squares.includes(square)).sort(order);
  return stops.find((spot) => order(spot, from) > 0) ?? stops[0];
}
