// Whose view the table shows. On one screen that is whoever last lifted the cover; nothing of it is
// stored, so a reload or a return to the page always lands on the cover.
import { useEffect, useState } from 'preact/hooks';
import type { Rules, Seat, Viewer } from '../api/types';
import type { Frame } from './pacer';

export interface Eyes {
  /** Nothing of the game may be drawn. */
  covered: boolean;
  /** The seat on this screen that should look next. */
  due: Seat | undefined;
  /** Several seats share this screen and have secrets from each other. */
  usesCover: boolean;
  /** The game is over, or a replay: any viewer may be chosen. */
  reviewing: boolean;
  /** Lifts the cover for a seat, or picks the viewer of a review. Undefined drops the cover. */
  choose: (viewer: Viewer | undefined) => void;
}

export function useEyes(
  rules: Rules,
  { snapshot, settled }: Frame,
  lookAs: (viewer: Viewer | undefined) => void,
): Eyes {
  const [lifted, setLifted] = useState<Viewer | undefined>(undefined);
  const [reviewer, setReviewer] = useState<Viewer | undefined>(undefined);
  const { held, viewer, table } = snapshot;
  const { phase, pending } = snapshot.view.state;

  const reviewing = table.replay || phase === 'over';
  const shared = held.length > 1 && !reviewing;
  const usesCover = shared && (phase === 'setup' || rules.has_private);
  const dueSeats = pending.filter((seat) => held.includes(seat));
  const due = dueSeats.find((seat) => seat === viewer) ?? dueSeats[0];

  function wantedViewer(): Viewer | undefined {
    // The record of an unfinished game may be somebody's save, so it opens on what is public.
    if (reviewing) return reviewer ?? (phase === 'over' ? 'all' : 'spectator');
    if (snapshot.refereeing) return 'all';
    if (usesCover) return lifted;
    return shared ? (due ?? viewer) : undefined;
  }

  const wanted = wantedViewer();
  useEffect(() => lookAs(wanted), [lookAs, wanted]);

  useEffect(() => {
    const dropCover = (): void => setLifted(undefined);
    addEventListener('pagehide', dropCover);
    return () => removeEventListener('pagehide', dropCover);
  }, []);

  const wrongEyes = viewer !== (lifted ?? 'spectator');
  const anotherIsDue = due !== undefined && due !== viewer && (settled || lifted === undefined);
  const opensReplay = table.replay && reviewer === undefined && viewer !== wanted;
  return {
    covered: usesCover ? wrongEyes || anotherIsDue : opensReplay,
    due,
    usesCover,
    reviewing,
    choose: reviewing ? setReviewer : setLifted,
  };
}
