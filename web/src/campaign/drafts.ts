// The army that a player is building, so that a look at the map or a reload does not lose it.
import type { Rank } from '../api/types';
import { createStore, isRecord } from '../storage/store';

interface Draft {
  /** Names the table, the battle and the seat. */
  key: string;
  ranks: Rank[];
}

const MOST_DRAFTS = 8;

function isDraft(value: unknown): value is Draft {
  if (!isRecord(value) || typeof value.key !== 'string') return false;
  return Array.isArray(value.ranks) && value.ranks.every(Number.isInteger);
}

/** The newest first. */
const drafts = createStore<Draft[]>({
  name: 'campaign-drafts',
  version: 1,
  revive: (stored) => (Array.isArray(stored) ? stored.filter(isDraft) : []),
});

export function draftOf(key: string): Rank[] | undefined {
  return drafts.get().find((draft) => draft.key === key)?.ranks;
}

export function keepDraft(key: string, ranks: Rank[]): void {
  const others = drafts.get().filter((draft) => draft.key !== key);
  drafts.set([{ key, ranks }, ...others].slice(0, MOST_DRAFTS));
}
