import { createContext } from 'preact';
import type { ComponentChildren } from 'preact';
import type { Square } from '../api/types';
import type { Layout } from './layout';

/** What a review or a hint adds to a board that an engine has made. */
export interface Overlay {
  /** Drawn over the pieces, in the board's own units. */
  draw: (layout: Layout) => ComponentChildren;
  /** Offered each tap that could not be part of a move. True takes it from the board. */
  tap?: (square: Square) => boolean;
}

export const OverlayContext = createContext<Overlay | null>(null);
