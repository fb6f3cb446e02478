import { useEffect, useState } from 'preact/hooks';
import { reviewApi } from './api';
import type { Review, ReviewStatus } from './api';

const POLL_MS = 400;

export interface Analysis {
  status: ReviewStatus | undefined;
  review: Review | undefined;
  /** By seat, as far as they are known. */
  chances: number[][];
  error: unknown;
  start: () => void;
}

function chancesOf(status: ReviewStatus | undefined): number[][] {
  if (status?.state === 'done') return status.review.chances;
  return status?.state === 'working' ? status.chances : [];
}

/** A table's review. Until it is wanted, nothing of it is fetched. */
export function useReview(id: string, wantedAtOnce: boolean): Analysis {
  const [attempts, setAttempts] = useState(wantedAtOnce ? 1 : 0);
  const [status, setStatus] = useState<ReviewStatus>();
  const [error, setError] = useState<unknown>();

  useEffect(() => {
    if (attempts === 0) return undefined;
    const watch = { timer: 0, current: true };
    async function poll(): Promise<void> {
      let next = await reviewApi.read(id);
      // A server that was restarted has forgotten the work, and is asked again.
      if (next.state === 'none') next = await reviewApi.ask(id);
      if (!watch.current) return;
      setStatus(next);
      if (next.state !== 'done') watch.timer = window.setTimeout(follow, POLL_MS);
    }
    function follow(): void {
      poll().catch(setError);
    }
    setError(undefined);
    follow();
    return () => {
      watch.current = false;
      clearTimeout(watch.timer);
    };
  }, [id, attempts]);

  return {
    status: attempts === 0 ? { state: 'none' } : status,
    review: status?.state === 'done' ? status.review : undefined,
    chances: chancesOf(status),
    error,
    start: () => setAttempts(attempts + 1),
  };
}
