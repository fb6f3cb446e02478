// Outlines of groups of cells, so that neighbouring cells are drawn as one lake or one camp.
import { between, distance, type Spot } from '../../board/layout';
import type { Point, Size } from '../../board/types';

/** Corners in grid units, clockwise around the inside, one for each side of a cell. */
export type Loop = readonly Point[];

/** A repeatable number in [0, 1), so that scenery stays where it is from visit to visit. */
export function noise(...keys: number[]): number {
  let hash = 0x9e3779b9;
  for (const key of keys) {
    hash = Math.imul(hash ^ Math.round(key * 64), 0x85ebca6b);
    hash = Math.imul(hash ^ (hash >>> 13), 0xc2b2ae35);
    hash ^= hash >>> 16;
  }
  return (hash >>> 0) / 2 ** 32;
}

interface Side extends Point {
  dx: number;
  dy: number;
}

function outerSides(cells: readonly Spot[]): Side[] {
  const inside = new Set(cells.map(({ column, row }) => `${column},${row}`));
  return cells.flatMap(({ column: x, row: y }) =>
    [
      { x, y, dx: 1, dy: 0 },
      { x: x + 1, y, dx: 0, dy: 1 },
      { x: x + 1, y: y + 1, dx: -1, dy: 0 },
      { x, y: y + 1, dx: 0, dy: -1 },
    ].filter(({ dx, dy }) => !inside.has(`${x + dy},${y - dx}`)),
  );
}

export function loopsOf(cells: readonly Spot[]): Loop[] {
  const sides = new Set(outerSides(cells));
  const loops: Loop[] = [];
  for (const first of sides) {
    const loop: Side[] = [];
    let side: Side | undefined = first;
    while (side && sides.delete(side)) {
      loop.push(side);
      const { x, y, dx, dy }: Side = side;
      const onward: Side[] = [first, ...sides].filter(
        (next) => next.x === x + dx && next.y === y + dy,
      );
      // Turning right keeps cells that touch at a corner apart.
      side = onward.find((next) => next.dx === -dy && next.dy === dx) ?? onward[0];
    }
    loops.push(loop);
  }
  return loops;
}

function eachCorner<T>(loop: Loop, visit: (before: Point, at: Point, after: Point) => T): T[] {
  return loop.map((at, index) =>
    visit(loop.at(index - 1) ?? at, at, loop[(index + 1) % loop.length] ?? at),
  );
}

/** The corner in drawing units, moved toward the inside. */
function inward(before: Point, at: Point, after: Point, pitch: Size, inset: number): Point {
  return {
    x: at.x * pitch.width - Math.sign(after.y - before.y) * inset,
    y: at.y * pitch.height + Math.sign(after.x - before.x) * inset,
  };
}

function place({ x, y }: Point): string {
  return `${x.toFixed(1)} ${y.toFixed(1)}`;
}

function curveThrough(corners: Loop, radius: number): string {
  const toward = (at: Point, other: Point): Point =>
    between(at, other, Math.min(0.5, radius / distance(at, other)));
  const bends = eachCorner(
    corners,
    (before, at, after) => `${place(toward(at, before))}Q${place(at)} ${place(toward(at, after))}`,
  );
  return `M${bends.join('L')}z`;
}

/** Straight sides and rounded corners. */
export function roundedPath(loops: Loop[], pitch: Size, inset: number, radius: number): string {
  const corners = (loop: Loop): Loop =>
    eachCorner(loop, (before, at, after) => inward(before, at, after, pitch, inset));
  return loops.map((loop) => curveThrough(corners(loop), radius)).join('');
}

const SHORE_WOBBLE = 11;
const CORNER_BITE = 17;

/** A wandering shore that stays within its cells. Narrow water needs a `wildness` below 1. */
export function shorePath(loops: Loop[], pitch: Size, inset: number, wildness = 1): string {
  const shore = (loop: Loop): Loop => {
    const halves = eachCorner(loop, (_, at, after) => [at, between(at, after, 0.5)]).flat();
    return eachCorner(halves, (before, at, after) => {
      const outerCorner =
        (at.x - before.x) * (after.y - at.y) > (at.y - before.y) * (after.x - at.x);
      const bite = outerCorner ? CORNER_BITE * (0.5 + noise(at.y, at.x)) : 0;
      const wobble = noise(at.x, at.y) * SHORE_WOBBLE;
      return inward(before, at, after, pitch, inset + wildness * (bite + wobble));
    });
  };
  return loops.map((loop) => curveThrough(shore(loop), Infinity)).join('');
}

/** The corners where an outline turns, in drawing units and moved toward the inside. */
export function cornersOf(loops: Loop[], pitch: Size, inset: number): Point[] {
  return loops.flatMap((loop) =>
    eachCorner(loop, (before, at, after) =>
      before.x === after.x || before.y === after.y ? [] : [inward(before, at, after, pitch, inset)],
    ).flat(),
  );
}

/** The lines between these cells. */
export function gridPath(cells: readonly Spot[], pitch: Size): string {
  const inside = new Set(cells.map(({ column, row }) => `${column},${row}`));
  const lines = cells.map(({ column, row }) => {
    const corner = `M${column * pitch.width} ${row * pitch.height}`;
    const top = inside.has(`${column},${row - 1}`) ? `${corner}h${pitch.width}` : '';
    const left = inside.has(`${column - 1},${row}`) ? `${corner}v${pitch.height}` : '';
    return top + left;
  });
  return lines.join('');
}
