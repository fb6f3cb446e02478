// The tables at which this browser holds seats. A token cannot be asked for again, so an entry
// goes only when the player removes it.
import { createStore, isRecord } from './store';

export interface HeldTable {
  id: string;
  token: string;
}

function isHeldTable(value: unknown): value is HeldTable {
  return isRecord(value) && typeof value.id === 'string' && typeof value.token === 'string';
}

/** The newest first. */
export const heldTables = createStore<HeldTable[]>({
  name: 'tables',
  version: 1,
  revive: (stored) => (Array.isArray(stored) ? stored.filter(isHeldTable) : []),
});

/** Seats that last only as long as the page, and are in no list. */
const lentTokens = new Map<string, string>();

export function lendTable(id: string, token: string): void {
  lentTokens.set(id, token);
}

export function tokenFor(id: string): string | undefined {
  return heldTables.get().find((table) => table.id === id)?.token ?? lentTokens.get(id);
}

export function holdTable(id: string, token: string): void {
  if (tokenFor(id) === token) return;
  heldTables.set([{ id, token }, ...heldTables.get().filter((table) => table.id !== id)]);
}

export function forgetTable(id: string): void {
  heldTables.set(heldTables.get().filter((table) => table.id !== id));
}
