// One game at the table, as the browser stores it: only the reports. The rest follows from them.
import type { Rank, Seat } from '../api/types';
import { createStore, isRecord, type Store } from '../storage/store';
import { readCodeSet } from './codes';
import { enemyOf, Ledger, losersOf, SIDES } from './ledger';
import type { ArbiterRules, Doubt, Report, Verdict } from './ledger';

export type Entry = Report & {
  /** With stickers: the code of the piece that moved, then the defender's. */
  codes?: string[];
  /** It counts no longer, but stays in the log. */
  undone?: boolean;
};

export interface Sitting {
  /** The number of the set of stickers; null when players pick their pieces. */
  set: string | null;
  entries: Entry[];
  /** The log has been shown, so nothing more can be entered or undone. */
  closed: boolean;
}

export interface LogLine {
  entry: Entry;
  verdict: Verdict | null;
  doubts: { side: Seat; rank: Rank; doubt: Doubt }[];
}

export interface Standing {
  ledger: Ledger;
  lines: LogLine[];
  removedCodes: Set<string>;
}

function doubtsAbout(ledger: Ledger, entry: Entry): LogLine['doubts'] {
  if (entry.kind === 'move') return [];
  const pieces = [{ side: entry.side, rank: entry.rank }];
  if (entry.kind === 'fight') pieces.push({ side: enemyOf(entry.side), rank: entry.defender });
  return pieces.flatMap(({ side, rank }) => {
    const doubt = ledger.doubt(side, rank, side === entry.side);
    return doubt ? [{ side, rank, doubt }] : [];
  });
}

export function standingOf(rules: ArbiterRules, entries: readonly Entry[]): Standing {
  const ledger = new Ledger(rules);
  const removedCodes = new Set<string>();
  const lines = entries.map((entry): LogLine => {
    if (entry.undone) return { entry, verdict: null, doubts: [] };
    const doubts = doubtsAbout(ledger, entry);
    const verdict = ledger.enter(entry);
    for (const side of verdict ? losersOf(entry.side, verdict.outcome) : []) {
      const code = entry.codes?.[side === entry.side ? 0 : 1];
      if (code) removedCodes.add(code);
    }
    return { entry, verdict, doubts };
  });
  return { ledger, lines, removedCodes };
}

export function withLastUndone(sitting: Sitting): Sitting {
  const last = sitting.entries.filter(({ undone }) => !undone).pop();
  const entries = sitting.entries.map((each) => (each === last ? { ...each, undone: true } : each));
  return { ...sitting, entries };
}

function isEntry(rules: ArbiterRules, value: unknown): value is Entry {
  if (!isRecord(value) || !SIDES.includes(value.side as Seat)) return false;
  const isRank = (rank: unknown): boolean => typeof rank === 'number' && rank in rules.ranks;
  if (value.kind === 'fight') return isRank(value.rank) && isRank(value.defender);
  return value.kind === 'move' || (value.kind === 'arrival' && isRank(value.rank));
}

function reviveSitting(rules: ArbiterRules, stored: unknown): Sitting | null {
  if (!isRecord(stored) || !Array.isArray(stored.entries)) return null;
  const entries = stored.entries.filter((entry) => isEntry(rules, entry));
  const set = typeof stored.set === 'string' ? readCodeSet(rules, stored.set) : null;
  return { set: set?.number ?? null, entries, closed: stored.closed === true };
}

export function storageWorks(): boolean {
  const key = 'redoubt.arbiter-probe';
  try {
    localStorage.setItem(key, key);
    localStorage.removeItem(key);
    return true;
  } catch {
    return false;
  }
}

const stores = new Map<string, unknown>();

function storeNamed<T>(name: string, revive: (stored: unknown) => T): Store<T> {
  if (!stores.has(name)) stores.set(name, createStore({ name, version: 1, revive }));
  return stores.get(name) as Store<T>;
}

function armyName({ ranks }: ArbiterRules): string {
  return ranks.map(({ count }) => count.toString(36)).join('');
}

/**
 * Browsers may give all local files one storage, so each set of rules has a name of its own. So has
 * each board of an event.
 */
export function sittingStore(rules: ArbiterRules, board?: string): Store<Sitting | null> {
  const settings = Object.entries(rules.settings).map((pair) => pair.join('='));
  const name = [
    'arbiter',
    rules.name,
    armyName(rules),
    ...settings,
    ...(board ? [board] : []),
  ].join('.');
  return storeNamed(name, (stored) => reviveSitting(rules, stored));
}

/** The number of the stickers last used with this army. */
export function setNumberStore(rules: ArbiterRules): Store<string | null> {
  return storeNamed(`arbiter-stickers.${armyName(rules)}`, (stored) =>
    typeof stored === 'string' ? stored : null,
  );
}
