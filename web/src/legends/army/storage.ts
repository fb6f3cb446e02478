// Saved armies and the player's own set. Pieces are stored by their printed numbers, not by rank.
import { useMemo } from 'preact/hooks';
import type { Rank, Rules, Seat } from '../../api/types';
import { createStore, isRecord, useStore } from '../../storage/store';

export interface Collection {
  /** A rank for each copy. */
  ranks: Rank[];
  tiles: string[];
}

export interface SavedArmy {
  name: string;
  battle: string;
  side: Seat;
  pieces: string[];
}

interface StoredCollection {
  pieces: string[];
  tiles: string[];
}

function textsIn(stored: unknown): string[] {
  return Array.isArray(stored) ? stored.filter((item) => typeof item === 'string') : [];
}

function reviveArmy(stored: unknown): SavedArmy[] {
  if (!isRecord(stored)) return [];
  const { name, battle, side, pieces } = stored;
  if (typeof name !== 'string' || typeof battle !== 'string' || typeof side !== 'number') return [];
  return [{ name, battle, side, pieces: textsIn(pieces) }];
}

export const savedArmies = createStore<SavedArmy[]>({
  name: 'legends-armies',
  version: 1,
  revive: (stored) => (Array.isArray(stored) ? stored.flatMap(reviveArmy) : []),
});

const ownCollection = createStore<StoredCollection | null>({
  name: 'legends-collection',
  version: 1,
  revive: (stored) =>
    isRecord(stored) ? { pieces: textsIn(stored.pieces), tiles: textsIn(stored.tiles) } : null,
});

export function piecesOf(rules: Rules, ranks: readonly Rank[]): string[] {
  return ranks.flatMap((rank) => rules.ranks[rank]?.name ?? []);
}

export function ranksOf(rules: Rules, pieces: readonly string[]): Rank[] {
  const ranks = pieces.map((piece) => rules.ranks.findIndex(({ name }) => name === piece));
  return ranks.filter((rank) => rank >= 0);
}

/** The set that this browser's player owns; null until they have listed one. */
export function useOwnCollection(
  rules: Rules,
): [Collection | null, (collection: Collection) => void] {
  const stored = useStore(ownCollection);
  const collection = useMemo(
    () => stored && { ranks: ranksOf(rules, stored.pieces), tiles: stored.tiles },
    [rules, stored],
  );
  return [
    collection,
    ({ ranks, tiles }) => ownCollection.set({ pieces: piecesOf(rules, ranks), tiles }),
  ];
}
