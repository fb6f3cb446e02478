// The Game of the Generals marks its officers as the Philippine army does: stars for generals,
// suns for field officers and triangles for company officers.
import { chevron, disc, star, type Drawing, type Drawings } from './drawing';
import { FIELD_EMBLEMS } from './field';

type Spot = readonly [x: number, y: number];

const ONE: readonly Spot[] = [[50, 52]];
const TWO: readonly Spot[] = [
  [22, 52],
  [78, 52],
];
const THREE: readonly Spot[] = [
  [50, 27],
  [22, 74],
  [78, 74],
];
const FOUR: readonly Spot[] = [
  [24, 27],
  [76, 27],
  [24, 77],
  [76, 77],
];
const FIVE: readonly Spot[] = [
  [50, 18],
  [86, 43],
  [72, 83],
  [28, 83],
  [14, 43],
];

const SUN_RAYS = 8;
const SUN_WAIST = 0.66;
const SUN_EYE = 0.36;

function stars(spots: readonly Spot[], radius: number): Drawing {
  return { solid: spots.map(([x, y]) => star(x, y, radius)).join('') };
}

function suns(spots: readonly Spot[], radius: number): Drawing {
  return {
    solid: spots.map(([x, y]) => star(x, y, radius, SUN_RAYS, SUN_WAIST)).join(''),
    cut: spots.map(([x, y]) => disc(x, y, radius * SUN_EYE)).join(''),
  };
}

function triangles(spots: readonly Spot[], radius: number): Drawing {
  const triangle = ([x, y]: Spot): string =>
    `M${x} ${y - radius}l${radius} ${1.8 * radius}h${-2 * radius}z`;
  return { solid: spots.map(triangle).join('') };
}

export const INSIGNIA: Drawings = {
  'five-star-general': stars(FIVE, 22),
  'four-star-general': stars(FOUR, 26),
  'three-star-general': stars(THREE, 28),
  'two-star-general': stars(TWO, 29),
  'one-star-general': stars(ONE, 40),
  colonel: suns(THREE, 26),
  'lieutenant-colonel': suns(TWO, 27),
  major: suns(ONE, 36),
  captain: triangles(THREE, 24),
  'first-lieutenant': triangles(TWO, 25),
  'second-lieutenant': triangles(ONE, 32),
  sergeant: { ...FIELD_EMBLEMS.sergeant },
  private: { solid: chevron(30) },
  spy: {
    solid: 'M-6 38c18-10 38-6 52 16C32 76 2 72-6 38zM106 38C98 72 68 76 54 54c14-22 34-26 52-16z',
    hole: disc(22, 50, 9) + disc(78, 50, 9),
    line: 'M2 20l40 12M98 20L58 32',
  },
};
