import { useEffect, useRef, useState } from 'preact/hooks';
import type { Snapshot } from '../api/types';
import { snapshotAt } from './past';

export interface History {
  /** What the board should show. It trails `ply` while that one is fetched. */
  shown: Snapshot;
  ply: number;
  lastPly: number;
  inPast: boolean;
  /** A replay whose first position has yet to arrive: `shown` would give its end away. */
  opening: boolean;
  goTo: (ply: number) => void;
}

/** Stepping through the plies of a table. A replay starts at its beginning. */
export function useHistory(live: Snapshot, onFailure: (error: unknown) => void): History {
  const lastPly = live.view.state.ply;
  const [wanted, setWanted] = useState<number | null>(live.table.replay && lastPly > 0 ? 0 : null);
  const [past, setPast] = useState<Snapshot | null>(null);
  const [stepped, setStepped] = useState(false);
  const latest = useRef(live);
  latest.current = live;

  useEffect(() => {
    if (wanted === null) return undefined;
    let current = true;
    snapshotAt(latest.current, wanted).then((snapshot) => {
      if (current) setPast(snapshot);
    }, onFailure);
    return () => {
      current = false;
    };
  }, [wanted, live.viewer, onFailure]);

  function goTo(ply: number): void {
    setStepped(true);
    if (ply >= lastPly) setPast(null);
    setWanted(ply >= lastPly ? null : Math.max(0, ply));
  }

  const inPast = wanted !== null;
  const shown = inPast && past ? past : live;
  const opening = inPast && !past && !stepped;
  return { shown, ply: wanted ?? lastPly, lastPly, inPast, opening, goTo };
}
