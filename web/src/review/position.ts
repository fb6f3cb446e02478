// A position entered by hand, to and from the text that `redoubt position` takes.
import type { Rank, Rules, Seat, Square } from '../api/types';
import { rankNamed, squareNamed } from './words';

export interface Placed {
  seat: Seat;
  rank: Rank;
  square: Square;
  /** The other side knows its rank. */
  shown: boolean;
}

export function positionText(rules: Rules, pieces: readonly Placed[]): string {
  const wordOf = ({ rank, square, shown }: Placed): string =>
    `${rules.ranks[rank]?.name ?? ''}@${rules.squares[square]?.name ?? ''}${shown ? '+' : ''}`;
  const sides = rules.seats.map((_, seat) => pieces.filter((piece) => piece.seat === seat));
  return sides.map((side) => side.map(wordOf).join(' ')).join(' / ');
}

/** What can be drawn of a text. The server says what is wrong with the rest. */
export function piecesIn(rules: Rules, text: string): Placed[] {
  const bySquare = new Map<Square, Placed>();
  const sides = text.toLowerCase().split('/').slice(0, rules.seats.length);
  for (const [seat, side] of sides.entries()) {
    for (const [, name = '', at = '', plus] of side.matchAll(/([\w-]+)@(\w+)(\+?)/g)) {
      const [rank, square] = [rankNamed(rules, name), squareNamed(rules, at)];
      if (rank === undefined || square === undefined) continue;
      bySquare.set(square, { seat, rank, square, shown: plus === '+' });
    }
  }
  return [...bySquare.values()];
}
