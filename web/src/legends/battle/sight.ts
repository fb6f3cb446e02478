// What the page shows of a battle: all that the viewer knows, or only what a real table would show.
import type { LegendsView, PieceMarks, Sum } from '../../api/legends';
import type { Piece, PieceId, Rank, Rules, Seat, Snapshot, Square } from '../../api/types';
import type { BoardPiece, Move } from '../../board/types';
import { seatTitle } from '../../games/names';
import { t } from '../../text';
import { cardLabel } from '../cards/names';

export interface Sight {
  rules: Rules;
  snapshot: Snapshot;
  battle: LegendsView;
  /** False in memory mode. */
  aids: boolean;
}

export function sightOf(rules: Rules, snapshot: Snapshot, aids: boolean): Sight {
  const battle = snapshot.view.legends;
  if (!battle) throw new Error('this is not the view of a Legends battle');
  return { rules, snapshot, battle, aids };
}

export function pieceOf({ snapshot }: Sight, id: PieceId | null | undefined): Piece | undefined {
  return snapshot.view.pieces.find((piece) => piece.id === id);
}

/** Of two pieces on one square, the defender. */
export function pieceAt(
  { snapshot, battle }: Sight,
  square: Square | undefined,
): Piece | undefined {
  const standing = snapshot.view.pieces.filter((piece) => piece.square === square);
  return standing.find(({ id }) => id !== battle.fight?.attacker) ?? standing[0];
}

export function marksOf({ battle }: Sight, id: PieceId): PieceMarks | undefined {
  return battle.marks.find((marks) => marks.id === id);
}

export function rankOf({ aids }: Sight, piece: Piece): Rank | null {
  return aids || piece.open ? piece.rank : null;
}

export function totalOf(sum: Sum): number {
  return sum.reduce((total, { amount }) => total + amount, 0);
}

export function squareName(rules: Rules, square: Square | null | undefined): string {
  return rules.squares[square ?? -1]?.name ?? '';
}

export function sideName(rules: Rules, seat: Seat | null | undefined): string {
  return seatTitle(rules.seats[seat ?? -1]?.name);
}

/** "Hunter (8)", or "the piece on c4". */
export function nameAt(
  sight: Sight,
  square: Square | undefined,
  piece = pieceAt(sight, square),
): string {
  const rank = piece ? rankOf(sight, piece) : null;
  if (rank !== null) return cardLabel(sight.rules, rank);
  return t('legends.pieceOn', { square: squareName(sight.rules, square) });
}

/** While two pieces share a square, the attacker is drawn coming in from the side it came by. */
export function clashOf(sight: Sight): Move | null {
  const { squares } = sight.rules;
  const { attacker, defender, from = null, to = null, strike } = sight.battle.fight ?? {};
  if (strike || from === null || to === null || pieceAt(sight, from)) return null;
  const [start, end] = [squares[from], squares[to]];
  if (!start || !end || !pieceOf(sight, attacker) || !pieceOf(sight, defender)) return null;
  const [x, y] = [end.x + Math.sign(start.x - end.x), end.y + Math.sign(start.y - end.y)];
  const doorstep = squares.findIndex((square) => square.x === x && square.y === y);
  return { from, to, route: doorstep === from ? [] : [doorstep] };
}

export function boardPieces(sight: Sight): BoardPiece[] {
  const { snapshot, battle, aids } = sight;
  const clash = clashOf(sight);
  const playing = snapshot.view.state.phase === 'play';
  return snapshot.view.pieces.flatMap((piece) => {
    if (piece.square === null) return [];
    const rank = rankOf(sight, piece);
    const marks = marksOf(sight, piece.id);
    return {
      id: piece.id,
      square: clash && piece.id === battle.fight?.attacker ? clash.from : piece.square,
      side: piece.seat,
      rank,
      moved: aids && rank === null && piece.moved,
      exposed: aids && playing && piece.shown && piece.seat === snapshot.viewer,
      change: rank === null ? marks?.modifier : totalOf(marks?.strength.slice(1) ?? []),
    };
  });
}
