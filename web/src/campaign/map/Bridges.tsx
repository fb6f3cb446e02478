import type { JSX } from 'preact';
import type { CampaignMap } from '../../api/campaign';
import { between, CELL, distance, plotOf } from './chart';
import type { Chart, Point } from './chart';

/** A bridge ends this far from the middle of a territory: ashore, and clear of its name. */
const LANDING = 51;
/** One that spans more than a strait bows aside by this share, to miss what lies between. */
const BOW = 0.25;
const LONGEST_STRAIGHT = 2.3 * CELL;

function landing(from: Point, to: Point): Point {
  return between(from, to, LANDING / distance(from, to));
}

function span([a, b]: [Point, Point]): string {
  const from = landing(a, b);
  const to = landing(b, a);
  const bow = distance(a, b) > LONGEST_STRAIGHT ? BOW : 0;
  const { x, y } = between(a, b, 1 / 2);
  return `M${from.x} ${from.y}Q${x + (b.y - a.y) * bow} ${y - (b.x - a.x) * bow} ${to.x} ${to.y}`;
}

export function Bridges({ map, chart }: { map: CampaignMap; chart: Chart }): JSX.Element {
  const pairs = map.bridges.map(([a, b]): [Point, Point] => [
    plotOf(chart, a).centre,
    plotOf(chart, b).centre,
  ]);
  const path = pairs.map(span).join('');
  const ends = pairs
    .flatMap(([a, b]) => [landing(a, b), landing(b, a)])
    .map(({ x, y }) => `M${x} ${y}h0`)
    .join('');
  return (
    <g class="map-bridges" aria-hidden="true">
      <path class="halo" d={path} />
      <path class="ends" d={ends} />
      <path class="deck" d={path} />
      <path class="road" d={path} />
    </g>
  );
}
