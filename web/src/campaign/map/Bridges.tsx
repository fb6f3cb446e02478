import type { JSX } from 'preact';
import type { CampaignMap } from '../../api/campaign';
import { between, CELL, distance, plotOf } from './chart';
import type { Chart, Plot, Point } from './chart';

/** A bridge ends this far from the middle of a territory: ashore, and clear of its name. */
const LANDING = 51;
/** How far a bridge may bow aside, as shares of its length. The straightest that keeps off land wins. */
const BOWS = [0, 0.25, -0.25, 0.5, -0.5];
const SOUNDINGS = 24;
const LAND_RADIUS = 0.7 * CELL;

interface Span {
  from: Point;
  control: Point;
  to: Point;
}

function spanOf(a: Point, b: Point, bow: number): Span {
  const middle = between(a, b, 1 / 2);
  const control = { x: middle.x + (b.y - a.y) * bow, y: middle.y - (b.x - a.x) * bow };
  const landing = (end: Point): Point => between(end, control, LANDING / distance(end, control));
  return { from: landing(a), control, to: landing(b) };
}

function bestSpan(chart: Chart, a: Plot, b: Plot): Span {
  const others = chart.plots.filter((plot) => plot !== a && plot !== b);
  const isBlocked = (point: Point): boolean =>
    Math.min(point.x, point.y, chart.width - point.x, chart.height - point.y) < 0 ||
    others.some(({ centre }) => distance(centre, point) < LAND_RADIUS);
  const blockage = ({ from, control, to }: Span): number =>
    Array.from({ length: SOUNDINGS }, (_, step) => step / SOUNDINGS)
      .map((share) => between(between(from, control, share), between(control, to, share), share))
      .filter(isBlocked).length;
  return BOWS.map((bow) => spanOf(a.centre, b.centre, bow)).reduce((best, span) =>
    blockage(span) < blockage(best) ? span : best,
  );
}

function at({ x, y }: Point): string {
  return `${x} ${y}`;
}

export function Bridges({ map, chart }: { map: CampaignMap; chart: Chart }): JSX.Element {
  const spans = map.bridges.map(([a, b]) => bestSpan(chart, plotOf(chart, a), plotOf(chart, b)));
  const path = spans
    .map(({ from, control, to }) => `M${at(from)}Q${at(control)} ${at(to)}`)
    .join('');
  const ends = spans.map(({ from, to }) => `M${at(from)}h0M${at(to)}h0`).join('');
  return (
    <g class="map-bridges" aria-hidden="true">
      <path class="halo" d={path} />
      <path class="ends" d={ends} />
      <path class="deck" d={path} />
      <path class="road" d={path} />
    </g>
  );
}
