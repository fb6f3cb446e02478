// A corner of each family's board, for the home page. It needs no rules from the server.
import type { JSX } from 'preact';
import type { RankInfo } from '../api/types';
import { Board, type BoardProps } from '../board/Board';
import type { BoardPiece, BoardRules } from '../board/types';
import { LEGENDS_PICTURE } from './legends/picture';
import { sceneryOf } from './scenery';

/** A piece's column, its row from the top, its side and, if it shows, its rank. */
type Figure = readonly [x: number, row: number, side: number, rank?: Partial<RankInfo>];

interface Scene {
  seats: readonly string[];
  rows: readonly string[];
  figures: readonly Figure[];
}

const SCENES: Readonly<Record<string, Scene>> = {
  stratego: {
    seats: ['red', 'blue'],
    rows: ['.....', '~~...', '~~...'],
    figures: [
      [1, 0, 1],
      [2, 0, 1],
      [4, 0, 1],
      [3, 0, 1, { emblem: 'bomb' }],
      [3, 1, 0, { emblem: 'miner', letter: '3', strength: 3 }],
      [2, 2, 0, { emblem: 'marshal', letter: 'M', strength: 10 }],
      [4, 2, 0, { emblem: 'scout', letter: '2', strength: 2 }],
    ],
  },
  generals: {
    seats: ['white', 'black'],
    rows: ['.....', '.....', '.....'],
    figures: [
      [0, 0, 1],
      [2, 0, 1],
      [3, 0, 1],
      [4, 1, 1],
      [2, 1, 0, { name: 'five-star-general' }],
      [0, 2, 0, { name: 'colonel', title: 'Colonel' }],
      [1, 2, 0, { name: 'flag', title: 'Flag', objective: true }],
      [3, 2, 0, { name: 'spy', title: 'Spy' }],
    ],
  },
  luzhanqi: {
    seats: ['red', 'black'],
    rows: ['====', '=o+=', '=+o='],
    figures: [
      [0, 0, 1],
      [2, 0, 1],
      [3, 0, 1],
      [0, 2, 0, { name: 'engineer', strength: 1, title: 'Engineer', simplified: '工兵' }],
      [2, 1, 0, { name: 'commander', strength: 9, title: 'Commander', simplified: '司令' }],
      [3, 2, 0, { name: 'bomb', title: 'Bomb', simplified: '炸弹', traditional: '炸彈' }],
    ],
  },
};

const OTHER_SCENE: Scene = {
  seats: ['red', 'blue'],
  rows: ['.....', '....~', '....~'],
  figures: [
    [0, 0, 1],
    [2, 0, 1],
    [3, 0, 1],
    [1, 1, 0],
    [0, 2, 0],
    [2, 2, 0, { emblem: 'flag', objective: true }],
  ],
};

function rankOf(rank: Partial<RankInfo> = {}): RankInfo {
  const { name = '' } = rank;
  const names = { name, title: '', emblem: name, simplified: null, traditional: null };
  return { ...names, letter: null, count: 1, strength: 0, mobile: true, objective: false, ...rank };
}

function stage(family: string, scene: Scene): { rules: BoardRules; pieces: BoardPiece[] } {
  const rules: BoardRules = {
    ...sceneryOf(scene.rows),
    name: family,
    family,
    seats: scene.seats.map((name, team) => ({ name, team, edge: team ? 'north' : 'south' })),
    ranks: scene.figures.map(([, , , rank]) => rankOf(rank)),
  };
  const pieces = scene.figures.map(([x, row, side, rank], id) => ({
    id,
    side,
    square: row * rules.width + x,
    rank: rank ? id : null,
  }));
  return { rules, pieces };
}

const PICTURES = new Map<string, BoardProps>([
  ...Object.entries(SCENES).map(([name, scene]) => [name, stage(name, scene)] as const),
  ['legends', LEGENDS_PICTURE],
]);
const OTHER_PICTURE = stage('', OTHER_SCENE);

/** About five wide to three high. */
export function FamilyPicture({ family }: { family: string }): JSX.Element {
  return (
    <div class="family-picture" aria-hidden="true">
      <Board still {...(PICTURES.get(family) ?? OTHER_PICTURE)} />
    </div>
  );
}
