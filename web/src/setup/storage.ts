// Armies in the browser's storage: those saved under a name, and the drafts that survive a reload.
import { createStore, isRecord, type Store } from '../storage/store';
import type { Placing } from './army';

export interface StoredArmy {
  /** A saved army's family of games; a draft's table or game. */
  owner: string;
  name: string;
  placings: readonly Placing[];
}

const MOST_DRAFTS = 30;

function isPlacing(value: unknown): value is Placing {
  return Array.isArray(value) && value.map((part) => typeof part).join() === 'number,number,string';
}

function isStoredArmy(value: unknown): value is StoredArmy {
  if (!isRecord(value) || typeof value.owner !== 'string' || typeof value.name !== 'string') {
    return false;
  }
  return Array.isArray(value.placings) && value.placings.every(isPlacing);
}

function armyStore(name: string): Store<StoredArmy[]> {
  const revive = (stored: unknown): StoredArmy[] =>
    Array.isArray(stored) ? stored.filter(isStoredArmy) : [];
  return createStore({ name, version: 1, revive });
}

export const savedArmies = armyStore('setups');
const drafts = armyStore('setup-drafts');

export function draftOf(owner: string, name: string): readonly Placing[] | undefined {
  return drafts.get().find((each) => each.owner === owner && each.name === name)?.placings;
}

export function keepDraft(draft: StoredArmy): void {
  const others = drafts
    .get()
    .filter(({ owner, name }) => owner !== draft.owner || name !== draft.name);
  drafts.set([draft, ...others].slice(0, MOST_DRAFTS));
}
