// The pieces and marks that the board is given.
import type { Choice, GameEvent } from '../api/types';
import type { BoardPiece, Move } from '../board/types';
import { lookIn, lookOf } from './sight';
import type { Sight } from './sight';

export function standingPieces(sight: Sight): BoardPiece[] {
  const { pieces, state } = sight.snapshot.view;
  // Where every rank is public, a mark for "the enemy knows this one" would be on every piece.
  const allPublic = pieces.every(({ shown, face_down }) => shown || face_down);
  const marksExposed = state.phase === 'play' && !allPublic;
  return pieces.flatMap((piece) => {
    if (piece.square === null) return [];
    const look = lookOf(sight, piece);
    return { ...look, exposed: marksExposed && look.exposed, id: piece.id, square: piece.square };
  });
}

/** The board as it was when the fight began, with the ranks that the fight named. */
export function piecesInClash(sight: Sight, fight: GameEvent): BoardPiece[] {
  const { piece, other, from, to } = fight;
  const pieces = standingPieces(sight);
  if (piece === undefined || other === undefined || from === undefined || to === undefined) {
    return pieces;
  }
  const bystanders = pieces.filter(
    ({ id, square }) => id !== piece && id !== other && square !== from && square !== to,
  );
  return [
    ...bystanders,
    { ...lookIn(sight, other, fight.other_rank), id: other, square: to },
    { ...lookIn(sight, piece, fight.rank), id: piece, square: from },
  ];
}

export function moveOf({ from, to, route }: Pick<GameEvent, 'from' | 'to' | 'route'>): Move | null {
  return to === undefined ? null : { from: from ?? to, to, route };
}

/** Shows a step to an empty square before the server has confirmed it, or the player has finished it. */
export function withStep(pieces: BoardPiece[], step: Choice | undefined): BoardPiece[] {
  const to = step?.to;
  if (to === undefined || pieces.some(({ square }) => square === to)) return pieces;
  return pieces.map((piece) => (piece.square === step?.from ? { ...piece, square: to } : piece));
}
