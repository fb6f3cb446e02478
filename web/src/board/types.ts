import type { Rank, Rules, Seat, Square } from '../api/types';

/** The part of the rules that a board is drawn from. */
export type BoardRules = Pick<
  Rules,
  | 'name'
  | 'family'
  | 'seats'
  | 'drawn_as_points'
  | 'width'
  | 'height'
  | 'squares'
  | 'links'
  | 'rails'
  | 'ranks'
  | 'legends'
>;

/** What a piece shows. Leave out whatever the viewer should not be reminded of. */
export interface PieceLook {
  /** Null for a piece whose colour nobody knows. */
  side: Seat | null;
  /** Null shows its back. */
  rank: Rank | null;
  /** For an unknown piece: the ranks that it could still be. */
  couldBe?: readonly Rank[];
  /** For an unknown piece: the viewer's private note. */
  guess?: Rank | null;
  moved?: boolean;
  /** The viewer's own piece, whose rank the enemy knows. */
  exposed?: boolean;
  faceDown?: boolean;
  /** How far its strength is from the printed one. */
  change?: number;
}

export interface BoardPiece extends PieceLook {
  /** Stays the same from move to move, so that the piece can be animated. */
  id: number;
  square: Square;
}

export interface Move {
  from: Square;
  to: Square;
  /** The squares between the two. */
  route?: readonly Square[];
}

/** "target" invites a tap, "danger" warns, and "focus" draws the eye. */
export type Mark = 'target' | 'danger' | 'focus';

export interface Point {
  x: number;
  y: number;
}

export interface Size {
  width: number;
  height: number;
}

export type Box = Point & Size;
