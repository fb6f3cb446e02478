// One point of a map, drawn around (0, 0). The important ones show around a piece that covers them.
import type { JSX } from 'preact';
import type { SquareInfo } from '../../api/types';
import { boxAround, type Layout } from '../../board/layout';
import type { Box } from '../../board/types';
import { disc, star } from '../emblems/drawing';
import { isWater, ripple } from './features';

interface StationProps {
  terrain: string;
  ordinary: boolean;
  info: SquareInfo | undefined;
  layout: Layout;
}

const CENTRE = { x: 0, y: 0 };

const SIGNS = new Map([
  ['camp', 'M0-17L21 15H6L0 2L-6 15H-21z'],
  ['headquarters', star(0, 2, 19)],
  ['city', 'M-26 15V-4h11v-12h13v17h6v-10h12v8h10v16z'],
  ['airfield', 'M0-19l4 10v5l17 8v5L4 6v7l6 4v3l-10-2l-10 2v-3l6-4V6l-17 3V4l17-8v-5z'],
  ['gun-site', 'M-14 0L17-16l4 8L-9 9z' + disc(-4, 7, 10)],
  [
    'anchorage',
    'M-2-10h4v3h6v4H2v14c5-1 8-3 10-7l-3-2l9-3c0 12-8 18-18 19C-10 17-18 11-18-1l9 3l-3 2c2 4 5 6 10 7V-3h-6v-4h6z' +
      disc(0, -14, 5),
  ],
]);

function Plate({ terrain, ordinary, info, layout: { tile, pitch } }: StationProps): JSX.Element {
  const sized = (across: number, down: number): Box =>
    boxAround(CENTRE, { width: tile.width * across, height: tile.height * down });
  if (info?.solid) return <path class="ground-mountain" d="M-36 22L-8-24L8 0l10-10l18 32z" />;
  if (terrain === 'sea') return <path class="ground-ripple" d={ripple(0, -5) + ripple(0, 7)} />;
  if (isWater(terrain)) return <circle class="station-buoy" r={26} />;
  if (terrain === 'camp' || info?.safe) {
    const rx = Math.min(pitch.width / 2, tile.width * 0.58);
    return <ellipse class="station station-camp" rx={rx} ry={pitch.height * 0.47} />;
  }
  if (terrain === 'headquarters' || terrain === 'city' || info?.locks) {
    return <rect class="station station-base" {...sized(1.12, 1.24)} rx={12} />;
  }
  if (terrain === 'bridge') return <rect class="station station-bridge" {...sized(0.6, 0.56)} />;

  return <rect class="station" {...(ordinary ? sized(0.56, 0.52) : sized(0.74, 0.76))} rx={6} />;
}

export function Station(props: StationProps): JSX.Element {
  const { terrain, ordinary, info } = props;
  const sign = SIGNS.get(terrain);
  const unknown =
    !sign && !info?.solid && !isWater(terrain) && !ordinary && !/^(post|bridge)$/.test(terrain);
  return (
    <>
      <Plate {...props} />
      {sign && <path class="station-sign" d={sign} />}
      {terrain === 'bridge' && <path class="station-arches" d="M-26 9q13-22 26 0q13-22 26 0" />}
      {unknown && (
        <text class="ground-name" y={5}>
          {terrain.slice(0, 9)}
        </text>
      )}
    </>
  );
}
