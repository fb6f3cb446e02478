// A corner of a battle, for the home page. It needs no rules from the server.
import type { Card } from '../../api/legends';
import type { BoardProps } from '../../board/Board';
import { sceneryOf } from '../scenery';

const ROWS = [
  'mountain mountain desert desert town',
  'forest marsh plains water plains',
  'forest forest plains town marsh',
].map((row) => row.split(' '));

/** A square in reading order, a side and, if the piece shows, its base value, nation and race. */
const FIGURES: readonly (readonly [number, number, [number, string, string]?])[] = [
  [0, 1],
  [2, 1],
  [4, 1],
  [1, 1, [7, 'red', 'skeleton']],
  [7, 0, [10, 'blue', 'dragon']],
  [10, 0, [5, 'green', 'elf']],
  [13, 0, [8, 'gold', 'wizard']],
];

const cards = FIGURES.map(([, side, [base, nation, race] = [0, '', '']]): Card => {
  return { side, base, nation, race, slot: base, command: false, curse: false, powers: [] };
});

export const LEGENDS_PICTURE: BoardProps = {
  rules: {
    ...sceneryOf(ROWS.map((row) => '.'.repeat(row.length))),
    name: 'legends',
    family: 'legends',
    seats: [],
    ranks: [],
    legends: { battle: 'open', cards, nations: {}, tiles: [], shapes: [], armies: [], words: [] },
  },
  terrain: ROWS.flat(),
  pieces: FIGURES.map(([square, side, face], id) => ({ id, square, side, rank: face ? id : null })),
};
