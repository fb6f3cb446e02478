// How this browser's player has done with each setup, and what its trials found.
import { useEffect } from 'preact/hooks';
import { api } from '../api/client';
import type { TableSummary } from '../api/types';
import { reviewApi } from '../review/api';
import { createStore, isRecord, useStore } from '../storage/store';
import { heldTables } from '../storage/tables';
import type { Findings, Tally } from './api';

const SUMMARIES_AT_ONCE = 200;
const MOST_KEPT_TRIALS = 60;

interface Played {
  table: string;
  game: string;
  /** The setup's text; null for a game that had none. */
  setup: string | null;
  outcome: keyof Tally;
}

interface Tested {
  game: string;
  setup: string;
  findings: Findings;
}

function listOf<Item>(hasShape: (item: Record<string, unknown>) => boolean) {
  return (stored: unknown): Item[] =>
    Array.isArray(stored)
      ? (stored.filter((item) => isRecord(item) && hasShape(item)) as Item[])
      : [];
}

function isFindings(value: unknown): boolean {
  if (!isRecord(value) || !Array.isArray(value.pieces) || typeof value.bot !== 'string')
    return false;
  return [value.defeats, value.takers, value.routes, value.entries].every(isRecord);
}

/** Kept here, since the server would have to replay each game to tell again. */
const played = createStore<Played[]>({
  name: 'setup-results',
  version: 1,
  revive: listOf<Played>(({ table }) => typeof table === 'string'),
});

const tested = createStore<Tested[]>({
  name: 'setup-trials',
  version: 1,
  revive: listOf<Tested>(({ findings }) => isFindings(findings)),
});

async function note({ table, held, state }: TableSummary): Promise<void> {
  const [seat] = held;
  if (seat === undefined || held.length > 1 || table.replay || table.contest !== 'game') return;
  const { setups } = await reviewApi.setups(table.id);
  const decided = state.winners.includes(seat) ? 'wins' : 'losses';
  const outcome = state.winners.length === 0 ? 'draws' : decided;
  const others = played.get().filter((each) => each.table !== table.id);
  played.set([
    ...others,
    { table: table.id, game: table.game, setup: setups[seat] ?? null, outcome },
  ]);
}

async function catchUp(game: string): Promise<void> {
  const known = new Set(played.get().map(({ table }) => table));
  const unknown = heldTables.get().filter(({ id }) => !known.has(id));
  for (let start = 0; start < unknown.length; start += SUMMARIES_AT_ONCE) {
    const { tables } = await api.summaries({
      tables: unknown.slice(start, start + SUMMARIES_AT_ONCE),
    });
    for (const summary of tables) {
      if (summary.table.game === game && summary.state.phase === 'over') await note(summary);
    }
  }
}

/** The player's results, by the text of a setup. */
export function useResults(game: string): (setup: string) => Tally {
  const all = useStore(played);
  useEffect(() => {
    // What could not be fetched is tried again on the next visit.
    catchUp(game).catch(() => undefined);
  }, [game]);
  return (setup) => {
    const games = all.filter((each) => each.game === game && each.setup === setup);
    const count = (outcome: keyof Tally): number =>
      games.filter((each) => each.outcome === outcome).length;
    return { wins: count('wins'), draws: count('draws'), losses: count('losses') };
  };
}

export function keepFindings(game: string, setup: string, findings: Findings): void {
  const others = tested.get().filter((each) => each.game !== game || each.setup !== setup);
  tested.set([{ game, setup, findings }, ...others].slice(0, MOST_KEPT_TRIALS));
}

/** What the setup's latest trial found. */
export function useFindings(game: string, setup: string | undefined): Findings | undefined {
  return useStore(tested).find((each) => each.game === game && each.setup === setup)?.findings;
}
