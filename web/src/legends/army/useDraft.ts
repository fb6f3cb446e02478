// An army in the making, and what the server says of it.
import { useCallback, useEffect, useRef, useState } from 'preact/hooks';
import { explain } from '../../api/explain';
import type { DraftVerdict } from '../../api/legends';
import type { ApiError, Rank } from '../../api/types';
import { useRequest, useTask } from '../../api/useRequest';

export type Judge = (ranks: Rank[], fill: boolean) => Promise<DraftVerdict>;

/** More than any army holds, and less than the server refuses. */
const MOST_DRAFTED = 40;

export interface Draft {
  ranks: Rank[];
  /** The latest that the server has named. They trail `ranks` by a moment. */
  problems: ApiError[];
  legal: boolean;
  /** What the last fill had to leave out. */
  dropped: Rank[];
  failure: string | null;
  filling: boolean;
  set: (ranks: Rank[]) => void;
  add: (rank: Rank) => void;
  remove: (rank: Rank) => void;
  fill: () => void;
}

export function copiesOf(ranks: readonly Rank[], rank: Rank): number {
  return ranks.filter((each) => each === rank).length;
}

export function lessOne(ranks: readonly Rank[], rank: Rank): Rank[] {
  const place = ranks.lastIndexOf(rank);
  return ranks.filter((_, index) => index !== place);
}

export function useDraft(judge: Judge, initial: Rank[], onChange?: (ranks: Rank[]) => void): Draft {
  const [{ ranks, dropped }, setList] = useState({ ranks: initial, dropped: [] as Rank[] });
  const verdict = useRequest(useCallback(() => judge(ranks, false), [judge, ranks]));
  const filling = useTask();
  const problems = useRef<ApiError[]>([]);
  if (verdict.value) problems.current = verdict.value.problems;

  const listener = useRef(onChange);
  listener.current = onChange;
  useEffect(() => listener.current?.(ranks), [ranks]);

  const set = (next: Rank[]): void => setList({ ranks: next.slice(0, MOST_DRAFTED), dropped: [] });
  return {
    ranks,
    problems: problems.current,
    legal: verdict.value?.problems.length === 0,
    dropped,
    failure: verdict.error ? explain(verdict.error) : filling.problem,
    filling: filling.busy,
    set,
    add: (rank) => set([...ranks, rank]),
    remove: (rank) => set(lessOne(ranks, rank)),
    fill: () => filling.run(() => judge(ranks, true).then(setList)),
  };
}
