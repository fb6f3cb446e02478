// Turns square cells into land. A territory's outline is bent by an amount that depends only on the
// place, so the two sides of a border agree, and the territories of an island fit without a gap.
import { between, CELL, distance } from './chart';
import type { Chart, Plot, Point } from './chart';
import { chance, roughness } from './noise';
import type { Wave } from './noise';

const STEP = 2;
const BENDS: Wave[] = [
  { length: 83, height: 8 },
  { length: 31, height: 4.5 },
  { length: 12, height: 2.2 },
  { length: 5, height: 0.9 },
];
/** Headlands and bays, which only a coast has. */
const SWELLS: Wave[] = [
  { length: 53, height: 13 },
  { length: 19, height: 8 },
  { length: 7, height: 3.5 },
];
const USUAL_SWELL = 10;
/** A coast starts to swell over this length, so that it still meets the next territory's. */
const SWELL_RUN = 24;
const CORNER = 36;
const CORNER_SPREAD = 10;
const CHANNEL = { x: 0, y: 1, swell: 2, corner: 3, islet: 4 };

/** Clockwise from the top: the direction out of each side of a cell. */
const OUTWARD: Point[] = [
  { x: 0, y: -1 },
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: -1, y: 0 },
];

function outward(side: number): Point {
  return OUTWARD[(side + OUTWARD.length) % OUTWARD.length] ?? { x: 0, y: 0 };
}

function moved(point: Point, direction: Point, length: number): Point {
  return { x: point.x + direction.x * length, y: point.y + direction.y * length };
}

function bend(point: Point): Point {
  return {
    x: point.x + roughness(point, BENDS, CHANNEL.x),
    y: point.y + roughness(point, BENDS, CHANNEL.y),
  };
}

/** From `from` up to, but without, `to`. */
function line(from: Point, to: Point): Point[] {
  const steps = Math.round(distance(from, to) / STEP);
  return Array.from({ length: steps }, (_, step) => between(from, to, step / steps));
}

function curve(from: Point, corner: Point, to: Point): Point[] {
  const steps = Math.round(distance(from, to) / STEP);
  return Array.from({ length: steps }, (_, step) => {
    const share = step / steps;
    return between(between(from, corner, share), between(corner, to, share), share);
  });
}

function pathOf(points: Point[]): string {
  return `M${points.map(({ x, y }) => `${x.toFixed(1)} ${y.toFixed(1)}`).join('L')}`;
}

export function outlineOf(chart: Chart, { column, row, centre }: Plot): string {
  const isCoast = (side: number): boolean =>
    !chart.isLand({ column: column + outward(side).x, row: row + outward(side).y });
  const cornerAfter = (side: number): Point =>
    moved(moved(centre, outward(side), CELL / 2), outward(side + 1), CELL / 2);
  const roundingAfter = (side: number): number =>
    isCoast(side) && isCoast(side + 1)
      ? CORNER + CORNER_SPREAD * chance(cornerAfter(side), CHANNEL.corner)
      : 0;
  const sides = [...OUTWARD.keys()];
  const borderEnds = sides.filter((side) => roundingAfter(side) === 0).map(cornerAfter);

  function swell(point: Point): Point {
    const run = Math.min(SWELL_RUN, ...borderEnds.map((end) => distance(point, end)));
    const height = (USUAL_SWELL + roughness(point, SWELLS, CHANNEL.swell)) * (run / SWELL_RUN);
    return between(centre, point, 1 + height / distance(centre, point));
  }

  const points = sides.flatMap((side) => {
    const corner = cornerAfter(side);
    const rounding = roundingAfter(side);
    const start = moved(cornerAfter(side - 1), outward(side + 1), roundingAfter(side - 1));
    const end = moved(corner, outward(side + 1), -rounding);
    const edge = [
      ...line(start, end),
      ...curve(end, corner, moved(corner, outward(side), -rounding)),
    ];
    return isCoast(side) ? edge.map(swell) : edge;
  });
  return `${pathOf(points.map(bend))}Z`;
}

/** A line as crooked as a border. */
export function crookedLine(from: Point, to: Point): string {
  return pathOf([...line(from, to), to].map(bend));
}

const ISLET_POINTS = 16;
const ISLET_WAVES: Wave[] = [{ length: 5, height: 0.4 }];

export function isletAt(centre: Point, radius: number): string {
  const points = Array.from({ length: ISLET_POINTS }, (_, index) => {
    const angle = (2 * Math.PI * index) / ISLET_POINTS;
    const point = moved(centre, { x: Math.cos(angle), y: Math.sin(angle) }, radius);
    return between(centre, point, 1 + roughness(point, ISLET_WAVES, CHANNEL.islet));
  });
  return `${pathOf(points)}Z`;
}
