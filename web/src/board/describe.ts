// What a square is called in a tooltip and to a screen reader.
import type { Naming } from '../art/naming';
import { t } from '../text';
import type { PieceLook } from './types';

export function describePiece(piece: PieceLook, naming: Naming): string {
  if (piece.faceDown || piece.side === null) return t('piece.faceDown');
  const side = naming.side(piece.side);
  const known = piece.rank !== null;
  const parts = [
    piece.rank === null
      ? t('piece.unknown', { side })
      : t('piece.known', { side, rank: naming.label(piece.rank) }),
    piece.moved && t('piece.moved'),
    piece.exposed && t('piece.exposed'),
    !known && piece.couldBe?.length && naming.describe(piece.couldBe),
    !known &&
      typeof piece.guess === 'number' &&
      t('piece.guess', { rank: naming.label(piece.guess) }),
  ];
  return sentences(parts);
}

/** Joins the parts that are there. */
export function sentences(parts: readonly unknown[]): string {
  return parts.filter((part) => typeof part === 'string' && part !== '').join(t('board.separator'));
}
