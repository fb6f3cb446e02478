// An army while it is being arranged. What may stand where comes from the server's tables.
import type { Rank, Rules, Seat, SetupPiece, Square } from '../api/types';
import { frameOf } from '../board/frame';
import type { Spot } from '../board/layout';

/** With no square it waits in reserve. Its place in the army is its identity. */
export interface Soldier {
  rank: Rank;
  square: Square | null;
}

export type Army = readonly Soldier[];

/** A piece's place as its owner sees it, from the left and from the front, and its rank's name. */
export type Placing = readonly [across: number, back: number, rank: string];

export function allows(rules: Rules, seat: Seat, { rank, square }: Soldier): boolean {
  if (square === null) return !rules.ranks[rank]?.objective;
  return rules.setup_squares[seat]?.[rank]?.includes(square) ?? false;
}

/** Null unless the pieces are a legal setup. */
export function armyOf(rules: Rules, seat: Seat, pieces: readonly SetupPiece[]): Army | null {
  const army = rules.ranks.flatMap(({ count }, rank) => {
    const placed = pieces.filter((piece) => piece.rank === rank);
    return Array.from({ length: count }, (_, index) => placed[index] ?? { rank, square: null });
  });
  const squares = new Set(piecesOf(army).map(({ square }) => square));
  const whole = squares.size === rules.setup_pieces && pieces.length === rules.setup_pieces;
  return whole && army.every((soldier) => allows(rules, seat, soldier)) ? army : null;
}

export function piecesOf(army: Army): SetupPiece[] {
  return army.filter(({ square }) => square !== null);
}

/** The squares that a seat sets up on, turned as its player sees them. */
export function homeOf(rules: Rules, seat: Seat): Spot[] {
  const { spots } = frameOf(rules, { bottom: seat });
  const home = spots.filter(({ square }) => rules.squares[square]?.home === seat);
  const left = Math.min(...home.map(({ column }) => column));
  const front = Math.min(...home.map(({ row }) => row));
  return home.map((spot) => ({ ...spot, column: spot.column - left, row: spot.row - front }));
}

/** The form in which armies are stored, which suits any seat. */
export function placingsOf(rules: Rules, seat: Seat, army: Army): Placing[] {
  return homeOf(rules, seat).flatMap(({ square, column, row }): Placing[] => {
    const soldier = army.find((each) => each.square === square);
    return soldier ? [[column, row, rules.ranks[soldier.rank]?.name ?? '']] : [];
  });
}

/** Null if the placings do not make a legal setup under these rules. */
export function armyFrom(rules: Rules, seat: Seat, placings: readonly Placing[]): Army | null {
  const home = homeOf(rules, seat);
  const pieces = placings.map(([across, back, name]) => ({
    square: home.find(({ column, row }) => column === across && row === back)?.square ?? null,
    rank: rules.ranks.findIndex((rank) => rank.name === name),
  }));
  return armyOf(rules, seat, pieces);
}

/** Null where the ground is lopsided, so that the mirror image is no legal setup. */
export function mirrored(rules: Rules, seat: Seat, army: Army): Army | null {
  const home = homeOf(rules, seat);
  const right = Math.max(...home.map(({ column }) => column));
  const opposite = (square: Square | null): Square | null => {
    const spot = home.find((each) => each.square === square);
    const image = home.find(
      ({ column, row }) => row === spot?.row && column === right - spot.column,
    );
    return image?.square ?? null;
  };
  const images = piecesOf(army).map(({ rank, square }) => ({ rank, square: opposite(square) }));
  return armyOf(rules, seat, images);
}

/** Sends one soldier to a square, and whoever stands there to the soldier's old place. */
export function swapped(army: Army, index: number, square: Square): Army {
  const from = army[index]?.square ?? null;
  return army.map((soldier, each) => {
    if (each === index) return { ...soldier, square };
    return soldier.square === square ? { ...soldier, square: from } : soldier;
  });
}
