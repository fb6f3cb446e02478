// A player's private guesses at enemy pieces. They never leave this browser.
import type { PieceId, Rank, Viewer } from '../api/types';
import { createStore, isRecord, useStore } from './store';

const MOST_SHEETS = 60;

export type Guesses = Partial<Record<PieceId, Rank>>;

/** One viewer's guesses at one table. */
interface Sheet {
  owner: string;
  guesses: Guesses;
}

function isSheet(value: unknown): value is Sheet {
  return (
    isRecord(value) &&
    typeof value.owner === 'string' &&
    isRecord(value.guesses) &&
    Object.values(value.guesses).every(Number.isInteger)
  );
}

const sheets = createStore<Sheet[]>({
  name: 'guesses',
  version: 1,
  revive: (stored) => (Array.isArray(stored) ? stored.filter(isSheet) : []),
});

const NO_GUESSES: Guesses = {};

export function useGuesses(
  table: string,
  viewer: Viewer,
): [Guesses, (piece: PieceId, rank: Rank | undefined) => void] {
  const owner = `${table}/${viewer}`;
  const guesses = useStore(sheets).find((sheet) => sheet.owner === owner)?.guesses ?? NO_GUESSES;

  function setGuess(piece: PieceId, rank: Rank | undefined): void {
    const others = sheets.get().filter((sheet) => sheet.owner !== owner);
    const sheet = { owner, guesses: { ...guesses, [piece]: rank } };
    sheets.set([sheet, ...others].slice(0, MOST_SHEETS));
  }

  return [guesses, setGuess];
}
