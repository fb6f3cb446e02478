// Where the cells of a map's grid lie on the drawing.
import type { CampaignMap, Territory, TerritoryId } from '../../api/campaign';

export interface Point {
  x: number;
  y: number;
}

export interface Cell {
  column: number;
  row: number;
}

export interface Plot extends Cell {
  territory: Territory;
  centre: Point;
}

export interface Chart {
  width: number;
  height: number;
  /** Turned so that west is at the bottom, which suits a phone. */
  upright: boolean;
  /** `plots[id - 1]` */
  plots: Plot[];
  /** The middles of the cells with no land, apart from narrow straits and the Divide. */
  openSea: Point[];
  divide: [Point, Point] | null;
  isLand: (cell: Cell) => boolean;
}

export const CELL = 100;
/** A row or column with no land in it needs less room. */
const STRAIT = 78;
const MARGIN = 38;

interface Axis {
  middles: number[];
  length: number;
}

function layAxis(count: number, hasLand: (index: number) => boolean): Axis {
  let reached = MARGIN;
  const middles = Array.from({ length: count }, (_, index) => {
    const size = hasLand(index) ? CELL : STRAIT;
    reached += size;
    return reached - size / 2;
  });
  return { middles, length: reached + MARGIN };
}

export function chartOf(map: CampaignMap, upright: boolean): Chart {
  const cellAt = (x: number, y: number): Cell =>
    upright ? { column: y, row: map.width - 1 - x } : { column: x, row: y };
  const cells = map.territories.map((territory) => ({
    territory,
    ...cellAt(territory.x, territory.y),
  }));
  const landInColumn = (column: number): boolean => cells.some((cell) => cell.column === column);
  const landInRow = (row: number): boolean => cells.some((cell) => cell.row === row);
  const across = layAxis(upright ? map.height : map.width, landInColumn);
  const down = layAxis(upright ? map.width : map.height, landInRow);
  const centreOf = ({ column, row }: Cell): Point => ({
    x: across.middles[column] ?? 0,
    y: down.middles[row] ?? 0,
  });
  const isLand = ({ column, row }: Cell): boolean =>
    cells.some((cell) => cell.column === column && cell.row === row);

  function divideAt(x: number): [Point, Point] {
    const middle = centreOf(cellAt(x, 0));
    return [
      upright ? { x: -MARGIN, y: middle.y } : { x: middle.x, y: -MARGIN },
      upright
        ? { x: across.length + MARGIN, y: middle.y }
        : { x: middle.x, y: down.length + MARGIN },
    ];
  }

  const grid = down.middles.flatMap((_, row) =>
    across.middles.map((_x, column) => ({ column, row })),
  );
  return {
    width: across.length,
    height: down.length,
    upright,
    plots: cells.map((cell) => ({ ...cell, centre: centreOf(cell) })),
    openSea: grid
      .filter((cell) => !isLand(cell) && landInColumn(cell.column) && landInRow(cell.row))
      .map(centreOf),
    divide: map.divide === null ? null : divideAt(map.divide),
    isLand,
  };
}

export function plotOf(chart: Chart, id: TerritoryId): Plot {
  const plot = chart.plots[id - 1];
  if (!plot) throw new RangeError(`The map has no territory ${id}`);
  return plot;
}

export function between(from: Point, to: Point, share: number): Point {
  return { x: from.x + (to.x - from.x) * share, y: from.y + (to.y - from.y) * share };
}

export function distance(a: Point, b: Point): number {
  return Math.hypot(a.x - b.x, a.y - b.y);
}

export function translation({ x, y }: Point): string {
  return `translate(${x} ${y})`;
}

/** How much more a step to the side counts than a step ahead, for the arrow keys. */
const SIDESTEP_COST = 2;

/** The nearest territory in a direction, if there is one. */
export function plotToward(chart: Chart, from: Plot, step: Point): Plot | undefined {
  const ahead = ({ centre }: Plot): number =>
    (centre.x - from.centre.x) * step.x + (centre.y - from.centre.y) * step.y;
  const aside = ({ centre }: Plot): number =>
    Math.abs((centre.x - from.centre.x) * step.y + (centre.y - from.centre.y) * step.x);
  const cost = (plot: Plot): number => ahead(plot) + SIDESTEP_COST * aside(plot);
  return chart.plots.filter((plot) => ahead(plot) > 0).sort((a, b) => cost(a) - cost(b))[0];
}
