// The emblems of the six nations, and the signs of the seven terrains.
import { box, disc, type Drawings, star } from '../emblems/drawing';

export const NATION_EMBLEMS: Drawings = {
  green: {
    solid: disc(50, 28, 24) + disc(27, 50, 21) + disc(73, 50, 21) + 'M43 46h14v34l14 15H29l14-15z',
  },
  gold: { solid: star(50, 50, 49, 8, 0.58), hole: disc(50, 50, 13) },
  blue: { solid: disc(26, 60, 22) + disc(50, 42, 27) + disc(77, 62, 20) + box(26, 56, 51, 26) },
  silver: { solid: 'M2 20h94v18L70 50v16l16 12v10H24V78l16-12V50C20 48 6 38 2 20z' },
  red: {
    solid: 'M50 3C62 28 84 44 84 64a34 33 0 0 1-68 0C16 44 38 28 50 3z',
    cut: 'M32 64q2 14 16 17',
  },
  purple: { solid: 'M50 3l41 23v48L50 97L9 74V26z', hole: 'M50 30l18 10v20L50 70L32 60V40z' },
};

export const TERRAIN_SIGNS: Drawings = {
  plains: { solid: box(6, 26, 60, 15) + box(32, 60, 62, 15) },
  forest: { solid: 'M50 0l28 40H64l26 38H58v20H42V78H10l26-38H22z' },
  marsh: { solid: box(4, 80, 92, 15) + 'M41 82L50 2l9 80zM24 82L4 22l36 60zM76 82l20-60l-36 60z' },
  mountain: { solid: 'M0 90L38 8l22 46l12-20l28 56z' },
  desert: { solid: disc(50, 22, 17) + disc(22, 72, 17) + disc(78, 72, 17) },
  town: { solid: 'M50 4l48 44H84v46H60V64H40v30H16V48H2z' },
  water: { line: 'M8 28q14-16 28 0t28 0t28 0M8 52q14-16 28 0t28 0t28 0M8 76q14-16 28 0t28 0t28 0' },
};

export const TERRAINS = Object.keys(TERRAIN_SIGNS);
