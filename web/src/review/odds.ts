// The bot's odds on the hidden pieces of the position that is shown.
import { useEffect, useRef, useState } from 'preact/hooks';
import type { Piece, Rank, Rules, Snapshot } from '../api/types';
import { cardOf, slotName } from '../legends/cards/names';
import { reviewApi } from './api';
import type { Odds, RankOdds } from './api';

/** Someone who steps quickly through a game has no use for the odds on the way. */
const PAUSE_MS = 120;

/** A rank; or in Legends, where there are too many cards to tell apart, all those of one value. */
export type Candidate = { odds: number } & ({ rank: Rank } | { slot: string });

export interface Guess {
  piece: Piece;
  /** The likeliest first. */
  candidates: Candidate[];
}

function candidatesOf(rules: Rules, odds: RankOdds): Candidate[] {
  if (!rules.legends) return odds.map(([rank, each]) => ({ rank, odds: each }));
  const slots = new Map<string, number>();
  for (const [rank, each] of odds) {
    const slot = slotName(cardOf(rules, rank).slot);
    slots.set(slot, (slots.get(slot) ?? 0) + each);
  }
  return [...slots].map(([slot, each]) => ({ slot, odds: each }));
}

export interface Guesses {
  guesses: Guess[];
  error: unknown;
}

export function useGuesses(rules: Rules, shown: Snapshot, wanted: boolean): Guesses {
  const { viewer, table, view } = shown;
  const { ply } = view.state;
  const key = `${table.takebacks}/${viewer}/${ply}`;
  const [answer, setAnswer] = useState<{ key: string; odds?: Odds; error?: unknown }>();
  const latestKey = useRef(key);
  latestKey.current = key;

  useEffect(() => {
    if (!wanted || viewer === 'all') return undefined;
    const keep = (got: { odds?: Odds; error?: unknown }): void => {
      if (latestKey.current === key) setAnswer({ key, ...got });
    };
    const timer = setTimeout(() => {
      reviewApi.odds(table.id, viewer, ply).then(
        (odds) => keep({ odds }),
        (error: unknown) => keep({ error }),
      );
    }, PAUSE_MS);
    return () => clearTimeout(timer);
  }, [wanted, table.id, viewer, ply, key]);

  const current = wanted && answer?.key === key ? answer : undefined;
  const guesses = (current?.odds?.pieces ?? []).flatMap(({ id, odds }) => {
    const piece = view.pieces.find((each) => each.id === id);
    const candidates = candidatesOf(rules, odds).sort((a, b) => b.odds - a.odds);
    return piece ? [{ piece, candidates }] : [];
  });
  return { guesses, error: current?.error };
}
