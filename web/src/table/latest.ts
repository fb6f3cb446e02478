import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Snapshot } from '../api/types';

/** The newest snapshot, which the board may not have caught up with. Clocks cannot wait for it. */
export interface Latest {
  snapshot: Snapshot;
  /** By `performance.now()`. */
  received: number;
}

export const LatestContext = createContext<Latest | null>(null);

export function useLatest(): Latest | null {
  return useContext(LatestContext);
}
