// Small made-up boards for pictures, written as rows of signs with the top row first.
import type { Link, Square, SquareInfo } from '../api/types';
import type { BoardRules } from '../board/types';

export type Scenery = Pick<
  BoardRules,
  'width' | 'height' | 'squares' | 'links' | 'rails' | 'drawn_as_points'
>;

const TERRAINS: Readonly<Record<string, string>> = {
  '.': 'field',
  '~': 'lake',
  '+': 'post',
  '=': 'post',
  o: 'camp',
  s: 'sea',
};

function linksOf(squares: readonly SquareInfo[], isRail: (square: Square) => boolean): Link[] {
  return squares.flatMap((from, a) =>
    squares.flatMap((to, b) => {
      const [across, up] = [Math.abs(from.x - to.x), Math.abs(from.y - to.y)];
      const joined = across + up === 1 || (across === 1 && up === 1 && (from.safe || to.safe));
      return a < b && joined ? [{ a, b, rail: isRail(a) && isRail(b) }] : [];
    }),
  );
}

/** Squares are numbered in reading order. A "=" is a post on a railway. */
export function sceneryOf(rows: readonly string[]): Scenery {
  const signs = rows.join('');
  const squares = rows.flatMap((row, down) =>
    Array.from(row, (sign, x): SquareInfo => {
      const traits = { solid: sign === '~', safe: sign === 'o', locks: false, home: null };
      return { name: '', x, y: rows.length - 1 - down, terrain: TERRAINS[sign] ?? '', ...traits };
    }),
  );
  const links = linksOf(squares, (square) => signs[square] === '=');
  return {
    width: rows[0]?.length ?? 0,
    height: rows.length,
    squares,
    links,
    rails: links.filter(({ rail }) => rail).map(({ a, b }) => [a, b]),
    drawn_as_points: !signs.includes('.'),
  };
}
