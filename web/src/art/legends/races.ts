// One emblem for each race, drawn to be told apart at 16 pixels.
import { box, disc, type Drawings, star } from '../emblems/drawing';

const WING =
  'M6 14C40 16 78 34 92 86C74 90 60 86 52 78c-12 2-22-4-26-14C14 60 10 50 12 42C6 34 4 24 6 14z';
const CAT_EYES = 'M26 48l17 6l-3 7l-11-3zM74 48l-17 6l3 7l11-3z';

function eyes(y: number, apart: number, radius: number): string {
  return disc(50 - apart, y, radius) + disc(50 + apart, y, radius);
}

export const RACE_EMBLEMS: Drawings = {
  magic: { solid: star(46, 54, 46, 4, 0.3) + star(82, 18, 17, 4, 0.3) + star(84, 84, 11, 4, 0.3) },
  castle: {
    solid: 'M8 94V14h14v12h8V14h14v12h12V14h14v12h8V14h14v80z',
    hole: 'M37 95V68a13 13 0 0 1 26 0v27z' + box(20, 42, 8, 14) + box(72, 42, 8, 14),
  },
  ranger: { solid: 'M94 6L82 44L56 18z', line: 'M72 28L12 88M14 62h24v24M26 50h24v24' },
  elf: {
    solid: 'M90 6C40 8 10 34 18 76c42 12 74-16 72-70z',
    line: 'M8 92L26 70',
    cut: 'M24 72L72 24M42 54V36M52 46h18',
  },
  dwarf: {
    solid:
      box(45, 4, 10, 92) +
      'M45 28L22 10C4 26 4 54 22 70l23-20zM55 28l23-18c18 16 18 44 0 60L55 50z',
  },
  dragon: {
    solid:
      'M10 94C8 70 14 52 28 40L10 12l32 16L42 4l18 24l34 16l2 12l-32 0l22 14l-8 6L54 68c-6 6-6 16 0 26z',
    hole: disc(58, 42, 5),
  },
  sprite: {
    solid:
      'M50 50C38 14 8 6 5 22c-2 16 10 28 28 32C14 62 14 88 28 88c10 0 18-14 22-28c4 14 12 28 22 28' +
      'c14 0 14-26-5-34c18-4 30-16 28-32C92 6 62 14 50 50z',
    hole: eyes(32, 27, 7),
  },
  plantlife: {
    solid: 'M48 62C20 64 6 46 6 24c26-2 42 12 42 38zM52 46C52 20 68 6 94 8c0 24-14 40-42 38z',
    line: 'M50 44v48M28 92h44',
  },
  doppelganger: {
    solid: 'M14 10q36 12 72 0v40c0 26-18 44-36 44S14 76 14 50z',
    hole: 'M50 25q14 0 28-4v29c0 20-14 36-28 36z' + disc(33, 44, 7),
    cut: 'M32 68q8 6 18 6',
  },
  paladin: {
    solid: 'M18 90V30C18 14 34 6 50 6s32 8 32 24v60l-32 7z',
    hole: box(26, 36, 48, 11) + box(45, 36, 10, 42),
  },
  wizard: { solid: 'M24 74L50 6l24 10l-10 8l12 50l20 8v10H4V82z', hole: star(50, 56, 15) },
  cleric: {
    solid: 'M18 8h64c0 28-10 42-26 46v24l20 8v9H24v-9l20-8V54C28 50 18 36 18 8z',
    hole: disc(50, 28, 8),
  },
  spirit: {
    line: 'M6 36h50a14 14 0 1 0-14-16M6 54h74a14 14 0 1 0-12-22M16 72h38a11 11 0 1 1-11 13',
  },
  angel: {
    solid: 'M46 92C22 84 4 62 4 30c14 14 30 18 42 30zM54 92c24-8 42-30 42-62c-14 14-30 18-42 30z',
    line: 'M28 20a22 11 0 1 0 44 0a22 11 0 1 0-44 0',
  },
  chimera: { solid: star(50, 50, 49, 11, 0.72), hole: eyes(43, 13, 6) + 'M39 58h22L50 74z' },
  eagle: { solid: WING, cut: 'M14 42q26 4 48 16M28 64q18 0 40 8' },
  satyr: {
    solid: box(8, 8, 17, 86) + box(30, 8, 17, 70) + box(52, 8, 17, 54) + box(74, 8, 17, 38),
    cut: 'M6 26h88',
  },
  ram: { line: 'M50 92V50C50 6 8 4 8 32c0 18 22 20 22 4M50 50C50 6 92 4 92 32c0 18-22 20-22 4' },
  weapon: { solid: 'M94 6l-4 22L46 70L30 54L72 10z', line: 'M18 50l32 32M34 66L10 90' },
  centaur: { line: 'M16 88h14C8 58 14 12 50 12s42 46 20 76h14' },
  unicorn: {
    solid: 'M14 95C12 62 20 40 38 30l2-14l10 10L92 2L62 32l26 32l-10 14l-26-14c0 12 6 20 12 31z',
    hole: disc(55, 44, 4.5),
  },
  panther: {
    solid: 'M10 8l26 16h28L90 8v46C90 78 68 94 50 94S10 78 10 54z',
    hole: CAT_EYES + 'M42 70h16l-8 10z',
  },
  sphinx: { solid: 'M50 8L98 88H2z', hole: 'M28 64q22-22 44 0q-22 20-44 0z', line: 'M50 63v1' },
  titan: { solid: 'M44 3h34L60 36h26L30 98l12-44H16z' },
  giant: {
    solid: 'M14 22h16v-8h17V9h18v7h17v42L70 76v18H30V76L14 58z',
    cut: 'M30 22v20M47 14v28M65 16v26M14 50h34v12',
  },
  ogre: {
    solid:
      'M6 86L44 30C54 10 72 6 84 16s10 30-10 42L16 95z' +
      'M48 28L42 8l20 8zM76 14L96 4l-8 22zM84 42l14 14l-26 2z',
    hole: disc(68, 32, 5),
  },
  beast: {
    solid:
      'M50 46c14 0 32 24 30 38c-2 14-20 6-30 6s-28 8-30-6c-2-14 16-38 30-38z' +
      eyes(22, 15, 13) +
      eyes(46, 37, 11),
  },
  gorgon: {
    solid: disc(50, 68, 27),
    line: 'M50 44C38 30 62 22 50 8M32 52C14 48 30 26 10 20M68 52c18-4 2-26 22-32',
    hole: eyes(66, 11, 6),
  },
  minotaur: {
    solid:
      'M30 46C6 42 0 22 12 4c2 16 10 22 24 24h28c14-2 22-8 24-24c12 18 6 38-18 42l-4 40l-16 10l-16-10z',
    hole: eyes(50, 9, 5) + eyes(80, 6, 3),
  },
  vampire: {
    solid:
      'M40 20l6 10h8l6-10l3 20c12-2 20-10 22-20c12 12 15 30 13 46c-8-8-16-6-20 4c-10-6-20 0-28 16' +
      'c-8-16-18-22-28-16C18 60 10 58 2 66C0 50 3 32 15 20c2 10 10 18 22 20z',
  },
  skeleton: {
    solid: 'M28 94V74C0 56 6 6 50 6s50 50 22 68v20z',
    hole: eyes(44, 17, 11) + 'M50 56l7 13H43z',
    cut: 'M42 80v16M58 80v16',
  },
  zombie: {
    solid: 'M20 82V38a30 30 0 0 1 60 0v44h14v12H6V82z',
    cut: 'M58 8L46 32l14 12l-12 22',
  },
  werewolf: { solid: 'M62 4A46 46 0 1 0 95 66A38 38 0 0 1 62 4z' + star(76, 34, 15) },
  mold: {
    solid: 'M4 56C4 24 26 6 50 6s46 18 46 50zM38 62h24l6 32H32z',
    hole: disc(30, 38, 7) + disc(54, 24, 7) + disc(72, 42, 6),
  },
  insectoid: {
    solid: 'M50 32c30 0 28 64 0 64S20 32 50 32z' + disc(50, 22, 13),
    line: 'M30 48L10 34M70 48l20-14M28 62H6M72 62h22M32 76L12 90M68 76l20 14',
    cut: 'M50 42v52',
  },
  worm: { solid: disc(80, 22, 15), line: 'M8 86C8 30 38 30 42 62s38 34 38-36' },
  mutant: {
    solid: star(50, 50, 49, 7, 0.62),
    hole: disc(38, 42, 10) + disc(63, 46, 7) + disc(50, 66, 6),
  },
  reptilian: {
    solid: 'M2 50C26 10 74 10 98 50C74 90 26 90 2 50z',
    hole: 'M50 24c14 14 14 38 0 52c-14-14-14-38 0-52z',
  },
};
