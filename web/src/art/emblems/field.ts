// The army of the Stratego family: hats, arms and tools of about 1800.
import { box, chevron, disc, star, type Drawings } from './drawing';

const LAUREL =
  'M46 95C22 93 4 76 3 54c6 3 9 7 11 12C7 54 6 42 10 30c5 6 7 13 6 21c0-14 4-26 13-36c2 10-1 19-7 27' +
  'c-4 18 4 38 26 45zM54 95c24-2 42-19 43-41c-6 3-9 7-11 12c7-12 8-24 4-36c-5 6-7 13-6 21' +
  'c0-14-4-26-13-36c-2 10 1 19 7 27c4 18-4 38-26 45z';

export const FIELD_EMBLEMS: Drawings = {
  marshal: {
    solid:
      'M16 72L6 30l25 20L50 18l19 32l25-20L84 72z' +
      box(16, 78, 68, 12) +
      disc(8, 27, 7) +
      disc(50, 14, 8) +
      disc(92, 27, 7),
    hole: 'M50 48l7 9l-7 9l-7-9z',
  },
  general: { solid: LAUREL + star(50, 48, 29) },
  colonel: {
    solid:
      'M50 16c8-2 13 2 17 8l-9 3l2 11c12 0 20-14 38-24c2 12-1 19-7 24l6 1c-2 9-7 14-14 16l4 3' +
      'c-6 7-15 10-27 8l12 22l-13-3l-9 11l-9-11l-13 3l12-22c-12 2-21-1-27-8l4-3C10 53 5 48 3 39l6-1' +
      'C3 33 0 26 2 14c18 10 26 24 38 24c0-12 2-20 10-22z',
  },
  major: {
    solid: 'M24 2h52v22L56 40H44L24 24z' + disc(50, 69, 29),
    hole: star(50, 70, 19),
    cut: 'M41 0v37M59 0v37',
  },
  captain: {
    solid: 'M4 4l17 4l53 58l-8 8L8 21zM96 4l-4 17l-58 53l-8-8L79 8z',
    line: 'M58 83l25-25M72 72l18 18M42 83L17 58M28 72L10 90',
  },
  lieutenant: {
    solid: 'M95 4C92 32 68 56 42 69L31 58C56 46 78 28 95 4z' + disc(11, 89, 7),
    line: 'M22 50l28 28M34 66L13 87M50 78C42 94 26 96 13 89',
  },
  sergeant: { solid: chevron(4) + chevron(29) + chevron(54) },
  miner: {
    solid: 'M16 12C44 2 64 10 77 23s21 33 11 61C84 62 76 46 65 35S38 16 16 12z',
    line: 'M79 19L9 89M81 21L11 91',
  },
  scout: {
    solid:
      'M30 94c0-18 16-26 19-42c-6 6-13 7-19 9c-4 3-6 9-12 9C10 69 5 63 7 56l21-32l3-18l11 11' +
      'l7-12l5 13c26 4 37 32 35 76z',
    hole: disc(34, 35, 4.5),
    cut: 'M60 28c14 10 18 32 17 58',
  },
  spy: {
    solid:
      'M26 40l6-30c8-4 12 2 18 2s10-6 18-2l6 30c12 1 22 4 24 10H2c2-6 12-9 24-10z' +
      'M12 60c14-2 26 0 38 4c12-4 24-6 38-4c0 18-8 28-20 28c-8 0-12-8-18-8s-10 8-18 8c-12 0-20-10-20-28z',
    hole: 'M22 69c8-2 15 0 20 6c-8 5-17 3-20-6zM78 69c-3 9-12 11-20 6c5-6 12-8 20-6z',
    cut: 'M26 36h48',
  },
  bomb: {
    solid: disc(43, 62, 34) + 'M53 28l10-10l16 16l-10 10z' + star(87, 13, 14, 7, 0.45),
    line: 'M70 27l8-7',
    cut: 'M21 60c0-10 7-19 17-21',
  },
  flag: {
    solid: 'M25 13c24-12 38 10 68-2L80 35l13 22c-30 12-44-10-68 2z' + disc(19, 8, 7),
    line: 'M19 10v82M8 93h24',
  },
  spotter: {
    solid:
      'M6 62l14-42h20l5 42zM94 62H55l5-42h20z' +
      box(40, 36, 20, 20) +
      box(22, 9, 16, 8) +
      box(62, 9, 16, 8) +
      disc(25, 68, 22) +
      disc(75, 68, 22),
    hole: disc(25, 68, 13) + disc(75, 68, 13),
  },
  cannon: {
    solid: 'M14 40L88 14l8 19L26 66C10 70 2 48 14 40zM36 66l6 10L4 92l-3-9z' + disc(48, 68, 25),
    cut: disc(48, 68, 17) + 'M48 51v34M31 68h34M36 56l24 24M60 56L36 80M80 16l8 21',
  },
};
