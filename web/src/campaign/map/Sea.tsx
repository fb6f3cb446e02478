// All of the map that never changes: the sea, the Divide, and the shallows around the islands.
import type { JSX } from 'preact';
import { t } from '../../text';
import { between, distance, translation } from './chart';
import type { Chart, Point } from './chart';
import { crookedLine, isletAt } from './coast';
import { chance } from './noise';

const WAVES = 'M-22 -5q5-6 10 0t10 0 10 0M-8 7q5-6 10 0t10 0 10 0';
const SCATTER = 16;
const ISLETS = [
  { x: -6, y: -3, radius: 9 },
  { x: 12, y: 9, radius: 4.5 },
];
const CHANNEL = { x: 10, y: 11, sight: 12 };
/** Roughly one cell of open sea in four has islets. */
const ISLET_THRESHOLD = 0.45;
/** The Divide is named this far along it. */
const LABEL_SHARE = 0.385;

function scattered(point: Point): Point {
  return {
    x: point.x + SCATTER * chance(point, CHANNEL.x),
    y: point.y + SCATTER * chance(point, CHANNEL.y),
  };
}

function hasIslets(point: Point): boolean {
  return chance(point, CHANNEL.sight) > ISLET_THRESHOLD;
}

function isletsAround(point: Point): string {
  const { x, y } = scattered(point);
  return ISLETS.map((islet) => isletAt({ x: x + islet.x, y: y + islet.y }, islet.radius)).join('');
}

function Compass({ at, upright }: { at: Point; upright: boolean }): JSX.Element {
  return (
    <g class="map-compass" transform={`${translation(at)} rotate(${upright ? -90 : 0})`}>
      <circle r={19} />
      <path d="M0-29L5-5 29 0 5 5 0 29-5 5-29 0-5-5z" />
      <path class="shade" d="M0-29L5-5 0 0zM29 0L5 5 0 0zM0 29L-5 5 0 0zM-29 0L-5-5 0 0z" />
      <text transform={`translate(0 -40) rotate(${upright ? 90 : 0})`}>{t('campaign.north')}</text>
    </g>
  );
}

function Divide({ ends, upright }: { ends: [Point, Point]; upright: boolean }): JSX.Element {
  const path = crookedLine(...ends);
  const labelAt = translation(between(...ends, LABEL_SHARE));
  return (
    <g class="map-divide">
      <path class="deep" d={path} />
      <path class="deeper" d={path} />
      <path class="rift" d={path} />
      <text transform={`${labelAt} rotate(${upright ? 0 : -90})`}>{t('campaign.divide')}</text>
    </g>
  );
}

export function Sea({ chart, outlines }: { chart: Chart; outlines: string[] }): JSX.Element {
  const corner = { x: 0, y: chart.height };
  const [compassAt, ...waters] = [...chart.openSea].sort(
    (a, b) => distance(a, corner) - distance(b, corner),
  );
  const islets = waters.filter(hasIslets).map(isletsAround).join('');
  const coasts = outlines.join('') + islets;
  return (
    <g aria-hidden="true">
      <rect class="map-sea" width={chart.width} height={chart.height} />
      {chart.divide && <Divide ends={chart.divide} upright={chart.upright} />}
      <path class="map-shoal outer" d={coasts} />
      <path class="map-shoal inner" d={coasts} />
      {waters
        .filter((point) => !hasIslets(point))
        .map((point, index) => (
          <path key={index} class="map-waves" d={WAVES} transform={translation(scattered(point))} />
        ))}
      {compassAt && <Compass at={compassAt} upright={chart.upright} />}
      <path class="map-cliff" d={coasts} transform="translate(0 4)" />
      <path class="map-coast" d={coasts} />
    </g>
  );
}
