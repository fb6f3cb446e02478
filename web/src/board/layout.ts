// Where each square is drawn, once the board is turned so that the viewer's edge is at the bottom.
import type { Seat, SeatInfo, Square } from '../api/types';
import type { BoardRules, Box, Point, Size } from './types';

/** A skin's measures, in drawing units. A square cell is 100 by 100. */
export interface Metrics {
  pitch: Size;
  tile: Size;
  /** Room between the two halves of the board. */
  middleGap: number;
}

/** A square's centre, and its place in the turned grid, from the top left. */
export interface Spot extends Point {
  square: Square;
  column: number;
  row: number;
}

export interface Layout extends Metrics, Size {
  columns: number;
  rows: number;
  /** Files run down the screen rather than across it. */
  sideways: boolean;
  spots: readonly Spot[];
  spot: (square: Square) => Spot;
  at: (column: number, row: number) => Spot | undefined;
}

function turn(rules: BoardRules, edge: SeatInfo['edge'], { x, y }: Point): [number, number] {
  const fromEast = rules.width - 1 - x;
  const fromNorth = rules.height - 1 - y;
  switch (edge) {
    case 'south':
      return [x, fromNorth];
    case 'east':
      return [y, x];
    case 'north':
      return [fromEast, y];
    case 'west':
      return [fromNorth, fromEast];
  }
}

export function layOut(rules: BoardRules, metrics: Metrics, bottom: Seat): Layout {
  const edge = rules.seats[bottom]?.edge ?? 'south';
  const sideways = edge === 'east' || edge === 'west';
  const [columns, rows] = sideways ? [rules.height, rules.width] : [rules.width, rules.height];
  const { pitch, middleGap } = metrics;

  const spots = rules.squares.map((info, square): Spot => {
    const [column, row] = turn(rules, edge, info);
    const x = (column + 0.5) * pitch.width;
    const y = (row + 0.5) * pitch.height + (row >= rows / 2 ? middleGap : 0);
    return { square, column, row, x, y };
  });
  const byCell = new Map(spots.map((spot) => [`${spot.column},${spot.row}`, spot]));

  return {
    ...metrics,
    width: columns * pitch.width,
    height: rows * pitch.height + middleGap,
    columns,
    rows,
    sideways,
    spots,
    spot(square) {
      const spot = spots[square];
      if (!spot) throw new RangeError(`The board has no square ${square}`);
      return spot;
    },
    at: (column, row) => byCell.get(`${column},${row}`),
  };
}

export function boxAround({ x, y }: Point, { width, height }: Size): Box {
  return { x: x - width / 2, y: y - height / 2, width, height };
}

/** The smallest box that holds the cells of these spots. */
export function boundsOf(spots: readonly Point[], pitch: Size): Box {
  const xs = spots.map((spot) => spot.x);
  const ys = spots.map((spot) => spot.y);
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return {
    x: left - pitch.width / 2,
    y: top - pitch.height / 2,
    width: Math.max(...xs) - left + pitch.width,
    height: Math.max(...ys) - top + pitch.height,
  };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height;
}

export function viewBoxOf({ x, y, width, height }: Box): string {
  return `${x} ${y} ${width} ${height}`;
}

/** The point that lies this share of the way from one point to another. */
export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}
