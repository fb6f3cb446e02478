// What the page shows of a view: all that the viewer knows, or only what a real table would show.
import type { GameEvent, Piece, PieceId, Rank, Snapshot } from '../api/types';
import type { PieceLook } from '../board/types';
import type { Guesses } from '../storage/guesses';

export interface Sight {
  snapshot: Snapshot;
  /** False in memory mode, and at a table that has the aids off. */
  aids: boolean;
  guesses: Guesses;
}

export function pieceById({ snapshot }: Sight, id: PieceId | undefined): Piece | undefined {
  return snapshot.view.pieces.find((piece) => piece.id === id);
}

export function lookOf({ snapshot, aids, guesses }: Sight, piece: Piece): PieceLook {
  const rank = aids || piece.open ? piece.rank : null;
  const look = { side: piece.side, rank, faceDown: piece.face_down && rank === null };
  if (rank === null) {
    const learned = aids ? { couldBe: piece.could_be, moved: piece.moved } : {};
    return { ...look, ...learned, guess: guesses[piece.id] };
  }
  return { ...look, exposed: aids && piece.shown && piece.seat === snapshot.viewer };
}

/** A piece as it appeared in an event, which may have named a rank that is hidden again now. */
export function lookIn(sight: Sight, id: PieceId | undefined, named: Rank | undefined): PieceLook {
  const piece = pieceById(sight, id);
  const look = piece ? lookOf(sight, piece) : { side: null, rank: null };
  const rank = named ?? look.rank;
  return rank === null ? look : { side: look.side, rank };
}

/** Without aids the log forgets the ranks that it named before this ply. */
export function forgetRanks(log: GameEvent[], beforePly: number): GameEvent[] {
  return log.map((event) =>
    event.ply < beforePly ? { ...event, rank: undefined, other_rank: undefined } : event,
  );
}
