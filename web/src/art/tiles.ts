// Each side has its own outline and its own device on the back, so that colour is never the only
// thing that tells them apart. All are drawn around (0, 0).
import type { Seat } from '../api/types';
import type { Size } from '../board/types';
import { disc, star } from './emblems/drawing';

type CornerKind = 'round' | 'cut' | 'bitten';
type Corner = readonly [kind: CornerKind, share: number];

const SOFT: Corner = ['round', 0.09];
const BROAD: Corner = ['round', 0.36];
const CUT: Corner = ['cut', 0.17];
const BITTEN: Corner = ['bitten', 0.14];
const PEBBLE: Corner = ['round', 0.24];

/** By side: the top right corner and its opposite, then the other two. */
const CORNERS: readonly (readonly [Corner, Corner])[] = [
  [SOFT, SOFT],
  [CUT, CUT],
  [BROAD, SOFT],
  [BITTEN, BITTEN],
];

export function outlineOf(side: Seat | null, { width, height }: Size): string {
  const [first, second] = (side === null ? undefined : CORNERS[side]) ?? [PEBBLE, PEBBLE];
  const [a, b] = [first[1] * height, second[1] * height];
  const corner = ([kind]: Corner, dx: number, dy: number): string => {
    const radius = Math.abs(dx);
    if (kind === 'cut') return `l${dx} ${dy}`;
    return `a${radius} ${radius} 0 0 ${kind === 'round' ? 1 : 0} ${dx} ${dy}`;
  };
  const [across, down] = [width - a - b, height - a - b];
  return (
    `M${b - width / 2} ${-height / 2}h${across}${corner(first, a, a)}` +
    `v${down}${corner(second, -b, b)}h${-across}${corner(first, -a, -a)}` +
    `v${-down}${corner(second, b, -b)}z`
  );
}

const TOWER = 'M-18-22h8v7h6v-7h8v7h6v-7h8v14l-5 5l3 25H5V12a5 5 0 0 0-10 0v10h-11l3-25l-5-5z';
const COMPASS = star(0, 0, 27, 4, 0.36) + disc(0, 0, 4);
const RINGS = disc(0, 0, 22) + disc(0, 0, 15) + disc(0, 0, 8);
const TREFOIL = disc(0, -12, 11) + disc(-13, 11, 11) + disc(13, 11, 11);
const WAVES = 'M-24-4q12-14 24 0t24 0v8q-12 14-24 0t-24 0z';

const DEVICES = [TOWER, COMPASS, RINGS, TREFOIL];

/** Sized for a piece that is 86 units high. */
export function deviceOf(side: Seat | null): string {
  return (side === null ? undefined : DEVICES[side]) ?? WAVES;
}
